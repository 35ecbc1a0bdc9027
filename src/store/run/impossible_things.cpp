#include "audit.hpp"

#include <algorithm>
#include <cstdlib>

namespace asterion::store {
namespace {

/// As long as a tile, but for rounding. Anything else would crawl, or leap through walls.
bool is_a_direction(Vec way) {
    return std::abs(length_of(way) - tile_length) < tile_length / 10;
}

bool is_later_ground(Terrain terrain) {
    return terrain_traits[terrain].since > 1;
}

bool holds_things(const World& world) {
    const std::optional<Minotaur>& him = world.minotaur;
    return !world.rigs.empty() || !world.flames.empty() || world.hero.task >= Task::arm ||
           world.hero.shoved > 0 || world.hero.hidden ||
           std::ranges::any_of(world.level.terrain.cells(), is_later_ground) ||
           std::ranges::any_of(world.tile_states, is_later_ground, &TileState::becomes) ||
           (him &&
            (him->state >= MinotaurState::stumble || !him->armour.empty() || him->blow_left > 0));
}

void audit_rig(const World& world, const Rig& rig, Audit& audit) {
    const WeaponTraits& traits = weapon_traits[rig.weapon];
    audit.require(world.level.terrain.contains(tile_of(rig.position)), "a rig is off the grid");
    audit.require(!traits.device || is_tied(rig.weapon), "a device is among the rigs");
    audit.require(rig.loosed == 0 || is_tied(rig.weapon), "a rig was released, but never tied");
    audit.range("a rig's span", length_of(rig.span), 0, tiles(32));
    audit.require(traits.mechanism != Mechanism::rolls || is_a_direction(rig.span),
                  "a jar has no way to roll");
    audit.require(traits.mechanism != Mechanism::walks || is_a_direction(rig.span),
                  "Talos has no way to walk");
}

void audit_flames(const World& world, Audit& audit) {
    if (world.flames.empty()) return;
    Mask lit(world.level.terrain.width(), world.level.terrain.height());
    for (const Flame& flame : world.flames) {
        const TerrainTraits& ground = terrain_traits[world.level.at(flame.tile)];
        audit.require(ground.walkable || ground.fuel != Fuel::none,
                      "a flame is on what cannot burn");
        audit.require(lit[flame.tile] == 0, "a tile burns twice");
        lit[flame.tile] = 1;
        audit.range("a flame's age", flame.age, 0, world.rules->things.burns_for);
    }
}

void audit_blow(const World& world, const Minotaur& him, Audit& audit) {
    for (const Harm harm : every<Harm>) {
        const int met = him.met.counts[index_of(harm)];
        audit.range("his armour against one harm", std::ranges::count(him.armour, harm), 0, 1);
        audit.range("a harm that he has met", met, 0, him.blow_left > 0 ? 1 : 0);
        audit.range("the wounds of one harm in a blow", std::ranges::count(him.blow, harm, harm_of),
                    0, met);
    }
    audit.range("the pieces torn from him", him.torn, 0, 8); // Each multiplies his speed.
    audit.range("blow_left", him.blow_left, 0,
                world.rules->things.blow_for + world.rules->journey.net_holds);
    const bool tumbles = him.state == MinotaurState::stumble || him.state == MinotaurState::slide;
    audit.require(!tumbles || is_a_direction(him.heading), "he tumbles in no direction");
}

} // namespace

void audit_things(const World& world, Audit& audit) {
    audit.require(world.rules->switches.things || !holds_things(world),
                  "it holds things that its rules lack");
    audit.range("the hero's shove", length_of(world.hero.shove), 0, tile_length);
    for (const Rig& rig : world.rigs) {
        audit_rig(world, rig, audit);
    }
    audit_flames(world, audit);
    if (world.minotaur) audit_blow(world, *world.minotaur, audit);
}

} // namespace asterion::store
