#include "things.hpp"

#include <algorithm>

namespace asterion {
namespace {

constexpr Ticks bell_swings_for = seconds(2);
constexpr Ticks between_rattles = seconds(0.5);

bool is_under(const World& world, const Minotaur& him, const Device& trap) {
    return within(trap.position, him.position, world.rules->device.jaw_reach);
}

bool is_fooled_by(const World& world, const Minotaur& him, const Device& trap) {
    const std::optional<Snare> snare = snare_of(trap);
    return snare && falls_for(world, him, *snare);
}

void spring(World& world, Minotaur& him, DeviceKind kind, Events& events) {
    const std::optional<Weapon> weapon = weapon_of(kind);
    if (world.rules->switches.things && weapon) {
        strike(world, him, *weapon, events);
        return;
    }
    if (is_trodden(kind) && world.rules->of(him.temper).held_for > 0)
        enter(him, MinotaurState::caught);
    wound(world, him, world.rules->of(kind).wounds, events);
}

void leave_scrap(World& world, const Device& trap, EventKind event, Events& events) {
    world.pickups.push_back({Material::scrap, tile_of(trap.position), true});
    events.add(event, trap.position, trap.kind);
}

// Each `run_` function gives a device its tick, and says whether it is still there afterwards.

bool run_jaw_trap(World& world, Minotaur& him, Device& trap, Events& events) {
    keep_in_view(world, him, trap.position, trap.in_view);
    if (!is_running(him) || !is_under(world, him, trap) || is_slack(world, trap) ||
        has_met(him, Weapon::jaw_trap))
        return true;
    if (is_fooled_by(world, him, trap)) {
        leave_scrap(world, trap, EventKind::trap_sprung, events);
        spring(world, him, trap.kind, events);
        if (holds(world, Relic::double_spring) && is_at_large(world)) {
            begin_tumble(world, him, MinotaurState::stumble, events);
            show(world, Relic::double_spring, events);
        }
        return false;
    }
    // With nobody to chase he has his eyes on the ground, and steps over it.
    if (world.rules->switches.things && !is_after_hero(world)) return true;
    if (state_traits[him.state].hurtling) {
        leave_scrap(world, trap, EventKind::trap_wrecked, events);
        return false;
    }
    enter(him, MinotaurState::wreck);
    events.add(EventKind::snorted, him.position);
    return true;
}

bool run_bell(World& world, Minotaur& him, Device& bell, Events& events) {
    if (!is_on_wire(bell, him.position)) return true;
    const bool lasts = holds(world, Relic::gut_string);
    const bool trips =
        world.rules->switches.things && is_running(him) && !(lasts && bell.ringing > 0);
    if (bell.ringing == 0 || trips) {
        bell.ringing = bell_swings_for;
        him.marked = world.rules->device.marked_for;
        events.add(EventKind::bell_rang, bell.position);
    }
    if (!trips) return true;
    begin_tumble(world, him, MinotaurState::stumble, events);
    jolt(world, bell.position, events);
    if (lasts) bell.ringing = world.rules->journey.gut_rests;
    return lasts;
}

bool run_flask(World& world, Device& flask, Events& events) {
    if (++flask.age < world.rules->device.flight_for) return true;
    events.add(EventKind::flask_broke, flask.position);
    spill_oil(world, tile_of(flask.position), true, flask.watched);
    return false;
}

bool run_ember(World& world, Device& ember, Events& events) {
    if (++ember.age < world.rules->device.flight_for) return true;
    const Tile landing = tile_of(ember.position);
    events.add(EventKind::ignited, ember.position);
    ignite(world, landing, false, true);
    for (const Tile way : four_ways) {
        ignite(world, landing + way, false, true);
    }
    return false;
}

bool run_cow(World& world, const Minotaur& him, const Device& cow, Events& events) {
    if (!is_running(him) || !is_under(world, him, cow)) return true;
    events.add(EventKind::cow_broke, cow.position);
    return false;
}

bool run_net(World& world, Minotaur& him, const Device& net, Events& events) {
    const bool dragged = is_running(him) || state_traits[him.state].held;
    if (!dragged || !within(net.position, him.position, world.rules->things.hit_reach) ||
        !is_after_hero(world))
        return true;
    enter(him, MinotaurState::caught);
    him.pause = world.rules->journey.net_holds;
    if (him.blow_left > 0)
        him.blow_left = world.rules->things.blow_for + world.rules->journey.net_holds;
    events.add(EventKind::netted, him.position);
    return false;
}

bool run_rattle(World& world, Minotaur* him, Device& rattle, Events& events) {
    const Ticks since_landing = ++rattle.age - world.rules->device.flight_for;
    if (since_landing >= 0 && since_landing % between_rattles == 0) {
        events.add(EventKind::rattled, rattle.position);
        if (him != nullptr) hear_rattle(world, *him, tile_of(rattle.position), events);
    }
    return since_landing + 1 < world.rules->device.rattles_for;
}

bool run_device(World& world, Device& device, Events& events) {
    Minotaur* him = quarry_of(world);
    count_down(device.ringing);
    switch (device_traits[device.kind].trigger) {
    case Trigger::trodden: return him == nullptr || run_jaw_trap(world, *him, device, events);
    case Trigger::crossed: return him == nullptr || run_bell(world, *him, device, events);
    case Trigger::landed: return run_rattle(world, him, device, events);
    case Trigger::spilt: return run_flask(world, device, events);
    case Trigger::knotted: return ++device.age < world.rules->journey.knot_lasts;
    case Trigger::charged: return him == nullptr || run_cow(world, *him, device, events);
    case Trigger::tangled: return him == nullptr || run_net(world, *him, device, events);
    case Trigger::kindled: return run_ember(world, device, events);
    case Trigger::crashed: break; // It waits for a charge.
    }
    return true;
}

} // namespace

const Device* find_knot(const World& world) {
    const auto knot = std::ranges::find_if(world.devices, [](const Device& device) {
        return device_traits[device.kind].trigger == Trigger::knotted;
    });
    return knot == world.devices.end() ? nullptr : &*knot;
}

bool is_slack(const World& world, const Device& trap) {
    return is_trodden(trap.kind) &&
           within(trap.position, world.hero.position, world.rules->device.slack_reach);
}

Suspicion suspicion_of(const World& world, const Device& trap) {
    switch (spoiler_of(world, {.position = trap.position, .watched = trap.watched})) {
    case Spoiler::watched: return Suspicion::watched;
    case Spoiler::blood: return Suspicion::blood;
    default: return Suspicion::none;
    }
}

void run_devices(World& world, Events& events) {
    for (auto device = world.devices.begin(); device != world.devices.end();) {
        device = run_device(world, *device, events) ? device + 1 : world.devices.erase(device);
    }
}

void wreck_trap(World& world, const Minotaur& him, Events& events) {
    const auto trap = std::find_if(world.devices.begin(), world.devices.end(), [&](auto& device) {
        return is_trodden(device.kind) && is_under(world, him, device);
    });
    if (trap == world.devices.end()) return;
    leave_scrap(world, *trap, EventKind::trap_wrecked, events);
    world.devices.erase(trap);
}

void drop_deadfall(World& world, Minotaur& him, Tile column, Events& events) {
    const auto rig = std::find_if(world.devices.begin(), world.devices.end(), [&](auto& device) {
        return device_traits[device.kind].trigger == Trigger::crashed &&
               tile_of(device.position) == column;
    });
    if (rig == world.devices.end()) return;
    const bool lands = is_fooled_by(world, him, *rig);
    events.add(lands ? EventKind::trap_sprung : EventKind::trap_wrecked, rig->position, rig->kind);
    const DeviceKind kind = rig->kind;
    world.devices.erase(rig);
    if (lands) spring(world, him, kind, events);
}

} // namespace asterion
