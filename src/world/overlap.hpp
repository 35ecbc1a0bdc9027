#pragma once

#include "asterion/world/level.hpp"

#include <algorithm>

namespace asterion {

/// The first tile, in reading order, that a round body overlaps and whose terrain passes `test`.
template <class Test>
std::optional<Tile> overlapped(const Level& level, Position at, Length radius, Test test) {
    const Tile first = tile_of(at - Vec{radius, radius});
    const Tile last = tile_of(at + Vec{radius, radius});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (!test(level.at({x, y}))) continue;
            const Position nearest{std::clamp(at.x, x * tile_length, (x + 1) * tile_length),
                                   std::clamp(at.y, y * tile_length, (y + 1) * tile_length)};
            if (dot(at - nearest, at - nearest) < std::int64_t{radius} * radius) return Tile{x, y};
        }
    }
    return std::nullopt;
}

} // namespace asterion
