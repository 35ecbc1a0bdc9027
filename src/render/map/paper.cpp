#include "paper.hpp"

#include "render/base/colour_mixing.hpp"
#include "render/base/pixel_space.hpp"
#include "render/base/tile_patterns.hpp"

namespace asterion::render {
namespace {

constexpr int scorch_width = 18;

/// How many pixels lie between a pixel and the torn edge. It is negative beyond the edge.
float inside_tear(PixelSize size, int x, int y) {
    const int straight = std::min({x, y, size.w - 1 - x, size.h - 1 - y});
    if (straight > scorch_width + 7) return scorch_width;
    return real(straight) - 4.5F * mottle(x, y, 23) - 2.5F * mottle(x, y, 4);
}

float in_steps(float value, int steps) {
    return real(nearest(value * real(steps))) / real(steps);
}

} // namespace

platform::Image blank_paper(PixelSize size) {
    platform::Image sheet(size);
    each_tile_of({0, 0, size.w, size.h}, [&](Tile at) {
        if (inside_tear(size, at.x, at.y) < 0) return;
        const float grain = 0.55F * mottle(at.x, at.y, 41) + 0.3F * mottle(at.x, at.y, 9) +
                            0.15F * fraction(lot_of(at, 0, 16), 16);
        // Old damp has left patches, each with a tide line.
        const float damp = 0.8F * mottle(at.x, at.y, 57) + 0.2F * mottle(at.x, at.y, 11);
        const float stain = damp > 0.7F ? 0.1F + 0.1F * fraction((0.72F - damp) * 50) : 0;
        sheet.at(at.x, at.y) =
            mixed(mixed(platform::rgb(0xd8ba84), platform::rgb(0xf6e4b8), in_steps(grain, 7)),
                  platform::rgb(0xa88050), stain);
    });
    return sheet;
}

void shade_paper(platform::Image& sheet) {
    const PixelSize size = sheet.size();
    each_tile_of({0, 0, size.w, size.h}, [&](Tile at) {
        Color& pixel = sheet.at(at.x, at.y);
        const float inside = inside_tear(size, at.x, at.y);
        const float scorch = fraction(1 - inside / scorch_width);
        const bool fold = at.x == size.w / 3 || at.x == 2 * size.w / 3 || at.y == size.h / 2;
        const float burn =
            inside < 1 ? 1.25F : in_steps(scorch * scorch * scorch, 6) + (fold ? 0.09F : 0);
        const auto darken = [burn](std::uint8_t& channel, float share) {
            channel = static_cast<std::uint8_t>(real(channel) * (1 - burn * share));
        };
        darken(pixel.r, 0.42F);
        darken(pixel.g, 0.56F);
        darken(pixel.b, 0.66F);
    });
}

} // namespace asterion::render
