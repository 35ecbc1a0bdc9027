#pragma once

#include "asterion/render/atlas.hpp"
#include "asterion/render/palette.hpp"

namespace asterion::render {

/// A dark plate with a rim and cut corners, so that what is on it reads over any picture.
/// `opacity` is from 0 to 1.
void draw_plate(Canvas& canvas, PixelRect area, float opacity = 1, Color rim = palette::bronze);

} // namespace asterion::render
