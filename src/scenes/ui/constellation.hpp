#pragma once

#include "asterion/scenes/ui.hpp"

/// Stars, and the lines that join them. Asterion means "the starry one".
namespace asterion::scenes {

/// A bright star, `age` ticks after it came out: it flares, then settles. Nothing before age 0.
void draw_star(Canvas& canvas, PixelPoint at, int age, Color color = palette::ivory);

enum class Stroke : std::uint8_t { solid, dotted };

/// The first `part` (0 to 1) of a line between two stars, clear of both.
void draw_star_link(Canvas& canvas, PixelPoint from, PixelPoint to, float part, Color color,
                    Stroke stroke = Stroke::solid);

/// The bull's head among the stars, round `centre` and `part` (0 to 1) drawn. As the last stars
/// come out, his face shows faintly behind them.
void draw_bull_constellation(Canvas& canvas, const render::Atlas& atlas, PixelPoint centre,
                             float part, int ticks);

} // namespace asterion::scenes
