#include "asterion/game/run.hpp"

#include "asterion/generate/generate.hpp"

#include <algorithm>

namespace asterion {
namespace {

/// Numbered well clear of the generator's streams.
Random rules_stream(const Seed& seed, int depth) {
    return Random::stream(seed.value, 0x52554c4500U + static_cast<unsigned>(depth));
}

World depth_of(const SharedRules& rules, const Labyrinth& labyrinth, const Run& run,
               Difficulty difficulty) {
    return start_world(rules, labyrinth,
                       {.difficulty = difficulty, .last_depth = run.depth == rules->depth_count()},
                       rules->depths.at(static_cast<std::size_t>(run.depth - 1)).temper,
                       rules_stream(run.seed, run.depth));
}

Labyrinth take_next_depth(Run& run) {
    if (run.below.empty()) return generate_depth(run.rules(), run.seed.value, run.depth);
    Labyrinth next = std::move(run.below.front());
    run.below.erase(run.below.begin());
    return next;
}

void begin_depth(Run& run, World world) {
    run.world = std::move(world);
    // The copy is only ever read or saved, so it goes without its fields.
    Derived derived = std::exchange(run.world.derived, {});
    run.top = run.world;
    run.world.derived = std::move(derived);
}

void descend(Run& run, Events& events) {
    run.earlier_wounds = run.wounds();
    ++run.depth;
    World below = depth_of(run.world.rules, take_next_depth(run), run, run.difficulty());
    below.hero.satchel = run.world.hero.satchel;
    const auto& dealt = below.hero.satchel.dealt.counts;
    if (const auto most = std::ranges::max_element(dealt); *most > 0 && below.minotaur) {
        below.minotaur->armour.push_back(static_cast<Harm>(most - dealt.begin()));
    }
    begin_depth(run, std::move(below));
    events.add(EventKind::descended, run.world.hero.position, run.depth);
}

} // namespace

Run start_run(const Seed& seed, Mode mode, Difficulty difficulty) {
    return start_run(rules_of(1), seed, mode, difficulty);
}

Run start_run(const Labyrinth& labyrinth, Difficulty difficulty, const Seed& seed) {
    return start_run(rules_of(labyrinth.rules), labyrinth, difficulty, seed);
}

Run start_run(const SharedRules& rules, const Seed& seed, Mode mode, Difficulty difficulty) {
    Run run{.seed = seed, .mode = mode};
    if (mode == Mode::flight) {
        begin_depth(run, start_world(rules, generate_flight(*rules, seed.value),
                                     {.difficulty = difficulty, .flight = true},
                                     rules->flight.temper, rules_stream(seed, 0)));
        return run;
    }
    begin_depth(run, depth_of(rules, generate_depth(*rules, seed.value, 1), run, difficulty));
    if (rules->switches.holds_its_depths) {
        for (int depth = 2; depth <= rules->depth_count(); ++depth) {
            run.below.push_back(generate_depth(*rules, seed.value, depth));
        }
    }
    return run;
}

Run start_run(const SharedRules& rules, const Labyrinth& labyrinth, Difficulty difficulty,
              const Seed& seed) {
    Run run{.seed = seed, .mode = Mode::custom, .title = labyrinth.title};
    begin_depth(run, start_world(rules, labyrinth, {.difficulty = difficulty}, Temper::proud,
                                 rules_stream(seed, 0)));
    return run;
}

void advance(Run& run, const Command& command, Events& events) {
    events.clear();
    if (run.outcome() != Outcome::playing) return;
    step(run.world, command, events);
    if (run.ticks < std::numeric_limits<Ticks>::max()) ++run.ticks;
    const bool more_below = !run.world.terms.last_depth && run.depth < run.rules().depth_count();
    if (run.outcome() == Outcome::won && more_below) descend(run, events);
}

bool can_retry(const Run& run) {
    return is_death(run.outcome()) && run.difficulty() != Difficulty::hard;
}

void retry(Run& run) {
    run.world = run.top;
    rebuild(run.world);
    ++run.retries;
}

bool counts_for_records(Mode mode, Outcome outcome, int retries) {
    return outcome == Outcome::won && mode != Mode::custom && retries == 0;
}

bool counts_for_records(const Run& run) {
    return counts_for_records(run.mode, run.outcome(), run.retries);
}

} // namespace asterion
