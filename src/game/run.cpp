#include "asterion/game/run.hpp"

#include "asterion/generate/generate.hpp"

namespace asterion {
namespace {

/// Numbered well clear of the generator's streams.
Random rules_stream(const Seed& seed, int depth) {
    return Random::stream(seed.value, 0x52554c4500U + static_cast<unsigned>(depth));
}

World depth_of(const Seed& seed, int depth, Difficulty difficulty) {
    return start_world(generate_depth(seed.value, depth),
                       {.difficulty = difficulty, .last_depth = depth == tuning::depth_count},
                       tuning::depths.at(static_cast<std::size_t>(depth - 1)).temper,
                       rules_stream(seed, depth));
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
    World below = depth_of(run.seed, run.depth, run.difficulty());
    below.hero.satchel = run.world.hero.satchel;
    begin_depth(run, std::move(below));
    events.add(EventKind::descended, run.world.hero.position, run.depth);
}

} // namespace

Run start_run(const Seed& seed, Mode mode, Difficulty difficulty) {
    Run run{.seed = seed, .mode = mode};
    if (mode == Mode::flight) {
        begin_depth(run, start_world(generate_flight(seed.value),
                                     {.difficulty = difficulty, .flight = true},
                                     tuning::flight.temper, rules_stream(seed, 0)));
    } else {
        begin_depth(run, depth_of(seed, 1, difficulty));
    }
    return run;
}

Run start_run(const Labyrinth& labyrinth, Difficulty difficulty, const Seed& seed) {
    Run run{.seed = seed, .mode = Mode::custom, .title = labyrinth.title};
    begin_depth(run, start_world(labyrinth, {.difficulty = difficulty}, Temper::proud,
                                 rules_stream(seed, 0)));
    return run;
}

void advance(Run& run, const Command& command, Events& events) {
    events.clear();
    if (run.outcome() != Outcome::playing) return;
    step(run.world, command, events);
    if (run.ticks < std::numeric_limits<Ticks>::max()) ++run.ticks;
    const bool more_below = !run.world.terms.last_depth && run.depth < tuning::depth_count;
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

bool counts_for_records(const Run& run) {
    return run.outcome() == Outcome::won && run.mode != Mode::custom && run.retries == 0;
}

} // namespace asterion
