#pragma once

#include "asterion/platform/canvas.hpp"

#include <span>

namespace asterion::platform {

/// Lays `source` over `target`, pixel by pixel. They have the same length and do not overlap.
void blend_row(std::span<Color> target, std::span<const Color> source, Blend blend);

/// Multiplies every channel, alpha too.
void tint_row(std::span<Color> row, Color tint);

} // namespace asterion::platform
