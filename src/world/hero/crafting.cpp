#include "world/things/things.hpp"

#include <algorithm>

namespace asterion {
namespace {

/// Players press a key a moment before they let go of the direction.
constexpr Ticks press_waits = seconds(0.15);

void choose_device(World& world, const Command& command, Events& events) {
    Hero& hero = world.hero;
    if (!command.choose && command.cycle == 0) return;
    const Belt belt = belt_of(world);
    const auto kinds = static_cast<int>(belt.size());
    const auto place_of = [](DeviceKind kind) {
        return static_cast<int>(std::min(kind, DeviceKind::knot));
    };
    const bool named = command.choose && place_of(*command.choose) < kinds;
    const int place = place_of(named ? *command.choose : hero.satchel.chosen);
    const DeviceKind chosen = belt[(place + command.cycle + kinds) % kinds];
    if (chosen == hero.satchel.chosen) return;
    hero.satchel.chosen = chosen;
    hero.task = Task::none;
    events.add(EventKind::chose, hero.position, chosen);
}

void begin_task(Hero& hero, Task task, Events& events) {
    const bool crafts = task == Task::craft || task == Task::craft_to_use;
    hero.task = task;
    hero.task_ticks = 0;
    events.add(crafts ? EventKind::began_craft : EventKind::began_set, hero.position,
               hero.satchel.chosen);
}

bool refuse(const Hero& hero, Refusal refusal, Events& events) {
    if (refusal != Refusal::none) events.add(EventKind::refused, hero.position, refusal);
    return refusal != Refusal::none;
}

void lay_device(World& world, Device device, EventKind event, Events& events) {
    device.watched = sees_it_armed(world);
    --world.hero.satchel.devices[index_of(device.kind)];
    world.devices.push_back(device);
    events.add(event, device.position, device.kind);
}

void take_device(World& world, const Device& taken, Events& events) {
    world.devices.erase(std::find_if(world.devices.begin(), world.devices.end(), [&](auto& device) {
        return device.kind == taken.kind && device.position == taken.position;
    }));
    ++world.hero.satchel.devices[index_of(taken.kind)];
    events.add(EventKind::took_back, taken.position, taken.kind);
}

/// False if the hero must stop moving first.
bool try_use(World& world, Events& events) {
    Hero& hero = world.hero;
    const Plan plan = plan_use(world);
    if (refuse(hero, plan.refusal, events)) return true;
    if (plan.deed == Deed::release) {
        carry_out(world, plan, events);
    } else if (plan.deed == Deed::pray) {
        open_offer(world, tile_of(plan.device.position), events);
        hero.noise = 0;
    } else if (plan.deed == Deed::smash) {
        smash_amphora(world, tile_of(plan.device.position), events);
        hero.noise = world.rules->noise.amphora;
    } else if (plan.deed == Deed::throw_it && !plan.crafts_first) {
        lay_device(world, plan.device, EventKind::threw, events);
    } else if (hero.gait != Gait::still) {
        return false;
    } else if (plan.deed == Deed::unbar) {
        begin_task(hero, Task::unbar, events);
    } else if (plan.rig) {
        begin_task(hero, Task::arm, events);
    } else if (plan.crafts_first) {
        begin_task(hero, Task::craft_to_use, events);
    } else {
        begin_task(hero, plan.deed == Deed::set ? Task::set : Task::take_back, events);
    }
    return true;
}

bool try_craft(World& world, Events& events) {
    Hero& hero = world.hero;
    if (const std::optional<FreeDeed> deed = plan_free_deed(world)) {
        if (deed->verb != Verb::raise) {
            do_free_deed(world, *deed, events);
            return true;
        }
        if (hero.gait == Gait::still) begin_task(hero, Task::raise, events);
        return hero.gait == Gait::still;
    }
    if (refuse(hero, craft_refusal(world, hero.satchel.chosen), events)) return true;
    if (hero.gait != Gait::still) return false;
    begin_task(hero, Task::craft, events);
    return true;
}

void finish_craft(World& world, bool then_use, Events& events) {
    Satchel& satchel = world.hero.satchel;
    const DeviceKind kind = then_use ? device_in_hand(world) : satchel.chosen;
    if (refuse(world.hero, craft_refusal(world, kind), events)) return;
    const Materials cost = craft_cost(world, kind);
    satchel.materials.rope -= cost.rope;
    satchel.materials.scrap -= cost.scrap;
    ++satchel.devices[index_of(kind)];
    events.add(EventKind::crafted, world.hero.position, kind);
    if (then_use) try_use(world, events);
}

void finish_task(World& world, Events& events) {
    const Task task = std::exchange(world.hero.task, Task::none);
    if (task == Task::craft || task == Task::craft_to_use) {
        finish_craft(world, task == Task::craft_to_use, events);
        return;
    }
    if (task == Task::raise) {
        const std::optional<FreeDeed> deed = plan_free_deed(world);
        if (deed && deed->verb == Verb::raise) do_free_deed(world, *deed, events);
        return;
    }
    // The world has moved on meanwhile: the trap being lifted may have been wrecked.
    const Plan plan = plan_use(world);
    if (refuse(world.hero, plan.refusal, events) || plan.crafts_first) return;
    if (task == Task::set && plan.deed == Deed::set) {
        lay_device(world, plan.device, EventKind::set, events);
    } else if (task == Task::take_back && plan.deed == Deed::take_back) {
        take_device(world, plan.device, events);
    } else if (task == Task::unbar && plan.deed == Deed::unbar) {
        open_cell(world, tile_of(plan.device.position), events);
    } else if (task == Task::arm && plan.deed != Deed::release) {
        carry_out(world, plan, events);
    }
}

} // namespace

Ticks duration_of(Task task) {
    return duration_of(*rules_of(1), task);
}

Ticks duration_of(const Rules& rules, Task task) {
    const DeviceRules& work = rules.device;
    const std::array<Ticks, count_of<Task>> durations{0,
                                                      work.craft_for,
                                                      work.craft_for,
                                                      work.set_for,
                                                      work.take_for,
                                                      rules.things.arm_for,
                                                      rules.things.raise_for,
                                                      rules.things.raise_for};
    return durations[index_of(task)];
}

void work_devices(World& world, const Command& command, Events& events) {
    Hero& hero = world.hero;
    choose_device(world, command, events);
    if (hero.gait != Gait::still) hero.task = Task::none;

    count_down(hero.craft_pressed);
    count_down(hero.use_pressed);
    // No work in hand may swallow the press that would save the hero.
    if (command.use && plan_release(world)) hero.task = Task::none;
    if (hero.task == Task::none) {
        if (command.craft) hero.craft_pressed = press_waits;
        if (command.use) hero.use_pressed = press_waits;
        if (hero.use_pressed > 0) {
            if (try_use(world, events)) hero.use_pressed = hero.craft_pressed = 0;
        } else if (hero.craft_pressed > 0 && try_craft(world, events)) {
            hero.craft_pressed = 0;
        }
    } else if (hero.task == Task::craft && command.use) {
        hero.task = Task::craft_to_use;
    }

    if (hero.task == Task::none) return;
    if (hero.task == Task::craft || hero.task == Task::craft_to_use) {
        hero.noise = world.rules->noise.crafting;
        if (is_at_anvil(world)) {
            hero.noise = world.rules->things.anvil_noise;
            hero.task_ticks = duration_of(*world.rules, hero.task);
            events.add(EventKind::anvil_rang, hero.position);
        }
    }
    if (++hero.task_ticks >= duration_of(*world.rules, hero.task)) finish_task(world, events);
}

} // namespace asterion
