#include "masonry.hpp"

#include "asterion/render/autotile.hpp"
#include "asterion/render/palette.hpp"
#include "render/base/tile_patterns.hpp"
#include "render/figures/thing_sprites.hpp"

namespace asterion::render {
namespace {

constexpr int upper_half = wall_height - tile_pixels;

/// Water, or something that stands in it.
bool is_wet(const Level& level, Tile tile) {
    if (level.walkable(tile)) return level.at(tile) == Terrain::water;
    return !is_rock(level, tile) && std::ranges::count_if(four_ways, [&](Tile way) {
                                        return level.at(tile + way) == Terrain::water;
                                    }) >= 3;
}

bool is_dry(const Level& level, Tile tile) {
    return !is_rock(level, tile) && !is_wet(level, tile);
}

/// The rows from `top` of a tile's column, counted from the tile's own top.
PixelRect strip_of(const Frame& frame, Tile tile, int top, int height) {
    const PixelPoint corner = corner_of(tile);
    return frame.on_canvas({corner.x, corner.y + top, tile_pixels, height});
}

} // namespace

bool is_under_ceiling(const Level& level, PixelPoint pixel) {
    const Tile tile = tile_under(pixel);
    const int row = pixel.y - corner_of(tile).y;
    if (!is_rock(level, tile)) {
        return row >= tile_pixels - overhang && is_rock(level, tile + Tile{0, 1});
    }
    return is_rock(level, tile + Tile{0, 1}) || (row < cap_bottom && !has_face(level, tile));
}

PixelRect open_water(const Level& level, Tile tile) {
    if (!is_wet(level, tile)) return {};
    const auto shore = [&](int dx, int dy) { return is_dry(level, tile + Tile{dx, dy}) ? 4 : 0; };
    const PixelPoint corner = corner_of(tile) + PixelPoint{shore(-1, 0), shore(0, -1)};
    const PixelPoint end = corner_of(tile + Tile{1, 1}) - PixelPoint{shore(1, 0), shore(0, 1)};
    return {corner.x, corner.y, end.x - corner.x, end.y - corner.y};
}

Masonry::Masonry(const Atlas& atlas, const Decor& decor, const Light& light)
    : decor_(decor), light_(light), faces_(atlas, "wall-"), ends_(atlas, "wall-end-"),
      low_walls_(atlas, "wall-low-"), caps_(atlas, "cap-"), litter_(atlas),
      verges_(atlas, "verge-"), shadow_(atlas["floor-shadow"]), puddle_(atlas["water-puddle"]),
      basins_(atlas, "water-basin-"), oil_(atlas["oil"]), ripples_(atlas["water-ripples"]) {}

void Masonry::draw_floor(const Frame& frame, const ThingSprites& things) const {
    const Level& level = frame.world.level;
    const Rect tiles = part_on(level.terrain, frame.tiles);
    if (tiles != frame.tiles) frame.canvas.fill(frame.canvas.bounds(), palette::night);
    const PixelPoint corner = corner_of({tiles.x, tiles.y});
    frame.canvas.stretch(
        decor_.floor_colours(), {tiles.x, tiles.y, tiles.w, tiles.h},
        frame.on_canvas({corner.x, corner.y, tiles.w * tile_pixels, tiles.h * tile_pixels}),
        {.blend = Blend::replace});
    each_tile_of(tiles, [&](Tile tile) {
        if (!is_rock(level, tile) && shows(tile)) draw_ground(frame, tile, things);
    });
}

void Masonry::draw_ground(const Frame& frame, Tile tile, const ThingSprites& things) const {
    const Level& level = frame.world.level;
    const PixelPoint corner = corner_of(tile);
    const Decor::Cell cell = decor_.at(tile);
    frame.draw(decor_.sprite(cell.paving), corner, pattern_frame(tile));
    const int mask = autotile_mask(tile, [&](Tile near) { return is_rock(level, near); });
    if (mask != 0) frame.draw(verges_[level.place], corner, mask);
    if (cell.picture != 0) {
        const platform::ClipScope clip(frame.canvas, frame.on_canvas(pixels_of(tile)));
        draw_picture(frame, tile);
    }
    if (is_wet(level, tile)) draw_water(frame, tile);

    if (const Sprite* litter = litter_.at(level, tile);
        litter != nullptr && lies_flat(level.at(tile)) && !things.is_striking(tile)) {
        frame.draw(*litter, nearest(spot_of(tile)), lot_of(tile, 0, litter->period()),
                   {.flip_x = lot_of(tile, 2, 2) == 0});
    }
    if (mask != 0) frame.draw(shadow_, corner, mask);
}

void Masonry::draw_oil(const Frame& frame) const {
    const Level& level = frame.world.level;
    const auto is_oil = [&](Tile tile) { return terrain_traits[level.at(tile)].slick; };
    const auto is_shore = [&](Tile tile) { return !is_rock(level, tile) && !is_oil(tile); };
    each_tile_of(frame.tiles, [&](Tile tile) {
        if (is_oil(tile) && shows(tile))
            frame.draw(oil_, corner_of(tile), autotile_mask(tile, is_shore));
    });
}

void Masonry::draw_water(const Frame& frame, Tile tile) const {
    const Level& level = frame.world.level;
    const int shore = autotile_mask(tile, [&](Tile near) { return is_dry(level, near); });
    frame.draw(decor_.at(tile).basin ? basins_[level.place] : puddle_, corner_of(tile), shore,
               {.tint = style_of(level.place).water});
    // The ripples repeat after four tiles each way, and each moment has all sixteen.
    const int moment = frame.clock / ripples_.delay % (ripples_.period() / 16);
    const platform::ClipScope clip(frame.canvas, frame.on_canvas(open_water(level, tile)));
    frame.draw(ripples_, corner_of(tile), moment * 16 + tile.y % 4 * 4 + tile.x % 4);
}

void Masonry::draw_picture(const Frame& frame, Tile tile) const {
    const Decor::Cell cell = decor_.at(tile);
    frame.animate(decor_.sprite(cell.picture), corner_of(tile) + PixelPoint{cell.x, cell.y});
}

/// Faces need only their neighbours to left and right: the face goes on, turns a corner away from
/// us, or meets a wall that comes toward us.
void Masonry::draw_face(const Frame& frame, Tile tile) const {
    const Level& level = frame.world.level;
    const PixelPoint top = corner_of(tile) - PixelPoint{0, upper_half};
    frame.draw(faces_[level.place], top, (tile.x + 3 * tile.y) & (pattern_tiles - 1));
    if (decor_.at(tile).picture != 0) draw_picture(frame, tile);
    for (const int side : {0, 1}) {
        const Tile beside = tile + Tile{2 * side - 1, 0};
        if (has_face(level, beside)) continue;
        frame.draw(ends_[level.place], top, side + (is_capped(level, beside) ? 2 : 0));
    }
}

void Masonry::draw_low_wall(const Frame& frame, Tile tile) const {
    const Level& level = frame.world.level;
    const int joins =
        (is_rock(level, tile - Tile{1, 0}) ? 2 : 0) + (is_rock(level, tile + Tile{1, 0}) ? 1 : 0);
    frame.draw(low_walls_[level.place], corner_of(tile), joins);
}

void Masonry::draw_lower_walls(const Frame& frame) const {
    const Level& level = frame.world.level;
    each_tile_of(frame.tiles, [&](Tile tile) {
        if (!shows(tile) || !is_rock(level, tile) || is_rock(level, tile + Tile{0, 1})) return;
        const platform::ClipScope clip(frame.canvas, strip_of(frame, tile, 0, tile_pixels));
        if (has_face(level, tile)) {
            draw_face(frame, tile);
        } else {
            draw_low_wall(frame, tile);
        }
    });
}

void Masonry::draw_upper_walls(const Frame& frame) const {
    each_tile_of(frame.tiles, [&](Tile tile) {
        if (!shows(tile - Tile{0, 1}) || !has_face(frame.world.level, tile)) return;
        const platform::ClipScope clip(frame.canvas,
                                       strip_of(frame, tile, -upper_half, upper_half));
        draw_face(frame, tile);
    });
}

void Masonry::draw_ceiling(const Frame& frame) const {
    const Level& level = frame.world.level;
    each_tile_of(frame.tiles, [&](Tile tile) {
        if (!shows(tile) && !shows(tile - Tile{0, 1})) return;
        if (!is_capped(level, tile)) return;
        const int mask = autotile_mask(tile, [&](Tile near) { return is_capped(level, near); });
        frame.draw(caps_[level.place], corner_of(tile), mask);
    });
}

} // namespace asterion::render
