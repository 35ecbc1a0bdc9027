#pragma once

#include "render/base/named_sprites.hpp"
#include "render/light/light.hpp"
#include "render/looks/terrain_looks.hpp"

namespace asterion::render {

class ThingSprites;

/// Whether the ceiling is drawn over this pixel of the labyrinth.
bool is_under_ceiling(const Level& level, PixelPoint pixel);

/// The pixels of a tile that are water, clear of any shore or kerb. Empty if it is dry.
PixelRect open_water(const Level& level, Tile tile);

/// Draws the floors, walls and ceiling, each as one layer of a frame.
class Masonry {
public:
    Masonry(const Atlas& atlas, const Decor& decor, const Light& light);

    void draw_floor(const Frame& frame, const ThingSprites& things) const;
    /// It goes over the glare, which would turn it the brown of the floor.
    void draw_oil(const Frame& frame) const;
    void draw_lower_walls(const Frame& frame) const;
    void draw_upper_walls(const Frame& frame) const;
    void draw_ceiling(const Frame& frame) const;

    const Sprite& cap(Place place) const { return caps_[place]; }

private:
    bool shows(Tile tile) const { return light_.brightness(tile) > 0; }
    void draw_ground(const Frame& frame, Tile tile, const ThingSprites& things) const;
    void draw_water(const Frame& frame, Tile tile) const;
    void draw_picture(const Frame& frame, Tile tile) const;
    void draw_face(const Frame& frame, Tile tile) const;
    void draw_low_wall(const Frame& frame, Tile tile) const;

    const Decor& decor_;
    const Light& light_;
    SpritesBy<Place> faces_;
    SpritesBy<Place> ends_;
    SpritesBy<Place> low_walls_;
    SpritesBy<Place> caps_;
    TerrainSprites litter_;
    SpritesBy<Place> verges_;
    const Sprite& shadow_;
    const Sprite& puddle_;
    SpritesBy<Place> basins_;
    const Sprite& oil_;
    const Sprite& ripples_;
};

} // namespace asterion::render
