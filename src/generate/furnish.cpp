#include "furnish.hpp"

#include "room_kinds.hpp"

#include <cstdlib>

namespace asterion::layout {
namespace {

/// A charge needs a clear line of five tiles from him to the hero.
constexpr int least_lane = 6;
/// Kinds are dealt to this many rooms at a time, which keeps a huge labyrinth quick.
constexpr std::size_t rooms_per_deal = 32;

/// Every place has these, and deals them first. Kinds that suit few rooms choose early.
constexpr std::array landmarks{RoomKind::round_court, RoomKind::pillared_hall, RoomKind::shrine,
                               RoomKind::forge,       RoomKind::pool,          RoomKind::storeroom,
                               RoomKind::collapsed};

/// What makes one place differ from the others.
struct Character {
    std::array<RoomKind, 3> favourites; ///< Dealt after each round of the landmarks.
    int braziers_per_room;
    int lit_per_cent; ///< Of rooms.
    Terrain loud_ground;
    int loud_per_cent; ///< Of corridors and rooms that have a patch of it.
};

const Character& character_of(Place place) {
    using enum RoomKind;
    static constexpr std::array<Character, count_of<Place>> characters{{
        {{pillared_hall, shrine, round_court}, 2, 100, Terrain::floor, 0},
        {{pool, pillared_hall, pool}, 1, 55, Terrain::water, 40},
        {{ossuary, ossuary, collapsed}, 1, 12, Terrain::bones, 40},
        {{storeroom, storeroom, pillared_hall}, 2, 100, Terrain::floor, 0},
        {{round_court, pool, round_court}, 1, 55, Terrain::floor, 0},
        {{forge, forge, collapsed}, 2, 100, Terrain::floor, 0},
    }};
    return characters[index_of(place)];
}

class Furnisher {
public:
    Furnisher(Level& level, Tile hero, Random& random)
        : level_(level), character_(character_of(level.place)),
          random_(random), keep_clear_{{{hero.x - 1, hero.y - 1, 3, 3},
                                        {level.goal.x - 1, level.goal.y, 3, 2}}} {}

    void furnish_rooms() {
        try_kind(great_hall, sketch_of(great_hall), RoomKind::great_hall);
        for (std::size_t first = 1; first < level_.rooms.size(); first += rooms_per_deal) {
            std::vector<Bare> bare;
            for (auto i = first; i < std::min(first + rooms_per_deal, level_.rooms.size()); ++i) {
                bare.push_back({i, sketch_of(i)});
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
            std::ranges::for_each(landmarks, deal);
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
        if (!lay_out(kind, sketch, level_.place, random_)) return false;
        Room& room = level_.rooms[index];
        if (room.area.contains(level_.goal)) {
            const Tile goal = level_.goal - Tile{room.area.x, room.area.y};
            sketch.put(goal - Tile{2, 0}, Terrain::brazier);
            sketch.put(goal + Tile{2, 0}, Terrain::brazier);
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
    Random& random_;
    std::array<Rect, 2> keep_clear_;
};

} // namespace

void furnish(Level& level, const FloorPlan& plan, Tile hero, Random& random) {
    Furnisher furnisher(level, hero, random);
    furnisher.furnish_rooms();
    for (const Corridor& corridor : plan.corridors) {
        furnisher.lay_loud_stretch(corridor);
    }
}

bool has_every_landmark(const Rules& rules, const Level& level) {
    if (std::ssize(level.rooms) < rules.depths.front().min_rooms) return true;
    return std::ranges::all_of(landmarks, [&](RoomKind kind) {
        return std::ranges::find(level.rooms, kind, &Room::kind) != level.rooms.end();
    });
}

} // namespace asterion::layout
