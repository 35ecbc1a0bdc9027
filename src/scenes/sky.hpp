#pragma once

#include "asterion/scenes/ui.hpp"

/// The night sky behind the screens that are not in the labyrinth. Asterion means "the starry one".
namespace asterion::scenes {

/// Covers the canvas with the dark and its twinkling stars.
void draw_sky(Canvas& canvas, int ticks);

/// A bright star, `age` ticks after it came out: it flares, then settles. Nothing before age 0.
void draw_star(Canvas& canvas, PixelPoint at, int age, Color color = palette::ivory);

/// The first `part` (0 to 1) of a line between two stars, clear of both.
void draw_star_link(Canvas& canvas, PixelPoint from, PixelPoint to, float part, Color color);

/// The bull's head among the stars, fitted to `area` and `part` (0 to 1) drawn.
void draw_bull_constellation(Canvas& canvas, PixelRect area, float part, int ticks);

} // namespace asterion::scenes
