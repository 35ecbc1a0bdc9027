#pragma once

#include "asterion/render/atlas.hpp"

#include <cstdint>

namespace asterion::scenes {

/// Covers the whole canvas with the title illustration as it stands after `ticks`.
void draw_title_picture(platform::Canvas& canvas, const render::Atlas& atlas, std::int64_t ticks);

/// The middle of the calm, dark part of the picture, where the logo and the menu belong.
int title_column(platform::PixelSize canvas);

} // namespace asterion::scenes
