#pragma once

#include "asterion/core/grid.hpp"
#include "asterion/core/random.hpp"

#include <string_view>
#include <vector>

namespace asterion {

/// `#` is 0 and anything else is 1.
inline Mask mask_from(const std::vector<std::string_view>& rows) {
    Mask mask(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    mask.each_tile([&](Tile tile) { mask[tile] = rows[tile.y][tile.x] == '#' ? 0 : 1; });
    return mask;
}

inline Mask random_mask(Random& random, int width, int height, int per_cent_set) {
    Mask mask(width, height);
    mask.each_tile([&](Tile tile) { mask[tile] = random.chance(per_cent_set) ? 1 : 0; });
    return mask;
}

/// Calls `visit` with every mask of a size.
template <class Visit>
void each_mask(int width, int height, Visit visit) {
    Mask mask(width, height);
    for (unsigned bits = 0; bits < 1U << mask.cells().size(); ++bits) {
        for (std::size_t i = 0; i < mask.cells().size(); ++i) {
            mask.cells()[i] = (bits >> i) & 1U;
        }
        visit(mask);
    }
}

} // namespace asterion
