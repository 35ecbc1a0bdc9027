#pragma once

#include "particles.hpp"
#include "render/base/camera.hpp"
#include "render/base/dice.hpp"
#include "render/ground/masonry.hpp"

#include <utility>

namespace asterion::render {

/// Gives events their weight: dust, sparks, blood, shake, flashes and hit-stop.
class Effects {
public:
    Effects(const Atlas& atlas, Particles& particles, Camera& camera)
        : atlas_(atlas), particles_(particles), camera_(camera) {}

    void reset();
    void observe(const World& world, const Events& events);
    int take_hit_stop() { return std::exchange(hit_stop_, 0); }

    void add_lights(const Frame& frame, Light& light) const;

private:
    static constexpr Color terracotta = platform::rgb(0xc97f4e);

    /// How a spray of specks flies.
    struct Spray {
        int count;
        Color first;
        Color second;
        float speed = 1;
        float height = 2;
        int side = 1;
        bool glows = false;
    };

    /// `by_a_thing` if something other than a shade hurt him in this tick.
    void show_hero_event(const World& world, const Event& event, bool by_a_thing);
    void show_minotaur_event(const World& world, const Event& event);
    void show_wreckage(const World& world, const Event& event);
    void show_minotaur_state(const World& world, const Minotaur& him);
    void show_work(const World& world);
    void show_thing_event(const World& world, const Event& event);
    void show_blow_event(const World& world, const Event& event);
    void show_rite(const World& world, const Event& event);
    void show_upheaval(const World& world, const Event& event);
    void show_feint(const World& world, Spot place);
    void show_harm(const World& world, Harm harm, Spot place);
    void show_chain(const World& world, int links, Spot place);
    void show_things_in_motion(const World& world);
    void shatter(const World& world, Spot place, Color first, Color second);
    void step_on(Terrain ground, Spot place, const Sprite* dust_raised);
    void topple(const World& world, Spot place);
    void bleed(Spot place, int drops, float spread);

    void spray(Spot place, const Spray& spray);
    void dust(Spot place, const Sprite& puff, int count, float speed);
    void play(const Sprite& sprite, Spot place, float height, bool glows);
    /// One of the large marks of a blow, over whoever took it.
    void mark(const Sprite& sprite, Spot place, float height);
    void stop_for(int ticks) { hit_stop_ = std::max(hit_stop_, ticks); }
    /// The farther from the hero, the weaker.
    void shake(const World& world, Spot place, float pixels);
    void flash(Spot place, Color color);

    const Atlas& atlas_;
    Particles& particles_;
    Camera& camera_;
    const Sprite& small_puff_ = atlas_["puff-small"];
    const Sprite& puff_ = atlas_["puff"];
    const Sprite& large_puff_ = atlas_["puff-large"];
    const Sprite& burst_ = atlas_["burst"];
    const Sprite& glint_ = atlas_["glint"];
    const Sprite& splash_ = atlas_["splash"];
    const Sprite& snap_ = atlas_["trap-snap"];
    const Sprite& blood_ = atlas_["blood-drop"];
    const Sprite& dissolve_ = atlas_["shade-dissolve"];
    const Sprite& flamelets_ = atlas_["fire-catch"];
    const Sprite& chain_mark_ = atlas_["blow-chain"];
    const Sprite& gore_mark_ = atlas_["blow-gore"];
    const Sprite& splinters_ = atlas_["cow-splinter"];
    const Sprite& broken_cow_ = atlas_["cow-broken"];
    SpritesBy<Harm> harm_marks_{atlas_, "blow-"};
    SpritesBy<Place> falling_column_{atlas_, "column-fall-"};
    SpritesBy<Place> rubble_{atlas_, "rubble-"};

    Dice dice_;
    int hit_stop_ = 0;
    int alight_for_ = 0; ///< Flames cling to him this much longer.
    float pain_ = 0;
    Spot flash_place_;
    Color flash_ = platform::transparent;
    /// Where a falling column will land, and in how many ticks.
    Spot landing_;
    int landing_in_ = 0;
};

} // namespace asterion::render
