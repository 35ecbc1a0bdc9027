#include "asterion/render/plate.hpp"

#include "colour_mixing.hpp"
#include "pixel_space.hpp"

namespace asterion::render {

void draw_plate(Canvas& canvas, PixelRect area, float opacity, Color rim) {
    const Color edge = faded(rim, opacity);
    canvas.fill({area.x + 1, area.y + 1, area.w - 2, area.h - 2},
                faded(palette::night, 0.88F * opacity));
    canvas.fill({area.x + 1, area.y, area.w - 2, 1}, edge);
    canvas.fill({area.x + 1, area.bottom() - 1, area.w - 2, 1}, edge);
    canvas.fill({area.x, area.y + 1, 1, area.h - 2}, edge);
    canvas.fill({area.right() - 1, area.y + 1, 1, area.h - 2}, edge);
}

} // namespace asterion::render
