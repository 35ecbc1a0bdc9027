#pragma once

#include "asterion/render/atlas.hpp"
#include "render/base/pixel_space.hpp"
#include "styles.hpp"

#include <vector>

namespace asterion::render {

inline constexpr int wall_height = 26;
/// The row of its tile at which a cap ends, and a low wall's face begins.
inline constexpr int cap_bottom = 6;
/// How far the ceiling reaches over the floor to its north.
inline constexpr int overhang = 5;

inline bool is_rock(const Level& level, Tile tile) {
    return level.at(tile) == Terrain::rock;
}

/// Rock with floor to both north and south.
inline bool is_partition(const Level& level, Tile tile) {
    return is_rock(level, tile) && !is_rock(level, tile - Tile{0, 1}) &&
           !is_rock(level, tile + Tile{0, 1});
}

/// Rock that shows a south face of full height. Walls one tile thick have no room for one: they
/// are low, and so are their ends and the corners that they join.
inline bool has_face(const Level& level, Tile tile) {
    if (is_rock(level, tile + Tile{0, 1}) || !is_rock(level, tile)) return false;
    const Tile left = tile - Tile{1, 0};
    const Tile right = tile + Tile{1, 0};
    return is_rock(level, tile - Tile{0, 1}) && (is_rock(level, left) || is_rock(level, right)) &&
           !is_partition(level, left) && !is_partition(level, right);
}

/// Rock that carries a ceiling cap, which is all that has no face.
inline bool is_capped(const Level& level, Tile tile) {
    return is_rock(level, tile) && !has_face(level, tile);
}

struct Lamp {
    Tile tile;
    Radiance radiance;
    bool stands = false; ///< It is the terrain of its tile, and goes out with it.
};

/// Everything about a depth's looks that the rules do not know: the floor's colours, the paving,
/// mosaics, murals and lamps. It is planned once, from the level alone.
class Decor {
public:
    /// What one tile shows. A picture larger than a tile is shared out among the tiles under it,
    /// so that drawing never has to look beyond the screen.
    struct Cell {
        std::uint8_t paving = 0;
        std::uint8_t picture = 0; ///< On the floor, or on the wall's face. 0 for none.
        std::int8_t x = 0;        ///< Where the picture's anchor is, from the tile's corner.
        std::int8_t y = 0;
        bool basin = false; ///< Water here has a kerb.
        bool shaft = false; ///< A shaft of moonlight lands here.
    };

    /// Throws FileError if the atlas lacks a sprite that a style names.
    explicit Decor(const Atlas& atlas);

    void plan(const Level& level);
    /// Plans again round ground that an editor changed, and returns how far that reached.
    Rect retouch(const Level& level, Rect changed);

    Cell at(Tile tile) const { return cells_.at(tile); }
    const Sprite& sprite(std::uint8_t number) const { return *sprites_[number]; }
    /// One pixel a tile.
    const platform::Texture& floor_colours() const { return floor_colours_; }
    const std::vector<Lamp>& lamps() const { return lamps_; }

private:
    std::uint8_t number_of(std::string_view name);
    void colour_floor(const Level& level, Rect area, const RoomStyle* room);
    void dress_room(const Level& level, const Room& room);
    void dress_north_wall(const Level& level, const Room& room);
    void strew(const Level& level, Tile tile, const Assortment& litter, int per_cent);
    bool hang(const Level& level, Tile leftmost, std::string_view mural);
    bool share_out(std::string_view name, PixelPoint at, Rect tiles);
    void dress_plainly(const Level& level, Tile tile);
    void take_down(Tile tile);
    void find_braziers(const Level& level, Rect area);

    const Atlas& atlas_;
    std::vector<const Sprite*> sprites_{nullptr};
    std::vector<std::string_view> names_{""};
    Grid<Cell> cells_;
    platform::Texture floor_colours_;
    std::vector<Lamp> lamps_;
};

} // namespace asterion::render
