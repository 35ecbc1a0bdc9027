#include "things.hpp"

#include <algorithm>

/// The bronze giant of the Foundry: a rig that walks its track, and is paid for by its nail.
namespace asterion {
namespace {

constexpr Length tread_reach = tiles(0.6);
constexpr std::size_t most_giants = 8;

/// Straight on where he can, then right, then left, and back only from a dead end.
void choose_step(const Level& level, Rig& talos) {
    const Tile ahead = step_of(facing_of(talos.span));
    const Tile right{-ahead.y, ahead.x};
    for (const Tile way : {ahead, right, right * -1, ahead * -1}) {
        if (!terrain_traits[level.at(talos.tile + way)].trodden_by_talos) continue;
        talos.tile = talos.tile + way;
        talos.span = direction_of(way);
        return;
    }
}

void walk_round(World& world, Rig& talos, Events& events) {
    const Length speed = world.rules->journey.talos_speed;
    const Vec left = centre_of(talos.tile) - talos.position;
    if (!within(left, {}, speed)) {
        talos.position = talos.position + with_length(left, speed);
        return;
    }
    talos.position = centre_of(talos.tile);
    choose_step(world.level, talos);
    if (talos.position != centre_of(talos.tile))
        events.add(EventKind::talos_stepped, talos.position);
}

void tread_on_all(World& world, const Rig& talos, Events& events) {
    const Position hero = world.hero.position;
    if (terrain_traits[world.level.at(tile_of(hero))].trodden_by_talos &&
        within(hero, talos.position, tread_reach) && dot(hero - talos.position, talos.span) > 0 &&
        world.tick >= world.rules->things.hurt_warning) {
        hurt_hero(world, Outcome::crushed, events);
    }
    dissolve_within(world, talos.position, tread_reach, events);
    Minotaur* him = quarry_of(world);
    if (him == nullptr || !state_traits[him->state].on_foot || him->sure_footed > 0 ||
        !within(him->position, talos.position, tread_reach)) {
        return;
    }
    enter(*him, MinotaurState::stunned);
    him->sure_footed = world.rules->things.sure_footed_for;
    events.add(EventKind::crashed, talos.position);
}

} // namespace

void raise_talos(World& world) {
    world.level.terrain.each_tile([&](Tile tile) {
        if (world.level.at(tile) != Terrain::plinth || world.rigs.size() == most_giants) return;
        world.rigs.push_back({Weapon::talos, tile, centre_of(tile), {tile_length, 0}, false});
    });
}

const Rig* talos_in_reach(const World& world) {
    const auto talos = std::ranges::find_if(world.rigs, [&](const Rig& rig) {
        return rig.weapon == Weapon::talos && (!rig.paid || rig.watched) &&
               within(rig.position, world.hero.position, world.rules->journey.nail_reach) &&
               in_view(world, tile_of(rig.position));
    });
    return talos == world.rigs.end() ? nullptr : &*talos;
}

bool run_talos(World& world, Rig& talos, Events& events) {
    Minotaur* him = quarry_of(world);
    if (him != nullptr && talos.paid && is_in_reach(*world.rules, talos, him->position) &&
        has_line_of_sight(world, talos.position, him->position) &&
        falls_for(world, *him, snare_of(talos))) {
        events.add(EventKind::talos_fell, talos.position);
        change_terrain(world, tile_of(talos.position), Terrain::fallen_talos);
        strike(world, *him, Weapon::talos, events);
        return false;
    }
    // He halts for a hand on his nail, or nobody could draw it.
    const Rig* handled = world.hero.task == Task::arm ? talos_in_reach(world) : nullptr;
    if (handled != nullptr && handled->position == talos.position) return true;
    walk_round(world, talos, events);
    tread_on_all(world, talos, events);
    return true;
}

} // namespace asterion
