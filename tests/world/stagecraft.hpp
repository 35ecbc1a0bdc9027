#pragma once

#include "asterion/world/queries.hpp"
#include "support/picture.hpp"

#include <gtest/gtest.h>

#include <algorithm>

/// Setting a scene, playing it, and saying what happened.
namespace asterion::test {

using State = MinotaurState;

constexpr Command go(int x, int y) {
    return {.x = static_cast<std::int8_t>(x * Command::full_push),
            .y = static_cast<std::int8_t>(y * Command::full_push)};
}

constexpr Command sprinting(Command command) {
    command.sprint = true;
    return command;
}

constexpr Command sneaking(Command command) {
    command.sneak = true;
    return command;
}

inline constexpr Command threading{.thread = true};

/// Every event of several ticks.
struct Log {
    std::vector<Event> events;

    [[nodiscard]] int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
    }
};

inline Log play(World& world, Ticks ticks, const Command& command = {}) {
    Log log;
    for (; ticks > 0; --ticks) {
        Events events;
        step(world, command, events);
        log.events.insert(log.events.end(), events.begin(), events.end());
    }
    return log;
}

inline constexpr Ticks never = seconds(60);

/// How many ticks pass before `done()` holds, which fails the test if it never does.
inline Ticks ticks_until(World& world, auto done, const Command& command = {}) {
    Ticks ticks = 0;
    for (; ticks < never && !done(); ++ticks) {
        play(world, 1, command);
    }
    EXPECT_TRUE(done()) << "still waiting after a minute";
    return ticks;
}

inline Ticks ticks_until(World& world, State state, const Command& command = {}) {
    const auto is_in_it = [&] { return world.minotaur->state == state; };
    return ticks_until(world, is_in_it, command);
}

/// How much longer he stays in his present state.
inline Ticks ticks_in_state(World& world, const Command& command = {}) {
    const State state = world.minotaur->state;
    const auto has_left_it = [&] { return world.minotaur->state != state; };
    return ticks_until(world, has_left_it, command);
}

/// Open floor with the goal in its top left corner. Beyond its edge is rock.
inline Labyrinth hall(int width, int height, Tile hero, std::optional<Tile> minotaur = {}) {
    Labyrinth made{.hero = hero, .minotaur = minotaur};
    made.level.terrain = {width, height};
    std::ranges::fill(made.level.terrain.cells(), Terrain::floor);
    return made;
}

/// Roots him to the spot, with his senses still at work.
inline Minotaur& stand_him(World& world, Facing facing) {
    Minotaur& him = *world.minotaur;
    him.heading = {step_of(facing).x * tile_length, step_of(facing).y * tile_length};
    him.pause = never;
    him.state_ticks = tuning::minotaur::settles_for;
    return him;
}

/// Puts him in the middle of a hunt, of which the hero has had fair warning.
inline Minotaur& set_him_on(World& world) {
    Minotaur& him = *world.minotaur;
    him.state = State::hunt;
    him.heading = with_length(world.hero.position - him.position, tile_length);
    him.last_sensed = tile_of(world.hero.position);
    him.warning = tuning::fairness::least_warning;
    return him;
}

/// How far he goes in the next second.
inline Length his_pace(World& world, const Command& command = {}) {
    const Position from = world.minotaur->position;
    play(world, seconds(1), command);
    return distance(from, world.minotaur->position);
}

/// What rounding may add up to in a second.
inline constexpr Length a_hair = tiles(0.04);

} // namespace asterion::test
