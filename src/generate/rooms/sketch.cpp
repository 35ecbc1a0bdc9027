#include "sketch.hpp"

#include "generate/plan/floor_plan.hpp"

namespace asterion::layout {
namespace {

/// Tiles left open before a doorway.
constexpr int doorway_depth = 2;

} // namespace

Sketch::Sketch(const Grid<Terrain>& terrain, Rect room, std::span<const Rect> keep_clear)
    : room_(room), tiles_(room.w + 2, room.h + 2), uses_(room.w, room.h, Use::free) {
    const Tile corner{room.x, room.y};
    tiles_.each_tile([&](Tile tile) { tiles_[tile] = terrain[corner + tile - Tile{1, 1}]; });
    each_tile_of({-1, -1, room.w + 2, room.h + 2}, [&](Tile tile) {
        if (uses_.contains(tile) || !is_walkable(at(tile))) return;
        for (const Tile way : four_ways) {
            for (int step = 1; step <= doorway_depth && uses_.contains(tile + way * step); ++step) {
                uses_[tile + way * step] = Use::doorway;
            }
        }
    });
    for (const Rect area : keep_clear) {
        each_tile_of(area, [&](Tile tile) {
            if (room.contains(tile)) uses_[tile - corner] = Use::kept;
        });
    }
}

bool Sketch::is_free(Tile tile) const {
    return uses_.at(tile) == Use::free && at(tile) == Terrain::floor;
}

/// Whether the open tiles round this one fall into several groups that it alone joins. If not,
/// any path through it can go round it instead.
bool Sketch::is_passage(Tile tile) const {
    constexpr std::array<Tile, 8> ring{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    int groups = 0;
    bool open_before = is_walkable(at(tile + ring.back()));
    for (const Tile way : ring) {
        const bool open = is_walkable(at(tile + way));
        if (open && !open_before) ++groups;
        open_before = open;
    }
    return groups > 1;
}

bool Sketch::put(Tile tile, Terrain thing) {
    if (!is_free(tile) || is_passage(tile)) return false;
    tiles_[tile + Tile{1, 1}] = thing;
    return true;
}

int Sketch::put_mirrored(Tile tile, Terrain thing) {
    int count = 0;
    for (const int y : {tile.y, height() - 1 - tile.y}) {
        for (const int x : {tile.x, width() - 1 - tile.x}) {
            if (put({x, y}, thing)) ++count;
        }
    }
    return count;
}

void Sketch::spread(Tile tile, Terrain ground) {
    const Use use = uses_.at(tile);
    if (use == Use::outside || use == Use::kept || at(tile) != Terrain::floor) return;
    tiles_[tile + Tile{1, 1}] = ground;
}

int Sketch::longest_lane() const {
    int longest = 0;
    for (int y = 0; y < height(); ++y) {
        for (int x = 0, run = 0; x < width(); ++x) {
            run = is_walkable(at({x, y})) ? run + 1 : 0;
            longest = std::max(longest, run);
        }
    }
    return longest;
}

void Sketch::copy_to(Grid<Terrain>& terrain) const {
    uses_.each_tile([&](Tile tile) { terrain[Tile{room_.x, room_.y} + tile] = at(tile); });
}

} // namespace asterion::layout
