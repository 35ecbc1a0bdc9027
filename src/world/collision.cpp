#include "asterion/world/collision.hpp"

#include "asterion/world/queries.hpp"
#include "overlap.hpp"

#include <cstdlib>

namespace asterion {
namespace {

/// How many pieces to cut a line into, so that none is longer than `most` along either axis.
int pieces_of(Vec line, Length most) {
    return std::max(std::abs(line.x), std::abs(line.y)) / most + 1;
}

template <class Test>
bool holds_along(Position from, Position to, Test test) {
    const int pieces = pieces_of(to - from, tiles(0.25));
    const Vec piece = scaled(to - from, 1, pieces);
    for (int i = 1; i < pieces; ++i) {
        from = from + piece;
        if (!test(from)) return false;
    }
    return test(to);
}

} // namespace

bool fits(const Level& level, Position at, Length radius) {
    return !overlapped(level, at, radius, [](Terrain terrain) { return !is_walkable(terrain); });
}

Position settle(const Level& level, Position at, Length radius) {
    // A body under a tile wide can touch only the three tiles round its nearest corner.
    const Tile tile = tile_of(at);
    const Position centre = centre_of(tile);
    const Tile side{at.x < centre.x ? -1 : 1, at.y < centre.y ? -1 : 1};
    const Position corner = centre + Vec{side.x * tile_length / 2, side.y * tile_length / 2};

    const bool wall_x =
        std::abs(at.x - corner.x) < radius && !level.walkable(tile + Tile{side.x, 0});
    const bool wall_y =
        std::abs(at.y - corner.y) < radius && !level.walkable(tile + Tile{0, side.y});
    if (wall_x) at.x = corner.x - side.x * radius;
    if (wall_y) at.y = corner.y - side.y * radius;

    const Vec out = at - corner;
    if (dot(out, out) >= std::int64_t{radius} * radius || level.walkable(tile + side)) return at;
    // Two units more than the radius make up for rounding toward the corner.
    return corner + with_length(out == Vec{} ? centre - corner : out, radius + 2);
}

Position slide(const Level& level, Position from, Vec motion, Length radius) {
    // No piece is as long as the radius, so the centre never enters a wall.
    const int pieces = pieces_of(motion, radius * 2 / 3);
    const Vec piece = pieces == 1 ? motion : scaled(motion, 1, pieces);
    for (int i = 0; i < pieces; ++i) {
        from = settle(level, from + piece, radius);
    }
    return from;
}

bool has_clear_run(const Level& level, Position from, Position to, Length radius) {
    // A little slack lets a body that rests against a wall run along it.
    return holds_along(from, to, [&](Position at) { return fits(level, at, radius - 40); });
}

bool has_line_of_sight(const Level& level, Position from, Position to) {
    return holds_along(from, to, [&](Position at) { return is_clear(level.at(tile_of(at))); });
}

bool has_line_of_sight(const World& world, Position from, Position to) {
    const Level& level = world.level;
    if (!world.rules->switches.corners_block_sight) return has_line_of_sight(level, from, to);
    Tile last = tile_of(from);
    return holds_along(from, to, [&](Position at) {
        const Tile tile = tile_of(at);
        const Tile before = std::exchange(last, tile);
        // In a straight step, one of these two is the tile itself.
        return is_clear(level.at(tile)) &&
               (is_clear(level.at({tile.x, before.y})) || is_clear(level.at({before.x, tile.y})));
    });
}

} // namespace asterion
