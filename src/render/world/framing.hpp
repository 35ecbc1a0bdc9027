#pragma once

#include "asterion/world/world.hpp"
#include "render/base/camera.hpp"
#include "render/light/light.hpp"

namespace asterion::render {

/// Chooses what the camera must show. In order: the hero, the Minotaur, a fresh wound, a rolling
/// jar, shades, fire, the end of his lane, and what Use would release. Each gets what room the
/// ones before it leave.
class Framing {
public:
    explicit Framing(const Light& light) : light_(light) {}

    void reset() { wound_for_ = 0; }
    void observe(const Events& events);
    Shot shot(const World& world, PixelSize canvas) const;

private:
    bool is_known(const World& world, const Minotaur& him) const;

    const Light& light_;
    Position wound_;
    int wound_for_ = 0; ///< Ticks for which it is still of interest.
};

} // namespace asterion::render
