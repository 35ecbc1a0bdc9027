#include "asterion/game/run.hpp"

#include "asterion/game/tribute.hpp"
#include "asterion/generate/generate.hpp"
#include "asterion/world/tribute.hpp"

#include <algorithm>

namespace asterion {
namespace {

/// Numbered well clear of the generator's streams.
Random rules_stream(const Seed& seed, int depth) {
    return Random::stream(seed.value, 0x52554c4500U + static_cast<unsigned>(depth));
}

/// `run.below` must hold just what lies under this depth.
World depth_of(const SharedRules& rules, const Labyrinth& labyrinth, const Run& run,
               Difficulty difficulty) {
    const tuning::Depth& row = rules->depths.at(static_cast<std::size_t>(run.depth - 1));
    Terms terms{.difficulty = difficulty,
                .last_depth = run.depth == rules->depth_count(),
                .wounds = row.wounds};
    if (rules->switches.journey) {
        terms.athenian = athenian_of(run.seed, run.depth);
        for (std::size_t i = 0; i < std::min(stair_count, run.below.size()); ++i) {
            terms.ways.push_back({run.below[i].level.place, run.below[i].level.omen});
        }
    }
    return start_world(rules, labyrinth, std::move(terms), row.temper,
                       rules_stream(run.seed, run.depth));
}

/// Of the stairs, the one that the hero is on.
std::size_t stair_taken(const World& world) {
    const Level& level = world.level;
    const auto away = [&](Tile goal) { return distance(centre_of(goal), world.hero.position); };
    return level.second_goal && away(*level.second_goal) < away(level.goal) ? 1 : 0;
}

Labyrinth take_next_depth(Run& run) {
    if (run.below.empty()) return generate_depth(run.rules(), run.seed.value, run.depth);
    const std::size_t stairs =
        run.rules().switches.journey ? std::min(stair_count, run.below.size()) : 1;
    Labyrinth next = std::move(run.below[std::min(stair_taken(run.world), stairs - 1)]);
    run.below.erase(run.below.begin(), run.below.begin() + static_cast<std::ptrdiff_t>(stairs));
    return next;
}

void begin_depth(Run& run, World world) {
    run.world = std::move(world);
    if (run.rules().switches.journey)
        run.path.push_back({run.world.level.place, run.world.level.omen});
    // The copy is only ever read or saved, so it goes without its fields.
    Derived derived = std::exchange(run.world.derived, {});
    run.top = run.world;
    run.world.derived = std::move(derived);
}

void equip(World& world, Materials materials, const std::vector<Relic>& relics) {
    Materials& held = world.hero.satchel.materials;
    held.rope = std::min(held.rope + materials.rope, world.rules->hero.most_materials);
    held.scrap = std::min(held.scrap + materials.scrap, world.rules->hero.most_materials);
    for (const Relic relic : relics) {
        grant(world, relic);
    }
}

void begin_run(Run& run, World world) {
    equip(world, world.rules->journey.first_materials, world.rules->journey.first_relics);
    begin_depth(run, std::move(world));
}

Run start_hunt(const SharedRules& rules, Run run, Way way, Difficulty difficulty) {
    for (int depth = run.depth + 1;
         rules->switches.holds_its_depths && depth <= rules->depth_count(); ++depth) {
        for (const Way below : ways_to(*rules, run.seed.value, depth)) {
            run.below.push_back(generate_depth(*rules, run.seed.value, depth, below));
        }
    }
    begin_run(run, depth_of(rules, generate_depth(*rules, run.seed.value, run.depth, way), run,
                            difficulty));
    return run;
}

void descend(Run& run, Events& events) {
    run.earlier_wounds = run.wounds();
    ++run.depth;
    const Labyrinth next = take_next_depth(run);
    World below = depth_of(run.world.rules, next, run, run.difficulty());
    carry_down(below, run.world.hero.satchel);
    if (run.rules().switches.journey && !run.rules().journey.stairs_heal)
        below.hero.hearts = std::min(below.hero.hearts, run.world.hero.hearts);
    begin_depth(run, std::move(below));
    events.add(EventKind::descended, run.world.hero.position, run.depth);
}

} // namespace

int athenian_of(const Seed& seed, int depth) {
    constexpr int stride = 5; // Shares no factor with fourteen.
    return (rules_stream(seed, 0).below(athenian_count) + depth * stride) % athenian_count;
}

Run start_run(const Seed& seed, Mode mode, Difficulty difficulty) {
    return start_run(rules_of(1), seed, mode, difficulty);
}

Run start_run(const Labyrinth& labyrinth, Difficulty difficulty, const Seed& seed) {
    return start_run(rules_of(labyrinth.rules), labyrinth, difficulty, seed);
}

Run start_run(const SharedRules& rules, const Seed& seed, Mode mode, Difficulty difficulty) {
    Run run{.seed = seed, .mode = mode};
    if (mode == Mode::flight) {
        begin_run(run, start_world(rules, generate_flight(*rules, seed.value),
                                   {.difficulty = difficulty, .flight = true}, rules->flight.temper,
                                   rules_stream(seed, 0)));
        return run;
    }
    return start_hunt(rules, std::move(run), ways_to(*rules, seed.value, 1).front(), difficulty);
}

Run start_run_at(const SharedRules& rules, const Seed& seed, int depth, Way way,
                 Difficulty difficulty) {
    return start_hunt(rules, {.seed = seed, .depth = depth}, way, difficulty);
}

Sail sail_of(const Run& run) {
    if (is_robbed(run.world)) return Sail::scarlet;
    return run.world.hero.satchel.rescued.empty() ? Sail::black : Sail::white;
}

Run start_run(const SharedRules& rules, const Labyrinth& labyrinth, Difficulty difficulty,
              const Seed& seed) {
    Run run{.seed = seed, .mode = Mode::custom, .title = labyrinth.title};
    const bool options = rules->switches.journey;
    World world = start_world(
        rules, labyrinth, {.difficulty = difficulty, .wounds = options ? labyrinth.wounds : 0},
        options ? labyrinth.temper.value_or(Temper::proud) : Temper::proud, rules_stream(seed, 0));
    if (options) equip(world, labyrinth.materials, labyrinth.relics);
    begin_run(run, std::move(world));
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
