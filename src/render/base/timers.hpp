#pragma once

#include "asterion/core/geometry.hpp"

namespace asterion::render {

/// Wrapping after three days keeps every sum of ticks far from overflow.
constexpr void advance_clock(Ticks& clock) {
    clock = (clock + 1) % (1 << 24);
}

/// Rounded up, so that a count shows 0 only once it has run out.
constexpr int seconds_in(Ticks left) {
    return (left + ticks_per_second - 1) / ticks_per_second;
}

} // namespace asterion::render
