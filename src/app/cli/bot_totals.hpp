#pragma once

#include "asterion/bot/bot.hpp"
#include "asterion/store/save.hpp"

namespace asterion::app {

/// Sums up many runs of a bot.
class BotTotals {
public:
    /// Scripts read the summary, so under rules 1 it holds just what release 1.0.0 printed.
    explicit BotTotals(SharedRules rules = {}) : rules_(std::move(rules)) {}

    void add(const bot::Report& report);

    [[nodiscard]] std::size_t runs() const { return lengths_.size(); }
    [[nodiscard]] std::size_t wins() const { return winning_lengths_.size(); }

    /// Wins, causes of death by depth, run length, wounds by device and fairness, as lines of text.
    [[nodiscard]] std::string summary() const;

private:
    /// Of depths.
    struct Passages {
        std::int64_t entered = 0;
        std::int64_t lost = 0;
    };

    void add_path(const bot::Report& report);
    [[nodiscard]] std::string losses() const;
    [[nodiscard]] std::string devices() const;
    [[nodiscard]] std::string blows() const;
    [[nodiscard]] std::string journeys() const;

    SharedRules rules_;
    std::vector<Ticks> lengths_;
    std::vector<Ticks> winning_lengths_;
    std::vector<Ticks> quiets_;
    std::array<std::array<std::int64_t, store::most_depths>, count_of<Outcome>> endings_{};
    std::array<std::int64_t, count_of<DeviceKind>> wounds_{};
    std::array<std::int64_t, count_of<DeviceKind>> used_{};
    std::array<std::int64_t, count_of<DeviceKind>> runs_using_{};
    std::array<std::int64_t, count_of<Weapon>> by_source_{};
    std::array<std::int64_t, count_of<Harm>> blows_by_size_{};
    std::array<Passages, count_of<Place>> by_place_{};
    std::array<Passages, count_of<Omen>> by_omen_{};
    std::int64_t rescued_ = 0;
    std::vector<Ticks> between_blows_;
    std::vector<Ticks> lures_;
    std::optional<Ticks> least_hurt_warning_;
    std::optional<Ticks> least_warning_;
    std::int64_t faults_ = 0;
};

} // namespace asterion::app
