#pragma once

#include "costume.hpp"
#include "depth_sort.hpp"
#include "render/base/camera.hpp"

namespace asterion::render {

enum class HeroAct : std::uint8_t { idle, sneak, walk, sprint, kneel, hurl, hurt, leap };
constexpr auto names_of(HeroAct /*tag*/) {
    return names("idle", "sneak", "walk", "sprint", "kneel", "throw", "hurt", "leap");
}

/// The hero: where he is between ticks, and in which pose.
class HeroSprite {
public:
    explicit HeroSprite(const Atlas& atlas);

    void reset(const World& world);
    void observe(const World& world, const Events& events);

    const Motion& motion() const { return motion_; }

    Figure figure(const Frame& frame) const;
    /// His torch, which goes over the fog.
    void draw_glow(const Frame& frame) const;

private:
    Pose pose(const Frame& frame) const;
    float opacity(const Frame& frame) const;
    Color tint(const World& world) const;

    const Atlas& atlas_;
    /// The plain hero's, and then by `Kit`.
    std::array<Wardrobe<HeroAct>, count_of<Kit> + 1> costumes_;
    std::array<Costume, count_of<Kit> + 1> deaths_;
    Atlas::Hold sheet_;
    const Sprite& shadow_;
    const Sprite& halo_;

    struct Since {
        Ticks thrown = long_ago;
        Ticks hurt = long_ago;
        Ticks ended = 0;
    } since_;
    Motion motion_;
    Spot glide_; ///< From where the rules put him down, back to where he took off.
    Spot toss_;  ///< From where he was gored to where he lands.
};

} // namespace asterion::render
