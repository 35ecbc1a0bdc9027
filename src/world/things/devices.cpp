#include "world/minotaur/minotaur.hpp"

#include <algorithm>
#include <cstdlib>

namespace asterion {
namespace {

constexpr Ticks bell_swings_for = seconds(2);
constexpr Ticks between_rattles = seconds(0.5);

bool is_under(const World& world, const Minotaur& him, const Device& trap) {
    return within(trap.position, him.position, world.rules->device.jaw_reach);
}

bool is_fooled_by(const World& world, const Minotaur& him, const Device& trap) {
    return him.on_guard == 0 && suspicion_of(world, trap) == Suspicion::none;
}

bool temper_springs(const World& world, const Minotaur& him, const Device& trap) {
    const Springs springs = temper_traits[him.temper].springs;
    if (him.state == MinotaurState::charge || springs == Springs::any) return true;
    return springs == Springs::unseen && trap.in_view < world.rules->minotaur.wary_glance;
}

void leave_scrap(World& world, const Device& trap, EventKind event, Events& events) {
    world.pickups.push_back({Material::scrap, tile_of(trap.position), true});
    events.add(event, trap.position, trap.kind);
}

// Each `run_` function gives a device its tick, and says whether it is still there afterwards.

bool run_jaw_trap(World& world, Minotaur& him, Device& trap, Events& events) {
    const bool noticed =
        is_before_him(*world.rules, him, trap.position, world.rules->minotaur.sight) &&
        has_line_of_sight(world, him.position, trap.position);
    trap.in_view = noticed ? std::min(trap.in_view + 1, world.rules->minotaur.wary_glance) : 0;

    const bool charging = him.state == MinotaurState::charge;
    const bool running = charging || (him.state == MinotaurState::hunt && him.pause == 0);
    if (!running || !is_under(world, him, trap) || is_slack(world, trap)) return true;

    if (is_fooled_by(world, him, trap) && temper_springs(world, him, trap)) {
        leave_scrap(world, trap, EventKind::trap_sprung, events);
        if (world.rules->of(him.temper).held_for > 0) enter(him, MinotaurState::caught);
        wound(world, him, world.rules->of(trap.kind).wounds, events);
        return false;
    }
    if (charging) {
        leave_scrap(world, trap, EventKind::trap_wrecked, events);
        return false;
    }
    enter(him, MinotaurState::wreck);
    events.add(EventKind::snorted, him.position);
    return true;
}

bool run_bell(const World& world, Minotaur& him, Device& bell, Events& events) {
    const Vec offset = him.position - bell.position;
    const bool on_wire = std::abs(offset.x) <= std::abs(bell.span.x) + tiles(0.3) &&
                         std::abs(offset.y) <= std::abs(bell.span.y) + tiles(0.3);
    if (on_wire && bell.ringing == 0) {
        bell.ringing = bell_swings_for;
        him.marked = world.rules->device.marked_for;
        events.add(EventKind::bell_rang, bell.position);
    }
    return true;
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
    Minotaur* him = world.minotaur && is_at_large(world) ? &*world.minotaur : nullptr;
    count_down(device.ringing);
    switch (device_traits[device.kind].trigger) {
    case Trigger::trodden: return him == nullptr || run_jaw_trap(world, *him, device, events);
    case Trigger::crossed: return him == nullptr || run_bell(world, *him, device, events);
    case Trigger::landed: return run_rattle(world, him, device, events);
    case Trigger::crashed: break; // It waits for a charge.
    }
    return true;
}

} // namespace

bool is_slack(const World& world, const Device& trap) {
    return is_trodden(trap.kind) &&
           within(trap.position, world.hero.position, world.rules->device.slack_reach);
}

Suspicion suspicion_of(const World& world, const Device& trap) {
    if (trap.watched) return Suspicion::watched;
    if (!world.minotaur) return Suspicion::none;
    for (const Scar& scar : world.minotaur->scars) {
        if (within(scar.position, trap.position, world.rules->minotaur.scar_reach)) {
            return Suspicion::blood;
        }
    }
    return Suspicion::none;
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
    const int wounds = world.rules->of(rig->kind).wounds;
    world.devices.erase(rig);
    if (lands) wound(world, him, wounds, events);
}

} // namespace asterion
