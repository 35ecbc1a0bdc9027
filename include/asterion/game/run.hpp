#pragma once

#include "asterion/game/seed.hpp"
#include "asterion/world/world.hpp"

namespace asterion {

/// `custom` is one hand-made labyrinth.
enum class Mode : std::uint8_t { hunt, flight, daily, custom };
constexpr auto names_of(Mode /*tag*/) {
    return names("hunt", "flight", "daily", "custom");
}

/// A whole game, from the first depth to death or daylight.
struct Run {
    Seed seed;
    Mode mode = Mode::hunt;
    std::string title; ///< Of a hand-made labyrinth.
    std::int32_t depth = 1;
    Ticks ticks = 0; ///< Over all depths and retries.
    std::int32_t retries = 0;
    std::int32_t earlier_wounds = 0; ///< Given on the depths above.
    World world;
    World top; ///< `world` as this depth began, for a retry.

    [[nodiscard]] Difficulty difficulty() const { return world.terms.difficulty; }
    [[nodiscard]] Outcome outcome() const { return world.outcome; }
    [[nodiscard]] int wounds() const {
        return earlier_wounds + (world.minotaur ? world.minotaur->wounds : 0);
    }
};

/// A run in generated labyrinths. For `daily`, pass `daily_seed`.
Run start_run(const Seed& seed, Mode mode = Mode::hunt, Difficulty difficulty = Difficulty::normal);

/// A run of one hand-made labyrinth, whose goal can be reached from its start.
Run start_run(const Labyrinth& labyrinth, Difficulty difficulty = Difficulty::normal,
              const Seed& seed = {});

/// Plays one tick, going down the stair when the hero reaches it. Afterwards `events` holds just
/// what happened in this tick. A finished run stands still.
void advance(Run& run, const Command& command, Events& events);

/// Whether the hero is dead, on a difficulty that forgives.
bool can_retry(const Run& run);

/// Starts the depth again with what the hero brought to it. Needs `can_retry`.
void retry(Run& run);

/// Whether the run may set a record: won, in generated labyrinths, with no retry.
bool counts_for_records(const Run& run);

/// A fingerprint of everything that a save holds, the same on every machine.
std::uint64_t digest(const Run& run);

} // namespace asterion
