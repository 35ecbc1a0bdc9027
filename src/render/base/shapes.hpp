#pragma once

#include "frame.hpp"

namespace asterion::render {

/// Calls `visit(row)` with each row of pixels of a convex shape.
template <class Visit>
void each_row_of(std::initializer_list<Spot> corners, Visit visit) {
    const auto [top, bottom] = std::minmax(corners, [](Spot a, Spot b) { return a.y < b.y; });
    for (int row = nearest(top.y); row < nearest(bottom.y); ++row) {
        const float y = real(row) + 0.5F;
        float left = 1e9F;
        float right = -1e9F;
        Spot from = *(corners.end() - 1);
        for (const Spot to : corners) {
            if ((from.y <= y) != (to.y <= y)) {
                const float x = between(from, to, (y - from.y) / (to.y - from.y)).x;
                left = std::min(left, x);
                right = std::max(right, x);
            }
            from = to;
        }
        if (left < right) visit(PixelRect{nearest(left), row, nearest(right) - nearest(left), 1});
    }
}

/// Calls `visit(pixel)` once for each pixel of a circle one pixel thick.
template <class Visit>
void each_pixel_round(PixelPoint centre, int radius, Visit visit) {
    const auto four_times = [&](int x, int y) {
        for (const PixelPoint turned : {PixelPoint{x, y}, {-y, x}, {-x, -y}, {y, -x}}) {
            visit(centre + turned);
        }
    };
    for (int x = radius, y = 0; y <= x && x > 0; ++y) {
        if (x * x + y * y > radius * radius + radius) --x;
        if (y <= x) four_times(x, y);
        if (y > 0 && y < x) four_times(y, x);
    }
}

inline void fill_convex(const Frame& frame, std::initializer_list<Spot> corners, Color color) {
    each_row_of(corners, [&](PixelRect row) { frame.fill(row, color); });
}

} // namespace asterion::render
