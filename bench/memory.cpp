#include "asterion/bot/bot.hpp"
#include "asterion/scenes/stage.hpp"
#include "hurried_game.hpp"
#include "suite.hpp"

#include <fstream>
#include <stdexcept>

namespace asterion::bench {
namespace {

constexpr int run_count = 100;
/// By then some run has been down to the largest depth.
constexpr int settling_runs = 10;

/// As the kernel counts it, so that SDL's memory and the heap's own waste count too.
double resident_mebibytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (double kibibytes = 0; word == "VmRSS:" && status >> kibibytes) return kibibytes / 1024;
    }
    throw std::runtime_error("/proc/self/status: gives no VmRSS");
}

/// One iteration is a bot's whole run, whose play and map are shown once a minute.
void measure_memory(benchmark::State& state) {
    HurriedGame hurried;
    const auto show = [&](std::string_view scene, const Run& run) {
        if (!hurried.game.stage().pose(scene, run)) state.SkipWithError("a scene is missing");
        hurried.game.turn();
    };
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        Run run = start_run(rules_of(newest_rules), numbered_seed(seed));
        bot::play(run, bot::Kind::lurer, [&](const Run& now, const Command& /*command*/) {
            if (now.ticks % seconds(60) != 1) return;
            show("play", now);
            show("map", now);
        });
        show("game-over", run);
        if (seed == settling_runs) state.counters["early_mib"] = resident_mebibytes();
    }
    state.counters["late_mib"] = resident_mebibytes();
}

} // namespace

void add_memory() {
    add("memory/ours/runs", measure_memory)->Iterations(run_count)->Repetitions(1);
}

} // namespace asterion::bench
