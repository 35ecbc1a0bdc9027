#pragma once

#include "asterion/core/distance_field.hpp"
#include "floor_plan.hpp"

namespace asterion::layout {

/// The middle of the entrance's outer wall.
Tile hero_start(const FloorPlan& plan);

/// A tile under the north wall of one of the rooms furthest from the hero, if any is far enough.
std::optional<Tile> choose_goal(const Level& level, const DistanceField& from_hero, Random& random);

/// Places the Minotaur, the shades and the materials, each on bare floor of its own that
/// `from_hero` reaches. False if there is no place for one of them.
bool populate(const Rules& rules, Labyrinth& labyrinth, const FloorPlan& plan,
              const tuning::Depth& depth, const DistanceField& from_hero, Random& random);

} // namespace asterion::layout
