#include "trial_screens.hpp"

#include <array>
#include <string_view>

namespace asterion::scenes {
namespace {

/// Its shadow, its face and its gleam.
using Metal = std::array<Color, 3>;

constexpr std::array<Metal, 3> medal_metals{{
    {platform::rgb(0x7c4a0c), platform::rgb(0xe0a020), platform::rgb(0xfff4b8)},
    {platform::rgb(0x3c4660), platform::rgb(0x8c9ab4), platform::rgb(0xf4f8ff)},
    {platform::rgb(0x5c2c18), platform::rgb(0xa85c30), platform::rgb(0xe09c68)},
}};
constexpr Metal empty_socket{palette::slate, palette::night, palette::night};

/// Each digit is one of a metal's colours.
constexpr std::array<std::string_view, 9> medal_pixels{"  00000  ", " 0112110 ", "011121110",
                                                       "022222220", "011222110", "011222110",
                                                       "012111210", " 0111110 ", "  00000  "};

} // namespace

void draw_medal(const Ui& ui, PixelPoint centre, std::optional<career::Medal> medal, int scale) {
    const Metal& metal = medal ? medal_metals[static_cast<std::size_t>(*medal)] : empty_socket;
    const int half = static_cast<int>(medal_pixels.size()) * scale / 2;
    int y = centre.y - half;
    for (const std::string_view row : medal_pixels) {
        int x = centre.x - half;
        for (const char shade : row) {
            if (shade != ' ')
                ui.canvas().fill({x, y, scale, scale},
                                 metal[static_cast<std::size_t>(shade - '0')]);
            x += scale;
        }
        y += scale;
    }
}

} // namespace asterion::scenes
