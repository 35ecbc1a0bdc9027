#include "things.hpp"

#include <algorithm>

namespace asterion {
namespace {

Crossing crossing_of(const World& world, Tile tile, Tile axis) {
    const auto reach = [&](Tile way) {
        int count = 0;
        while (count < world.rules->device.longest_wire &&
               world.level.walkable(tile + way * (count + 1))) {
            ++count;
        }
        return count;
    };
    const int before = reach(axis * -1);
    const int after = reach(axis);
    const int width = before + 1 + after;
    return {width, centre_of(tile) + scaled(direction_of(axis), after - before, 2),
            scaled(direction_of(axis), width, 2)};
}

/// The tile that the hero faces, or his own when that is blocked.
Tile working_tile(const World& world) {
    const Tile here = tile_of(world.hero.position);
    const Tile ahead = here + step_of(world.hero.facing);
    return world.level.walkable(ahead) && !world.level.is_goal(ahead) ? ahead : here;
}

Refusal place_on_ground(const World& world, Device& trap) {
    const Tile tile = working_tile(world);
    trap.position = jaw_position(world, tile);
    return world.level.is_goal(tile) ? Refusal::no_room : Refusal::none;
}

Refusal place_across_passage(const World& world, Device& bell) {
    const Tile ahead = working_tile(world);
    bell.position = centre_of(ahead);
    // His own tile serves too, for a hero who stands in a doorway facing the room.
    for (const Tile tile : {ahead, tile_of(world.hero.position)}) {
        const Crossing crossing = narrowest_crossing(world, tile);
        if (crossing.width > world.rules->device.longest_wire) continue;
        bell.position = crossing.middle;
        bell.span = crossing.span;
        return Refusal::none;
    }
    return Refusal::no_passage;
}

Refusal place_by_throwing(const World& world, Device& missile) {
    const Tile here = tile_of(world.hero.position);
    Tile landing = here;
    // A flask is lobbed low, and breaks against what it meets, so that it can be aimed at a thing.
    const bool low = device_traits[missile.kind].trigger == Trigger::spilt;
    const int reach = low ? world.rules->things.flask_tiles : world.rules->device.throw_tiles;
    for (int i = 1; i <= reach; ++i) {
        const Tile tile = here + step_of(world.hero.facing) * i;
        if (!is_clear(world.level.at(tile)) || (low && !world.level.walkable(tile))) break;
        if (world.level.walkable(tile)) landing = tile;
    }
    missile.position = centre_of(landing);
    missile.span = missile.position - world.hero.position;
    const bool drowned =
        low && is_loud(world.level.at(landing)) && fuel_at(world, landing) == Fuel::none;
    return landing == here || drowned ? Refusal::no_room : Refusal::none;
}

Refusal place_on_column(const World& world, Device& deadfall) {
    const Tile here = tile_of(world.hero.position);
    // Measuring from a little way ahead prefers the column that he faces.
    const Position hands =
        world.hero.position + scaled(direction_of(step_of(world.hero.facing)), 1, 4);
    std::optional<Position> best;
    each_tile_about(here, [&](Tile tile) {
        const Position at = centre_of(tile);
        if (world.level.at(tile) == Terrain::column &&
            (!best || distance(at, hands) < distance(*best, hands))) {
            best = at;
        }
    });
    deadfall.position = best.value_or(centre_of(working_tile(world)));
    return best ? Refusal::none : Refusal::no_column;
}

bool is_crowded(const World& world, const Device& device) {
    return std::any_of(world.devices.begin(), world.devices.end(), [&](const Device& other) {
        return other.kind == device.kind && within(other.position, device.position, tiles(0.9));
    });
}

Refusal place(const World& world, Device& device) {
    Refusal refusal = Refusal::none;
    switch (device_traits[device.kind].placement) {
    case Placement::thrown: return place_by_throwing(world, device);
    case Placement::ground: refusal = place_on_ground(world, device); break;
    case Placement::passage: refusal = place_across_passage(world, device); break;
    case Placement::column: refusal = place_on_column(world, device); break;
    }
    return refusal == Refusal::none && is_crowded(world, device) ? Refusal::no_room : refusal;
}

/// The chosen kind from arm's length, and another kind only from underfoot, so that a bell can be
/// strung beside a trap. A chosen rattle is always thrown.
const Device* device_to_take(const World& world) {
    const Hero& hero = world.hero;
    const DeviceKind in_hand = device_in_hand(world);
    if (is_thrown(in_hand)) return nullptr;
    const Device* nearest = nullptr;
    for (const Device& device : world.devices) {
        const Length reach = device.kind == in_hand ? world.rules->device.reach : tiles(0.6);
        if (is_thrown(device.kind) || !within(device.position, hero.position, reach)) {
            continue;
        }
        if (nearest == nullptr ||
            distance(device.position, hero.position) < distance(nearest->position, hero.position)) {
            nearest = &device;
        }
    }
    return nearest;
}

bool is_full(const World& world, DeviceKind kind) {
    return world.hero.satchel.devices[index_of(kind)] >= world.rules->hero.most_devices;
}

} // namespace

Crossing narrowest_crossing(const World& world, Tile tile) {
    const Crossing level_way = crossing_of(world, tile, {1, 0});
    const Crossing upright = crossing_of(world, tile, {0, 1});
    return upright.width < level_way.width ? upright : level_way;
}

Position jaw_position(const World& world, Tile tile) {
    const Crossing crossing = narrowest_crossing(world, tile);
    return crossing.width == 2 ? crossing.middle : centre_of(tile);
}

Materials craft_cost(const World& world, DeviceKind kind) {
    Materials cost = world.rules->of(kind).cost;
    if (cost.scrap > 0 && cost.rope + cost.scrap > 1 && is_at_anvil(world)) --cost.scrap;
    return cost;
}

Refusal craft_refusal(const World& world, DeviceKind kind) {
    const Satchel& satchel = world.hero.satchel;
    if (world.terms.flight || !world.rules->has(kind)) return Refusal::no_crafting;
    if (is_full(world, kind)) return Refusal::satchel_full;
    if (!satchel.materials.cover(craft_cost(world, kind))) return Refusal::no_materials;
    return Refusal::none;
}

DeviceKind device_in_hand(const World& world) {
    const Hero& hero = world.hero;
    if (!world.rules->switches.things) return hero.satchel.chosen;
    const auto faced = weapon_of(world.level.at(tile_of(hero.position) + step_of(hero.facing)));
    return (faced ? weapon_traits[*faced].device : std::nullopt).value_or(hero.satchel.chosen);
}

Plan plan_use(const World& world) {
    const Hero& hero = world.hero;
    const bool arms = world.rules->switches.things && !world.terms.flight;
    if (const auto plan = arms ? plan_release(world) : std::nullopt) return *plan;
    if (const auto plan = arms ? plan_arming(world) : std::nullopt) return *plan;
    if (const auto plan = arms ? plan_visit(world) : std::nullopt) return *plan;
    if (const Device* device = device_to_take(world)) {
        return {.deed = Deed::take_back,
                .device = *device,
                .refusal = is_full(world, device->kind) ? Refusal::satchel_full : Refusal::none};
    }
    const DeviceKind kind = device_in_hand(world);
    const Tile ahead = tile_of(hero.position) + step_of(hero.facing);
    if (terrain_traits[world.level.at(ahead)].brittle) {
        return {.deed = Deed::smash, .device = {.kind = kind, .position = centre_of(ahead)}};
    }

    Plan plan{.deed = is_thrown(kind) ? Deed::throw_it : Deed::set,
              .device = {.kind = kind},
              .crafts_first = hero.satchel.devices[index_of(kind)] == 0};
    const Refusal misplaced = place(world, plan.device);
    if (plan.crafts_first) plan.refusal = craft_refusal(world, kind);
    if (plan.refusal == Refusal::none) plan.refusal = misplaced;
    return plan;
}

} // namespace asterion
