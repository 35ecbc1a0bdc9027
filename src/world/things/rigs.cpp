#include "things.hpp"

#include <algorithm>

namespace asterion {
namespace {

constexpr Length jar_radius = tiles(0.4);
constexpr Ticks between_rumbles = seconds(0.5);
constexpr Ticks between_sweeps = seconds(1);
/// A gate that finds no room to fall in this long stays up.
constexpr Ticks gate_gives_up = seconds(3);

/// Harms him if he is within reach and falls for it.
bool lands(World& world, const Rig& rig, Events& events) {
    Minotaur* him = quarry_of(world);
    if (him == nullptr || !rig.paid || !is_in_reach(*world.rules, rig, him->position) ||
        !falls_for(world, *him, snare_of(rig))) {
        return false;
    }
    strike(world, *him, rig.weapon, events);
    return true;
}

void menace_hero(World& world, const Rig& rig, Vec span, Outcome outcome, Events& events) {
    if (rig.loosed > world.rules->things.hurt_warning &&
        is_in_box(world.hero.position, rig.position, span, hero_hit_reach)) {
        hurt_hero(world, outcome, events);
    }
}

// Each `run_` function gives a rig its tick, and says whether it is still there afterwards.

bool run_cover(World& world, const Rig& cover, Events& events) {
    Minotaur* him = quarry_of(world);
    // A charge clears the edge of a cover, or a hero could stand safely behind one.
    if (him == nullptr || him->state == MinotaurState::charge) return true;
    if (!is_running(*him) || !lands(world, cover, events)) return true;
    if (is_at_large(world)) enter(*him, MinotaurState::caught);
    fall_into_pit(world, *him, cover.tile, events);
    jolt(world, him->position, events);
    return false;
}

/// With a pulley, what has missed him is tied again as it was.
bool haul_back(const World& world, Rig& rig, Events& events) {
    if (!rig.paid || !holds(world, Relic::pulley)) return false;
    rig.loosed = -1; // The tick that it is in makes this 0.
    show(world, Relic::pulley, events);
    return true;
}

bool run_gate(World& world, Rig& gate, Events& events) {
    if (world.level.at(gate.tile) != Terrain::gate) return false;
    if (lands(world, gate, events))
        return !change_gate(world, gate.tile, Terrain::broken_gate, events);
    if (gate.paid && gate.loosed < world.rules->things.gate_hangs) return true;
    if (haul_back(world, gate, events)) return true;
    return !change_gate(world, gate.tile, Terrain::shut_gate, events) &&
           gate.loosed < gate_gives_up;
}

bool run_axe(World& world, Rig& axe, Events& events) {
    const Ticks sweep_for = world.rules->things.sweep_for;
    if (axe.loosed % between_sweeps == 1) events.add(EventKind::axe_swept, axe.position);
    if (lands(world, axe, events)) return !change_terrain(world, axe.tile, Terrain::broken_axe);
    menace_hero(world, axe, axe.span, Outcome::cut, events);
    return axe.loosed < sweep_for || haul_back(world, axe, events);
}

void snap_wires(World& world, Position at, Events& events) {
    const auto wire = std::ranges::find_if(
        world.devices, [&](const Device& device) { return is_on_wire(device, at); });
    if (wire == world.devices.end()) return;
    const Position bell = wire->position;
    world.devices.erase(wire);
    events.add(EventKind::bell_rang, bell);
    jolt(world, bell, events);
}

bool run_jar(World& world, Rig& jar, Events& events) {
    if (jar.loosed % between_rumbles == 1) events.add(EventKind::jar_rolled, jar.position);
    const Position next =
        jar.position + scaled(jar.span, world.rules->things.jar_speed, tile_length);
    const Minotaur* him = quarry_of(world);
    const bool landed = lands(world, jar, events);
    const bool meets_him =
        landed || (him != nullptr && within(him->position, jar.position, tiles(0.8)));
    const std::optional<Tile> obstacle = obstacle_at(world.level, next, jar_radius);
    if (!meets_him && !obstacle) {
        jar.position = next;
        if (terrain_traits[world.level.at(tile_of(next))].brittle)
            smash_amphora(world, tile_of(next), events);
        snap_wires(world, next, events);
        menace_hero(world, jar, {}, Outcome::crushed, events);
        return true;
    }
    events.add(EventKind::jar_burst, jar.position);
    if (meets_him && !landed && jar.paid) events.add(EventKind::spoilt, jar.position, jar.weapon);
    const Tile tile = tile_of(jar.position);
    // A jar that has wounded him has given what was paid for.
    spill_oil(world, tile, jar.paid && !meets_him, jar.watched);
    if (world.level.at(tile) == Terrain::oil && meets_him)
        change_terrain(world, tile, Terrain::jar_shards);
    if (!meets_him) topple(world, *obstacle, jar.span, events);
    return false;
}

bool run_rig(World& world, Rig& rig, Events& events) {
    const Mechanism mechanism = weapon_traits[rig.weapon].mechanism;
    if (mechanism == Mechanism::walks) return run_talos(world, rig, events);
    if (rig.loosed == 0) {
        if (const Minotaur* him = quarry_of(world))
            keep_in_view(world, *him, rig.position, rig.in_view);
        return mechanism != Mechanism::trodden || run_cover(world, rig, events);
    }
    bool stays = false;
    switch (mechanism) {
    case Mechanism::drops: stays = run_gate(world, rig, events); break;
    case Mechanism::sweeps: stays = run_axe(world, rig, events); break;
    case Mechanism::rolls: stays = run_jar(world, rig, events); break;
    case Mechanism::burns: ignite(world, rig.tile); break;
    case Mechanism::trodden:
    case Mechanism::walks:
    case Mechanism::struck: break;
    }
    ++rig.loosed;
    return stays;
}

} // namespace

bool is_in_reach(const Rules& rules, const Rig& rig, Position at) {
    switch (weapon_traits[rig.weapon].mechanism) {
    case Mechanism::trodden: return within(at, rig.position, rules.things.cover_reach);
    case Mechanism::walks: return within(at, rig.position, rules.journey.talos_reach);
    case Mechanism::rolls: return within(at, rig.position, rules.things.hit_reach);
    case Mechanism::burns: return is_in_box(at, rig.position, rig.span, tiles(0.5));
    case Mechanism::drops:
    case Mechanism::sweeps: {
        // Wide before and behind it, but never through the walls that it hangs between.
        const Length deep = rules.things.hit_reach;
        const Vec reach{rig.span.x == 0 ? deep : rig.span.x, rig.span.y == 0 ? deep : rig.span.y};
        return is_in_box(at, rig.position, reach, 0);
    }
    case Mechanism::struck: break;
    }
    return false;
}

Course roll_of(const Arena& arena, const Rig& jar) {
    const Vec pace = scaled(jar.span, arena.rules.things.jar_speed, tile_length);
    Course course{.corners = {jar.position, jar.position}, .corner_count = 2};
    for (Position& end = course.corners[1]; pace != Vec{}; end = end + pace) {
        course.obstacle = obstacle_at(arena.level, end + pace, jar_radius);
        if (course.obstacle && course.obstacle != jar.tile) break;
    }
    return course;
}

Vec aim_of_jar(const World& world, const Rig& jar) {
    if (!world.minotaur || !is_coming(world)) return jar.span;
    const Position him = world.minotaur->position;
    const bool aimed = him != jar.position &&
                       within(him, jar.position, world.rules->things.jar_aim) &&
                       has_line_of_sight(world, jar.position, him);
    return aimed ? with_length(him - jar.position, tile_length) : jar.span;
}

void keep_in_view(const World& world, const Minotaur& him, Position at, Ticks& in_view) {
    const bool noticed = is_before_him(*world.rules, him, at, world.rules->minotaur.sight) &&
                         has_line_of_sight(world, him.position, at);
    in_view = noticed ? std::min(in_view + 1, world.rules->minotaur.wary_glance) : 0;
}

void release(World& world, Rig& rig, Events& events) {
    rig.loosed = 1;
    if (rig.paid) events.add(EventKind::released, rig.position, rig.weapon);
    if (rig.weapon == Weapon::fire) events.add(EventKind::ignited, rig.position);
    if (weapon_traits[rig.weapon].mechanism != Mechanism::rolls) return;
    if (rig.paid) rig.span = aim_of_jar(world, rig);
    change_terrain(world, rig.tile, Terrain::floor);
}

void jolt(World& world, Position at, Events& events) {
    jolt(world, at, world.rules->things.jolt_reach, events);
}

void jolt(World& world, Position at, Length reach, Events& events) {
    for (Rig& rig : world.rigs) {
        if (is_tied(rig.weapon) && rig.loosed == 0 && within(rig.position, at, reach)) {
            release(world, rig, events);
        }
    }
}

void run_rigs(World& world, Events& events) {
    for (std::size_t i = 0; i < world.rigs.size();) {
        // One rig can add others, which would move it.
        Rig rig = world.rigs[i];
        if (run_rig(world, rig, events)) {
            world.rigs[i++] = rig;
        } else {
            world.rigs.erase(world.rigs.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
}

} // namespace asterion
