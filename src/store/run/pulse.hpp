#pragma once

#include "asterion/game/run.hpp"

namespace asterion::store {

/// The letter of `Segment::pulse` for this tick: six bits of what moves. A digest each tick would
/// cost more than the tick.
char pulse_of(const Run& run);

} // namespace asterion::store
