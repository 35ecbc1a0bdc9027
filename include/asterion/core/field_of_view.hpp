#pragma once

#include "asterion/core/grid.hpp"

#include <vector>

namespace asterion {

/// What can be seen from a tile. Between clear tiles sight is exactly symmetric: if A sees B, B
/// sees A. The opaque tiles that bound the view are seen too.
///
/// The cost depends on the radius alone, and casting again with the same radius allocates nothing.
class FieldOfView {
public:
    /// Looks from `origin` as far as the Euclidean `radius`. Beyond the edge is opaque.
    void cast(const Mask& clear, Tile origin, int radius);

    [[nodiscard]] bool sees(Tile tile) const;

private:
    Tile origin_;
    int radius_ = -1;
    std::vector<std::uint8_t> seen_;
};

} // namespace asterion
