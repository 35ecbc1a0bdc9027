#pragma once

#include "knowledge.hpp"

/// Where on known ground a bot might go. Each avoids places that the Minotaur is nearer to.
namespace asterion::bot {

/// The nearest material worth carrying, up to `farthest` steps away.
std::optional<Tile> nearest_material(Knowledge& known, int farthest);

/// The nearest edge of the unknown.
std::optional<Tile> nearest_frontier(Knowledge& known);

/// The edge of the unknown that is most on the way to a tile.
std::optional<Tile> frontier_toward(Knowledge& known, Tile tile);

/// Bare ground for the next step, close round a tile but not on it.
std::optional<Tile> dry_tile_near(const Knowledge& known, Tile tile);

/// The nearest open water that he could be lured into.
std::optional<Tile> nearest_pool(Knowledge& known);

/// The last tile of the remembered thread that is on known ground, unless the hero is there.
std::optional<Tile> end_of_thread(const Knowledge& known);

/// Somewhere far from him that the hero reaches first.
Tile safest_place(Knowledge& known, Position threat);

/// Somewhere to lead a crowd of shades away to.
Tile away_from_shades(Knowledge& known);

/// Open ground for a jaw trap, with room to stand on every side of it.
std::optional<Tile> open_ground(Knowledge& known);

/// A column with room all round it.
std::optional<Tile> free_column(Knowledge& known, int farthest);

/// Reeds that he is not about to trample.
std::optional<Tile> nearest_hiding_place(Knowledge& known, int farthest);

int open_tiles_about(const Level& ground, Tile tile, int radius);

/// Whether the hero gets to a tile without passing him.
bool is_on_my_side(Knowledge& known, Tile tile);

} // namespace asterion::bot
