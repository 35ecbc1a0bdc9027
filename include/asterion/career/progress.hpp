#pragma once

#include "asterion/world/kinds.hpp"
#include "asterion/world/tuning.hpp"

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

/// What a player has earned over all their runs. `DataFolder::progress` keeps it.
namespace asterion::career {

/// Numbers by name, so that a name which only another release knows is carried along untouched.
using Counts = std::map<std::string, std::int64_t, std::less<>>;

inline constexpr std::int64_t greatest_count = 1'000'000'000'000;
/// Runs that `Progress::credits` remembers, besides those that can still be continued.
inline constexpr std::size_t kept_credits = 32;

/// All that one run has earned since it began.
struct Earnings {
    std::string run;            ///< Tells it from every other run.
    bool over = false;          ///< It can be neither continued nor retried.
    Counts highs;               ///< Each stands if it is the greatest yet.
    Counts totals;              ///< Each is added to those of other runs.
    std::set<std::string> days; ///< The date of a Daily that has been won or lost.
};

/// What has been counted of a recent run.
struct Credit {
    std::string run;
    bool over = false;
    Counts totals;
    std::vector<std::string> opened; ///< The `key_of` each thing that it opened.
    std::string foreign;             ///< Fields of another release, as the store found them.

    bool operator==(const Credit&) const = default;
};

struct Progress {
    Counts highs;
    Counts totals;
    std::set<std::string> days;
    std::vector<Credit> credits; ///< The latest first.
    std::string foreign;

    bool operator==(const Progress&) const = default;
};

/// Counts whatever of `earnings` has not been counted yet. Nothing is ever lowered, and crediting
/// the same earnings again, or earlier ones of the same run, changes no figure.
void credit(Progress& progress, const Earnings& earnings);

/// 0 for a name that is not there.
std::int64_t count_in(const Counts& counts, std::string_view name);

/// A lifetime's figures. A retried run is one run, with a death for each time that the hero died.
struct Figures {
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    std::int64_t ticks = 0;
    int best_chain = 0;
    std::array<std::int64_t, count_of<Outcome>> deaths{}; ///< By `Outcome`.
    std::array<std::int64_t, count_of<Weapon>> wounds{};  ///< By `Weapon`.
};

Figures figures_of(const Progress& progress);

/// The latest year that may be played, or 0 before the first win.
int years_open(const Progress& progress);
bool has_won_as(const Progress& progress, Kit kit);

/// What a hunt won in `year` (0 for none) adds to `Earnings::highs`.
Counts highs_of_win(int year, std::optional<Kit> kit);

} // namespace asterion::career
