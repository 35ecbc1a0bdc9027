#pragma once

#include "asterion/game/run.hpp"
#include "asterion/render/atlas.hpp"

/// The ship at anchor before dawn, from the layers of tools/art/drawn/ship.py.
namespace asterion::scenes {

class Seascape {
public:
    /// As it stands after `ticks`.
    Seascape(platform::Canvas& canvas, const render::Atlas& atlas, int ticks);

    /// The foot of the mast, which rises and falls.
    platform::PixelPoint deck() const { return deck_; }
    /// Where the hull meets the sea.
    int waterline() const { return waterline_; }

    /// Covers the canvas with all that lies behind those on deck.
    void draw_behind(Sail sail) const;
    void draw_in_front() const;

private:
    void draw_sky() const;
    void draw_gulls() const;
    /// Its rows from `top` down to `bottom`, on the canvas.
    void draw_sea(int top, int bottom) const;
    void draw_sail(Sail sail) const;
    void draw_wash() const;
    /// From -`height` to `height`, once in `period` ticks.
    int swell(float height, float period, float phase = 0) const;

    platform::Canvas& canvas_;
    const render::Atlas& atlas_;
    int ticks_;
    int waterline_;
    int horizon_;
    platform::PixelPoint deck_;
};

} // namespace asterion::scenes
