#pragma once

#include "asterion/core/distance_field.hpp"
#include "generate/plan/floor_plan.hpp"

namespace asterion::layout {

/// Adds the things that can be turned against him to a furnished level, so that they can meet.
/// False if the level came out without a thing for some harm.
/// With `for_flight`, what is free to shut or light is added wherever the place has none.
bool stock_arsenal(Level& level, bool for_flight, Tile hero, Random& random);

/// Shuts the last gates on the shortest way to the goal, so that running blindly is not enough.
void bar_the_way(Level& level, const DistanceField& from_hero);

/// Marks the ground as an omen does.
void lay_omen(const OmenRules& omen, Level& level, Tile hero, Random& random);

} // namespace asterion::layout
