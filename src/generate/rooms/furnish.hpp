#pragma once

#include "generate/plan/floor_plan.hpp"

namespace asterion::layout {

/// Gives each room of a freshly carved level its kind and furniture, and lays the light and the
/// loud ground of its place. The goal and the hero's tile stay bare, with space round them.
/// Rooms that already have a kind are left as they are.
void furnish(const Rules& rules, Level& level, const FloorPlan& plan, Tile hero, Random& random);

/// Whether the level has all seven of the kinds that every place shares under rules 1, or is too
/// small to. Where places have landmarks of their own, none is required.
bool has_every_landmark(const Rules& rules, const Level& level);

} // namespace asterion::layout
