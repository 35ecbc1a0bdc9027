#include "asterion/career/progress.hpp"

#include "asterion/game/loadout.hpp"
#include "keys.hpp"

#include <algorithm>

namespace asterion::career {
namespace {

/// Even runs that were never seen to end are forgotten in time.
constexpr std::size_t most_credits = 8 * kept_credits;

/// Moves the run's entry to the front, or makes it there.
Credit& latest_credit(std::vector<Credit>& credits, const std::string& run) {
    const auto found = std::ranges::find(credits, run, &Credit::run);
    if (found == credits.end()) return *credits.insert(credits.begin(), {.run = run});
    std::rotate(credits.begin(), found, found + 1);
    return credits.front();
}

void forget_old_credits(std::vector<Credit>& credits) {
    for (std::size_t i = credits.size(); i-- > kept_credits;) {
        if (credits[i].over || i >= most_credits)
            credits.erase(credits.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

} // namespace

std::int64_t count_in(const Counts& counts, std::string_view name) {
    const auto found = counts.find(name);
    return found == counts.end() ? 0 : found->second;
}

void credit(Progress& progress, const Earnings& earnings) {
    const std::vector<Opening> before = openings_of(progress);
    for (const auto& [name, high] : earnings.highs) {
        if (high > count_in(progress.highs, name)) progress.highs[name] = high;
    }
    progress.days.insert(earnings.days.begin(), earnings.days.end());
    if (earnings.run.empty()) return;

    Credit& counted = latest_credit(progress.credits, earnings.run);
    counted.over = counted.over || earnings.over;
    for (const auto& [name, total] : earnings.totals) {
        const std::int64_t more = total - count_in(counted.totals, name);
        if (more <= 0) continue;
        counted.totals[name] = total;
        progress.totals[name] = std::min(count_in(progress.totals, name) + more, greatest_count);
    }
    for (const Opening opening : openings_of(progress)) {
        if (std::ranges::find(before, opening) == before.end())
            counted.opened.push_back(key_of(opening));
    }
    forget_old_credits(progress.credits);
}

Figures figures_of(const Progress& progress) {
    const std::int64_t chain = count_in(progress.highs, keys::best_chain);
    Figures figures{.runs = count_in(progress.totals, keys::runs),
                    .wins = count_in(progress.totals, keys::wins),
                    .ticks = count_in(progress.totals, keys::ticks),
                    .best_chain = static_cast<int>(std::min<std::int64_t>(chain, count_of<Harm>))};
    for (const Outcome outcome : every<Outcome>) {
        figures.deaths[index_of(outcome)] = count_in(progress.totals, keys::deaths(outcome));
    }
    for (const Weapon weapon : every<Weapon>) {
        figures.wounds[index_of(weapon)] = count_in(progress.totals, keys::wounds(weapon));
    }
    return figures;
}

int years_open(const Progress& progress) {
    return static_cast<int>(
        std::min<std::int64_t>(count_in(progress.highs, keys::years), last_year));
}

bool has_won_as(const Progress& progress, Kit kit) {
    return count_in(progress.highs, keys::won_as(kit)) > 0;
}

Counts highs_of_win(int year, std::optional<Kit> kit) {
    Counts highs{{keys::years, year + 1}};
    if (kit) highs[keys::won_as(*kit)] = 1;
    return highs;
}

} // namespace asterion::career
