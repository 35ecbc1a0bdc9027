#include "asterion/bot/bot.hpp"
#include "asterion/generate/generate.hpp"
#include "suite.hpp"

namespace asterion::bench {
namespace {

/// One iteration is one seed, from 1 up.
void measure_generation(benchmark::State& state, const Rules& rules, int width, int height) {
    std::vector<double> times;
    while (state.KeepRunning()) {
        times.push_back(cpu_milliseconds([&] {
            benchmark::DoNotOptimize(generate_depth(rules, times.size() + 1, 3, width, height));
        }));
    }
    state.counters["median_ms"] = quantile(times, 0.5);
    state.counters["worst_ms"] = quantile(times, 1);
}

/// One iteration is one whole run, with the making of its labyrinths, as `autoplay` plays it.
void measure_bot_runs(benchmark::State& state, const SharedRules& rules) {
    std::uint64_t seed = 0;
    double game_seconds = 0;
    while (state.KeepRunning()) {
        Run run = start_run(rules, numbered_seed(++seed));
        game_seconds +=
            static_cast<double>(bot::play(run, bot::Kind::lurer).ticks) / ticks_per_second;
    }
    state.counters["times_real_time"] = {game_seconds, benchmark::Counter::kIsRate};
}

/// Open ground of any size. Its corner holds a bed of reeds with hedges in it, alight in the
/// middle, and he is on his way to the far side of it.
World garden_on_fire(int side) {
    Labyrinth garden{.level = {.terrain = Grid<Terrain>(side, side, Terrain::floor),
                               .goal = {side - 2, side - 2}},
                     .hero = {2, 2},
                     .minotaur = Tile{58, 40},
                     .rules = 2};
    each_tile_of({28, 28, 24, 24}, [&](Tile tile) {
        garden.level.terrain[tile] =
            (tile.x + 2 * tile.y) % 5 == 1 ? Terrain::hedge : Terrain::reeds;
    });
    World world = unbuilt_world(rules_of(2), garden);
    world.hero.satchel.devices[index_of(DeviceKind::jaw_trap)] = 1;
    world.minotaur->state = MinotaurState::roam;
    world.minotaur->target = {20, 40};
    world.flames.push_back({.tile = {40, 40}});
    rebuild(world);
    return world;
}

/// One iteration is one fire, from the spark to the last ember.
void measure_fire(benchmark::State& state, int side) {
    double milliseconds = 0;
    double ticks = 0;
    double flames = 0;
    while (state.KeepRunning()) {
        World world = garden_on_fire(side);
        milliseconds += cpu_milliseconds([&] {
            for (; !world.flames.empty() && world.outcome == Outcome::playing; ++ticks) {
                Events events;
                step(world, {}, events);
                flames += static_cast<double>(world.flames.size());
            }
        });
        if (!world.flames.empty()) return state.SkipWithError("the hero died first");
    }
    state.counters["tick_us"] = 1000 * milliseconds / ticks;
    state.counters["flames"] = flames / ticks;
}

} // namespace

void add_generation() {
    struct Scale {
        const char* name;
        int width;
        int height;
        int seeds;
    };
    // Rules 1 get more seeds at the game's own size, to find their worst.
    for (const int version : {1, 2}) {
        const std::string prefix = version == 1 ? "generate/ours/" : "generate/rules-2/";
        for (const Scale scale :
             {Scale{"depth-3", 96, 64, version == 1 ? 10'000 : 1'000},
              Scale{"depth-3-x10", 304, 202, 100}, Scale{"depth-3-x100", 960, 640, 10}}) {
            add(prefix + scale.name, [=](auto& state) {
                measure_generation(state, *rules_of(version), scale.width, scale.height);
            })->Iterations(scale.seeds);
        }
    }
}

void add_rules() {
    add("rules/ours/lurer", [](auto& state) {
        measure_bot_runs(state, rules_of(1));
    })->Iterations(50);
    add("rules/rules-2/lurer", [](auto& state) {
        measure_bot_runs(state, rules_of(2));
    })->Iterations(25);
    for (const int side : {128, 1024}) {
        add("rules/fire/" + std::to_string(side), [=](auto& state) {
            measure_fire(state, side);
        })->Iterations(5);
    }
}

} // namespace asterion::bench
