#include "asterion/bot/bot.hpp"
#include "asterion/generate/generate.hpp"
#include "suite.hpp"

namespace asterion::bench {
namespace {

/// One iteration is one seed, from 1 up.
void measure_generation(benchmark::State& state, int width, int height) {
    std::vector<double> times;
    while (state.KeepRunning()) {
        times.push_back(cpu_milliseconds(
            [&] { benchmark::DoNotOptimize(generate_depth(times.size() + 1, 3, width, height)); }));
    }
    state.counters["median_ms"] = quantile(times, 0.5);
    state.counters["worst_ms"] = quantile(times, 1);
}

/// One iteration is one whole run, with the making of its labyrinths, as `autoplay` plays it.
void measure_bot_runs(benchmark::State& state) {
    std::uint64_t seed = 0;
    double game_seconds = 0;
    while (state.KeepRunning()) {
        Run run = start_run(numbered_seed(++seed));
        game_seconds +=
            static_cast<double>(bot::play(run, bot::Kind::lurer).ticks) / ticks_per_second;
    }
    state.counters["times_real_time"] = {game_seconds, benchmark::Counter::kIsRate};
}

} // namespace

void add_generation() {
    add("generate/ours/depth-3", [](auto& state) {
        measure_generation(state, 96, 64);
    })->Iterations(10'000);
    add("generate/ours/depth-3-x10", [](auto& state) {
        measure_generation(state, 304, 202);
    })->Iterations(100);
    add("generate/ours/depth-3-x100", [](auto& state) {
        measure_generation(state, 960, 640);
    })->Iterations(10);
}

void add_rules() {
    add("rules/ours/lurer", measure_bot_runs)->Iterations(50);
}

} // namespace asterion::bench
