#pragma once

#include "asterion/world/foresight.hpp"
#include "stagecraft.hpp"

#include <gmock/gmock.h>

/// Setting a scene with things in it.
namespace asterion::test {

inline constexpr Command press_use{.use = true};
inline constexpr Command press_craft{.craft = true};

inline void move_hero_to(World& world, Tile tile) {
    world.hero.position = centre_of(tile);
    rebuild(world);
}

/// The hero stands here and uses a device, or arms what he faces, with just enough to pay for it.
inline Log work_at(World& world, Tile tile, Facing facing,
                   DeviceKind device = DeviceKind::jaw_trap) {
    const Tile home = tile_of(world.hero.position);
    move_hero_to(world, tile);
    world.hero.satchel.materials = {4, 4};
    play(world, 1, {.face = facing, .use = true, .choose = device});
    Log log = play(world, seconds(3));
    if (world.minotaur && world.minotaur->state == State::waking) world.minotaur->state_ticks = 1;
    move_hero_to(world, home);
    return log;
}

/// In the middle of a hunt, having just seen the hero, and with no mind to charge.
inline Minotaur& set_him_after(World& world) {
    Minotaur& him = set_him_on(world);
    him.saw_hero = world.rules->things.after_for;
    him.charge_cooldown = never;
    return him;
}

inline Minotaur& set_him_charging(World& world, Facing way) {
    Minotaur& him = set_him_after(world);
    him.state = State::charge;
    him.state_ticks = 0;
    him.heading = {step_of(way).x * tile_length, step_of(way).y * tile_length};
    return him;
}

/// Plays up to and including the tick of an event, which fails the test if it never comes.
inline Log play_until(World& world, EventKind kind, const Command& command = {}) {
    Log log;
    for (Ticks tick = 0; tick < never && log.count(kind) == 0; ++tick) {
        const Log more = play(world, 1, command);
        log.events.insert(log.events.end(), more.events.begin(), more.events.end());
    }
    EXPECT_GT(log.count(kind), 0) << "no " << name_of(kind) << " in a minute";
    return log;
}

inline std::vector<Weapon> wounds_in(const Log& log) {
    std::vector<Weapon> weapons;
    for (const Event& event : log.events) {
        if (event.kind == EventKind::harmed) weapons.push_back(event.as<Weapon>());
    }
    return weapons;
}

} // namespace asterion::test
