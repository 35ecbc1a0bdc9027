#include "asterion/career/daily.hpp"

#include "asterion/career/athenians.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>

namespace asterion::career {
namespace {

/// Days since 1970, of a date such as "2026-03-09".
std::optional<int> day_of(std::string_view date) {
    if (date.size() != 10) return {};
    const auto number = [&](std::size_t from, std::size_t to) {
        unsigned value = 0;
        std::from_chars(date.data() + from, date.data() + to, value);
        return value;
    };
    const std::chrono::year_month_day day{std::chrono::year(static_cast<int>(number(0, 4))),
                                          std::chrono::month(number(5, 7)),
                                          std::chrono::day(number(8, 10))};
    if (!day.ok()) return {};
    return static_cast<int>(std::chrono::sys_days(day).time_since_epoch().count());
}

/// For each day played, the streak that it ended.
std::map<int, int> streaks_by_day(const Progress& progress) {
    std::map<int, int> streaks;
    for (const std::string& date : progress.days) { // Dates sort as text does.
        const std::optional<int> day = day_of(date);
        if (!day) continue;
        const auto before = streaks.find(*day - 1);
        streaks[*day] = before == streaks.end() ? 1 : before->second + 1;
    }
    return streaks;
}

/// A square for each depth: cleared, fallen on, or never reached.
std::string depth_squares(const Run& run) {
    std::string squares;
    for (int depth = 1; depth <= run.rules().depth_count(); ++depth) {
        const bool cleared = depth < run.depth || run.outcome() == Outcome::won;
        squares += cleared ? "🟨" : depth == run.depth ? "🟥" : "⬛";
    }
    return squares;
}

} // namespace

int streak_of(const Progress& progress, const Seed& today) {
    const std::optional<int> day = day_of(today.text);
    if (!day) return 0;
    const std::map<int, int> streaks = streaks_by_day(progress);
    for (const int last : {*day, *day - 1}) {
        if (const auto found = streaks.find(last); found != streaks.end()) return found->second;
    }
    return 0;
}

int longest_streak(const Progress& progress) {
    int longest = 0;
    for (const auto& [day, streak] : streaks_by_day(progress)) {
        longest = std::max(longest, streak);
    }
    return longest;
}

std::string lines_to_share(const text::Language& tr, const Run& run, const Summary& summary,
                           const Progress& progress) {
    std::string lines;
    const auto add = [&](std::string_view line) { lines.append(line).append("\n"); };
    add(tr("Asterion Daily {date}, {difficulty}",
           {{"date", run.seed.text}, {"difficulty", tr(difficulty_name(run.difficulty()))}}));
    lines += depth_squares(run) + " ";
    add(tr(run.outcome() == Outcome::won ? msg("Daylight in {time}") : msg("Fell after {time}"),
           {{"time", text::clock_text(run.ticks / ticks_per_second)}}));
    add(tr("{grade}. Saved: {saved}. Best chain: {chain}. Retries: {retries}.",
           {{"grade", tr(grade_name(summary.grade))},
            {"saved", std::ssize(summary.saved)},
            {"chain", summary.best_blow ? summary.best_blow->wounds : 0},
            {"retries", run.retries}}));
    if (const int streak = streak_of(progress, run.seed); streak > 1)
        add(tr(plural("{count} day running", "{count} days running"), {{"count", streak}}));
    return lines;
}

} // namespace asterion::career
