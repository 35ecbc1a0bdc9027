#include "minotaur.hpp"
#include "overlap.hpp"

#include <cstdlib>

namespace asterion {
namespace {

constexpr Ticks charge_ticks = tuning::minotaur::charge_length / tuning::minotaur::charge_speed;
constexpr Ticks lock_tick = tuning::minotaur::wind_up_for - tuning::minotaur::locked_for;

/// What stops a charge at this point. A column comes first, so that grazing two things fells it.
std::optional<Tile> obstacle_at(const Level& level, Position at) {
    constexpr Length radius = tuning::minotaur::radius;
    const auto stops = [](Terrain terrain) {
        return !is_walkable(terrain) && terrain != Terrain::amphora;
    };
    const std::optional<Tile> any = overlapped(level, at, radius, stops);
    if (!any) return std::nullopt;
    return overlapped(level, at, radius, [](Terrain terrain) { return terrain == Terrain::column; })
        .value_or(*any);
}

Vec charge_step(Vec heading) {
    return scaled(heading, tuning::minotaur::charge_speed, tile_length);
}

Lane trace_lane(const Level& level, Position from, Vec heading, Ticks ticks) {
    Lane lane{.from = from, .to = from};
    for (; ticks > 0 && !lane.obstacle; --ticks) {
        lane.obstacle = obstacle_at(level, lane.to + charge_step(heading));
        if (!lane.obstacle) lane.to = lane.to + charge_step(heading);
    }
    return lane;
}

/// At the hero, or just beside one who hugs a wall, where the wider body can pass.
Vec aim_of(const World& world, const Minotaur& him) {
    const Position mark = settle(world.level, world.hero.position, tuning::minotaur::radius);
    return mark == him.position ? him.heading : with_length(mark - him.position, tile_length);
}

/// Plays the charge out against a hero who only walks, one way, starting late after the lock.
bool escapes_by(const World& world, const Lane& lane, Vec heading, Tile way) {
    const Vec pace = with_length(direction_of(way), tuning::hero::walk_speed);
    Position hero = world.hero.position;
    Position him = lane.from;
    for (Ticks tick = tuning::fairness::reaction; him != lane.to; ++tick) {
        hero = slide(world.level, hero, pace, tuning::hero::radius);
        // A tick early and a little wider than the truth, to be on the safe side.
        if (tick + 1 >= tuning::minotaur::locked_for) him = him + charge_step(heading);
        if (within(hero, him, tuning::minotaur::touch + tiles(0.03))) return false;
    }
    return true;
}

bool can_be_dodged(const World& world, Position from, Vec heading) {
    const Lane lane = trace_lane(world.level, from, heading, charge_ticks);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            if (escapes_by(world, lane, heading, {x, y})) return true;
        }
    }
    return false;
}

bool is_on_screen(const World& world, const Minotaur& him) {
    const Vec offset = him.position - world.hero.position;
    return std::abs(offset.x) <= tuning::fairness::on_screen.x &&
           std::abs(offset.y) <= tuning::fairness::on_screen.y;
}

/// A room is any ground wider than a corridor both ways, so hand-made labyrinths have them too.
bool is_roomy(const Level& level, Tile tile) {
    constexpr int side = 4;
    const auto is_open_square = [&](Tile corner) {
        for (int i = 0; i < side * side; ++i) {
            if (!is_clear(level.at(corner + Tile{i % side, i / side}))) return false;
        }
        return true;
    };
    for (int i = 0; i < side * side; ++i) {
        if (is_open_square(tile - Tile{i % side, i / side})) return true;
    }
    return false;
}

bool has_a_mind_to(const World& world, const Minotaur& him) {
    using namespace tuning::minotaur;
    const Position hero = world.hero.position;
    const tuning::TemperRules& temper = temper_rules(him);
    return him.sees_hero && him.charge_cooldown == 0 && him.chase >= temper.chase_before_charge &&
           him.warning >= tuning::fairness::least_warning &&
           within(him.position, hero, charge_to) && !within(him.position, hero, charge_from) &&
           (temper.charges_in_corridors || is_roomy(world.level, tile_of(hero)));
}

void think_better_of_it(Minotaur& him) {
    enter(him, MinotaurState::hunt);
    him.charge_cooldown = seconds(1);
}

void crash(World& world, Minotaur& him, Tile obstacle, Events& events) {
    enter(him, MinotaurState::stunned);
    events.add(EventKind::crashed, him.position + scaled(him.heading, 1, 2));
    if (world.level.at(obstacle) != Terrain::column) return;
    break_terrain(world, obstacle, Terrain::rubble);
    events.add(EventKind::column_fell, centre_of(obstacle));
    drop_deadfall(world, him, obstacle, events);
}

} // namespace

std::optional<Lane> charge_lane(const World& world) {
    if (!world.minotaur) return std::nullopt;
    const Minotaur& him = *world.minotaur;
    const bool charging = him.state == MinotaurState::charge;
    if (!charging && him.state != MinotaurState::wind_up) return std::nullopt;
    const Ticks left = charging ? charge_ticks - him.state_ticks : charge_ticks;
    Lane lane = trace_lane(world.level, him.position, him.heading, left);
    lane.locked = charging || him.state_ticks >= lock_tick;
    return lane;
}

bool try_wind_up(World& world, Minotaur& him, Events& events) {
    if (!has_a_mind_to(world, him)) return false;
    const Vec aim = aim_of(world, him);
    const Ticks to_hero =
        distance(him.position, world.hero.position) / tuning::minotaur::charge_speed;
    if (trace_lane(world.level, him.position, aim, to_hero - 2).obstacle ||
        !can_be_dodged(world, him.position, aim)) {
        return false;
    }
    enter(him, MinotaurState::wind_up);
    him.heading = aim;
    events.add(EventKind::wound_up, him.position);
    return true;
}

void wind_up(World& world, Minotaur& him, Events& events) {
    if (him.state_ticks <= lock_tick && him.sees_hero) him.heading = aim_of(world, him);
    if (him.state_ticks == lock_tick && !can_be_dodged(world, him.position, him.heading)) {
        think_better_of_it(him);
    } else if (him.state_ticks >= tuning::minotaur::wind_up_for) {
        if (is_on_screen(world, him)) {
            enter(him, MinotaurState::charge);
            events.add(EventKind::charged, him.position);
        } else {
            think_better_of_it(him);
        }
    }
}

void charge(World& world, Minotaur& him, Events& events) {
    him.charge_cooldown = temper_rules(him).between_charges;
    const Position next = him.position + charge_step(him.heading);
    if (const std::optional<Tile> obstacle = obstacle_at(world.level, next)) {
        crash(world, him, *obstacle, events);
        return;
    }
    const auto is_amphora = [](Terrain terrain) { return terrain == Terrain::amphora; };
    while (const auto jar = overlapped(world.level, next, tuning::minotaur::radius, is_amphora)) {
        smash_amphora(world, *jar, events);
    }
    stride_to(world, him, next, tuning::minotaur::charge_speed, events);
    if (him.state_ticks >= charge_ticks) {
        enter(him, MinotaurState::hunt);
        him.pause = tuning::minotaur::skid_for;
    }
}

} // namespace asterion
