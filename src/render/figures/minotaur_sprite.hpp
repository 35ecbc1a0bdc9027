#pragma once

#include "costume.hpp"
#include "depth_sort.hpp"
#include "render/base/camera.hpp"
#include "render/light/light.hpp"

namespace asterion::render {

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

/// The Minotaur: where he is between ticks, in which pose, and how much of him shows.
class MinotaurSprite {
public:
    MinotaurSprite(const Atlas& atlas, const Light& light, const Motion& hero);

    void reset(const World& world);
    void observe(const World& world, const Events& events);

    const Motion& motion() const { return motion_; }
    /// From 0 when he is out of the hero's line of sight to 1 when he is in it.
    float sight(const Frame& frame) const { return frame.options.lift_fog ? 1 : sight_; }
    /// In tiles, as of the last tick.
    float distance_to_hero() const { return length(motion_.now - hero_.now) / tile_pixels; }
    /// From 0 while he is on the floor to 1 when he is at the bottom of a pit.
    float sunk() const { return sunk_; }
    /// From 0 to 1: how far a blow shows him, whatever the light.
    float spotlight() const { return spotlight_; }
    /// The world must have a Minotaur. The figure is opaque, however little of him is seen.
    Figure figure(const Frame& frame) const;

    void add_lights(const Frame& frame, Light& light) const;
    void line_up(const Frame& frame, DepthSort& figures) const;
    /// His eyes, which go over the fog.
    void draw_glow(const Frame& frame) const;

private:
    void hold_sheets(const Minotaur& him);
    void follow(const World& world);
    void observe_pit(const World& world, bool falls);
    Pose pose_in(const Frame& frame) const;
    MinotaurAct act_in(const World& world) const;
    void draw_sting(const Frame& frame) const;

    const Atlas& atlas_;
    const Light& light_;
    const Motion& hero_;
    std::array<Wardrobe<MinotaurAct>, count_of<Temper>> costumes_;
    std::array<Costume, count_of<Temper>> deaths_;
    std::vector<Atlas::Hold> sheets_; ///< So that his first sight waits for no file.
    const Sprite& huge_shadow_;
    const Sprite& halo_;
    const Sprite& small_halo_;
    const Sprite& jaws_;
    const Sprite& pit_;
    const Sprite& net_;

    struct Since {
        Ticks roared = long_ago;
        Ticks wounded = long_ago;
        Ticks harmed = long_ago;
        Ticks battered = long_ago;
        Ticks ended = 0;
        Ticks slain = 0;
    } since_;
    Motion motion_;
    Facing facing_ = Facing::down;
    float sight_ = 0;
    float fury_ = 0;
    float sunk_ = 0;
    float spotlight_ = 0;
    bool netted_ = false;
    Spot pit_place_;
    Harm harm_ = Harm::bite; ///< The latest that he has met.
};

} // namespace asterion::render
