#pragma once

#include "asterion/core/geometry.hpp"

namespace asterion::render {

/// The eight neighbours of a tile as bits, read top to bottom and left to right with the first
/// highest, and 1 where `is_wall`. So `fwf / wtf / ffw` is 01010001, or 81.
///
/// An autotiled sprite has 256 frames, and the mask is the frame.
template <class IsWall>
constexpr int autotile_mask(Tile tile, IsWall is_wall) {
    int mask = 0;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            if (dx != 0 || dy != 0) mask = mask << 1 | (is_wall(tile + Tile{dx, dy}) ? 1 : 0);
        }
    }
    return mask;
}

} // namespace asterion::render
