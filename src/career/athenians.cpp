#include "asterion/career/athenians.hpp"

#include "asterion/game/tribute.hpp"
#include "keys.hpp"

#include <algorithm>

namespace asterion::career {
namespace {

/// Whether nobody who is still to be saved keeps it back.
bool is_free(const Progress& progress, auto keeps) {
    for (int who = 0; who < athenian_count; ++who) {
        if (keeps(athenians()[static_cast<std::size_t>(who)]) && !is_saved(progress, who))
            return false;
    }
    return true;
}

/// Greatest with a stranger on the first depth, which every player reaches, and old friends below:
/// so a novice and an expert alike meet about one more of the fourteen in each run.
int promise_of(const Progress& progress, const Seed& seed) {
    int promise = 0;
    int depth = 0;
    for (const tuning::Depth& row : rules_of(newest_rules)->depths) {
        const bool stranger = !is_saved(progress, asterion::athenian_of(seed, ++depth));
        promise = 2 * promise + (row.cells > 0 && stranger == (depth == 1) ? 1 : 0);
    }
    return promise;
}

} // namespace

const std::array<Athenian, athenian_count>& athenians() {
    using enum Relic;
    static const std::array<Athenian, athenian_count> all{{
        {"phaidimos", {}, {leapers_belt, wax_wings}},
        {"daidochos", Kit::lamp_bearer},
        {"antiochos", {}, {smiths_hammer}, Omen::old_scars},
        {"hernippos", Kit::smith},
        {"prokritos", {}, {earth_shaker}, Omen::tremors},
        {"menestheus", {}, {spiral_shell, black_sail}},
        {"idas", {}, {pulley, gut_string}},
        {"hippodameia", Kit::leaper},
        {"menestho", Kit::weaver},
        {"koronis", Kit::thief},
        {"lysidike", {}, {libation}, Omen::restless_dead},
        {"asteria", {}, {cap_of_hades}, Omen::eclipse},
        {"eriboia", {}, {fennel_stalk, leaking_lamp, naphtha}},
        {"melanippe", {}, {lethe_water, grey_mantle}},
    }};
    return all;
}

bool is_saved(const Progress& progress, int who) {
    return count_in(progress.highs, keys::saved(who)) > 0;
}

int saved_count(const Progress& progress) {
    int count = 0;
    for (int who = 0; who < athenian_count; ++who) {
        if (is_saved(progress, who)) ++count;
    }
    return count;
}

int athenian_of(Kit kit) {
    const auto* found = std::ranges::find(athenians(), std::optional(kit), &Athenian::kit);
    return static_cast<int>(found - athenians().data());
}

bool is_open(const Progress& progress, Kit kit) {
    return is_saved(progress, athenian_of(kit));
}

bool is_open(const Progress& progress, Relic relic) {
    return is_free(progress,
                   [&](const Athenian& one) { return std::ranges::count(one.relics, relic) > 0; });
}

bool is_open(const Progress& progress, Omen omen) {
    return is_free(progress, [&](const Athenian& one) { return one.omen == omen; });
}

Loadout loadout_for(const Progress& progress, Mode mode, bool typed_seed, const Choices& choices) {
    if (mode != Mode::hunt) return {};
    const bool all = choices.open_everything;
    Loadout loadout{.year = std::clamp(choices.year, 0, all ? last_year : years_open(progress))};
    if (choices.kit && (all || is_open(progress, *choices.kit))) loadout.kit = choices.kit;
    if (all || typed_seed) return loadout;

    const JourneyRules& whole = rules_of(newest_rules)->journey;
    loadout.relic_pool = whole.relics;
    loadout.omen_pool = whole.omen_pool;
    std::erase_if(loadout.relic_pool, [&](Relic relic) { return !is_open(progress, relic); });
    std::erase_if(loadout.omen_pool, [&](Omen omen) { return !is_open(progress, omen); });
    return loadout;
}

Seed seed_for(const Progress& progress, const Seed& random) {
    constexpr std::uint64_t candidates = 64; // Any one of the fourteen comes first in 99% of such.
    Seed best = random;
    for (std::uint64_t step = 1; step < candidates; ++step) {
        Seed next = numbered_seed(random.value + step);
        if (promise_of(progress, next) > promise_of(progress, best)) best = std::move(next);
    }
    return best;
}

Run start_run_for(const Progress& progress, const Seed& seed, bool typed_seed, Mode mode,
                  Difficulty difficulty, const Choices& choices) {
    return start_run(rules_for(loadout_for(progress, mode, typed_seed, choices)), seed, mode,
                     difficulty);
}

bool is_aided(const Progress& progress, const Run& run, bool open_everything) {
    const JourneyRules& journey = run.rules().journey;
    if (std::ssize(journey.first_relics) > (journey.kit ? 1 : 0)) return true;
    if (run.mode == Mode::daily || run.mode == Mode::custom) return journey.kit || journey.year > 0;
    return !open_everything && (journey.year > years_open(progress) ||
                                (journey.kit && !is_open(progress, *journey.kit)));
}

} // namespace asterion::career
