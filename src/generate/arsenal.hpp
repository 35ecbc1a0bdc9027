#pragma once

#include "floor_plan.hpp"

namespace asterion::layout {

/// Adds the things that can be turned against him to a furnished level, so that they can meet.
/// False if the level came out without a thing for some harm.
bool stock_arsenal(Level& level, Tile hero, Random& random);

/// Marks the ground as an omen does.
void lay_omen(const OmenRules& omen, Level& level, Tile hero, Random& random);

} // namespace asterion::layout
