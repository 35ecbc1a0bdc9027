#pragma once

#include "asterion/world/level.hpp"

#include <algorithm>

namespace asterion {

inline bool overlaps(Tile tile, Position at, Length radius) {
    const Position nearest{std::clamp(at.x, tile.x * tile_length, (tile.x + 1) * tile_length),
                           std::clamp(at.y, tile.y * tile_length, (tile.y + 1) * tile_length)};
    return dot(at - nearest, at - nearest) < std::int64_t{radius} * radius;
}

/// The first tile, in reading order, that a round body overlaps and whose terrain passes `test`.
template <class Test>
std::optional<Tile> overlapped(const Level& level, Position at, Length radius, Test test) {
    const Tile first = tile_of(at - Vec{radius, radius});
    const Tile last = tile_of(at + Vec{radius, radius});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (test(level.at({x, y})) && overlaps({x, y}, at, radius)) return Tile{x, y};
        }
    }
    return std::nullopt;
}

} // namespace asterion
