#pragma once

#include "render/figures/minotaur_sprite.hpp"

namespace asterion::render {

/// All that tells the player where the Minotaur is and what he means to do. It goes over the fog,
/// and each sign differs from the others in shape as well as in colour.
class Warnings {
public:
    Warnings(const Atlas& atlas, const MinotaurSprite& minotaur);

    void reset(const World& world);
    void observe(const World& world);

    /// On the floor, under the actors.
    void draw_lane(const Frame& frame) const;
    void draw(const Frame& frame) const;

private:
    void listen(const World& world, float ease);
    void draw_sign(const Frame& frame, const Minotaur& him) const;
    void draw_ripple(const Frame& frame, const Minotaur& him) const;
    void draw_badge(const Frame& frame, Spot middle, Color rim, float opacity) const;
    void draw_pins(const Frame& frame) const;
    void draw_bell_mark(const Frame& frame) const;

    const MinotaurSprite& minotaur_;
    std::array<const Sprite*, count_of<MinotaurState>> signs_{};
    const Sprite& star_;
    const Sprite& bull_;
    const Sprite& bell_;

    Spot bearing_{0, -1};
    float strength_ = 0; ///< Of the ripple, from 0 to 1.
    float nearness_ = 0;
    float pulse_ = 0; ///< From 0 to 1 as each wave runs in.
};

} // namespace asterion::render
