#include "world/overlap.hpp"
#include "world/things/things.hpp"

#include <algorithm>
#include <cstdlib>

namespace asterion {
namespace {

/// How far ahead an armed thing can bend a stumble or a slide.
constexpr Length bends_within = tiles(8);

bool is_brittle(Terrain terrain) {
    return terrain_traits[terrain].brittle;
}

bool stops_a_hurtle(Terrain terrain) {
    return !is_walkable(terrain) && !is_brittle(terrain);
}

bool can_be_armed(Terrain terrain) {
    return stops_a_hurtle(terrain) && weapon_of(terrain);
}

void strike_rigged_thing(World& world, Minotaur& him, Tile obstacle, Events& events) {
    const auto rig = std::ranges::find(world.rigs, obstacle, &Rig::tile);
    if (rig == world.rigs.end() || is_tied(rig->weapon)) return;
    const Snare snare = snare_of(*rig);
    world.rigs.erase(rig);
    if (!falls_for(world, him, snare)) {
        events.add(EventKind::spoilt, snare.position, snare.weapon);
        return;
    }
    change_terrain(world, obstacle, weapon_traits[snare.weapon].broken.value_or(Terrain::rubble));
    strike(world, him, snare.weapon, events);
}

void crash(World& world, Minotaur& him, Tile obstacle, Events& events) {
    const TerrainTraits& thing = terrain_traits[world.level.at(obstacle)];
    enter(him, MinotaurState::stunned);
    events.add(EventKind::crashed, him.position + scaled(him.heading, 1, 2));
    if (thing.broken) {
        change_terrain(world, obstacle, *thing.broken);
        events.add(EventKind::column_fell, centre_of(obstacle));
        drop_deadfall(world, him, obstacle, events);
    }
    if (!world.rules->switches.things) return;
    strike_rigged_thing(world, him, obstacle, events);
    if (thing.hollow) {
        fall_into_pit(world, him, obstacle, events);
    } else {
        topple(world, obstacle, him.heading, events);
    }
    jolt(world, him.position, events);
    if (!holds(world, Relic::earth_shaker)) return;
    jolt(world, him.position, world.rules->journey.quake_reach, events);
    dissolve_within(world, him.position, world.rules->journey.quake_reach, events);
}

} // namespace

std::optional<Tile> obstacle_at(const Level& level, Position at, Length radius) {
    const std::optional<Tile> any = overlapped(level, at, radius, stops_a_hurtle);
    if (!any) return std::nullopt;
    // Of two things that he grazes, it is the one that can hurt him that counts.
    const Tile hit = overlapped(level, at, radius, can_be_armed).value_or(*any);
    // Of a channel's many tiles, it is the one that he meets squarely.
    for (const Tile way : four_ways) {
        const Tile square = tile_of(at) + way;
        if (level.at(hit) == Terrain::molten && level.at(square) == Terrain::molten &&
            overlaps(square, at, radius))
            return square;
    }
    return hit;
}

bool hurtle_on(World& world, Minotaur& him, Length speed, Events& events) {
    const Length radius = world.rules->minotaur.radius;
    const Position next = him.position + scaled(him.heading, speed, tile_length);
    if (const std::optional<Tile> obstacle = obstacle_at(world.level, next, radius)) {
        crash(world, him, *obstacle, events);
        return false;
    }
    if (would_leave_heart(world, him, next)) {
        come_to_rest(him, world.rules->minotaur.skid_for);
        return false;
    }
    while (const auto amphora = overlapped(world.level, next, radius, is_brittle)) {
        smash_amphora(world, *amphora, events);
    }
    stride_to(world, him, next, speed, events);
    return true;
}

Hurtle tumble_from(const Arena& arena, MinotaurState state, Position from, Vec heading) {
    const ThingRules& rules = arena.rules.things;
    const Vec axis = direction_of(step_of(facing_of(heading)));
    Hurtle hurtle{state, from, axis,
                  state == MinotaurState::stumble ? rules.stumble_length : rules.slide_beyond};
    // The farthest, so that he passes through the rest on his way to it.
    std::int64_t farthest = tiles(0.5);
    each_snare(arena, [&](const Snare& snare) {
        const Vec to = snare.position - from;
        const std::int64_t along = dot(to, axis) / tile_length;
        if (snare.weapon == Weapon::fire || along <= farthest || along > bends_within ||
            std::abs(cross(to, axis)) / tile_length > rules.bend) {
            return;
        }
        farthest = along;
        hurtle.heading = with_length(to, tile_length);
    });
    return hurtle;
}

Length left_to_tumble(const Arena& arena, Position at, Length left) {
    const ThingRules& rules = arena.rules.things;
    left = std::max(left - rules.tumble_speed, 0);
    return terrain_traits[arena.level.at(tile_of(at))].slick ? std::max(left, rules.slide_beyond)
                                                             : left;
}

void begin_tumble(World& world, Minotaur& him, MinotaurState state, Events& events) {
    const Hurtle hurtle = tumble_from(arena_of(world), state, him.position, him.heading);
    enter(him, state);
    him.heading = hurtle.heading;
    him.hurtle_left = hurtle.left;
    him.reeling = world.rules->things.reel_for;
    events.add(state == MinotaurState::stumble ? EventKind::tripped : EventKind::slid,
               him.position);
}

void tumble(World& world, Minotaur& him, Events& events) {
    const ThingRules& rules = world.rules->things;
    him.reeling = rules.reel_for;
    // Otherwise a hero who stood in oil could never be reached.
    him.sure_footed = rules.sure_footed_for;
    if (!hurtle_on(world, him, rules.tumble_speed, events)) return;
    him.hurtle_left = left_to_tumble(arena_of(world), him.position, him.hurtle_left);
    if (him.hurtle_left == 0) come_to_rest(him, rules.reel_for);
}

void tread(World& world, Minotaur& him, Events& events) {
    const Tile tile = tile_of(him.position);
    const TerrainTraits& ground = terrain_traits[world.level.at(tile)];
    if (ground.trampled) {
        change_terrain(world, tile, *ground.trampled);
        events.add(EventKind::trampled, centre_of(tile));
    }
    if (him.tramples == tile || him.state != MinotaurState::search) him.tramples.reset();
    if (ground.slick && him.state == MinotaurState::hunt && him.pause == 0 &&
        him.sure_footed == 0 && temper_traits[him.temper].slips) {
        begin_tumble(world, him, MinotaurState::slide, events);
    }
}

void fall_into_pit(World& world, Minotaur& him, Tile pit, Events& events) {
    change_terrain(world, pit, Terrain::filled_pit);
    him.position = him.waypoint = centre_of(pit);
    events.add(EventKind::fell_in_pit, him.position);
}

} // namespace asterion
