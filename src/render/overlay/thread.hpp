#pragma once

#include "render/light/light.hpp"

namespace asterion::render {

/// Draws the red thread over the fog, as far as it has unrolled in `held_for` ticks.
void draw_thread(const Frame& frame, int held_for);
/// Reddens the floor under it.
void light_thread(const Frame& frame, int held_for, Light& light);

} // namespace asterion::render
