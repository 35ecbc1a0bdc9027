#include "map_layout.hpp"

#include "asterion/render/palette.hpp"
#include "render/base/tile_patterns.hpp"
#include "render/looks/terrain_looks.hpp"

namespace asterion::render {
namespace {

enum class Known : std::uint8_t { nothing, rock, ground };

/// How a place is inked.
struct Penwork {
    Color wash;     ///< Over the ground.
    Color hatching; ///< Behind the walls.
    bool (*hatches)(int x, int y) = nullptr;
};

/// Strokes, ripples, crosses, bricks, leaves and bars: the pattern tells them apart without colour.
constexpr Table<Place, Penwork> penworks{{
    {Place::palace,
     {platform::rgb(0xa87840), palette::sepia.with_alpha(110),
      [](int x, int y) { return (x + y) % 3 == 0; }}},
    {Place::cisterns,
     {platform::rgb(0x7c9480), palette::blue.with_alpha(150),
      [](int x, int y) { return (y + x / 2 % 2) % 3 == 0; }}},
    {Place::lair,
     {platform::rgb(0xa06858), palette::blood.with_alpha(140),
      [](int x, int y) { return (x + y) % 4 == 0 || x % 4 == y % 4; }}},
    {Place::magazines,
     {platform::rgb(0xd07830), palette::red.with_alpha(120),
      [](int x, int y) { return y % 2 == 0 || (x + y) % 4 == 1; }}},
    {Place::garden,
     {platform::rgb(0x98a060), platform::rgb(0x2f5138).with_alpha(170),
      [](int x, int y) {
          return lot_of({x, y}, 0, 5) < 2;
      }}},
    {Place::foundry,
     {platform::rgb(0x787880), palette::slate.with_alpha(170),
      [](int x, int y) { return x % 3 == 0 || y % 3 == 0; }}},
}};

bool is_within(const Grid<Known>& known, Tile at, int reach, Known what) {
    bool found = false;
    each_tile_of(part_on(known, square_round(at, reach)),
                 [&](Tile near) { found = found || known[near] == what; });
    return found;
}

} // namespace

MapLayout::MapLayout(const World& world, bool whole, PixelRect field)
    : world_(world), whole_(whole), field_(field) {
    const Rect bounds = known_bounds();
    const Spot room{real(std::max(field_.w - 4, 1)), real(std::max(field_.h - 4, 1))};
    const float fits = std::min(room.x / real(bounds.w), room.y / real(bounds.h));
    scale_ = whole_ && fits < 1 ? fits : std::clamp(std::floor(fits), whole_ ? 1.0F : 2.0F, 7.0F);

    // What is known goes in the middle. If it is too large, the hero does, as far as he can.
    const auto middle_of = [this](int first, int count, float hero, float extent) {
        const float spare = std::max(0.0F, real(count) - extent / scale_) / 2;
        const float middle = real(first) + real(count) / 2;
        return std::clamp(hero / tile_pixels, middle - spare, middle + spare);
    };
    const Spot hero = spot_of(world_.hero.position);
    const Spot middle{middle_of(bounds.x, bounds.w, hero.x, room.x),
                      middle_of(bounds.y, bounds.h, hero.y, room.y)};
    zero_ = PixelPoint{field_.x + field_.w / 2, field_.y + field_.h / 2} - nearest(middle * scale_);
}

Rect MapLayout::known_bounds() const {
    Tile least = tile_of(world_.hero.position);
    Tile most = least;
    const auto include = [&](Tile tile) {
        least = {std::min(least.x, tile.x), std::min(least.y, tile.y)};
        most = {std::max(most.x, tile.x), std::max(most.y, tile.y)};
    };
    world_.level.terrain.each_tile([&](Tile tile) {
        if (knows(tile) && is_clear(world_.level.at(tile))) include(tile);
    });
    if (world_.minotaur && world_.minotaur->last_known) include(*world_.minotaur->last_known);
    return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

Tile MapLayout::tile_at(PixelPoint pixel) const {
    const Spot place = (spot_of(pixel - zero_) + Spot{0.5F, 0.5F}) * (1 / scale_);
    return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
}

void MapLayout::ink_ground(Canvas& canvas) const {
    const auto pixel_at = [this](Tile at) { return PixelPoint{field_.x + at.x, field_.y + at.y}; };
    const Penwork& pen = penworks[world_.level.place];
    // Rock shows only beside known ground, so all of it can count as known.
    Grid<Known> known(field_.w, field_.h);
    known.each_tile([&](Tile at) {
        const Tile tile = tile_at(pixel_at(at));
        if (knows(tile)) known[at] = Known::ground;
        if (world_.level.at(tile) == Terrain::rock) known[at] = Known::rock;
    });
    known.each_tile([&](Tile at) {
        const PixelPoint pixel = pixel_at(at);
        if (known[at] == Known::ground) {
            if ((at.x + at.y) % 2 == 0 && is_within(known, at, 2, Known::nothing)) return;
            const bool shaded = known.at(at - Tile{0, 1}) == Known::rock ||
                                known.at(at - Tile{1, 0}) == Known::rock;
            canvas.plot(pixel, pen.wash.with_alpha(shaded ? 150 : 92));
            ink_terrain(canvas, pixel);
        } else if (known[at] == Known::rock && is_within(known, at, 1, Known::ground)) {
            canvas.plot(pixel, palette::ink.with_alpha(scale_ < 2 ? 170 : 255));
        } else if (known[at] == Known::rock && scale_ >= 2 && pen.hatches(at.x, at.y) &&
                   is_within(known, at, 3, Known::ground)) {
            canvas.plot(pixel, pen.hatching);
        }
    });
}

void MapLayout::ink_terrain(Canvas& canvas, PixelPoint pixel) const {
    const Tile tile = tile_at(pixel);
    const int cell = std::max(1, static_cast<int>(scale_));
    const PixelPoint within = pixel - zero_ - PixelPoint{tile.x * cell, tile.y * cell};
    const int rim = cell > 3 ? 1 : 0;
    const bool core = cell < 3 || (within.x >= rim && within.y >= rim && within.x < cell - 1 &&
                                   within.y < cell - 1);
    const bool stipple = pixel.y % 2 == 0 && (pixel.x + pixel.y) % 4 == 0;
    const TerrainLook& look = terrain_looks[world_.level.at(tile)];
    if (!world_.level.walkable(tile)) {
        if (core) canvas.plot(pixel, look.ink);
    } else if (look.ink.a > 0) {
        canvas.plot(pixel, stipple ? look.stipple : look.ink);
        return;
    }
    if (cell > 3 && within == PixelPoint{}) canvas.plot(pixel, palette::sepia.with_alpha(50));
}

} // namespace asterion::render
