#pragma once

#include "asterion/world/level.hpp"

namespace asterion::layout {

/// One room's furniture, tried out on a copy. Tiles count from the room's top left corner.
/// A sketch refuses whatever would block a doorway or cut off floor, so a layout can ask freely.
class Sketch {
public:
    /// Nothing will be put on the tiles of `keep_clear`, which is given in the level's tiles.
    Sketch(const Grid<Terrain>& terrain, Rect room, std::span<const Rect> keep_clear);

    int width() const { return room_.w; }
    int height() const { return room_.h; }

    /// Whether the tile is in the room, bare, and neither kept clear nor before a doorway.
    bool is_free(Tile tile) const;

    /// Stands something on a free tile. False if it was refused.
    bool put(Tile tile, Terrain thing);
    /// Puts `thing` at `tile` and at its mirror images in the room's two axes. Counts the
    /// successes.
    int put_mirrored(Tile tile, Terrain thing);
    /// Covers bare floor with walkable ground, which may lie before a doorway too.
    void spread(Tile tile, Terrain ground);

    /// The longest run of walkable tiles from west to east.
    int longest_lane() const;

    void copy_to(Grid<Terrain>& terrain) const;

private:
    enum class Use : std::uint8_t { outside, free, doorway, kept };

    Terrain at(Tile tile) const { return tiles_.at(tile + Tile{1, 1}); }
    bool is_passage(Tile tile) const;

    Rect room_;
    Grid<Terrain> tiles_; ///< With a rim of one tile: the walls and doorways.
    Grid<Use> uses_;
};

} // namespace asterion::layout
