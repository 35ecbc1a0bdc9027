#pragma once

#include "asterion/core/geometry.hpp"
#include "asterion/core/random.hpp"
#include "fractions.hpp"

/// Variety that depends on a tile alone, and so never flickers.
namespace asterion::render {

/// Pavings, and other patterns cut into tiles, repeat after this many.
inline constexpr int pattern_tiles = 8;

/// The frame of such a pattern that lies on a tile.
constexpr int pattern_frame(Tile tile) {
    return (tile.y & (pattern_tiles - 1)) * pattern_tiles + (tile.x & (pattern_tiles - 1));
}

/// A number from 0 to `bound - 1` that is always the same for a tile and a purpose.
constexpr int lot_of(Tile tile, int purpose, int bound) {
    const std::uint64_t place = static_cast<std::uint64_t>(static_cast<std::uint32_t>(tile.x))
                                    << 32U |
                                static_cast<std::uint32_t>(tile.y);
    return Random::stream(place, static_cast<std::uint64_t>(purpose)).below(bound);
}

/// From 0 to 1, varying smoothly over about `cell` units. Neither coordinate may be negative.
constexpr float mottle(int x, int y, int cell) {
    const Tile corner{x / cell, y / cell};
    const float across = fraction(x % cell, cell);
    const auto row = [&](int dy) {
        return real(lot_of(corner + Tile{0, dy}, cell, 256)) * (1 - across) +
               real(lot_of(corner + Tile{1, dy}, cell, 256)) * across;
    };
    const float down = fraction(y % cell, cell);
    return (row(0) * (1 - down) + row(1) * down) / 255;
}

} // namespace asterion::render
