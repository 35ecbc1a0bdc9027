#pragma once

#include "frame.hpp"

namespace asterion::render {

/// Draws the red thread over the fog, as far as it has unrolled in `held_for` ticks.
void draw_thread(const Frame& frame, int held_for);

} // namespace asterion::render
