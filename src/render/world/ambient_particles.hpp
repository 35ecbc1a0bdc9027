#pragma once

#include "particles.hpp"
#include "render/base/dice.hpp"

namespace asterion::render {

/// What moves while nothing happens: sparks over fires, drips on water, and motes of dust.
class AmbientParticles {
public:
    AmbientParticles(const Atlas& atlas, Particles& particles)
        : particles_(particles), splash_(atlas["splash"]) {}

    void reset() { dice_ = {}; }
    void observe(const World& world);

private:
    void spark(Spot place, float height);
    void mote(const Level& level, Spot place);

    Particles& particles_;
    const Sprite& splash_;
    Dice dice_;
};

} // namespace asterion::render
