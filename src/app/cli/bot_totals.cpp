#include "bot_totals.hpp"

#include "commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace asterion::app {
namespace {

/// The least value that `per_cent` of the values do not exceed. There must be some.
Ticks percentile(std::vector<Ticks> values, std::size_t per_cent) {
    std::ranges::sort(values);
    return values[std::max<std::size_t>((values.size() * per_cent + 99) / 100, 1) - 1];
}

std::string length_row(std::string_view label, const std::vector<Ticks>& lengths) {
    if (lengths.empty()) return "";
    const auto at = [&](std::size_t per_cent) {
        return minutes_and_seconds(percentile(lengths, per_cent));
    };
    return fmt::format("  {:<12}{:>10}{:>10}{:>10}\n", label, at(0), at(50), at(100));
}

} // namespace

void BotTotals::add(const bot::Report& report) {
    lengths_.push_back(report.ticks);
    if (report.outcome == Outcome::won) winning_lengths_.push_back(report.ticks);
    quiets_.push_back(report.longest_quiet_ticks);
    ++endings_[index_of(report.outcome)][static_cast<std::size_t>(report.depth - 1)];
    for (std::size_t kind = 0; kind < count_of<DeviceKind>; ++kind) {
        wounds_[kind] += report.wounds_by_device[kind];
        used_[kind] += report.devices_used[kind];
        runs_using_[kind] += report.devices_used[kind] > 0 ? 1 : 0;
    }
    const bot::Blow* last = nullptr;
    for (const bot::Blow& blow : report.blows) {
        ++blows_by_size_.at(blow.sources.size() - 1);
        for (const Weapon weapon : blow.sources) {
            ++by_source_[index_of(weapon)];
        }
        if (last != nullptr && last->depth == blow.depth)
            between_blows_.push_back(blow.tick - last->tick);
        last = &blow;
    }
    lures_.insert(lures_.end(), report.lure_ticks.begin(), report.lure_ticks.end());
    if (const std::optional<Ticks> warning = report.least_hurt_warning_ticks) {
        least_hurt_warning_ = std::min(*warning, least_hurt_warning_.value_or(*warning));
    }
    if (report.warning_ticks) {
        least_warning_ =
            std::min(*report.warning_ticks, least_warning_.value_or(*report.warning_ticks));
    }
    faults_ += report.faults;
    add_path(report);
}

void BotTotals::add_path(const bot::Report& report) {
    for (const Way& way : report.path) {
        const bool lost = &way == &report.path.back() && report.outcome != Outcome::won;
        const auto count = [lost](Passages& passages) {
            ++passages.entered;
            passages.lost += lost ? 1 : 0;
        };
        count(by_place_[index_of(way.place)]);
        if (way.omen) count(by_omen_[index_of(*way.omen)]);
    }
    rescued_ += report.rescued;
}

std::string BotTotals::journeys() const {
    if (!rules_->switches.journey) return "";
    const auto table = [](const char* heading, const auto& labels, const auto& counts) {
        std::string rows;
        for (std::size_t i = 0; i < counts.size(); ++i) {
            if (counts[i].entered == 0) continue;
            rows +=
                fmt::format("  {:<14}{:>8}{:>10}\n", labels[i], counts[i].entered, counts[i].lost);
        }
        return rows.empty()
                   ? rows
                   : fmt::format("{:<14}{:>10}{:>10}\n{}", heading, "entered", "lost", rows);
    };
    return table("places", all_names<Place>, by_place_) +
           table("omens", all_names<Omen>, by_omen_) +
           fmt::format("Athenians rescued: {}\n", rescued_);
}

std::string BotTotals::losses() const {
    std::string text = fmt::format("{:<14}", "deaths");
    for (int depth = 1; depth <= rules_->depth_count(); ++depth) {
        text += fmt::format("{:>10}", fmt::format("depth {}", depth));
    }
    text += fmt::format("{:>10}\n", "share");
    const auto lost = static_cast<double>(std::max<std::size_t>(runs() - wins(), 1));
    for (const Outcome outcome : {Outcome::gored, Outcome::haunted, Outcome::timeout,
                                  Outcome::burnt, Outcome::crushed, Outcome::cut}) {
        const auto by_depth = std::span(endings_[index_of(outcome)]).first(rules_->depths.size());
        const double all = std::accumulate(by_depth.begin(), by_depth.end(), 0.0);
        if (outcome > Outcome::timeout && all == 0) continue;
        text += fmt::format("  {:<12}{:>10}{:>9.1f}%\n", name_of(outcome), fmt::join(by_depth, ""),
                            100 * all / lost);
    }
    return text;
}

std::string BotTotals::devices() const {
    const auto last_column = [&](const auto& value) {
        return rules_->switches.things ? fmt::format("{:>10}\n", value) : "\n";
    };
    std::string text =
        fmt::format("{:<14}{:>10}{:>10}", "devices", "used", "wounds") + last_column("in runs");
    for (std::size_t kind = 0; kind < rules_->belt.size(); ++kind) {
        if (kind >= rules_->devices().size() && used_[kind] == 0) continue;
        text += fmt::format("  {:<12}{:>10}{:>10}", all_names<DeviceKind>[kind], used_[kind],
                            wounds_[kind]) +
                last_column(runs_using_[kind]);
    }
    return text;
}

std::string BotTotals::blows() const {
    const double wounds = std::accumulate(by_source_.begin(), by_source_.end(), 0.0);
    if (wounds == 0 || !rules_->switches.things) return "";
    std::string text = fmt::format("{:<14}{:>10}{:>10}\n", "sources", "wounds", "share");
    for (const Weapon weapon : every<Weapon>) {
        const std::int64_t count = by_source_[index_of(weapon)];
        if (count > 0)
            text += fmt::format("  {:<12}{:>10}{:>9.1f}%\n", name_of(weapon), count,
                                100 * static_cast<double>(count) / wounds);
    }
    text += fmt::format("blows of 1 to 4 wounds: {}\n", fmt::join(blows_by_size_, ", "));
    const auto median = [](const char* label, const std::vector<Ticks>& times) {
        if (times.empty()) return std::string();
        return fmt::format("median time {}: {:.1f} s\n", label,
                           static_cast<double>(percentile(times, 50)) / ticks_per_second);
    };
    return text + median("between blows on a depth", between_blows_) +
           median("from a call to his arrival", lures_);
}

std::string BotTotals::summary() const {
    if (runs() == 0) return "";
    std::string text =
        fmt::format("wins: {} of {} ({:.1f}%)\n", wins(), runs(),
                    100.0 * static_cast<double>(wins()) / static_cast<double>(runs()));
    text += losses();
    text +=
        fmt::format("{:<14}{:>10}{:>10}{:>10}\n", "run length", "shortest", "median", "longest");
    text += length_row("all", lengths_) + length_row("won", winning_lengths_);
    text += devices() + blows() + journeys();
    if (least_hurt_warning_)
        text += fmt::format("least warning before a hurt: {} ticks\n", *least_hurt_warning_);
    if (least_warning_)
        text += fmt::format("least warning before a kill: {} ticks\n", *least_warning_);
    text += fmt::format("longest quiet: at most {} in 95% of runs\n",
                        minutes_and_seconds(percentile(quiets_, 95)));
    return text + fmt::format("ticks stuck, inside a wall or unwinnable: {}\n", faults_);
}

} // namespace asterion::app
