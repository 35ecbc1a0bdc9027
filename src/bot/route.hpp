#pragma once

#include "knowledge.hpp"

#include <cstdlib>

namespace asterion::bot {

/// The way over known ground to one place, from anywhere near the hero.
class Route {
public:
    Route(Knowledge& known, Position place)
        : field_(known.field_to(tile_of(place))), place_(place) {}

    /// The direction keys to hold at a point.
    [[nodiscard]] Tile keys_at(Position at) const {
        const Tile here = tile_of(at);
        const int value = field_.at(here);
        if (value <= 2) return keys_toward(place_ - at);
        const auto lower = [&](Tile way) { return field_.at(here + way) == value - 1; };
        const auto along = [&](Tile way) {
            return lower(way) ? way : lower(way * -1) ? way * -1 : Tile{};
        };
        const Tile across = along({1, 0});
        const Tile down = along({0, 1});
        if (across == Tile{} || down == Tile{}) return across + down;
        return field_.at(here + across + down) == 0 ? across : across + down;
    }

    /// About how far there is still to go from a point.
    [[nodiscard]] Length left_at(Position at) const {
        const Tile here = tile_of(at);
        const int value = field_.at(here);
        if (value <= 3) return distance(at, place_);
        const Tile keys = keys_at(at);
        const Vec past = at - centre_of(here);
        return (value - 1) * tile_length - past.x * keys.x - past.y * keys.y;
    }

private:
    /// The nearest of the eight directions, or none when there already.
    static Tile keys_toward(Vec way) {
        const auto key = [](Length along, Length across) {
            if (std::int64_t{std::abs(along)} * 12 < std::int64_t{std::abs(across)} * 5) return 0;
            return along < 0 ? -1 : 1;
        };
        return within(way, {}, tiles(0.22)) ? Tile{} : Tile{key(way.x, way.y), key(way.y, way.x)};
    }

    const DistanceField& field_;
    Position place_;
};

} // namespace asterion::bot
