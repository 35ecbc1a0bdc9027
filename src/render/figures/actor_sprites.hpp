#pragma once

#include "depth_sort.hpp"
#include "render/base/camera.hpp"
#include "render/light/light.hpp"

namespace asterion::render {

enum class HeroAct : std::uint8_t { idle, sneak, walk, sprint, kneel, hurl, hurt, leap };
constexpr auto names_of(HeroAct /*tag*/) {
    return names("idle", "sneak", "walk", "sprint", "kneel", "throw", "hurt", "leap");
}

enum class MinotaurAct : std::uint8_t {
    idle,
    walk,
    run,
    sniff,
    wind_up,
    charge,
    stunned,
    caught,
    limp,
    roar,
    wreck,
    stumble,
    gore,
    batter,
    sleep,
    crushed,
    cut,
    burning,
    kneel,
    rise,
};
constexpr auto names_of(MinotaurAct /*tag*/) {
    return names("idle", "walk", "run", "sniff", "windup", "charge", "stunned", "caught", "limp",
                 "roar", "wreck", "stumble", "gore", "batter", "sleep", "crushed", "cut", "burning",
                 "kneel", "rise");
}

/// An animation, and the part of it that shines in the dark.
struct Costume {
    const Sprite* body = nullptr;
    const Sprite* glow = nullptr;
    /// The Minotaur's, by `Harm`. Each piece has the frames of the body.
    std::array<const Sprite*, count_of<Harm>> armour{};
    const Sprite* paint = nullptr; ///< A layer under his armour, in a temper that has one.
};

/// The hero and the Minotaur: where they are between ticks, and in which pose.
class ActorSprites {
public:
    ActorSprites(const Atlas& atlas, const Light& light);

    void reset(const World& world);
    void observe(const World& world, const Events& events);

    const Motion& hero() const { return hero_; }
    const Motion& minotaur() const { return minotaur_; }
    /// From 0 when he is out of the hero's line of sight to 1 when he is in it.
    float minotaur_sight(const Frame& frame) const {
        return frame.options.lift_fog ? 1 : minotaur_sight_;
    }
    /// From 0 while he is on the floor to 1 when he is at the bottom of a pit.
    float minotaur_sunk() const { return sunk_; }
    /// From 0 to 1: how far a blow shows him, whatever the light.
    float spotlight() const { return spotlight_; }
    /// The world must have a Minotaur. The figure is opaque, however little of him is seen.
    Figure minotaur_figure(const Frame& frame) const;

    void add_lights(const Frame& frame, Light& light) const;
    void line_up(const Frame& frame, DepthSort& figures) const;
    /// The torch and his eyes, which go over the fog.
    void draw_glows(const Frame& frame) const;

private:
    struct Pose {
        Costume costume;
        int frame = 0;
    };
    template <class Act>
    using Wardrobe = std::array<std::array<Costume, count_of<Facing>>, count_of<Act>>;

    void observe_minotaur(const World& world);
    void observe_pit(const World& world, bool falls);
    Figure hero_figure(const Frame& frame) const;
    Pose hero_pose(const Frame& frame) const;
    Pose minotaur_pose(const Frame& frame) const;
    MinotaurAct minotaur_act(const World& world) const;
    float hero_opacity(const Frame& frame) const;
    Color hero_tint(const World& world) const;
    void draw_sting(const Frame& frame) const;

    const Light& light_;
    /// The plain hero's, and then by `Kit`.
    std::array<Wardrobe<HeroAct>, count_of<Kit> + 1> hero_costumes_;
    std::array<Wardrobe<MinotaurAct>, count_of<Temper>> minotaur_costumes_;
    std::array<Costume, count_of<Kit> + 1> hero_deaths_;
    std::array<Costume, count_of<Temper>> minotaur_deaths_;
    const Sprite& small_shadow_;
    const Sprite& huge_shadow_;
    const Sprite& halo_;
    const Sprite& small_halo_;
    const Sprite& jaws_;
    const Sprite& pit_;
    const Sprite& net_;

    /// Ticks since each thing last happened.
    struct Since {
        static constexpr int long_ago = 1 << 20;
        int thrown = long_ago;
        int hurt = long_ago;
        int roared = long_ago;
        int wounded = long_ago;
        int harmed = long_ago;
        int battered = long_ago;
        int ended = 0;
        int slain = 0;
    } since_;
    Motion hero_;
    Motion minotaur_;
    Facing minotaur_facing_ = Facing::down;
    float minotaur_sight_ = 0;
    float fury_ = 0;
    float sunk_ = 0;
    float spotlight_ = 0;
    bool netted_ = false;
    Spot glide_; ///< From where the rules put the hero down, back to where he took off.
    Spot pit_place_;
    Harm harm_ = Harm::bite; ///< The latest that he has met.
    Spot toss_;              ///< From where the hero was gored to where he lands.
};

} // namespace asterion::render
