#pragma once

#include "asterion/core/distance_field.hpp"
#include "generate/plan/floor_plan.hpp"

namespace asterion::layout {

/// Leaves exactly the depth's number of altars that offer, and of cells, each in a room of its own.
/// False if there is no place for one.
bool place_sanctuaries(Level& level, const tuning::Depth& depth, const DistanceField& from_hero,
                       Random& random);

} // namespace asterion::layout
