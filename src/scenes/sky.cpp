#include "sky.hpp"

#include <algorithm>
#include <cmath>

namespace asterion::scenes {
namespace {

/// The sky has one star in each square of this side, so that it is as dense on any canvas.
constexpr int star_spacing = 22;

std::uint32_t star_hash(int column, int row) {
    auto bits = static_cast<std::uint32_t>(column) * 0x9e3779b1U +
                static_cast<std::uint32_t>(row) * 0x85ebca77U + 7;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 12)) * 0x297a2d39U;
    return bits ^ (bits >> 15);
}

/// Rises from 0 to 255 and falls again, once in each `period`.
int pulse(int ticks, int period) {
    return 255 - std::abs(ticks % period * 510 / period - 255);
}

// The right half of the head, in hundredths of its height from the top middle; the left mirrors it.
constexpr std::array<PixelPoint, 10> bull_stars{{{0, 36},
                                                 {18, 34},
                                                 {44, 26},
                                                 {50, 0},
                                                 {24, 50},
                                                 {42, 52},
                                                 {16, 78},
                                                 {14, 94},
                                                 {0, 100},
                                                 {11, 56}}};
constexpr std::array<std::array<int, 2>, 10> bull_links{
    {{0, 1}, {1, 2}, {2, 3}, {1, 4}, {1, 5}, {4, 5}, {4, 6}, {6, 7}, {7, 8}, {9, 9}}};
constexpr int bull_eye = 9;

} // namespace

void draw_sky(Canvas& canvas, int ticks) {
    constexpr int bands = 12;
    for (int band = 0; band < bands; ++band) {
        const auto level = [band](int top, int bottom) {
            return static_cast<std::uint8_t>(top + (bottom - top) * band * band / (bands * bands));
        };
        const int top = canvas.height() * band / bands;
        canvas.fill({0, top, canvas.width(), canvas.height() * (band + 1) / bands - top},
                    {level(7, 20), level(6, 25), level(16, 52)});
    }
    for (int row = 0; row * star_spacing < canvas.height(); ++row) {
        for (int column = 0; column * star_spacing < canvas.width(); ++column) {
            const std::uint32_t bits = star_hash(column, row);
            const auto field = [bits](int shift, int limit) {
                return static_cast<int>((bits >> shift) & 0xffU) % limit;
            };
            const int twinkle = pulse(ticks + field(16, 256), 150 + field(8, 120));
            const Color color = field(24, 3) == 0 ? palette::sand : palette::sky;
            canvas.plot({column * star_spacing + field(0, star_spacing),
                         row * star_spacing + field(8, star_spacing)},
                        color.with_alpha(20 + field(24, 90) + twinkle / 4));
        }
    }
}

void draw_star(Canvas& canvas, PixelPoint at, int age, Color color) {
    if (age < 0) return;
    const int ray = std::max(3, 8 - age / 2) + pulse(age + at.x * 7, 80) / 200;
    canvas.fill({at.x - 3, at.y - 2, 7, 5}, color.with_alpha(18));
    canvas.fill({at.x - 2, at.y - 3, 5, 7}, color.with_alpha(18));
    canvas.fill({at.x - 1, at.y - 1, 3, 3}, color.with_alpha(110));
    for (const int reach : {ray, ray - 1, 1}) {
        const Color shade = color.with_alpha(reach == 1 ? 255 : 80);
        canvas.fill({at.x - reach, at.y, 2 * reach + 1, 1}, shade);
        canvas.fill({at.x, at.y - reach, 1, 2 * reach + 1}, shade);
    }
    canvas.plot(at, platform::white);
}

void draw_star_link(Canvas& canvas, PixelPoint from, PixelPoint to, float part, Color color) {
    constexpr double gap = 5;
    const PixelPoint way = to - from;
    const double length = std::hypot(way.x, way.y);
    if (part <= 0 || length <= 2 * gap) return;
    const auto along = [&](double pixels) {
        return from + PixelPoint{static_cast<int>(std::lround(way.x * pixels / length)),
                                 static_cast<int>(std::lround(way.y * pixels / length))};
    };
    canvas.line(along(gap), along(gap + (length - 2 * gap) * std::min(part, 1.0F)), color);
}

void draw_bull_constellation(Canvas& canvas, PixelRect area, float part, int ticks) {
    const float drawn = part * bull_links.size();
    for (const int side : {-1, 1}) {
        const auto place = [&](int star) {
            return PixelPoint{middle(area).x + side * bull_stars[star].x * area.h / 100,
                              area.y + bull_stars[star].y * area.h / 100};
        };
        draw_star(canvas, place(0), ticks);
        for (std::size_t i = 0; i < bull_links.size(); ++i) {
            const auto [from, to] = bull_links[i];
            const float since = drawn - static_cast<float>(i);
            draw_star_link(canvas, place(from), place(to), since, palette::blue);
            if (since < 1) continue;
            draw_star(canvas, place(to), part < 1 ? static_cast<int>((since - 1) * 10) : ticks,
                      to == bull_eye ? palette::scarlet : palette::ivory);
        }
    }
}

} // namespace asterion::scenes
