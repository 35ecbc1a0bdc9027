#include "room_kinds.hpp"

#include "generate/plan/floor_plan.hpp"

#include <cstdlib>

namespace asterion::layout {
namespace {

/// Spreads ground over a rectangle, but for its four corner tiles.
void spread_rounded(Sketch& room, Rect area, Terrain ground) {
    each_tile_of(area, [&](Tile tile) {
        const bool at_side = tile.x == area.x || tile.x == area.x + area.w - 1;
        const bool at_end = tile.y == area.y || tile.y == area.y + area.h - 1;
        if (!at_side || !at_end) room.spread(tile, ground);
    });
}

/// Both or neither, and only clear of the walls.
void put_column_pair(Sketch& room, Tile left, Tile right) {
    if (left.x <= 0 || right.x >= room.width() - 1) return;
    if (!room.is_free(left) || !room.is_free(right)) return;
    room.put(left, Terrain::column);
    room.put(right, Terrain::column);
}

/// The most central place on the north wall with `reach` free tiles to either side.
std::optional<int> north_wall_spot(const Sketch& room, int reach) {
    for (int i = 0; i < room.width(); ++i) {
        const int x = outward_from_middle(room.width(), i);
        bool free = true;
        each_tile_of({x - reach, 0, 2 * reach + 1, 1},
                     [&](Tile tile) { free &= room.is_free(tile); });
        if (free) return x;
    }
    return std::nullopt;
}

/// What is left when no other kind suits: a pair of columns, if the doorways allow.
bool lay_out_antechamber(Sketch& room) {
    const Tile left{room.width() / 2 - 2, room.height() / 2};
    put_column_pair(room, left, {room.width() - 1 - left.x, left.y});
    return true;
}

/// A nave between two colonnades.
bool lay_out_great_hall(Sketch& room, Place place) {
    for (int x = 2; x < room.width() / 2; x += 3) {
        room.put_mirrored({x, 2}, Terrain::column);
    }
    if (place == Place::lair) {
        room.put({0, 0}, Terrain::brazier);
        room.put({room.width() - 1, room.height() - 1}, Terrain::brazier);
        spread_rounded(room, {5, 3, room.width() - 10, 3}, Terrain::bones);
        return true;
    }
    room.put_mirrored({0, 0}, Terrain::brazier);
    if (place == Place::palace) {
        room.put_mirrored({1, 0}, Terrain::amphora);
        room.put_mirrored({4, 0}, Terrain::brazier);
    } else if (place == Place::magazines) {
        for (int x = 1; x < room.width() / 2; ++x) {
            room.put_mirrored({x, 0}, x % 4 == 0 ? Terrain::brazier : Terrain::amphora);
        }
    } else {
        spread_rounded(room, {2, 3, room.width() - 4, 3}, Terrain::water);
    }
    return true;
}

/// Two close rows of columns. In the Cisterns the nave between them is flooded, and only the
/// aisles are quiet.
bool lay_out_pillared_hall(Sketch& room, Place place) {
    if (room.width() < 7) return false;
    const int row = room.height() >= 7 ? 2 : 1;
    const int first = room.width() == 7 || room.width() == 11 ? 1 : 2;
    int columns = 0;
    if (room.width() % 2 == 1) {
        for (int x = first; x <= room.width() / 2; x += 2) {
            columns += room.put_mirrored({x, row}, Terrain::column);
        }
    } else {
        // An even width has no middle column, so the middle bay is the wide one.
        for (int x = room.width() / 2 - 2; x > 0; x -= 2) {
            columns += room.put_mirrored({x, row}, Terrain::column);
        }
    }
    if (place == Place::cisterns) {
        each_tile_of({1, row + 1, room.width() - 2, room.height() - 2 * (row + 1)},
                     [&](Tile tile) { room.spread(tile, Terrain::water); });
    }
    return columns >= 6;
}

/// Amphorae in a rank along the north wall, and in the corners opposite. In the Lair he has been
/// through it, and the floor is strewn with shards.
bool lay_out_storeroom(Sketch& room, Place place, Random& random) {
    if (room.width() > 9 && place != Place::magazines) return false;
    int amphorae = 0;
    for (int x = 0; x < room.width(); ++x) {
        // A long rank has gaps, for what else belongs against a wall.
        if ((room.width() <= 9 || x % 4 != 2) && room.put({x, 0}, Terrain::amphora)) ++amphorae;
    }
    if (amphorae < 4) return false;
    amphorae += room.put_mirrored({0, 0}, Terrain::amphora);
    if (room.height() >= 7) amphorae += room.put_mirrored({0, 1}, Terrain::amphora);
    if (place == Place::lair) {
        each_tile_of({0, 1, room.width(), room.height() - 1}, [&](Tile tile) {
            if (random.chance(tile.y == 1 ? 45 : 12)) room.spread(tile, Terrain::shards);
        });
    }
    return amphorae >= 6;
}

/// An altar between two flames, with a pair of columns before it. The offerings are wine in the
/// Palace, water in the Cisterns and bones in the Lair.
bool lay_out_shrine(Sketch& room, Place place) {
    const std::optional<int> x = north_wall_spot(room, 2);
    if (!x || std::abs(2 * *x + 1 - room.width()) > 2) return false;
    room.put({*x, 0}, Terrain::altar);
    for (const int side : {*x - 2, *x + 2}) {
        room.put({side, 0}, Terrain::brazier);
    }
    put_column_pair(room, {*x - 2, room.height() / 2}, {*x + 2, room.height() / 2});
    if (place == Place::palace || place == Place::magazines) {
        room.put({*x - 1, 0}, Terrain::amphora);
        room.put({*x + 1, 0}, Terrain::amphora);
    } else {
        const Terrain ground = place == Place::lair ? Terrain::bones : Terrain::water;
        each_tile_of({*x - 1, 1, 3, 1}, [&](Tile tile) { room.spread(tile, ground); });
    }
    return true;
}

/// The corners are left in the rock, round one column or a ring of four.
bool lay_out_round_court(Sketch& room) {
    if (room.height() < 6 || room.width() - room.height() > 3) return false;
    for (const Tile corner : {Tile{0, 0}, Tile{1, 0}, Tile{0, 1}}) {
        if (room.put_mirrored(corner, Terrain::rock) < 4) return false;
    }
    if (room.width() % 2 == 1 && room.height() % 2 == 1) {
        room.put({room.width() / 2, room.height() / 2}, Terrain::column);
    } else if (room.width() >= 8 && room.height() >= 7) {
        room.put_mirrored({room.width() / 2 - 2, 2}, Terrain::column);
    }
    return true;
}

/// A basin with a dry walk round it: the short way across is the loud one.
bool lay_out_pool(Sketch& room) {
    if (room.width() < 7) return false;
    if (room.width() >= 9 && room.height() >= 7) room.put_mirrored({1, 1}, Terrain::column);
    spread_rounded(room, {1, 1, room.width() - 2, room.height() - 2}, Terrain::water);
    return true;
}

/// Heaps of stone in two opposite corners, and a trail of rubble between them.
bool lay_out_collapsed(Sketch& room, Random& random) {
    const bool flipped = random.chance(50);
    const auto from_corner = [&](bool north, Tile tile) {
        return Tile{north == flipped ? room.width() - 1 - tile.x : tile.x,
                    north ? tile.y : room.height() - 1 - tile.y};
    };
    int stones = 0;
    for (const bool north : {true, false}) {
        const int reach = north && room.width() >= 8 && room.height() >= 6 ? 3 : 2;
        each_tile_of({0, 0, reach, reach}, [&](Tile tile) {
            if (tile.x + tile.y >= reach) return;
            if (room.put(from_corner(north, tile), Terrain::stone)) ++stones;
        });
    }
    if (room.width() >= 8) {
        room.put(from_corner(true, {room.width() - 3, 1}), Terrain::column);
        room.put(from_corner(false, {room.width() - 3, 1}), Terrain::stone);
    }
    each_tile_of({0, 0, room.width(), room.height()}, [&](Tile tile) {
        const int off_trail = std::abs(tile.x * room.height() - tile.y * room.width());
        if (random.chance(off_trail <= 2 * room.width() ? 50 : 8)) {
            room.spread(from_corner(true, tile), Terrain::rubble);
        }
    });
    return stones >= 4;
}

/// A hearth of flames between two stones, and anvils before it.
bool lay_out_forge(Sketch& room) {
    const std::optional<int> x = north_wall_spot(room, 1);
    if (!x) return false;
    for (const int side : {*x - 1, *x, *x + 1}) {
        room.put({side, 0}, Terrain::brazier);
    }
    room.put({*x - 2, 0}, Terrain::stone);
    room.put({*x + 2, 0}, Terrain::stone);
    if (room.width() >= 9 && room.is_free({*x - 1, 2}) && room.is_free({*x + 1, 2})) {
        const bool left = room.put({*x - 1, 2}, Terrain::anvil);
        return room.put({*x + 1, 2}, Terrain::anvil) || left;
    }
    return room.put({*x, 2}, Terrain::anvil);
}

/// Bones from wall to wall, but for a silent way: the doorways and a swept cross.
bool lay_out_ossuary(Sketch& room, Random& random) {
    if (room.put_mirrored({0, 0}, Terrain::stone) < 3) return false;
    int bones = 0;
    each_tile_of({0, 0, room.width(), room.height()}, [&](Tile tile) {
        const bool swept = std::abs(2 * tile.x + 1 - room.width()) <= 1 ||
                           std::abs(2 * tile.y + 1 - room.height()) <= 1;
        if (swept || !room.is_free(tile) || random.chance(10)) return;
        room.spread(tile, Terrain::bones);
        ++bones;
    });
    return bones >= 12;
}

/// Two hedges that reach in from opposite sides, or stand free, with reeds at their feet.
bool lay_out_arbour(Sketch& room, Random& random) {
    if (room.width() < 9 || room.height() < 7) return false;
    const int length = random.between(3, room.width() / 2 - 1);
    int hedges = 0;
    for (int x = 2; x < 2 + length; ++x) {
        if (room.put({x, 2}, Terrain::hedge)) ++hedges;
        if (room.put({room.width() - 1 - x, room.height() - 3}, Terrain::hedge)) ++hedges;
    }
    for (int x = 2; x < 1 + length; ++x) {
        room.spread({x, 1}, Terrain::reeds);
    }
    return hedges >= 4;
}

/// A channel of bronze across the floor, and an anvil by it.
bool lay_out_casting_floor(Sketch& room, Random& random) {
    const Tile middle{room.width() / 2, room.height() / 2};
    const Tile way = random.chance(60) ? Tile{1, 0} : Tile{0, 1};
    int channel = 0;
    for (int i = -1; i <= 1; ++i) {
        if (room.put(middle + way * i, Terrain::molten)) ++channel;
    }
    if (random.chance(40)) room.put({middle.x + 2, 0}, Terrain::anvil);
    return channel == 3;
}

} // namespace

bool lay_out(RoomKind kind, Sketch& room, Place place, Random& random) {
    switch (kind) {
    case RoomKind::plain: return lay_out_antechamber(room);
    case RoomKind::great_hall: return lay_out_great_hall(room, place);
    case RoomKind::pillared_hall: return lay_out_pillared_hall(room, place);
    case RoomKind::storeroom: return lay_out_storeroom(room, place, random);
    case RoomKind::shrine: return lay_out_shrine(room, place);
    case RoomKind::round_court: return lay_out_round_court(room);
    case RoomKind::pool: return lay_out_pool(room);
    case RoomKind::collapsed: return lay_out_collapsed(room, random);
    case RoomKind::forge: return lay_out_forge(room);
    case RoomKind::ossuary: return lay_out_ossuary(room, random);
    case RoomKind::arbour: return lay_out_arbour(room, random);
    case RoomKind::casting_floor: return lay_out_casting_floor(room, random);
    case RoomKind::set_piece:
    case RoomKind::heart: break; // They are drawn, not laid out.
    }
    return false;
}

} // namespace asterion::layout
