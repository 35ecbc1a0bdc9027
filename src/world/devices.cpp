#include "minotaur.hpp"

#include <algorithm>
#include <cstdlib>

namespace asterion {
namespace {

constexpr Ticks bell_swings_for = seconds(2);
constexpr Ticks between_rattles = seconds(0.5);

bool is_under(const Minotaur& him, const Device& trap) {
    return within(trap.position, him.position, tuning::device::jaw_reach);
}

bool is_fooled_by(const World& world, const Minotaur& him, const Device& trap) {
    return him.on_guard == 0 && suspicion_of(world, trap) == Suspicion::none;
}

bool temper_springs(const Minotaur& him, const Device& trap) {
    if (him.state == MinotaurState::charge || him.temper == Temper::proud) return true;
    return him.temper == Temper::wary && trap.in_view < tuning::minotaur::wary_glance;
}

void leave_scrap(World& world, const Device& trap, EventKind event, Events& events) {
    world.pickups.push_back({Material::scrap, tile_of(trap.position), true});
    events.add(event, trap.position, trap.kind);
}

// Each `run_` function gives a device its tick, and says whether it is still there afterwards.

bool run_jaw_trap(World& world, Minotaur& him, Device& trap, Events& events) {
    const bool noticed = is_before_him(him, trap.position, tuning::minotaur::sight) &&
                         has_line_of_sight(world.level, him.position, trap.position);
    trap.in_view = noticed ? std::min(trap.in_view + 1, tuning::minotaur::wary_glance) : 0;

    const bool charging = him.state == MinotaurState::charge;
    const bool running = charging || (him.state == MinotaurState::hunt && him.pause == 0);
    if (!running || !is_under(him, trap) || is_slack(world, trap)) return true;

    if (is_fooled_by(world, him, trap) && temper_springs(him, trap)) {
        leave_scrap(world, trap, EventKind::trap_sprung, events);
        if (temper_rules(him).held_for > 0) enter(him, MinotaurState::caught);
        wound(world, him, 1, events);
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

bool run_bell(Minotaur& him, Device& bell, Events& events) {
    const Vec offset = him.position - bell.position;
    const bool on_wire = std::abs(offset.x) <= std::abs(bell.span.x) + tiles(0.3) &&
                         std::abs(offset.y) <= std::abs(bell.span.y) + tiles(0.3);
    if (on_wire && bell.ringing == 0) {
        bell.ringing = bell_swings_for;
        him.marked = tuning::device::marked_for;
        events.add(EventKind::bell_rang, bell.position);
    }
    return true;
}

bool run_rattle(World& world, Minotaur* him, Device& rattle, Events& events) {
    const Ticks since_landing = ++rattle.age - tuning::device::flight_for;
    if (since_landing >= 0 && since_landing % between_rattles == 0) {
        events.add(EventKind::rattled, rattle.position);
        if (him != nullptr) hear_rattle(world, *him, tile_of(rattle.position), events);
    }
    return since_landing + 1 < tuning::device::rattles_for;
}

bool run_device(World& world, Device& device, Events& events) {
    Minotaur* him = world.minotaur && is_at_large(world) ? &*world.minotaur : nullptr;
    count_down(device.ringing);
    switch (device.kind) {
    case DeviceKind::jaw_trap: return him == nullptr || run_jaw_trap(world, *him, device, events);
    case DeviceKind::bell: return him == nullptr || run_bell(*him, device, events);
    case DeviceKind::rattle: return run_rattle(world, him, device, events);
    case DeviceKind::deadfall: break; // It waits for a charge.
    }
    return true;
}

} // namespace

bool is_slack(const World& world, const Device& trap) {
    return trap.kind == DeviceKind::jaw_trap &&
           within(trap.position, world.hero.position, tuning::device::slack_reach);
}

Suspicion suspicion_of(const World& world, const Device& trap) {
    if (trap.watched) return Suspicion::watched;
    if (!world.minotaur) return Suspicion::none;
    for (const Scar& scar : world.minotaur->scars) {
        if (within(scar.position, trap.position, tuning::minotaur::scar_reach)) {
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
        return device.kind == DeviceKind::jaw_trap && is_under(him, device);
    });
    if (trap == world.devices.end()) return;
    leave_scrap(world, *trap, EventKind::trap_wrecked, events);
    world.devices.erase(trap);
}

void drop_deadfall(World& world, Minotaur& him, Tile column, Events& events) {
    const auto rig = std::find_if(world.devices.begin(), world.devices.end(), [&](auto& device) {
        return device.kind == DeviceKind::deadfall && tile_of(device.position) == column;
    });
    if (rig == world.devices.end()) return;
    const bool lands = is_fooled_by(world, him, *rig);
    events.add(lands ? EventKind::trap_sprung : EventKind::trap_wrecked, rig->position, rig->kind);
    world.devices.erase(rig);
    if (lands) wound(world, him, tuning::device::deadfall_wounds, events);
}

} // namespace asterion
