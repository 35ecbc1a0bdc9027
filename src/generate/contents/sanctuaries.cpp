#include "sanctuaries.hpp"

#include <algorithm>

namespace asterion::layout {
namespace {

/// So far that nobody can be freed before he wakes.
constexpr int least_cell_steps = 32;

/// Against the north wall, with floor before it and to each side, so that it is in nobody's way.
std::optional<Tile> wall_spot(const Level& level, Rect room) {
    for (int i = 0; i < room.w; ++i) {
        const Tile spot{room.x + outward_from_middle(room.w, i), room.y};
        bool suits = level.at(spot) == Terrain::floor;
        for (int x = -1; x <= 1; ++x) {
            suits &= level.at(spot + Tile{x, -1}) == Terrain::rock &&
                     level.walkable(spot + Tile{x, 1}) && level.walkable(spot + Tile{x, 0});
        }
        if (suits) return spot;
    }
    return std::nullopt;
}

} // namespace

bool place_sanctuaries(Level& level, const tuning::Depth& depth, const DistanceField& from_hero,
                       Random& random) {
    int altars = depth.altars;
    int cells = depth.cells;
    std::vector<Rect> rooms;
    for (std::size_t i = 0; i < level.rooms.size(); ++i) {
        const Room& room = level.rooms[i];
        bool taken = i == entrance || is_drawn(room) || room.area.contains(level.goal);
        each_tile_of(room.area, [&](Tile tile) {
            if (level.at(tile) != Terrain::altar) return;
            if (taken || altars == 0) level.terrain[tile] = Terrain::spent_altar;
            if (level.at(tile) == Terrain::altar) --altars;
            taken = true;
        });
        if (!taken) rooms.push_back(room.area);
    }
    random.shuffle(rooms);
    for (const Rect room : rooms) {
        const std::optional<Tile> spot = wall_spot(level, room);
        if (spot && cells > 0 && from_hero.at(*spot) > least_cell_steps) {
            level.terrain[*spot] = Terrain::cell;
            --cells;
        } else if (spot && altars > 0) {
            level.terrain[*spot] = Terrain::altar;
            --altars;
        }
    }
    // A labyrinth made smaller than any depth has what fits.
    constexpr std::size_t fewest_rooms_for_all = 8;
    return altars + cells == 0 || level.rooms.size() < fewest_rooms_for_all;
}

} // namespace asterion::layout
