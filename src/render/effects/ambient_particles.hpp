#pragma once

#include "particles.hpp"
#include "render/base/dice.hpp"

namespace asterion::render {

struct Mote;

/// What moves while nothing happens: sparks over fires, drips on water, dust and fireflies.
class AmbientParticles {
public:
    AmbientParticles(const Atlas& atlas, Particles& particles)
        : atlas_(atlas), particles_(particles), splash_(atlas["splash"]) {}

    void reset() { dice_ = {}; }
    void observe(const World& world);

private:
    void spark(Spot place, float height);
    void shower(Tile wall);
    void release(const Mote& mote, const Level& level, Spot place);

    const Atlas& atlas_;
    Particles& particles_;
    const Sprite& splash_;
    Dice dice_;
};

} // namespace asterion::render
