#pragma once

#include "render/light/light.hpp"

namespace asterion::render {

/// The heart of the Lair: the ring round him as he kneels, and the light that beats there.
class Heart {
public:
    Heart(const Atlas& atlas, const Light& light) : light_(light), stud_(atlas["ring-stud"]) {}

    void reset(const World& world);
    void observe(const World& world, const Events& events);

    void add_lights(const Frame& frame, Light& light) const;
    /// Over the fog, and under the actors.
    void draw_on_floor(const Frame& frame) const;

private:
    /// From 1 as he kneels to 0 when he will wait no longer.
    float patience_of(const Minotaur& him) const { return fraction(him.patience, most_patience_); }
    /// From 0 to 1: two quick beats and a rest.
    float throb() const;
    void draw_ring(const Frame& frame, const Minotaur& him) const;
    void draw_shock(const Frame& frame, const Minotaur& him) const;

    const Light& light_;
    const Sprite& stud_;
    Ticks most_patience_ = 1;
    float beat_ = 0; ///< From 0 to 1 in each.
};

} // namespace asterion::render
