#include "world/things/things.hpp"

#include <algorithm>
#include <cstdlib>

namespace asterion {
namespace {

Ticks charge_ticks(const World& world) {
    return charge_length_of(world) / world.rules->minotaur.charge_speed;
}

Ticks lock_tick(const World& world) {
    return world.rules->minotaur.wind_up_for - world.rules->minotaur.locked_for;
}

Vec charge_step(const World& world, Vec heading) {
    return scaled(heading, world.rules->minotaur.charge_speed, tile_length);
}

Lane trace_lane(const World& world, Position from, Vec heading, Ticks ticks) {
    Lane lane{.from = from, .to = from};
    for (; ticks > 0 && !lane.obstacle; --ticks) {
        lane.obstacle = obstacle_at(world.level, lane.to + charge_step(world, heading),
                                    world.rules->minotaur.radius);
        if (!lane.obstacle) lane.to = lane.to + charge_step(world, heading);
    }
    return lane;
}

/// A wooden cow that he could charge.
const Device* decoy_in_sight(const World& world, const Minotaur& him) {
    const auto cow = std::ranges::find_if(world.devices, [&](const Device& device) {
        return device_traits[device.kind].trigger == Trigger::charged && !device.watched &&
               is_before_him(*world.rules, him, device.position, world.rules->minotaur.charge_to) &&
               has_clear_run(world.level, him.position, device.position, world.rules->hero.radius);
    });
    return cow == world.devices.end() ? nullptr : &*cow;
}

Position prey_of(const World& world, const Minotaur& him) {
    const Device* decoy = decoy_in_sight(world, him);
    return decoy != nullptr ? decoy->position : world.hero.position;
}

/// At his prey, or just beside one who hugs a wall, where the wider body can pass.
Vec aim_of(const World& world, const Minotaur& him) {
    const Position mark = settle(world.level, prey_of(world, him), world.rules->minotaur.radius);
    return mark == him.position ? him.heading : with_length(mark - him.position, tile_length);
}

/// Plays the charge out against a hero who only walks, one way, starting late after the lock.
bool escapes_by(const World& world, const Lane& lane, Vec heading, Tile way) {
    const Vec pace = with_length(direction_of(way), world.rules->hero.walk_speed);
    Position hero = world.hero.position;
    Position him = lane.from;
    for (Ticks tick = world.rules->fairness.reaction; him != lane.to; ++tick) {
        hero = slide(world.level, hero, pace, world.rules->hero.radius);
        if (is_dangerous(world, hero)) return false;
        // A tick early and a little wider than the truth, to be on the safe side.
        if (tick + 1 >= world.rules->minotaur.locked_for) him = him + charge_step(world, heading);
        if (within(hero, him, world.rules->minotaur.touch + tiles(0.03))) return false;
    }
    return true;
}

bool can_be_dodged(const World& world, Position from, Vec heading) {
    const Lane lane = trace_lane(world, from, heading, charge_ticks(world));
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            if (escapes_by(world, lane, heading, {x, y})) return true;
        }
    }
    return false;
}

/// A margin lets the hero step back without calling the charge off.
bool is_on_screen(const World& world, const Minotaur& him, Length margin = 0) {
    const Vec offset = him.position - world.hero.position;
    return std::abs(offset.x) + margin <= world.rules->fairness.on_screen.x &&
           std::abs(offset.y) + margin <= world.rules->fairness.on_screen.y;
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
    const MinotaurRules& rules = world.rules->minotaur;
    const Position hero = world.hero.position;
    const tuning::TemperRules& temper = world.rules->of(him.temper);
    if (him.warning < world.rules->fairness.least_warning) return false;
    if (decoy_in_sight(world, him) != nullptr)
        return him.taunt_cooldown == 0 && is_on_screen(world, him, tiles(0.8));
    return him.sees_hero && him.charge_cooldown == 0 && him.chase >= temper.chase_before_charge &&
           within(him.position, hero, rules.charge_to) &&
           !within(him.position, hero, rules.charge_from) &&
           (temper.charges_in_corridors || is_roomy(world.level, tile_of(hero)));
}

void cancel_charge(Minotaur& him) {
    enter(him, MinotaurState::hunt);
    him.charge_cooldown = seconds(1);
}

bool has_a_fair_line(const World& world, const Minotaur& him) {
    const Vec aim = aim_of(world, him);
    const Ticks to_hero =
        distance(him.position, prey_of(world, him)) / world.rules->minotaur.charge_speed;
    return !trace_lane(world, him.position, aim, to_hero - 2).obstacle &&
           can_be_dodged(world, him.position, aim);
}

void begin_wind_up(const World& world, Minotaur& him, Events& events) {
    enter(him, MinotaurState::wind_up);
    him.heading = aim_of(world, him);
    him.feints =
        temper_traits[him.temper].feints && !him.feinted && !holds(world, Relic::red_cloak);
    him.feinted = false;
    if (decoy_in_sight(world, him) != nullptr)
        him.taunt_cooldown = world.rules->things.between_taunts;
    events.add(EventKind::wound_up, him.position);
}

/// He breaks off just where the lane would lock, and then aims again in earnest if he can.
void feint(World& world, Minotaur& him, Events& events) {
    him.feinted = true;
    events.add(EventKind::feinted, him.position);
    if (him.sees_hero && has_a_fair_line(world, him)) {
        begin_wind_up(world, him, events);
    } else {
        cancel_charge(him);
    }
}

} // namespace

Length charge_length_of(const World& world) {
    const Length length = world.rules->minotaur.charge_length;
    return holds(world, Relic::red_cloak) ? length * world.rules->journey.cloak_per_cent / 100
                                          : length;
}

std::optional<Lane> charge_lane(const World& world) {
    if (!world.minotaur) return std::nullopt;
    const Minotaur& him = *world.minotaur;
    const bool charging = him.state == MinotaurState::charge;
    if (!state_traits[him.state].aiming) return std::nullopt;
    const Ticks left = charging ? charge_ticks(world) - him.state_ticks : charge_ticks(world);
    Lane lane = trace_lane(world, him.position, him.heading, left);
    lane.locked = charging || him.state_ticks >= lock_tick(world);
    return lane;
}

bool try_wind_up(World& world, Minotaur& him, Events& events) {
    if (!has_a_mind_to(world, him) || !has_a_fair_line(world, him)) return false;
    begin_wind_up(world, him, events);
    return true;
}

bool would_answer_taunt(const World& world) {
    if (!world.rules->switches.things || !world.minotaur) return false;
    const Minotaur& him = *world.minotaur;
    const Position hero = world.hero.position;
    const bool wants_room =
        temper_traits[him.temper].springs == Springs::unseen && !holds(world, Relic::red_cloak);
    return state_traits[him.state].on_foot && him.sees_hero && him.taunt_cooldown == 0 &&
           him.reeling == 0 && him.warning >= world.rules->fairness.least_warning &&
           within(him.position, hero, world.rules->things.taunt_to) &&
           !within(him.position, hero, world.rules->things.taunt_from) &&
           (!wants_room || is_roomy(world.level, tile_of(hero))) &&
           is_on_screen(world, him, tiles(0.8)) && has_a_fair_line(world, him);
}

void answer_taunt(World& world, Minotaur& him, Events& events) {
    if (world.hero.taunting == 0 || !would_answer_taunt(world)) return;
    world.hero.taunting = 0;
    // Counted from here too, or a wind-up that came to nothing could hold him for ever.
    him.taunt_cooldown = world.rules->things.between_taunts;
    events.add(EventKind::taunted, world.hero.position);
    begin_wind_up(world, him, events);
}

void wind_up(World& world, Minotaur& him, Events& events) {
    if (him.feints && him.state_ticks >= lock_tick(world)) {
        feint(world, him, events);
        return;
    }
    if (him.state_ticks <= lock_tick(world) && him.sees_hero) him.heading = aim_of(world, him);
    if (him.state_ticks == lock_tick(world) && world.rules->switches.things) {
        const Lane lane = trace_lane(world, him.position, him.heading, charge_ticks(world));
        him.hurtle_left = distance(lane.from, lane.to) + world.rules->minotaur.charge_speed;
    }
    if (him.state_ticks == lock_tick(world) && !can_be_dodged(world, him.position, him.heading)) {
        cancel_charge(him);
    } else if (him.state_ticks >= world.rules->minotaur.wind_up_for +
                                      world.rules->of(world.terms.difficulty).respite_for) {
        if (is_on_screen(world, him)) {
            enter(him, MinotaurState::charge);
            events.add(EventKind::charged, him.position);
        } else {
            cancel_charge(him);
        }
    }
}

void charge(World& world, Minotaur& him, Events& events) {
    him.charge_cooldown = world.rules->of(him.temper).between_charges;
    him.taunt_cooldown = world.rules->things.between_taunts;
    // What ended the lane may have rolled away or burnt since it was drawn. Past there he cannot
    // kill.
    if (him.hurtle_left == 0) him.reeling = world.rules->things.reel_for;
    him.hurtle_left = std::max(him.hurtle_left - world.rules->minotaur.charge_speed, 0);
    if (!hurtle_on(world, him, world.rules->minotaur.charge_speed, events) ||
        him.state_ticks < charge_ticks(world))
        return;
    if (terrain_traits[world.level.at(tile_of(him.position))].slick) {
        begin_tumble(world, him, MinotaurState::slide, events);
    } else {
        come_to_rest(him, world.rules->minotaur.skid_for);
    }
}

} // namespace asterion
