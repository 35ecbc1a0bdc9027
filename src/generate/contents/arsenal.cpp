#include "arsenal.hpp"

#include "generate/rooms/sketch.hpp"

#include <algorithm>

namespace asterion::layout {
namespace {

/// Where in a room a thing belongs.
enum class Spot : std::uint8_t {
    end_of_run, ///< Against a wall, facing a straight run.
    open,       ///< With floor all round it.
    by_brazier,
    doorway, ///< From wall to wall, in a corridor's mouth.
    lintel,  ///< Over the middle of one.
    wall,
    patch,
};

struct Arrangement {
    Terrain thing = Terrain::floor;
    Spot spot = Spot::open;
    std::array<int, count_of<Place>> per_cent{}; ///< Of rooms, by place.
    std::optional<Terrain> before;               ///< Sometimes lies in its run.
    bool sociable = false;                       ///< It stands near another thing if it can.
};

// The Palace, the Cisterns, the Lair, the Magazines, the Garden and the Foundry.
constexpr auto arrangements = std::to_array<Arrangement>({
    {Terrain::horns, Spot::end_of_run, {85, 70, 55, 55, 65, 45}, Terrain::oil},
    {Terrain::great_jar, Spot::end_of_run, {0, 0, 55, 95, 0, 0}, {}, true},
    {Terrain::pit, Spot::open, {0, 0, 65, 0, 95, 0}, {}, true},
    {Terrain::column, Spot::open, {50, 35, 35, 15, 70, 45}, {}, true},
    {Terrain::reeds, Spot::by_brazier, {50, 60, 25, 25, 80, 0}},
    {Terrain::oil, Spot::by_brazier, {0, 0, 0, 50, 0, 20}},
    {Terrain::hedge, Spot::end_of_run, {0, 0, 0, 0, 50, 0}, Terrain::reeds},
    {Terrain::gate, Spot::doorway, {0, 90, 30, 45, 0, 0}},
    {Terrain::axe, Spot::lintel, {0, 0, 60, 0, 0, 85}},
    {Terrain::cracked_wall, Spot::wall, {0, 45, 0, 0, 0, 0}},
});

/// Long enough for a taunt, with the hero standing before the thing.
constexpr int least_run = 6;
constexpr int flight_per_cent = 50;
constexpr int widest_doorway = 3;

class Stocker {
public:
    Stocker(Level& level, Tile hero, Random& random)
        : level_(level), random_(random),
          keep_clear_{{{hero.x - 1, hero.y - 1, 3, 3},
                       {level.goal.x - 2, level.goal.y - 1,
                        5 + level.second_goal.value_or(level.goal).x - level.goal.x, 3}}} {}

    void stock(Rect room, bool for_flight) {
        for (const Arrangement& row : arrangements) {
            const bool aids_flight = for_flight && terrain_traits[row.thing].verb != Verb::none &&
                                     is_walkable(row.thing);
            if (random_.chance(std::max(row.per_cent[index_of(level_.place)],
                                        aids_flight ? flight_per_cent : 0)))
                arrange(row, room);
        }
    }

    void arrange(const Arrangement& row, Rect room) {
        std::vector<Tile> tiles;
        each_tile_of(room, [&](Tile tile) { tiles.push_back(tile); });
        random_.shuffle(tiles);
        // Things that stand together can meet in one blow.
        std::stable_partition(tiles.begin(), tiles.end(),
                              [&](Tile tile) { return row.sociable && has_a_partner(tile); });
        Sketch sketch(level_.terrain, room, keep_clear_);
        const auto fits = [&](Tile tile) {
            return std::ranges::any_of(
                four_ways, [&](Tile way) { return place(row, room, sketch, tile, way); });
        };
        if (std::ranges::any_of(tiles, fits)) sketch.copy_to(level_.terrain);
    }

private:
    /// `way` points from the thing into the room.
    bool place(const Arrangement& row, Rect room, Sketch& sketch, Tile tile, Tile way) {
        const Tile local = tile - Tile{room.x, room.y};
        const bool by_wall = !room.contains(tile - way);
        switch (row.spot) {
        case Spot::end_of_run:
            if (!by_wall || !has_room_beside(tile, way) || run_from(tile, way) < least_run ||
                !sketch.put(local, row.thing)) {
                return false;
            }
            if (row.before && random_.chance(40)) lay_patch(sketch, local + way * 4, *row.before);
            return true;
        case Spot::open:
            return has_room_beside(tile, way) && has_room_beside(tile, way * -1) &&
                   sketch.put(local, row.thing);
        case Spot::by_brazier:
            if (!terrain_traits[level_.at(tile - way * 2)].lamp || !sketch.is_free(local))
                return false;
            lay_patch(sketch, local + way, row.thing);
            return true;
        case Spot::patch:
            if (!sketch.is_free(local) || !has_room_beside(tile, way)) return false;
            lay_patch(sketch, local, row.thing);
            lay_patch(sketch, local + way, row.thing);
            return true;
        case Spot::doorway:
        case Spot::lintel: return by_wall && hang_in_doorway(row, tile - way, way);
        case Spot::wall: return by_wall && crack(row.thing, tile - way, way);
        }
        return false;
    }

    /// Whether horns stand near, and this tile is not in their run.
    [[nodiscard]] bool has_a_partner(Tile tile) const {
        return std::ranges::any_of(four_ways, [&](Tile way) {
            const Tile aslant = (way + Tile{-way.y, way.x}) * 2;
            return level_.at(tile + aslant) == Terrain::horns ||
                   (level_.at(tile + way * 3) == Terrain::horns && level_.walkable(tile + way * 4));
        });
    }

    [[nodiscard]] int run_from(Tile tile, Tile way) const {
        int count = 0;
        while (level_.walkable(tile + way * (count + 1))) {
            ++count;
        }
        return count;
    }

    /// Whether the tiles to each side are walkable, and the three in front.
    [[nodiscard]] bool has_room_beside(Tile tile, Tile way) const {
        const Tile side{way.y, way.x};
        return std::ranges::all_of(std::array{side, side * -1, way + side, way, way - side},
                                   [&](Tile offset) { return level_.walkable(tile + offset); });
    }

    void lay_patch(Sketch& sketch, Tile middle, Terrain ground) {
        each_tile_of({-1, -1, 3, 3}, [&](Tile offset) {
            const bool corner = offset.x != 0 && offset.y != 0;
            if ((!corner || random_.chance(45)) && sketch.is_free(middle + offset))
                sketch.spread(middle + offset, ground);
        });
    }

    bool hang_in_doorway(const Arrangement& row, Tile mouth, Tile way) {
        const Tile side{way.y * way.y, way.x * way.x};
        const int before = run_from(mouth, side * -1);
        const int width = before + 1 + run_from(mouth, side);
        if (width > widest_doorway) return false;
        const Tile first = mouth - side * before;
        for (int i = 0; i < width; ++i) {
            const Tile tile = first + side * i;
            if (level_.at(tile) != Terrain::floor || !level_.walkable(tile + way) ||
                level_.at(tile - way) != Terrain::floor) {
                return false;
            }
        }
        for (int i = 0; i < width; ++i) {
            if (row.spot == Spot::doorway || i == width / 2)
                level_.terrain[first + side * i] = row.thing;
        }
        return true;
    }

    /// Only a wall whose face is seen, with rock to each side, and not the border.
    bool crack(Terrain cracked, Tile wall, Tile way) {
        const auto is_rock = [&](Tile tile) {
            return level_.terrain.contains(tile) && level_.at(tile) == Terrain::rock;
        };
        const bool by_goal = keep_clear_[1].contains(wall);
        if (way != Tile{0, 1} || by_goal || !is_rock(wall) || !is_rock(wall + Tile{1, 0}) ||
            !is_rock(wall - Tile{1, 0}) || !level_.terrain.contains(wall - way) ||
            run_from(wall, way) < least_run - 1) {
            return false;
        }
        level_.terrain[wall] = cracked;
        return true;
    }

    Level& level_;
    Random& random_;
    std::array<Rect, 2> keep_clear_;
};

} // namespace

bool stock_arsenal(Level& level, bool for_flight, Tile hero, Random& random) {
    Stocker stocker(level, hero, random);
    for (const Room& room : level.rooms) {
        if (!is_drawn(room)) stocker.stock(room.area, for_flight);
    }
    // Bite and burn come from the belt, and so are offered everywhere.
    return std::ranges::all_of(std::array{Harm::crush, Harm::blade}, [&](Harm harm) {
        return std::ranges::any_of(level.terrain.cells(), [&](Terrain terrain) {
            const std::optional<Weapon> weapon = weapon_of(terrain);
            return weapon && harm_of(*weapon) == harm;
        });
    });
}

void lay_omen(const OmenRules& omen, Level& level, Tile hero, Random& random) {
    if (omen.dark)
        std::ranges::replace(level.terrain.cells(), Terrain::brazier, Terrain::cold_brazier);
    if (!omen.strewn) return;
    Stocker stocker(level, hero, random);
    for (const Room& room : level.rooms) {
        if (!is_drawn(room))
            stocker.arrange({*omen.strewn, is_walkable(*omen.strewn) ? Spot::patch : Spot::wall},
                            room.area);
    }
}

void bar_the_way(Level& level, const DistanceField& from_hero) {
    int left = 2;
    for (const Tile tile : from_hero.path(level.goal)) {
        if (level.at(tile) != Terrain::gate || left-- <= 0) continue;
        for (const Tile way : four_ways) {
            for (Tile part = tile + way; level.at(part) == Terrain::gate; part = part + way) {
                level.terrain[part] = Terrain::shut_gate;
            }
        }
        level.terrain[tile] = Terrain::shut_gate;
    }
}

} // namespace asterion::layout
