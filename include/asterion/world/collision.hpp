#pragma once

#include "asterion/world/level.hpp"

/// Round bodies among square tiles. Every radius is under half a tile.
namespace asterion {

/// Whether a body overlaps nothing that blocks movement.
bool fits(const Level& level, Position at, Length radius);

/// The nearest place where a body fits, for a centre that is on a walkable tile.
Position settle(const Level& level, Position at, Length radius);

/// Moves a body that fits, sliding along walls and round corners. It fits afterwards too,
/// however long the motion.
Position slide(const Level& level, Position from, Vec motion, Length radius);

/// Whether a body can go straight from one point to the other without touching anything.
bool has_clear_run(const Level& level, Position from, Position to, Length radius);

/// Whether no rock lies between two points.
bool has_line_of_sight(const Level& level, Position from, Position to);

} // namespace asterion
