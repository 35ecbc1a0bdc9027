#include "floor_paint.hpp"

#include "asterion/render/palette.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/shapes.hpp"
#include "render/ground/masonry.hpp"

namespace asterion::render {

void paint_floor(const Frame& frame, std::initializer_list<Spot> corners, Color color) {
    const Level& level = frame.world.level;
    each_row_of(corners, [&](PixelRect row) {
        const Rect tiles = tiles_under(row);
        for (int x = tiles.x; x < tiles.x + tiles.w; ++x) {
            const PixelRect part = intersect(row, {x * tile_pixels, row.y, tile_pixels, 1});
            if (!is_rock(level, {x, tiles.y}) && !is_under_ceiling(level, {part.x, part.y})) {
                frame.fill(part, color);
            }
        }
    });
}

void paint_band(const Frame& frame, Spot from, Spot to, Spot across, Color color) {
    paint_floor(frame, {from - across, to - across, to + across, from + across}, color);
}

void paint_arrows(const Frame& frame, Spot from, Spot to, Spot across) {
    constexpr int pitch = 14;
    const Spot along = unit(to - from);
    for (int start = nearest((1 + frame.cycle(12)) * pitch); real(start) < length(to - from);
         start += pitch) {
        const Spot tip = from + along * real(start);
        for (const Spot wing : {across - along * 6, across * -1 - along * 6}) {
            paint_floor(frame, {tip, tip + wing, tip + wing - along * 3, tip - along * 3},
                        faded(palette::ivory, 0.9F));
        }
    }
}

void draw_brackets(const Frame& frame, PixelPoint middle, int reach, Color color) {
    for (const int x : {-1, 1}) {
        for (const int y : {-1, 1}) {
            const PixelPoint corner = middle + PixelPoint{x * reach, y * reach};
            frame.line(corner, corner - PixelPoint{3 * x, 0}, color);
            frame.line(corner - PixelPoint{0, y}, corner - PixelPoint{0, 3 * y}, color);
        }
    }
}

void paint_chevron(const Frame& frame, Spot tip, Spot along, Color color) {
    const Spot side = square_to(along) * 3.5F;
    for (const auto& [drop, ink] :
         {std::pair{1.0F, faded(palette::night, fraction(color.a, 400))}, std::pair{0.0F, color}}) {
        const Spot at = tip + Spot{0, drop};
        for (const Spot wing : {side - along * 3.5F, side * -1 - along * 3.5F}) {
            paint_floor(frame, {at, at + wing, at + wing - along * 2, at - along * 2}, ink);
        }
    }
}

void paint_dashes(const Frame& frame, Spot from, Spot to, Color color) {
    const Spot along = unit(to - from);
    const int extent = nearest(length(to - from));
    for (int start = 0; start < extent; start += 6) {
        paint_band(frame, from + along * real(start),
                   from + along * real(std::min(start + 3, extent)), square_to(along) * 0.55F,
                   color);
    }
}

} // namespace asterion::render
