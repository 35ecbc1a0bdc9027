// Plays the experiments of docs/balance.md, and prints a line of figures for each.
//
//   asterion_balance FIRST_SEED RUNS EXPERIMENT...
//
// An experiment is a name, or several joined by '+': a bot, a difficulty, a relic or a kit to start
// with, a place or an omen for depth II, year1 to year9, no_omens, rescue_all, rescue_none, flight.
// Each line also says how much of the play has moved from that of the first experiment.

#include "asterion/bot/bot.hpp"
#include "asterion/game/loadout.hpp"
#include "asterion/generate/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace asterion {
namespace {

struct Experiment {
    bot::Kind bot = bot::Kind::lurer;
    Difficulty difficulty = Difficulty::normal;
    Mode mode = Mode::hunt;
    Loadout loadout;
    bot::Orders orders;
    bool no_omens = false; ///< But for `omen`.
    std::optional<Place> place;
    std::optional<Omen> omen;
};

template <class Enum, class Into>
bool read_name(const std::string& name, Into& into) {
    const std::optional<Enum> value = named<Enum>(name);
    if (value) into = *value;
    return value.has_value();
}

void add_term(const std::string& name, Experiment& to) {
    if (read_name<bot::Kind>(name, to.bot) || read_name<Difficulty>(name, to.difficulty) ||
        read_name<Mode>(name, to.mode) || read_name<Kit>(name, to.loadout.kit)) {
        return;
    }
    if (read_name<Place>(name, to.place) || read_name<Omen>(name, to.omen) || name == "no_omens") {
        to.no_omens = true;
    } else if (const std::optional<Relic> relic = named<Relic>(name)) {
        to.loadout.relics.push_back(*relic);
    } else if (name.starts_with("year")) {
        to.loadout.year = std::stoi(name.substr(4));
    } else if (name == "rescue_all" || name == "rescue_none") {
        to.orders.rescues = name == "rescue_all";
    } else {
        throw std::invalid_argument("there is no experiment called " + name);
    }
}

Run start(const Experiment& experiment, const SharedRules& rules, std::uint64_t seed) {
    Run run = start_run(rules, Seed{seed}, experiment.mode, experiment.difficulty);
    for (std::size_t i = 0; experiment.no_omens && i < run.below.size(); ++i) {
        const int depth = 2 + static_cast<int>(i / stair_count);
        const Place place = run.below[i].level.place;
        const Way way =
            depth == 2 ? Way{experiment.place.value_or(place), experiment.omen} : Way{place, {}};
        run.below[i] = generate_depth(*rules, seed, depth, way);
    }
    return run;
}

using Counts = std::map<std::string, std::int64_t>;

std::string shares(const Counts& counts, std::int64_t whole) {
    std::string text;
    for (const auto& [name, count] : counts) {
        text += fmt::format(" {} {:.1f}", name,
                            100.0 * static_cast<double>(count) / static_cast<double>(whole));
    }
    return text;
}

/// How many in a hundred would have to change their kind, to make one tally like the other.
double per_cent_moved(const Counts& from, const Counts& to) {
    std::map<std::string, double> gaps;
    for (const auto& [counts, sign] : {std::pair{&from, 1}, std::pair{&to, -1}}) {
        double whole = 0;
        for (const auto& [name, count] : *counts) {
            whole += static_cast<double>(count);
        }
        for (const auto& [name, count] : *counts) {
            gaps[name] += sign * static_cast<double>(count) / whole;
        }
    }
    double moved = 0;
    for (const auto& [name, gap] : gaps) {
        moved += std::max(gap, 0.0);
    }
    return 100 * moved;
}

bool is_unfair_or_stuck(const bot::Report& report) {
    const Rules& fair = *rules_of(newest_rules);
    return report.faults > 0 ||
           (report.warning_ticks && *report.warning_ticks < fair.fairness.least_warning) ||
           (report.least_hurt_warning_ticks &&
            *report.least_hurt_warning_ticks < fair.things.hurt_warning);
}

/// How he came to meet a thing.
std::string manner_of(MinotaurState state) {
    const StateTraits& traits = state_traits[state];
    return std::string(traits.hurtling ? name_of(state) : traits.held ? "down" : "afoot");
}

double median_seconds(std::vector<Ticks> times) {
    std::ranges::sort(times);
    return times.empty() ? 0 : times[times.size() / 2] / double{ticks_per_second};
}

class Figures {
public:
    void watch(const Run& run) {
        const Hero& hero = run.world.hero;
        ++(hero.hidden ? hidden_ : hero.holds_thread ? threading_ : gaits_[index_of(hero.gait)]);
        ++ticks_;
        const std::optional<Minotaur>& him = run.world.minotaur;
        if (!him) return;
        if (him->wounds > std::exchange(his_wounds_, him->wounds))
            ++manners_[manner_of(his_state_)];
        his_state_ = him->state;
    }

    void add(const bot::Report& report) {
        ++runs_;
        ++outcomes_[std::string(name_of(report.outcome))];
        if (is_death(report.outcome)) ++deaths_[fmt::format("depth{}", report.depth)];
        if (report.outcome == Outcome::won) wins_.push_back(report.ticks);
        for (const DeviceKind kind : every<DeviceKind>) {
            if (report.devices_used[index_of(kind)] > 0) ++devices_[std::string(name_of(kind))];
        }
        for (std::size_t i = 0; i < report.blows.size(); ++i) {
            add_blow(report.blows[i], i > 0 ? &report.blows[i - 1] : nullptr);
        }
        lures_.insert(lures_.end(), report.lure_ticks.begin(), report.lure_ticks.end());
        if (is_unfair_or_stuck(report)) faults_ += fmt::format(" {}", report.seed.value);
    }

    void print(const std::string& name, const Figures& first) const {
        fmt::print("{} | runs:{}{} | wounds:{} | met:{} | blows:{} | runs using:{} | time:{} | "
                   "seconds: win "
                   "{:.0f} gap {:.1f} lure {:.1f} | moved: wounds {:.1f} met {:.1f} time {:.1f} "
                   "| unfair or stuck:{}\n",
                   name, shares(outcomes_, runs_), shares(deaths_, runs_),
                   shares(sources_, wounds_), shares(manners_, wounds_), shares(sizes_, blows_),
                   shares(devices_, runs_), shares(habits(), ticks_), median_seconds(wins_),
                   median_seconds(gaps_), median_seconds(lures_),
                   per_cent_moved(first.sources_, sources_),
                   per_cent_moved(first.manners_, manners_),
                   per_cent_moved(first.habits(), habits()), faults_.empty() ? " none" : faults_);
        std::fflush(stdout);
    }

private:
    [[nodiscard]] Counts habits() const {
        Counts habits{{"hidden", hidden_}, {"thread", threading_}};
        for (const Gait gait : every<Gait>) {
            habits[std::string(name_of(gait))] = gaits_[index_of(gait)];
        }
        return habits;
    }

    void add_blow(const bot::Blow& blow, const bot::Blow* before) {
        ++blows_;
        ++sizes_[fmt::format("of{}", blow.sources.size())];
        for (const Weapon source : blow.sources) {
            ++sources_[std::string(name_of(source))];
            ++wounds_;
        }
        if (before != nullptr && before->depth == blow.depth)
            gaps_.push_back(blow.tick - before->tick);
    }

    Counts outcomes_, deaths_, sources_, manners_, sizes_, devices_;
    MinotaurState his_state_ = MinotaurState::roam;
    int his_wounds_ = 0;
    std::vector<Ticks> wins_, gaps_, lures_;
    std::array<std::int64_t, count_of<Gait>> gaits_{};
    std::int64_t runs_ = 0, wounds_ = 0, blows_ = 0, ticks_ = 0, hidden_ = 0, threading_ = 0;
    std::string faults_; ///< Their seeds.
};

Figures play_out(const std::string& name, std::uint64_t first_seed, int runs) {
    Experiment experiment;
    std::istringstream terms(name);
    for (std::string term; std::getline(terms, term, '+');) {
        add_term(term, experiment);
    }
    const SharedRules rules = rules_for(experiment.loadout);
    Figures figures;
    for (int i = 0; i < runs; ++i) {
        Run run = start(experiment, rules, first_seed + i);
        figures.add(bot::play(run, experiment.bot, experiment.orders,
                              [&](const Run& now, const Command&) { figures.watch(now); }));
    }
    return figures;
}

} // namespace
} // namespace asterion

int main(int count, char** arguments) try {
    if (count < 4) throw std::invalid_argument("give FIRST_SEED RUNS EXPERIMENT...");
    std::optional<asterion::Figures> first;
    for (int i = 3; i < count; ++i) {
        const asterion::Figures figures =
            asterion::play_out(arguments[i], std::stoull(arguments[1]), std::stoi(arguments[2]));
        if (!first) first = figures;
        figures.print(arguments[i], *first);
    }
} catch (const std::exception& error) {
    fmt::print(stderr, "asterion_balance: {}\n", error.what());
    return 2;
}
