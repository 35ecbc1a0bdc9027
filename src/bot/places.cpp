#include "places.hpp"

#include <algorithm>

namespace asterion::bot {
namespace {

/// Tells the hero's side of the labyrinth from the Minotaur's.
class Sides {
public:
    explicit Sides(Knowledge& known) : mine_(known.from_me()) {
        const std::optional<Position> threat = known.threat();
        if (threat && known.monsters().heard) his_ = &known.field_from(*threat);
    }

    [[nodiscard]] bool is_mine(Tile tile) const {
        return his_ == nullptr || his_->at(tile) == 0 || his_->at(tile) >= mine_.at(tile);
    }

private:
    const DistanceField& mine_;
    const DistanceField* his_ = nullptr;
};

/// The tile within `farthest` steps that scores highest; `score` gives nothing to rule one out.
template <class Score>
std::optional<Tile> best_tile(const DistanceField& field, int farthest, Score score) {
    std::optional<Tile> best;
    int highest = 0;
    for (int i = 0; i < field.reached_count(); ++i) {
        const Tile tile = field.reached(i);
        const int steps = field.at(tile) - 1;
        if (steps > farthest) break;
        const std::optional<int> value = score(tile, steps);
        if (value && (!best || *value > highest)) {
            best = tile;
            highest = *value;
        }
    }
    return best;
}

/// The tile farthest from `threat` among those that the hero reaches well before it.
Tile farthest_from(Knowledge& known, Position threat, int farthest) {
    const Tile here = tile_of(known.hero.position);
    const DistanceField& his = known.field_from(threat);
    const auto score = [&](Tile tile, int steps) -> std::optional<int> {
        const int lead = his.at(tile) - 1 - steps;
        // The unknown leads on, where known ground that ends is a dead end.
        const int onward = known.is_frontier(tile) ? 3 * (farthest - steps) / 4 : 0;
        return 4 * (steps + onward) + 10 * std::min(lead, 5) + 2 * lead -
               12 * known.shades_about(centre_of(tile), tiles(3));
    };
    return best_tile(known.from_me(), farthest, score).value_or(here);
}

} // namespace

int open_tiles_about(const Level& ground, Tile tile, int radius) {
    int count = 0;
    for (int dy = -radius; dy <= radius; ++dy) {
        for (int dx = -radius; dx <= radius; ++dx) {
            count += ground.walkable(tile + Tile{dx, dy}) ? 1 : 0;
        }
    }
    return count;
}

std::optional<Tile> nearest_hiding_place(Knowledge& known, int farthest) {
    const Sides sides(known);
    return best_tile(known.from_me(), farthest, [&](Tile tile, int steps) -> std::optional<int> {
        const bool hides = offers_cover(known.ground, known.hero.satchel, tile) &&
                           tile != known.monsters().tramples;
        return hides && sides.is_mine(tile) ? std::optional(-steps) : std::nullopt;
    });
}

bool is_on_my_side(Knowledge& known, Tile tile) {
    return Sides(known).is_mine(tile);
}

std::optional<Tile> nearest_material(Knowledge& known, int farthest) {
    const Sides sides(known);
    const Materials& held = known.hero.satchel.materials;
    const Materials cost = known.rules->of(DeviceKind::jaw_trap).cost;
    std::optional<Tile> nearest;
    int least = farthest + 1;
    for (const Pickup& pickup : known.pickups) {
        const bool rope = pickup.material == Material::rope;
        const int have = rope ? held.rope : held.scrap;
        const std::optional<int> steps = known.steps_to(pickup.tile);
        if (!steps || have >= known.rules->hero.most_materials || !sides.is_mine(pickup.tile))
            continue;
        if (known.keeps_to_heart() && !known.heart.value_or(Rect{}).contains(pickup.tile)) continue;
        // What is not lacking is worth only a short detour.
        const bool lacking = have < (rope ? cost.rope : cost.scrap);
        if (*steps < least && (lacking || *steps <= 14)) {
            nearest = pickup.tile;
            least = *steps;
        }
    }
    return nearest;
}

std::optional<Tile> nearest_frontier(Knowledge& known) {
    const Sides sides(known);
    const DistanceField& field = known.from_me();
    for (int i = 1; i < field.reached_count(); ++i) {
        const Tile tile = field.reached(i);
        if (known.is_frontier(tile) && sides.is_mine(tile)) return tile;
    }
    return std::nullopt;
}

std::optional<Tile> frontier_toward(Knowledge& known, Tile tile) {
    const Sides sides(known);
    return best_tile(known.from_me(), 60, [&](Tile edge, int steps) -> std::optional<int> {
        if (steps == 0 || !known.is_frontier(edge) || !sides.is_mine(edge)) return std::nullopt;
        return -steps - distance(centre_of(edge), centre_of(tile)) * 3 / (2 * tile_length);
    });
}

std::optional<Tile> dry_tile_near(const Knowledge& known, Tile tile) {
    return best_tile(known.from_me(), 6, [&](Tile dry, int steps) -> std::optional<int> {
        if (steps == 0 || dry == tile || !terrain_traits[known.ground.at(dry)].bare ||
            !within(centre_of(dry), centre_of(tile), tiles(2.9)))
            return std::nullopt;
        return -steps * tile_length - distance(centre_of(dry), centre_of(tile));
    });
}

std::optional<Tile> nearest_pool(Knowledge& known) {
    return best_tile(known.from_me(), 45, [&](Tile tile, int steps) -> std::optional<int> {
        const bool pool =
            known.ground.at(tile) == Terrain::water && open_tiles_about(known.ground, tile, 1) == 9;
        return pool ? std::optional(-steps) : std::nullopt;
    });
}

std::optional<Tile> end_of_thread(const Knowledge& known) {
    const auto end = std::find_if(known.thread.rbegin(), known.thread.rend(),
                                  [&](Tile tile) { return known.steps_to(tile).has_value(); });
    if (end == known.thread.rend() || *end == tile_of(known.hero.position)) return std::nullopt;
    return *end;
}

Tile safest_place(Knowledge& known, Position threat) {
    return farthest_from(known, threat, 26);
}

Tile away_from_shades(Knowledge& known) {
    const Glimpse& glimpse = known.monsters();
    const Position me = known.hero.position;
    Position nearest = me;
    for (const Wisp& wisp : glimpse.shades()) {
        const Position shade = wisp.position;
        if (known.ground.walkable(tile_of(shade)) &&
            (nearest == me || distance(shade, me) < distance(nearest, me))) {
            nearest = shade;
        }
    }
    return farthest_from(known, nearest, 30);
}

std::optional<Tile> open_ground(Knowledge& known) {
    const Sides sides(known);
    return best_tile(known.from_me(), 45, [&](Tile tile, int steps) -> std::optional<int> {
        // The trap is set from the tile above it.
        const bool stands_outside =
            known.he_is_at_bay && !(known.heart && known.heart->contains(tile + Tile{0, -2}));
        const bool spacious = !stands_outside && known.ground.walkable(tile + Tile{0, -1}) &&
                              tile != known.goal && open_tiles_about(known.ground, tile, 1) == 9;
        // Once he is Wary it takes a charge, and so a room.
        const int least_open = known.temper == Temper::proud ? 0 : 22;
        if (!spacious || open_tiles_about(known.ground, tile, 2) < least_open ||
            !sides.is_mine(tile) || known.is_bad_ground(centre_of(tile))) {
            return std::nullopt;
        }
        return 5 * open_tiles_about(known.ground, tile, 2) +
               open_tiles_about(known.ground, tile, 3) - steps -
               40 * known.shades_about(centre_of(tile), tiles(7));
    });
}

std::optional<Tile> free_column(Knowledge& known, int farthest) {
    const Sides sides(known);
    constexpr Tile below{0, 1};
    const auto score = [&](Tile tile, int steps) -> std::optional<int> {
        const Tile column = tile + below;
        if (known.ground.at(column) != Terrain::column || !sides.is_mine(tile) ||
            open_tiles_about(known.ground, column, 1) < 8 ||
            known.is_bad_ground(centre_of(column))) {
            return std::nullopt;
        }
        return 4 * open_tiles_about(known.ground, column, 2) - steps;
    };
    const std::optional<Tile> stand = best_tile(known.from_me(), farthest, score);
    return stand ? std::optional(*stand + below) : std::nullopt;
}

} // namespace asterion::bot
