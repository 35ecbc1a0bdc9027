#pragma once

#include "asterion/core/distance_field.hpp"
#include "generate/plan/floor_plan.hpp"

namespace asterion::layout {

/// Two stairs stand side by side, so that choosing between them costs no walk.
inline constexpr Tile twin_offset{4, 0};

/// Where the Minotaur wakes.
enum class Start : std::uint8_t { anywhere, near_hero, near_goal };

/// The middle of the entrance's outer wall.
Tile hero_start(const FloorPlan& plan);

/// A tile under the north wall of one of the rooms furthest from the hero, if any is far enough.
/// With `twin`, there is wall enough for another `twin_offset` from it.
std::optional<Tile> choose_goal(const Level& level, bool twin, const DistanceField& from_hero,
                                Random& random);

/// Places the Minotaur, the shades and the materials, each on bare floor of its own that
/// `from_hero` reaches. False if there is no place for one of them.
bool populate(const Rules& rules, Labyrinth& labyrinth, const FloorPlan& plan,
              const tuning::Depth& depth, Start start, const DistanceField& from_hero,
              Random& random);

} // namespace asterion::layout
