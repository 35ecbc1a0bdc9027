#pragma once

#include "asterion/render/atlas.hpp"
#include "asterion/render/options.hpp"
#include "asterion/world/world.hpp"
#include "pixel_space.hpp"
#include "sightings.hpp"

namespace asterion::render {

using platform::Blend;

/// What every layer needs while one picture of the world is drawn. Its own drawing functions take
/// the labyrinth's pixels, not the canvas's.
struct Frame {
    Canvas& canvas;
    const Atlas& atlas;
    const World& world;
    const ViewOptions& options;
    PixelPoint origin; ///< The labyrinth's pixel at the canvas's top left corner.
    Rect tiles;        ///< Every tile that can put something on the canvas.
    int clock;         ///< Ticks observed. Unlike the world's, it runs on after the end.
    float blend;
    Spot hero;
    const Sightings& sightings; ///< Known once the figures have been lined up.

    void draw(const Sprite& sprite, PixelPoint at, int frame = 0,
              const DrawStyle& style = {}) const {
        atlas.draw(canvas, sprite, at - origin, frame, style);
    }

    /// Draws the frame that the clock gives.
    void animate(const Sprite& sprite, PixelPoint at, Color tint = platform::white) const {
        draw(sprite, at, sprite.frame_at(clock), {.tint = tint});
    }

    void fill(PixelRect area, Color color) const { canvas.fill(on_canvas(area), color); }
    void plot(PixelPoint at, Color color) const { canvas.plot(at - origin, color); }
    void line(PixelPoint from, PixelPoint to, Color color) const {
        canvas.line(from - origin, to - origin, color);
    }

    PixelRect on_canvas(PixelRect area) const {
        return {area.x - origin.x, area.y - origin.y, area.w, area.h};
    }

    /// From 0 up to 1, once in every `period` ticks.
    float cycle(int period) const { return (real(clock % period) + blend) / real(period); }
    /// From -1 to 1 and back, once in every `period` ticks.
    float wave(int period, float phase = 0) const {
        return std::sin((cycle(period) + phase) * full_turn);
    }
};

} // namespace asterion::render
