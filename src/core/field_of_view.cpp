#include "asterion/core/field_of_view.hpp"

#include <algorithm>

namespace asterion {
namespace {

/// Tiles to the side for each tile ahead, as an exact fraction. `run` is positive.
struct Slope {
    int rise;
    int run;
};

/// Symmetric shadowcasting over the quarter of the view that lies ahead in one direction. A clear
/// tile is seen when its centre is lit, and an opaque one casts the shadow of the diamond inside
/// it. Both look the same from either end of a line, which makes sight symmetric.
struct Quadrant {
    const std::uint8_t* clear; ///< At the origin, as is `seen`.
    std::uint8_t* seen;
    std::ptrdiff_t ahead; ///< From one cell to the next, as is `aside`.
    std::ptrdiff_t aside;
    std::span<const int> half_widths;

    /// Lights the wedge between two slopes, from `depth` tiles ahead to the rim.
    void light(int depth, Slope low, Slope high) const {
        for (; depth < std::ssize(half_widths); ++depth) {
            // The tiles that the wedge touches. Adding `depth` keeps the division positive.
            const int half_width = half_widths[static_cast<std::size_t>(depth)];
            const int first = std::max(
                (2 * depth * (low.rise + low.run) + low.run) / (2 * low.run) - depth, -half_width);
            const int last =
                std::min(depth - (2 * depth * (high.run - high.rise) + high.run) / (2 * high.run),
                         half_width);
            if (first > last) return;

            const std::uint8_t* const clear_row = clear + depth * ahead;
            std::uint8_t* const seen_row = seen + depth * ahead;
            // Only at the two ends can a tile be touched and its centre be dark.
            const bool first_dark =
                clear_row[first * aside] != 0 && first * low.run < depth * low.rise;
            const bool last_dark =
                clear_row[last * aside] != 0 && last * high.run > depth * high.rise;
            for (int side = first + (first_dark ? 1 : 0); side <= last - (last_dark ? 1 : 0);
                 ++side) {
                seen_row[side * aside] = 1;
            }

            bool in_gap = clear_row[first * aside] != 0;
            for (int side = first + 1; side <= last; ++side) {
                if ((clear_row[side * aside] != 0) == in_gap) continue;
                const Slope edge{2 * side - 1, 2 * depth};
                if (in_gap) {
                    light(depth + 1, low, edge);
                } else {
                    low = edge;
                }
                in_gap = !in_gap;
            }
            if (!in_gap) return;
        }
    }
};

} // namespace

void FieldOfView::set_radius(int radius) {
    if (std::ssize(half_widths_) == radius + 1) return;
    clear_ = Mask(2 * radius + 1, 2 * radius + 1);
    seen_ = clear_;
    half_widths_.clear();
    for (int depth = 0; depth <= radius; ++depth) {
        half_widths_.push_back(static_cast<int>(integer_sqrt(radius * radius - depth * depth)));
    }
}

void FieldOfView::copy_window(const Mask& clear) {
    const int left = std::max(corner_.x, 0);
    const int top = std::max(corner_.y, 0);
    const int width = std::min(corner_.x + clear_.width(), clear.width()) - left;
    const int height = std::min(corner_.y + clear_.height(), clear.height()) - top;
    if (width < clear_.width() || height < clear_.height()) {
        std::ranges::fill(clear_.cells(), std::uint8_t{0});
    }
    for (Tile tile{left, top}; width > 0 && tile.y < top + height; ++tile.y) {
        std::copy_n(&clear[tile], width, &clear_[tile - corner_]);
    }
}

void FieldOfView::cast(const Mask& clear, Tile origin, int radius) {
    assert(radius >= 0);
    set_radius(radius);
    const Tile middle{radius, radius};
    corner_ = origin - middle;
    copy_window(clear);
    std::fill_n(seen_.cells().data(), seen_.cells().size(), std::uint8_t{0});
    seen_[middle] = 1;

    const std::ptrdiff_t stride = seen_.width();
    for (const Tile way : four_ways) {
        const Quadrant quadrant{&clear_[middle], &seen_[middle], way.y * stride + way.x,
                                way.x * stride + way.y, half_widths_};
        quadrant.light(1, {-1, 1}, {1, 1});
    }
}

/// Hides the tiles whose line from the origin passes strictly between the centres of `a` and `b`.
void FieldOfView::hide_behind(Tile a, Tile b) {
    const Tile origin{seen_.width() / 2, seen_.height() / 2};
    const auto side = [](Tile from, Tile to, Tile point) {
        return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
    };
    seen_.each_tile([&](Tile tile) {
        if (seen_[tile] != 0 && side(a, b, origin) * side(a, b, tile) < 0 &&
            side(origin, tile, a) * side(origin, tile, b) < 0) {
            seen_[tile] = 0;
        }
    });
}

/// A wall that showed only through a gap goes with the floor before it.
void FieldOfView::hide_stranded_walls() {
    seen_.each_tile([&](Tile tile) {
        if (seen_[tile] == 0 || clear_[tile] != 0) return;
        bool bounds_the_view = tile == Tile{seen_.width() / 2, seen_.height() / 2};
        for (int i = 0; i < 9; ++i) {
            const Tile near = tile + Tile{i % 3 - 1, i / 3 - 1};
            bounds_the_view = bounds_the_view || (seen_.at(near) != 0 && clear_.at(near) != 0);
        }
        seen_[tile] = bounds_the_view ? 1 : 0;
    });
}

void FieldOfView::close_corners() {
    bool any = false;
    for (int y = 1; y < clear_.height(); ++y) {
        for (int x = 1; x < clear_.width(); ++x) {
            if (!is_corner_gap(clear_, {x, y})) continue;
            const int slant = clear_[{x, y}] != 0 ? 1 : 0;
            hide_behind({x - 1 + slant, y - 1}, {x - slant, y});
            any = true;
        }
    }
    if (any) hide_stranded_walls();
}

} // namespace asterion
