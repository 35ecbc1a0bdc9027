#include "steering.hpp"

#include "asterion/world/collision.hpp"

#include <algorithm>
#include <cstdlib>

namespace asterion::bot {
namespace {

constexpr Ticks stride_ticks = 6;
constexpr int strides_ahead = 8;
constexpr Length near_enough = tiles(0.22);

/// The nearest of the eight directions that keys can give.
Tile keys_toward(Vec way) {
    const auto key = [](Length along, Length across) {
        if (std::int64_t{std::abs(along)} * 12 < std::int64_t{std::abs(across)} * 5) return 0;
        return along < 0 ? -1 : 1;
    };
    return within(way, {}, near_enough) ? Tile{} : Tile{key(way.x, way.y), key(way.y, way.x)};
}

/// The farthest point of the known way to `place` that can be walked to in a straight line.
Position next_waypoint(const Knowledge& known, Position place) {
    constexpr int ahead = 6;
    const Position me = known.hero.position;
    const DistanceField& field = known.from_me();
    const auto is_straight = [&](Position to) {
        return has_clear_run(known.ground, me, to, tuning::hero::radius);
    };
    Tile tile = tile_of(place);
    if (field.at(tile) <= 1 || (field.at(tile) <= ahead + 1 && is_straight(place))) return place;
    while (field.at(tile) > 2) {
        tile = field.next(tile).value_or(tile);
        if (field.at(tile) <= ahead && is_straight(centre_of(tile))) break;
    }
    return centre_of(tile);
}

Length distance_to_lane(const Lane& lane, Position at) {
    const Vec line = lane.to - lane.from;
    const std::int64_t whole = std::max<std::int64_t>(dot(line, line), 1);
    const std::int64_t along = std::clamp<std::int64_t>(dot(at - lane.from, line), 0, whole);
    return distance(at, lane.from + scaled(line, along, whole));
}

/// A monster that is expected to make straight for the hero.
struct Pursuer {
    Position position;
    Length speed = 0;
    Length berth = 0; ///< Closer than this is a danger.
    int weight = 1;
};

/// The dangers near enough to matter, as they probably are by now.
class Forecast {
public:
    Forecast(const Knowledge& known, const Errand& errand) : known_(known) {
        if (!errand.dodges) return;
        const Glimpse& glimpse = known.monsters();
        const bool called = known.hero.exposed > 0 && known.objective == Objective::escape;
        const Length speed = called ? tuning::shade::called_speed : tuning::shade::speed;
        for (std::size_t i = 0; i < glimpse.shade_count; ++i) {
            expect({glimpse.shades[i], speed, tiles(1.15), 1});
        }
        if (glimpse.seen) expect_minotaur(*glimpse.seen, errand);
    }

    [[nodiscard]] bool is_calm() const { return count_ == 0 && !lane_; }

    struct Outlook {
        std::int64_t danger = 0;
        Position end;
    };

    /// Imagines holding `keys` for some strides, then making for `waypoint`.
    [[nodiscard]] Outlook imagine(Tile keys, int strides, Length speed, Position waypoint) const {
        Outlook outlook{.end = known_.hero.position};
        auto pursuers = pursuers_;
        for (int stride = 0; stride < strides_ahead; ++stride) {
            if (stride >= strides) keys = keys_toward(waypoint - outlook.end);
            const Length pace =
                speed * stride_ticks * (keys.x != 0 && keys.y != 0 ? 707 : 1000) / 1000;
            outlook.end = slide(known_.ground, outlook.end, {keys.x * pace, keys.y * pace},
                                tuning::hero::radius);
            std::int64_t danger = lane_ ? lane_danger(*lane_, outlook.end, stride) : 0;
            for (std::size_t i = 0; i < count_; ++i) {
                Pursuer& pursuer = pursuers[i];
                const Length gap = close_in(pursuer, outlook.end, stride_ticks);
                danger += pursuer.weight * squared(pursuer.berth - gap);
            }
            // What is sooner is surer.
            outlook.danger += danger * (strides_ahead + 2 - stride) / 1500;
        }
        return outlook;
    }

private:
    static std::int64_t squared(Length shortfall) {
        return shortfall > 0 ? std::int64_t{shortfall} * shortfall : 0;
    }

    static std::int64_t lane_danger(const Lane& lane, Position at, int stride) {
        return stride == 0 ? 0 : 8 * squared(tiles(1.1) - distance_to_lane(lane, at));
    }

    /// Moves a pursuer on, and gives the gap that is left.
    Length close_in(Pursuer& pursuer, Position prey, Ticks ticks) const {
        const Length gap = distance(prey, pursuer.position);
        const Length pace = std::min(pursuer.speed * ticks, gap);
        if (pace == 0) return gap;
        const Position next = pursuer.position + scaled(prey - pursuer.position, pace, gap);
        pursuer.position = next;
        return gap - pace;
    }

    void expect(Pursuer pursuer) {
        const Position me = known_.hero.position;
        if (!within(pursuer.position, me, pursuer.berth + (pursuer.speed + 500) * 50)) return;
        close_in(pursuer, me, tuning::fairness::reaction);
        pursuers_[count_++] = pursuer;
    }

    void expect_minotaur(const Sighting& him, const Errand& errand) {
        using enum MinotaurState;
        if (him.lane && him.lane->locked) {
            lane_ = him.lane;
        } else if (!errand.stands_to_him || him.state != hunt) {
            const bool coming = him.state == hunt;
            const bool standing = !him.moving && !coming;
            const Vec gone_on = scaled(him.heading, him.moving && !coming ? 3 : 0, 4);
            expect({him.position + gone_on, coming ? tuning::minotaur::hunt_speed : 0,
                    standing ? tiles(1.4) : tiles(1.8), 4});
        }
    }

    const Knowledge& known_;
    std::array<Pursuer, Glimpse::most_shades + 1> pursuers_{};
    std::size_t count_ = 0;
    std::optional<Lane> lane_;
};

Length pace_of(Gait gait) {
    using namespace tuning::hero;
    if (gait == Gait::sprint) return sprint_speed;
    return gait == Gait::sneak ? sneak_speed : walk_speed;
}

Command command_for(Tile keys, Gait gait) {
    return {.x = static_cast<std::int8_t>(keys.x * Command::full_push),
            .y = static_cast<std::int8_t>(keys.y * Command::full_push),
            .sprint = gait == Gait::sprint,
            .sneak = gait == Gait::sneak};
}

} // namespace

Command steer(const Knowledge& known, const Errand& errand) {
    const Position waypoint = next_waypoint(known, errand.place);
    const Tile direct = keys_toward(waypoint - known.hero.position);
    const Gait fastest = known.hero.winded ? Gait::walk : Gait::sprint;
    const Gait wanted = std::min(errand.gait, fastest);
    Command best = command_for(direct, wanted);

    const Forecast forecast(known, errand);
    if (forecast.is_calm()) return best;
    const Forecast::Outlook straight_on = forecast.imagine(direct, 1, pace_of(wanted), waypoint);
    if (straight_on.danger == 0) return best;

    std::int64_t least = straight_on.danger + distance(straight_on.end, waypoint);
    const auto consider = [&](Tile keys, int strides, Gait gait) {
        const Forecast::Outlook outlook = forecast.imagine(keys, strides, pace_of(gait), waypoint);
        // Breath is worth saving, and so is a steady course.
        const Length price = gait == Gait::sprint && wanted != Gait::sprint ? tiles(1.5) : 0;
        const std::int64_t cost = outlook.danger + distance(outlook.end, waypoint) + price;
        if (cost >= least) return;
        least = cost;
        best = command_for(keys, gait);
    };
    for (int i = 0; i < 9; ++i) {
        const Tile keys{i % 3 - 1, i / 3 - 1};
        if (keys == Tile{}) {
            consider(keys, strides_ahead, Gait::walk);
            continue;
        }
        consider(keys, 3, fastest);
        consider(keys, strides_ahead, Gait::walk);
        if (fastest == Gait::sprint) consider(keys, strides_ahead, fastest);
    }
    return best;
}

} // namespace asterion::bot
