#pragma once

#include "render/base/latest.hpp"
#include "render/light/light.hpp"

namespace asterion::render {

/// A speck or a small animation that lives briefly. Speeds are in pixels a tick.
struct Particle {
    Spot place;
    Spot drift;
    float height = 0;
    float rise = 0;
    float gravity = 0;
    int life = 0; ///< In ticks. A sprite plays once over it.
    Color color = platform::white;
    const Sprite* sprite = nullptr; ///< Without one it is a square of `side` pixels.
    int side = 1;
    bool flipped = false;
    bool glows = false; ///< Has its own light.
    bool flat = false;  ///< Keeps to the floor, where it can hide no actor.
    bool bold = false;  ///< Is all thin lines, so it need not thin over anyone.
    int age = 0;
};

/// Particles, and the marks that stay on the floor. Neither shows out of the hero's sight.
class Particles {
public:
    explicit Particles(const Light& light) : light_(light) {}

    void clear();
    void add(const Particle& particle) { particles_.add(particle); }
    void stain(const Sprite& sprite, int frame, Spot place);
    void tick();

    /// Roughly what share of an area is hidden by what is in the air.
    float cloud(PixelRect area) const;

    void draw_on_floor(const Frame& frame) const;
    void draw_over_fog(const Frame& frame) const;

private:
    struct Stain {
        const Sprite* sprite = nullptr;
        int frame = 0;
        PixelPoint place;
        float seen = 0; ///< The most that it has been in sight.
    };

    void draw(const Frame& frame, const Particle& particle) const;

    const Light& light_;
    Latest<Particle, 512> particles_;
    Latest<Stain, 256> stains_;
};

} // namespace asterion::render
