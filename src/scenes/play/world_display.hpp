#pragma once

#include "asterion/game/run.hpp"
#include "asterion/render/hud.hpp"

namespace asterion::scenes {

struct Context;

/// The view of a world and its HUD, kept in step with each other.
struct WorldDisplay {
    explicit WorldDisplay(const render::Atlas& atlas) : view(atlas), hud(atlas) {}

    void reset(const World& world) {
        view.reset(world);
        hud.reset(world);
    }

    void observe(const World& world, const Events& events) {
        if (events.has(EventKind::descended)) {
            reset(world);
            return;
        }
        view.observe(world, events);
        hud.observe(world, events);
    }

    render::WorldView view;
    render::Hud hud;
};

/// How the player's settings want the world shown.
render::ViewOptions view_options(const Context& context);

/// What the HUD says of a run, whoever is playing it.
render::HudLabels hud_labels(const text::Language& tr, const Run& run);

/// Sounds in words, with an arrow for each one's direction, in the bottom left of `area`. The
/// newest is lowest.
void draw_captions(const Context& context, platform::PixelRect area);

} // namespace asterion::scenes
