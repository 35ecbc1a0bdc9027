#include "things.hpp"

#include <algorithm>

namespace asterion {
namespace {

bool is_within_cord(const World& world, const Rig& rig) {
    const int reach = world.rules->things.after_steps;
    bool near = false;
    each_tile_about(
        rig.tile, [&](Tile tile) { near |= steps_from_hero(world, tile).value_or(reach) < reach; });
    return near && is_in_box(rig.position, world.hero.position, world.rules->fairness.on_screen, 0);
}

/// Left to itself a jar takes the longest way that is open to it.
Vec longest_roll(const World& world, Rig jar) {
    Vec best;
    Length longest = -1;
    for (const Tile way : four_ways) {
        jar.span = direction_of(way);
        const Length length = distance(roll_of(arena_of(world), jar).corners[1], jar.position);
        if (length > longest) {
            best = jar.span;
            longest = length;
        }
    }
    return best;
}

void pay(World& world, Materials cost, int times) {
    Materials& held = world.hero.satchel.materials;
    held.rope = std::min(held.rope - times * cost.rope, world.rules->hero.most_materials);
    held.scrap = std::min(held.scrap - times * cost.scrap, world.rules->hero.most_materials);
}

Plan plan_to_arm(const World& world, const Rig& rig) {
    const Satchel& satchel = world.hero.satchel;
    const Materials cost = arming_cost(*world.rules, satchel, rig.weapon);
    return {.deed = Deed::arm,
            .refusal = satchel.materials.cover(cost) ? Refusal::none : Refusal::no_materials,
            .rig = rig,
            .cost = cost};
}

std::optional<Plan> plan_at(const World& world, Tile tile) {
    if (const Rig* rig = find_rig(world, tile)) {
        // Spilt oil cannot be taken back.
        if (rig->loosed > 0 || (!rig->watched && rig->weapon == Weapon::fire)) return std::nullopt;
        return Plan{.deed = rig->watched ? Deed::arm : Deed::disarm, .rig = *rig};
    }
    const std::optional<Weapon> weapon = weapon_of(world.level.at(tile));
    if (!weapon || weapon_traits[*weapon].device) return std::nullopt;
    return plan_to_arm(world, rig_at(world, tile, *weapon));
}

bool is_worth_a_walk(const World& world, Tile tile) {
    if (world.level.at(tile) == Terrain::floor || world.level.at(tile) == Terrain::rock)
        return false;
    const Rig* rig = find_rig(world, tile);
    if (terrain_traits[world.level.at(tile)].trodden_by_talos) {
        const auto talos = std::ranges::find(world.rigs, Weapon::talos, &Rig::weapon);
        if (talos != world.rigs.end() && talos->paid) rig = &*talos;
    }
    const std::optional<Weapon> weapon =
        rig != nullptr ? rig->weapon : weapon_of(world.level.at(tile));
    return weapon &&
           (rig != nullptr || world.hero.satchel.materials.cover(
                                  arming_cost(*world.rules, world.hero.satchel, *weapon))) &&
           spoiler_of(world, {*weapon, centre_of(tile)}) == Spoiler::none;
}

} // namespace

bool is_watching(const World& world) {
    return world.minotaur &&
           (world.minotaur->sees_hero || state_traits[world.minotaur->state].aiming);
}

bool sees_it_armed(const World& world) {
    return is_watching(world) && !holds(world, Relic::cap_of_hades);
}

Materials arming_cost(const Rules& rules, const Satchel& satchel, Weapon weapon) {
    Materials cost = rules.cost_of(weapon);
    if (is_tied(weapon) && !weapon_traits[weapon].device && holds(satchel, Relic::pulley))
        cost.rope = 0;
    return cost;
}

Rig rig_at(const World& world, Tile tile, Weapon weapon) {
    Rig rig{.weapon = weapon, .tile = tile, .position = centre_of(tile)};
    const Mechanism mechanism = weapon_traits[weapon].mechanism;
    if (mechanism == Mechanism::rolls) rig.span = longest_roll(world, rig);
    if (mechanism == Mechanism::sweeps || mechanism == Mechanism::drops) {
        const Crossing crossing = narrowest_crossing(world, tile);
        rig.position = crossing.middle;
        rig.span = crossing.span;
    }
    if (mechanism == Mechanism::drops) {
        const Rect gate = gate_at(world.level, tile);
        const bool across = gate.w == gate.h ? rig.span.x != 0 : gate.w > gate.h;
        rig.position = scaled(direction_of({2 * gate.x + gate.w, 2 * gate.y + gate.h}), 1, 2);
        rig.span = scaled(direction_of(across ? Tile{gate.w, 0} : Tile{0, gate.h}), 1, 2);
    }
    return rig;
}

const Rig* find_rig(const World& world, Tile tile) {
    const auto rig = std::ranges::find_if(world.rigs, [&](const Rig& each) {
        const Mechanism mechanism = weapon_traits[each.weapon].mechanism;
        if (mechanism == Mechanism::walks) return false;
        if (mechanism == Mechanism::drops)
            return is_in_box(centre_of(tile), each.position, each.span, 0);
        return each.tile == tile && (mechanism != Mechanism::rolls || each.loosed == 0);
    });
    return rig == world.rigs.end() ? nullptr : &*rig;
}

std::optional<Plan> plan_release(const World& world) {
    // Early, so that a press made too soon never starts work in his path.
    if (!world.minotaur || !is_coming(world)) return std::nullopt;
    const Position him = world.minotaur->position;
    const Rig* nearest = nullptr;
    for (const Rig& rig : world.rigs) {
        if (!is_tied(rig.weapon) || rig.loosed > 0 || !is_within_cord(world, rig)) continue;
        if (nearest == nullptr || distance(rig.position, him) < distance(nearest->position, him))
            nearest = &rig;
    }
    if (nearest == nullptr) return std::nullopt;
    return Plan{.deed = Deed::release, .rig = *nearest};
}

std::optional<Plan> plan_arming(const World& world) {
    if (const Rig* talos = talos_in_reach(world)) {
        return talos->paid ? Plan{.deed = Deed::arm, .rig = *talos} : plan_to_arm(world, *talos);
    }
    const Tile here = tile_of(world.hero.position);
    const std::optional<Plan> ahead = plan_at(world, here + step_of(world.hero.facing));
    return ahead ? ahead : plan_at(world, here);
}

void carry_out(World& world, const Plan& plan, Events& events) {
    if (!plan.rig) return;
    const Rig& planned = *plan.rig;
    auto rig = std::ranges::find_if(world.rigs, [&](const Rig& each) {
        return each.tile == planned.tile && each.weapon == planned.weapon && each.loosed == 0;
    });
    if (rig == world.rigs.end()) rig = world.rigs.insert(rig, planned);
    if (plan.deed == Deed::release) {
        release(world, *rig, events);
    } else if (plan.deed == Deed::disarm) {
        pay(world, arming_cost(*world.rules, world.hero.satchel, planned.weapon), -1);
        world.rigs.erase(rig);
        events.add(EventKind::disarmed, planned.position, planned.weapon);
    } else {
        pay(world, plan.cost, 1);
        rig->paid = true;
        rig->watched = sees_it_armed(world);
        if (is_tied(rig->weapon) && holds(world, Relic::pulley)) show(world, Relic::pulley, events);
        events.add(EventKind::armed, planned.position, planned.weapon);
    }
}

std::optional<Tile> nearest_weapon(const World& world) {
    if (!world.rules->switches.things || world.goal_open || !is_at_large(world))
        return std::nullopt;
    const DistanceField& field = *world.derived.to_hero;
    // It is asked in every tick that the thread is held, so it must not cost a huge map's size.
    constexpr int most_tiles_searched = 128 * 128;
    for (int i = 0; i < std::min(field.reached_count(), most_tiles_searched); ++i) {
        const Tile tile = field.reached(i);
        if (std::ranges::any_of(four_ways,
                                [&](Tile way) { return is_worth_a_walk(world, tile + way); }))
            return tile;
    }
    return std::nullopt;
}

} // namespace asterion
