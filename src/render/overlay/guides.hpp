#pragma once

#include "forecast.hpp"
#include "render/base/latest.hpp"
#include "render/figures/props.hpp"

namespace asterion::render {

/// All that shows the hero what he himself is doing: his noise, where a device would go, how far
/// his work has got, the thread, and the open goal. It goes over the fog.
class Guides {
public:
    Guides(const Atlas& atlas, const Light& light, const Props& props)
        : light_(light), props_(props), refused_(atlas["sign-refused"]),
          pointer_(atlas["sign-goal"]), doubt_(atlas["sign-wreck"]), forecast_(atlas, light) {}

    void reset(const World& world);
    void observe(const World& world, const Events& events);
    void add_lights(const Frame& frame, Light& light) const;
    /// The noise rings, the thread and the plan, which go under the actors.
    void draw_on_floor(const Frame& frame) const;
    void draw(const Frame& frame) const;

private:
    struct Ring {
        Spot centre;
        int steps = 0;
        int age = 0;
        bool own = false; ///< The hero's, so that `to_hero` says where it reaches.
    };

    void draw_ring(const Frame& frame, const Ring& ring) const;
    void draw_plan(const Frame& frame) const;
    void draw_work(const Frame& frame) const;
    void draw_doubts(const Frame& frame) const;

    const Light& light_;
    const Props& props_;
    const Sprite& refused_;
    const Sprite& pointer_;
    const Sprite& doubt_;
    Forecast forecast_;

    Latest<Ring, 6> rings_;
    int last_noise_ = 0;
    int quiet_for_ = 0; ///< Ticks since the hero's last ring.
    int thread_held_for_ = 0;
    int interest_ = 0; ///< Ticks for which the plan shows even on the move.
    float plan_opacity_ = 0;
};

} // namespace asterion::render
