#include "furnish.hpp"

#include "room_kinds.hpp"

#include <cstdlib>

namespace asterion::layout {
namespace {

/// A charge needs a clear line of five tiles from him to the hero.
constexpr int least_lane = 6;
/// Kinds are dealt to this many rooms at a time, which keeps a huge labyrinth quick.
constexpr std::size_t rooms_per_deal = 32;

/// Under rules 1 every place has these, and deals them first. Kinds that suit few rooms choose
/// early.
constexpr std::array landmarks{RoomKind::round_court, RoomKind::pillared_hall, RoomKind::shrine,
                               RoomKind::forge,       RoomKind::pool,          RoomKind::storeroom,
                               RoomKind::collapsed};

/// Leaves rock or hedge in the corners of a room, as far as its doorways allow.
void shape(Sketch& room, Outline outline, Random& random) {
    const auto fill = [&](std::initializer_list<Tile> corner, Terrain with) {
        for (const Tile tile : corner) {
            room.put_mirrored(tile, with);
        }
    };
    switch (outline) {
    case Outline::square: break;
    case Outline::chamfered: fill({{0, 0}}, Terrain::rock); break;
    case Outline::cross: fill({{0, 0}, {1, 0}, {0, 1}, {1, 1}}, Terrain::rock); break;
    case Outline::hedged: fill({{0, 0}, {1, 0}, {0, 1}, {2, 0}}, Terrain::hedge); break;
    case Outline::ragged:
        for (int corner = 0; corner < 4; ++corner) {
            const int along = random.between(1, 3);
            each_tile_of({0, 0, along, random.between(1, 2)}, [&](Tile tile) {
                if (tile.x + tile.y * along / 2 >= along) return;
                room.put({corner % 2 == 0 ? tile.x : room.width() - 1 - tile.x,
                          corner / 2 == 0 ? tile.y : room.height() - 1 - tile.y},
                         Terrain::rock);
            });
        }
        break;
    }
}

class Furnisher {
public:
    Furnisher(const Rules& rules, Level& level, Tile hero, Random& random)
        : level_(level), character_(characters[level.place]), distinct_(rules.switches.journey),
          random_(random), keep_clear_{{{hero.x - 1, hero.y - 1, 3, 3},
                                        {level.goal.x - 1, level.goal.y, 3, 2},
                                        {level.second_goal.value_or(level.goal).x - 1, level.goal.y,
                                         3, 2}}} {}

    void furnish_rooms() {
        if (is_bare(great_hall)) try_kind(great_hall, sketch_of(great_hall), RoomKind::great_hall);
        for (std::size_t first = 1; first < level_.rooms.size(); first += rooms_per_deal) {
            std::vector<Bare> bare;
            for (auto i = first; i < std::min(first + rooms_per_deal, level_.rooms.size()); ++i) {
                if (is_bare(i)) bare.push_back({i, sketch_of(i)});
            }
            random_.shuffle(bare);
            deal_kinds(bare);
        }
    }

    /// A stretch of loud ground from wall to wall, so that the choice of corridor matters.
    void lay_loud_stretch(const Corridor& corridor) {
        if (!random_.chance(character_.loud_per_cent)) return;
        const Rect leg = rect_of(random_.pick(corridor.legs));
        const Tile middle = leg.middle();
        each_tile_of(leg, [&](Tile tile) {
            const int away = std::abs(leg.w >= leg.h ? tile.x - middle.x : tile.y - middle.y);
            if (away <= 1 || (away == 2 && random_.chance(50))) {
                level_.terrain[tile] = character_.loud_ground;
            }
        });
    }

private:
    struct Bare {
        std::size_t index;
        Sketch sketch;
    };

    [[nodiscard]] bool is_bare(std::size_t index) const {
        return level_.rooms[index].kind == RoomKind::plain;
    }

    Sketch sketch_of(std::size_t index) const {
        return {level_.terrain, level_.rooms[index].area, keep_clear_};
    }

    void deal_kinds(std::vector<Bare>& bare) {
        const auto deal = [&](RoomKind kind) {
            const auto taken = std::ranges::find_if(
                bare, [&](const Bare& room) { return try_kind(room.index, room.sketch, kind); });
            if (taken != bare.end()) bare.erase(taken);
        };
        for (std::size_t before = 0; before != bare.size();) {
            before = bare.size();
            if (distinct_) {
                std::ranges::for_each(character_.landmarks, deal);
            } else {
                std::ranges::for_each(landmarks, deal);
            }
            std::ranges::for_each(character_.favourites, deal);
        }
        for (const Bare& room : bare) {
            try_kind(room.index, room.sketch, RoomKind::plain);
        }
    }

    bool try_kind(std::size_t index, Sketch sketch, RoomKind kind) {
        // The first steps of a depth are taken on quiet ground.
        const bool loud = kind == RoomKind::pool || kind == RoomKind::ossuary;
        if (loud && index == entrance) return false;
        if (distinct_ && kind != RoomKind::round_court)
            shape(sketch, character_.architecture.outline, random_);
        if (!lay_out(kind, sketch, level_.place, random_)) return false;
        Room& room = level_.rooms[index];
        if (room.area.contains(level_.goal)) {
            const Tile goal = level_.goal - Tile{room.area.x, room.area.y};
            sketch.put(goal - Tile{2, 0}, Terrain::brazier);
            sketch.put(goal + Tile{2, 0}, Terrain::brazier);
            if (level_.second_goal)
                sketch.put(goal + (*level_.second_goal - level_.goal) + Tile{2, 0},
                           Terrain::brazier);
        } else if (kind != RoomKind::great_hall && kind != RoomKind::shrine &&
                   kind != RoomKind::forge) {
            light(sketch);
        }
        if (sketch.longest_lane() < least_lane) return false;
        if (!loud && index != great_hall && index != entrance) lay_loud_patch(sketch);
        sketch.copy_to(level_.terrain);
        room.kind = kind;
        return true;
    }

    /// Braziers stand in the first corners that are free, or as near to them as can be.
    void light(Sketch& room) {
        if (!random_.chance(character_.lit_per_cent)) return;
        int wanted = character_.braziers_per_room;
        const int south = room.height() - 1;
        for (const Tile spot : {Tile{0, 0}, Tile{0, south}, Tile{2, 0}, Tile{1, south}}) {
            for (const int x : {spot.x, room.width() - 1 - spot.x}) {
                if (wanted > 0 && room.put({x, spot.y}, Terrain::brazier)) --wanted;
            }
        }
    }

    /// A puddle or a heap against a wall.
    void lay_loud_patch(Sketch& room) {
        if (!random_.chance(character_.loud_per_cent)) return;
        const int x = random_.below(room.width());
        const Tile middle{x, random_.chance(50) ? 0 : room.height() - 1};
        each_tile_of({-2, -1, 5, 3}, [&](Tile offset) {
            const int away = std::abs(offset.x) + std::abs(offset.y);
            if (away <= 1 || (away == 2 && random_.chance(60))) {
                room.spread(middle + offset, character_.loud_ground);
            }
        });
    }

    Level& level_;
    const Character& character_;
    bool distinct_; ///< Whether places differ in their landmarks and outlines.
    Random& random_;
    std::array<Rect, 3> keep_clear_;
};

} // namespace

void furnish(const Rules& rules, Level& level, const FloorPlan& plan, Tile hero, Random& random) {
    Furnisher furnisher(rules, level, hero, random);
    furnisher.furnish_rooms();
    for (const Corridor& corridor : plan.corridors) {
        furnisher.lay_loud_stretch(corridor);
    }
}

bool has_every_landmark(const Rules& rules, const Level& level) {
    if (rules.switches.journey || std::ssize(level.rooms) < rules.depths.front().min_rooms)
        return true;
    return std::ranges::all_of(landmarks, [&](RoomKind kind) {
        return std::ranges::find(level.rooms, kind, &Room::kind) != level.rooms.end();
    });
}

} // namespace asterion::layout
