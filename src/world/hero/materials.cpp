#include "world/things/things.hpp"

#include <algorithm>

namespace asterion {
namespace {

Materials trap_cost(const World& world) {
    return world.rules->of(DeviceKind::jaw_trap).cost;
}

template <class Store>
auto&& amount_of(Store&& materials, Material material) {
    return material == Material::rope ? materials.rope : materials.scrap;
}

bool carries(const Hero& hero, DeviceKind kind) {
    return hero.satchel.devices[index_of(kind)] > 0;
}

bool wounds(const World& world, DeviceKind kind) {
    return world.rules->of(kind).wounds > 0;
}

bool has_trap_to_hand(const World& world) {
    const Hero& hero = world.hero;
    return carries(hero, DeviceKind::jaw_trap) || hero.satchel.materials.cover(trap_cost(world));
}

/// What is in hand, and on ground that can be reached.
Materials obtainable(const World& world) {
    Materials total = world.hero.satchel.materials;
    for (const Pickup& pickup : world.pickups) {
        if (total.cover(trap_cost(world))) break;
        if (world.derived.to_goal->at(pickup.tile) > 0) ++amount_of(total, pickup.material);
    }
    return total;
}

bool has_reachable_trap(const World& world) {
    return std::any_of(world.devices.begin(), world.devices.end(), [&](const Device& device) {
        return device.kind == DeviceKind::jaw_trap &&
               world.derived.to_goal->at(tile_of(device.position)) > 0;
    });
}

/// Whatever is armed can be taken back or spent, so counting it strands nobody.
bool has_armed_thing(const World& world) {
    const std::optional<Rect> heart =
        world.minotaur && world.minotaur->at_bay ? world.level.heart : std::nullopt;
    bool armed = false;
    each_snare(arena_of(world), [&](const Snare& snare) {
        if (heart && !heart->contains(tile_of(snare.position))) return; // He will never meet it.
        each_tile_about(tile_of(snare.position),
                        [&](Tile tile) { armed |= world.derived.to_goal->at(tile) > 0; });
    });
    return armed && world.rules->switches.things;
}

} // namespace

void collect_pickups(World& world, Events& events) {
    Hero& hero = world.hero;
    for (auto pickup = world.pickups.begin(); pickup != world.pickups.end();) {
        const Position at = centre_of(pickup->tile);
        if (!pickup->seen &&
            within(at, hero.position, world.rules->hero.visit_radius * tile_length)) {
            pickup->seen = in_view(world, pickup->tile);
        }
        std::int32_t& held = amount_of(hero.satchel.materials, pickup->material);
        if (within(at, hero.position, world.rules->hero.pickup_reach) &&
            held < world.rules->hero.most_materials) {
            ++held;
            events.add(EventKind::picked_up, at, pickup->material);
            pickup = world.pickups.erase(pickup);
        } else {
            ++pickup;
        }
    }
}

void drop(World& world, Materials materials, Tile tile) {
    for (const Material material : every<Material>) {
        world.pickups.insert(world.pickups.end(), amount_of(materials, material),
                             {material, tile, true});
    }
}

void smash_amphora(World& world, Tile tile, Events& events) {
    change_terrain(world, tile,
                   terrain_traits[world.level.at(tile)].broken.value_or(Terrain::floor));
    events.add(EventKind::amphora_broke, centre_of(tile));
    if (world.terms.flight || !world.random.chance(world.rules->device.amphora_holds_per_cent))
        return;
    world.pickups.push_back({world.random.chance(50) ? Material::rope : Material::scrap, tile});
}

bool can_make_a_trap(const World& world) {
    return carries(world.hero, DeviceKind::jaw_trap) || has_reachable_trap(world) ||
           has_armed_thing(world) || obtainable(world).cover(trap_cost(world));
}

void restock(World& world) {
    Ticks& shortage = world.director.shortage;
    if (world.goal_open || !is_at_large(world) || can_make_a_trap(world)) {
        shortage = 0;
        return;
    }
    if (++shortage < world.rules->device.restock_after) return;
    // Only what one trap lacks, and far apart, so that wasting materials never pays.
    const Materials have = obtainable(world);
    for (const Material material : {Material::rope, Material::scrap}) {
        for (int n = amount_of(have, material); n < amount_of(trap_cost(world), material); ++n) {
            world.pickups.push_back({material, far_tile(world, world.rules->device.restock_steps)});
        }
    }
}

std::optional<Tile> nearest_lacking(const World& world) {
    if (world.goal_open || !is_at_large(world) || has_trap_to_hand(world)) return std::nullopt;
    const Materials& have = world.hero.satchel.materials;
    std::optional<Tile> nearest;
    int least = DistanceField::unlimited;
    for (const Pickup& pickup : world.pickups) {
        if (amount_of(have, pickup.material) >= amount_of(trap_cost(world), pickup.material))
            continue;
        const int steps = steps_from_hero(world, pickup.tile).value_or(least);
        if (steps < least) {
            nearest = pickup.tile;
            least = steps;
        }
    }
    return nearest;
}

Objective objective_of(const World& world) {
    if (world.goal_open) return Objective::escape;
    if (!is_at_large(world)) return Objective::follow;
    if (is_awaited_in_heart(world) && has_trap_to_hand(world)) return Objective::seek_heart;
    const auto is_trap = [&](const Device& device) { return wounds(world, device.kind); };
    if (std::ranges::any_of(world.devices, is_trap) || has_armed_thing(world))
        return Objective::lure;
    const auto is_held = [&](DeviceKind kind) {
        const bool affords = world.rules->switches.things &&
                             world.hero.satchel.materials.cover(world.rules->of(kind).cost);
        return wounds(world, kind) && (carries(world.hero, kind) || affords);
    };
    const bool armed =
        has_trap_to_hand(world) || std::ranges::any_of(world.rules->devices(), is_held);
    return armed ? Objective::set_trap : Objective::gather;
}

} // namespace asterion
