#pragma once

#include "asterion/core/random.hpp"
#include "sketch.hpp"

namespace asterion::layout {

/// Furnishes the sketch as a room of that kind. False if the room's size or doorways leave too
/// little of the layout to know it by; the sketch is then of no use. `plain` suits every room.
bool lay_out(RoomKind kind, Sketch& room, Place place, Random& random);

} // namespace asterion::layout
