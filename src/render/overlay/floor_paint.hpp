#pragma once

#include "render/base/frame.hpp"

#include <initializer_list>

/// Marks on the floor. Those that are painted never lie on a wall.
namespace asterion::render {

/// Fills the part of a convex shape that lies on open floor.
void paint_floor(const Frame& frame, std::initializer_list<Spot> corners, Color color);

/// A band on the floor. `across` is from its middle line to one side.
void paint_band(const Frame& frame, Spot from, Spot to, Spot across, Color color);

/// Arrows that run along a band.
void paint_arrows(const Frame& frame, Spot from, Spot to, Spot across);

/// One small arrow. `along` is a pixel long.
void paint_chevron(const Frame& frame, Spot tip, Spot along, Color color);

void paint_dashes(const Frame& frame, Spot from, Spot to, Color color);

/// The four corners of a square.
void draw_brackets(const Frame& frame, PixelPoint middle, int reach, Color color);

} // namespace asterion::render
