#pragma once

#include "asterion/core/grid.hpp"

#include <vector>

namespace asterion {

/// Whether two opaque tiles meet, with nothing else between them, at the top left corner of `tile`.
/// Neither of its coordinates may be 0.
inline bool is_corner_gap(const Mask& clear, Tile tile) {
    const auto open = [&](int left, int up) { return clear[tile - Tile{left, up}] != 0 ? 1 : 0; };
    // Gaps are rare and walls are not, so this has no branch to mispredict at each wall.
    return ((open(0, 0) ^ open(1, 0)) & (open(0, 0) ^ open(0, 1)) & (open(1, 0) ^ open(1, 1))) != 0;
}

/// What can be seen from a tile. Between clear tiles sight is exactly symmetric: if A sees B, B
/// sees A. The opaque tiles that bound the view are seen too.
///
/// The cost depends on the radius alone, and casting again with the same radius allocates nothing.
class FieldOfView {
public:
    /// Looks from `origin` as far as the Euclidean `radius`. Beyond the edge is opaque.
    void cast(const Mask& clear, Tile origin, int radius);

    /// Call after `cast`: hides what was seen between two opaque tiles that meet only at a corner.
    /// Sight stays symmetric.
    void close_corners();

    [[nodiscard]] bool sees(Tile tile) const {
        const Tile in_window = tile - corner_;
        return seen_.at(in_window) != 0;
    }

private:
    void set_radius(int radius);
    void copy_window(const Mask& clear);
    void hide_behind(Tile a, Tile b);
    void hide_stranded_walls();

    /// The work is done in a square window round the origin, whose top left tile this is.
    Tile corner_;
    Mask clear_;
    Mask seen_;
    /// How far the circle reaches to each side, by distance ahead.
    std::vector<int> half_widths_;
};

} // namespace asterion
