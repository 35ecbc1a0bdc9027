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

    /// The depths still to come, nearest first, under rules that hold them: one for each stair.
    std::vector<Labyrinth> below;
    std::vector<Way> path; ///< Each depth entered so far, under rules with two stairs.

    [[nodiscard]] const Rules& rules() const { return *world.rules; }
    [[nodiscard]] Difficulty difficulty() const { return world.terms.difficulty; }
    [[nodiscard]] Outcome outcome() const { return world.outcome; }
    [[nodiscard]] int wounds() const {
        return earlier_wounds + (world.minotaur ? world.minotaur->wounds : 0);
    }
};

/// A run in generated labyrinths, under rules 1. For `daily`, pass `daily_seed`.
Run start_run(const Seed& seed, Mode mode = Mode::hunt, Difficulty difficulty = Difficulty::normal);

/// A run of one hand-made labyrinth, under the rules that it names. Its goal must be in reach.
Run start_run(const Labyrinth& labyrinth, Difficulty difficulty = Difficulty::normal,
              const Seed& seed = {});

/// The same two under any rules.
Run start_run(const SharedRules& rules, const Seed& seed, Mode mode = Mode::hunt,
              Difficulty difficulty = Difficulty::normal);
Run start_run(const SharedRules& rules, const Labyrinth& labyrinth,
              Difficulty difficulty = Difficulty::normal, const Seed& seed = {});

/// Starts a hunt at any depth, by a way of the caller's choosing, to look at it.
Run start_run_at(const SharedRules& rules, const Seed& seed, int depth, Way way,
                 Difficulty difficulty = Difficulty::normal);

/// The colour of the ship's sail, as none, some or all of the Athenians were saved.
enum class Sail : std::uint8_t {
    black,
    white,
    scarlet,
};
constexpr auto names_of(Sail /*tag*/) {
    return names("black", "white", "scarlet");
}

Sail sail_of(const Run& run);

/// Plays one tick, going down the stair when the hero reaches it. Afterwards `events` holds just
/// what happened in this tick. A finished run stands still.
void advance(Run& run, const Command& command, Events& events);

/// Whether the hero is dead, on a difficulty that forgives.
bool can_retry(const Run& run);

/// Starts the depth again with what the hero brought to it. Needs `can_retry`.
void retry(Run& run);

/// Whether a run may set the best time of its mode: won, in generated labyrinths, with no retry.
bool counts_for_records(Mode mode, Outcome outcome, int retries);
bool counts_for_records(const Run& run);

/// A fingerprint of everything that a save holds, the same on every machine.
std::uint64_t digest(const Run& run);

/// A fingerprint of where everything is as a depth begins. Its title and its look play no part.
std::uint64_t layout_digest(const World& top);

} // namespace asterion
