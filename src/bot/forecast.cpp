#include "forecast.hpp"

#include "asterion/world/collision.hpp"

#include <algorithm>

namespace asterion::bot {
namespace {

constexpr Ticks stride_ticks = 4;

Length distance_to_lane(const Lane& lane, Position at) {
    const Vec line = lane.to - lane.from;
    const std::int64_t whole = std::max<std::int64_t>(dot(line, line), 1);
    const std::int64_t along = std::clamp<std::int64_t>(dot(at - lane.from, line), 0, whole);
    return distance(at, lane.from + scaled(line, along, whole));
}

Vec stride_of(const HeroRules& rules, Tile keys, Gait gait) {
    const Length straight = rules.speed_of(gait) * stride_ticks;
    const Length pace = keys.x != 0 && keys.y != 0 ? straight * 707 / 1000 : straight;
    return {keys.x * pace, keys.y * pace};
}

std::int64_t intrusion(Length berth, Length gap) {
    return gap < berth ? std::int64_t{berth - gap} * (berth - gap) : 0;
}

} // namespace

Forecast::Forecast(const Knowledge& known, const Destination& destination)
    : known_(known), peril_(known.knows_of_peril()) {
    const Glimpse& glimpse = known.monsters();
    const bool called = known.hero.exposed > 0 && known.objective == Objective::escape;
    const Length speed =
        (called ? known_.rules->shade.called_speed : known_.rules->shade.speed) *
        known.pace.shade_per_cent / 100 *
        (known.holds(Relic::black_sail) ? known.rules->journey.sail_per_cent : 100) / 100;
    for (const Wisp& shade : glimpse.shades()) {
        expect(
            {shade.position, shade.heading, speed, known_.rules->shade.swerve_for, tiles(0.9), 6});
    }
    if (glimpse.seen && destination.dodges_him) expect_minotaur(*glimpse.seen, destination);
}

Forecast::Outlook Forecast::imagine(Move move, const Route& route, std::int64_t worst) const {
    Outlook outlook{.end = known_.hero.position};
    auto pursuers = pursuers_;
    for (int stride = 0; stride < strides_ahead && outlook.danger <= worst; ++stride) {
        const Tile keys = stride < move.strides ? move.keys : route.keys_at(outlook.end);
        const bool slick = terrain_traits[known_.ground.at(tile_of(outlook.end))].slick;
        outlook.end = slide(known_.ground, outlook.end,
                            stride_of(known_.rules->hero, keys,
                                      slick ? std::min(move.gait, Gait::walk) : move.gait),
                            known_.rules->hero.radius);
        std::int64_t danger = 0;
        if (lane_ && stride > 1)
            danger = 8 * intrusion(tiles(1), distance_to_lane(*lane_, outlook.end));
        if (peril_ && known_.is_perilous(outlook.end)) danger += intrusion(tiles(0.6), 0);
        for (std::size_t i = 0; i < count_; ++i) {
            Pursuer& pursuer = pursuers[i];
            danger += pursuer.weight *
                      intrusion(pursuer.berth, close_in(pursuer, outlook.end, stride_ticks));
        }
        // What is sooner is surer.
        outlook.danger += danger * (strides_ahead + 4 - stride) / 1500;
    }
    return outlook;
}

/// Moves a pursuer on, and gives the gap that is left.
Length Forecast::close_in(Pursuer& pursuer, Position prey, Ticks ticks) {
    pursuer.position =
        pursuer.position + scaled(pursuer.heading, pursuer.speed * ticks, tile_length);
    const Length gap = std::max(distance(prey, pursuer.position), 1);
    const Vec wanted = scaled(prey - pursuer.position, tile_length, gap);
    pursuer.heading =
        pursuer.heading +
        scaled(wanted - pursuer.heading, std::min(ticks, pursuer.swerve_for), pursuer.swerve_for);
    return gap;
}

void Forecast::expect(Pursuer pursuer) {
    constexpr Ticks horizon = strides_ahead * stride_ticks + reaction;
    const Length reach = pursuer.berth + (pursuer.speed + known_.rules->hero.walk_speed) * horizon;
    if (!within(pursuer.position, known_.hero.position, reach)) return;
    // The glimpse is old, but the hero knows where he has been since.
    constexpr Ticks third = reaction / 3;
    for (Ticks ago = 2 * third + third / 2; ago > 0; ago -= third) {
        close_in(pursuer, known_.position_before(ago), third);
    }
    pursuers_[count_++] = pursuer;
}

void Forecast::expect_minotaur(const Sighting& him, const Destination& destination) {
    if (known_.rules->switches.things && state_traits[him.state].held) {
        // Brought down, he can be run past. But to be beside him as he rises is worse than fire.
        if (known_.down_for > seconds(0.75)) expect({him.position, {}, 0, 1, tiles(2.2), 1});
        return;
    }
    if (him.lane && him.lane->locked) {
        lane_ = him.lane;
    } else if (him.state != MinotaurState::hunt) {
        const Vec gone_on = scaled(him.heading, him.moving ? 3 : 0, 4);
        expect({him.position + gone_on, {}, 0, 1, him.moving ? tiles(1.8) : tiles(1.3), 6});
    } else if (!destination.stands_to_him) {
        const Length speed =
            known_.rules->of(known_.temper).hunt_speed * known_.pace.minotaur_per_cent / 100;
        expect({him.position, him.heading, speed, stride_ticks, tiles(1.2), 8});
    }
}

} // namespace asterion::bot
