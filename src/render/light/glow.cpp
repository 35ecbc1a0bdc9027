#include "glow.hpp"

#include <algorithm>
#include <numbers>

namespace asterion::render {

void Glow::begin(const Frame& frame) {
    first_ = {frame.tiles.x - longest, frame.tiles.y - longest};
    const int width = frame.tiles.w + 2 * longest;
    const int height = frame.tiles.h + 2 * longest;
    if (left_.width() != width || left_.height() != height) {
        left_ = {width, height};
    } else if (!empty_) {
        std::ranges::fill(left_.cells(), 0.0F);
    }
    empty_ = true;
}

void Glow::add(Spot source, float reach) {
    const Tile tile = tile_under(source);
    if (!left_.contains(tile - first_)) return;
    float& left = left_[tile - first_];
    left = std::max(left, reach - length(source - spot_of(tile)) / tile_pixels);
    empty_ = false;
}

void Glow::spread(const Level& level) {
    if (empty_) return;
    // Each pair of sweeps takes the light round one more corner.
    for (const int sign : {1, -1, 1, -1}) {
        sweep(level, sign);
    }
}

/// In reading order or against it, each tile hands its light on to the four that come after it.
void Glow::sweep(const Level& level, int sign) {
    const auto is_open = [&](Tile cell) { return is_clear(level.at(cell + first_)); };
    const Tile last{left_.width() - 1, left_.height() - 1};
    left_.each_tile([&](Tile counted) {
        const Tile from = sign > 0 ? counted : last - counted;
        if (left_[from] <= 1) return;
        for (const Tile way : {Tile{1, 0}, Tile{-1, 1}, Tile{0, 1}, Tile{1, 1}}) {
            const Tile to = from + way * sign;
            const bool slants = way.x != 0 && way.y != 0;
            const float left = left_[from] - (slants ? std::numbers::sqrt2_v<float> : 1);
            if (!left_.contains(to) || left <= left_[to] || !is_open(to)) continue;
            if (!slants || is_open({from.x, to.y}) || is_open({to.x, from.y})) left_[to] = left;
        }
    });
}

} // namespace asterion::render
