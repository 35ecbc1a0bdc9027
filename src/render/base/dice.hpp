#pragma once

#include "asterion/core/random.hpp"
#include "pixel_space.hpp"

namespace asterion::render {

/// Random numbers for show. The rules have their own, so nothing drawn can change a run.
struct Dice {
    Random random;

    float any(float low, float high) {
        return low + (high - low) * fraction(random.below(1000), 1000);
    }
    /// In any direction, and up to `most` long.
    Spot any_way(float most) {
        const Spot way = toward(any(0, full_turn));
        return way * any(0.3F * most, most);
    }
};

} // namespace asterion::render
