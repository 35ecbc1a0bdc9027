#include "constellation.hpp"

#include <algorithm>
#include <cmath>

namespace asterion::scenes {
namespace {

/// Rises from 0 to 255 and falls again, once in each `period`.
int pulse(int ticks, int period) {
    return 255 - std::abs(ticks % period * 510 / period - 255);
}

// The right half of the title's head, in pixels from its middle; the left mirrors it.
constexpr std::array<PixelPoint, 10> bull_stars{{{0, -17},
                                                 {21, -10},
                                                 {40, -15},
                                                 {51, -33},
                                                 {42, -54},
                                                 {40, 6},
                                                 {22, 18},
                                                 {17, 38},
                                                 {0, 50},
                                                 {12, 10}}};
constexpr std::array<std::array<int, 2>, 10> bull_links{
    {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {1, 5}, {5, 6}, {6, 7}, {7, 8}, {8, 8}, {9, 9}}};
constexpr int bull_eye = 9;

} // namespace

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

void draw_star_link(Canvas& canvas, PixelPoint from, PixelPoint to, float part, Color color,
                    Stroke stroke) {
    constexpr double gap = 5;
    const PixelPoint way = to - from;
    const double length = std::hypot(way.x, way.y);
    if (part <= 0 || length <= 2 * gap) return;
    const auto along = [&](double pixels) {
        return from + PixelPoint{static_cast<int>(std::lround(way.x * pixels / length)),
                                 static_cast<int>(std::lround(way.y * pixels / length))};
    };
    const double reach = gap + (length - 2 * gap) * std::min(part, 1.0F);
    for (const PixelPoint side : {PixelPoint{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        canvas.line(along(gap) + side, along(reach) + side, color.with_alpha(20));
    }
    if (stroke == Stroke::solid) {
        canvas.line(along(gap), along(reach), color);
    } else {
        for (int dot = 0; gap + 3 * dot <= reach; ++dot) {
            canvas.plot(along(gap + 3 * dot), color);
        }
    }
    if (part < 1) canvas.fill(inset(placed(along(reach), {1, 1}), -1), palette::ivory);
}

void draw_bull_constellation(Canvas& canvas, const render::Atlas& atlas, PixelPoint centre,
                             float part, int ticks) {
    const auto face = static_cast<int>(std::clamp(4 * part - 3, 0.0F, 1.0F) * 190);
    atlas.draw_centred(canvas, atlas["title-head"], centre, 0,
                       {.tint = palette::sky.with_alpha(face), .blend = platform::Blend::add});
    const float drawn = part * bull_links.size();
    for (const int side : {-1, 1}) {
        const auto place = [&](int star) {
            return centre + PixelPoint{side * bull_stars[star].x, bull_stars[star].y};
        };
        for (std::size_t i = 0; i < bull_links.size(); ++i) {
            const auto [from, to] = bull_links[i];
            const float since = drawn - static_cast<float>(i);
            draw_star_link(canvas, place(from), place(to), since, palette::sky);
            if (since < 1) continue;
            draw_star(canvas, place(to), part < 1 ? static_cast<int>((since - 1) * 10) : ticks,
                      to == bull_eye ? palette::scarlet : palette::ivory);
        }
    }
    draw_star(canvas, centre + bull_stars.front(), ticks);
}

} // namespace asterion::scenes
