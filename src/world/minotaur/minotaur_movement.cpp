#include "world/things/things.hpp"

#include <algorithm>

namespace asterion {
namespace {

constexpr std::size_t tiles_ahead = 8;
constexpr Ticks between_glances = 10;

/// A flood from his target would search the whole map for a way into a ring of fire, where one
/// from inside it ends at once.
bool is_ringed_by_fire(World& world, const Minotaur& him) {
    constexpr int widest_ring = 32;
    const DistanceField& about = world.derived.to_target.toward(tile_of(him.position), widest_ring);
    const int count = about.reached_count();
    return about.at(him.target) == 0 &&
           (count == 0 || about.at(about.reached(count - 1)) < widest_ring);
}

const DistanceField& field_to_target(World& world, const Minotaur& him) {
    const Tile here = tile_of(him.position);
    if (!world.flames.empty()) {
        if (!is_ringed_by_fire(world, him)) {
            const DistanceField& round = world.derived.to_target.between(here, him.target);
            if (round.at(here) > 0) return round;
        }
        // Where there is no way round a fire, he goes up to it and waits.
        return world.derived.scratch.between(here, him.target);
    }
    const bool after_hero =
        him.target == tile_of(world.hero.position) && steps_from_hero(world, here);
    return after_hero ? *world.derived.to_hero : world.derived.to_target.between(here, him.target);
}

/// The hero himself if he is on the target tile and hunted; else its middle.
Position destination_of(const World& world, const Minotaur& him) {
    const Position hero = world.hero.position;
    if (him.state != MinotaurState::hunt || tile_of(hero) != him.target)
        return centre_of(him.target);
    return settle(world.level, hero, world.rules->minotaur.radius);
}

/// The farthest of the path's next few tiles that he can walk straight to. Cutting across the
/// field's right angles like this is what makes his lines smooth.
std::optional<Position> choose_waypoint(World& world, const Minotaur& him) {
    const DistanceField& field = field_to_target(world, him);
    Tile tile = tile_of(him.position);
    if (field.at(tile) == 0) return std::nullopt;

    std::array<Position, tiles_ahead> path{};
    std::size_t count = 0;
    do {
        tile = straightest_step(field, tile, him.target).value_or(tile);
        path[count++] = tile == him.target ? destination_of(world, him) : centre_of(tile);
    } while (count < tiles_ahead && tile != him.target);

    while (count > 1 && !has_clear_run(world.level, him.position, path[count - 1],
                                       world.rules->minotaur.radius)) {
        --count;
    }
    // Near a fire he keeps to the path, as a short cut might lead through it.
    if (!world.flames.empty()) count = 1;
    return path[count - 1];
}

bool is_by_a_shut_gate(const Level& level, Tile tile) {
    return std::ranges::any_of(
        four_ways, [&](Tile way) { return terrain_traits[level.at(tile + way)].yields; });
}

Length hindered(const World& world, const Minotaur& him, Length speed) {
    if (world.level.at(tile_of(him.position)) == Terrain::water)
        speed = speed * omen_of(world).wading_per_cent / 100;
    const bool laden = std::ranges::any_of(world.shades, &Shade::clings);
    return laden ? speed * world.rules->journey.libation_per_cent / 100 : speed;
}

} // namespace

std::optional<Tile> straightest_step(const DistanceField& field, Tile from, Tile target) {
    const int value = field.at(from);
    std::optional<Tile> best;
    std::int64_t least = 0;
    for (const Tile way : four_ways) {
        const Vec left = direction_of(target - (from + way));
        if (value > 1 && field.at(from + way) == value - 1 && (!best || dot(left, left) < least)) {
            best = from + way;
            least = dot(left, left);
        }
    }
    return best;
}

void turn_toward(Minotaur& him, Vec direction) {
    Vec wanted = with_length(direction, tile_length);
    if (wanted == Vec{} || wanted == him.heading) return;
    if (dot(wanted, him.heading) < 0) {
        // Blending with a way behind him would only shorten his heading, so he turns aside first.
        const Vec right{-him.heading.y, him.heading.x};
        wanted = scaled(dot(wanted, right) >= 0 ? right : -right, 3, 2);
    }
    him.heading = with_length(scaled(him.heading, 3, 1) + wanted, tile_length);
}

void stride_to(const World& world, Minotaur& him, Position to, Length speed, Events& events) {
    const Length step_length = world.rules->minotaur.step_length;
    const Length stride = him.stride + speed;
    if (stride / step_length != him.stride / step_length) {
        events.add(EventKind::hoofbeat, to, world.level.at(tile_of(to)));
    }
    him.stride = stride % (2 * step_length);
    him.position = to;
}

bool walk(World& world, Minotaur& him, Length speed, Events& events) {
    speed = hindered(world, him,
                     speed * world.rules->of(world.terms.difficulty).minotaur_per_cent / 100);
    const bool last_tile = tile_of(him.position) == him.target;
    if (last_tile || within(him.position, him.waypoint, speed) ||
        him.state_ticks % between_glances == 0) {
        const std::optional<Position> waypoint = choose_waypoint(world, him);
        if (!waypoint) return false;
        him.waypoint = *waypoint;
    }
    if (last_tile && within(him.position, him.waypoint, speed)) return false;

    const Vec way = him.waypoint - him.position;
    turn_toward(him, way);
    if (terrain_traits[world.level.at(tile_of(him.waypoint))].yields &&
        within(way, {}, tiles(1.1))) {
        batter_gate(world, him, tile_of(him.waypoint), events);
        return true;
    }
    // A step along the gate, as the hero dodges behind it, does not mend it.
    if (him.battering > 0 && !is_by_a_shut_gate(world.level, tile_of(him.position)))
        him.battering = 0;
    const Position to =
        slide(world.level, him.position, with_length(way, speed), world.rules->minotaur.radius);
    const bool baulks = is_ablaze(world, tile_of(to + with_length(way, tiles(0.5)))) &&
                        !is_ablaze(world, tile_of(him.position));
    if (!baulks && !would_leave_heart(world, him, to)) stride_to(world, him, to, speed, events);
    return true;
}

} // namespace asterion
