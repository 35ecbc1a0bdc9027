#pragma once

#include <algorithm>
#include <array>

namespace asterion::render {

/// From here on, in tiles, the fog is complete.
inline constexpr int torch_reach = 20;

/// How dark it is, from 0 to 1, at a Euclidean distance in tiles from the hero.
constexpr float fog_darkness(float distance) {
    return distance < 2 ? 0 : std::min(1.15F - std::min(3 / distance, 1.0F), 1.0F);
}

/// `fog_darkness` worked out once, and looked up without a square root.
class FogFalloff {
public:
    FogFalloff();

    /// At an offset in tiles from the hero. It is exact when both parts are multiples of a quarter.
    float darkness(float dx, float dy) const {
        const float index = (dx * dx + dy * dy) * steps;
        return index < entries ? table_[static_cast<std::size_t>(index)] : 1;
    }

private:
    static constexpr int steps = 16; ///< Entries for each unit of the squared distance.
    static constexpr int entries = torch_reach * torch_reach * steps;

    std::array<float, entries> table_{};
};

} // namespace asterion::render
