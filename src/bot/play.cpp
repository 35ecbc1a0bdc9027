#include "asterion/bot/bot.hpp"

#include "asterion/world/collision.hpp"
#include "asterion/world/queries.hpp"

#include <algorithm>

namespace asterion::bot {
namespace {

/// Watches a run with full knowledge, to fill in its report.
class Referee {
public:
    void watch(const World& world, const Events& events, Report& report) {
        tally_devices(events, report);
        if (world.minotaur) watch_minotaur(world, *world.minotaur, report);
        if (world.tick % between_inspections == 0 && is_faulty(world)) ++report.faults;
    }

private:
    static constexpr Ticks between_inspections = 10;

    static void tally_devices(const Events& events, Report& report) {
        std::size_t sprung = 0;
        for (const Event& event : events) {
            const auto kind = static_cast<std::size_t>(event.value);
            if (event.kind == EventKind::set || event.kind == EventKind::threw) {
                ++report.devices_used.at(kind);
            }
            if (event.kind == EventKind::trap_sprung) sprung = kind;
            if (event.kind == EventKind::wounded) report.wounds_by_device.at(sprung) += event.value;
        }
    }

    void watch_minotaur(const World& world, const Minotaur& him, Report& report) {
        quiet_ = him.warning == 0 && is_at_large(world) ? quiet_ + 1 : 0;
        report.longest_quiet_ticks = std::max(report.longest_quiet_ticks, quiet_);
        report.longest_chase_ticks = std::max(report.longest_chase_ticks, him.chase);
        if (world.outcome == Outcome::gored) report.warning_ticks = him.warning;

        const bool excused = state_traits[him.state].over || him.state == MinotaurState::withdraw;
        if (excused || !within(him.position, stood_at_, tiles(0.5))) {
            stood_at_ = him.position;
            stood_for_ = 0;
        }
        ++stood_for_;
    }

    [[nodiscard]] bool is_faulty(const World& world) const {
        const auto in_wall = [&](const Shade& shade) {
            return !fits(world.level, shade.position, world.rules->shade.radius);
        };
        const bool walled = !fits(world.level, world.hero.position, world.rules->hero.radius) ||
                            (world.minotaur && !fits(world.level, world.minotaur->position,
                                                     world.rules->minotaur.radius)) ||
                            std::any_of(world.shades.begin(), world.shades.end(), in_wall);
        // Longer than any chain of roaring, pawing, struggling and being stunned.
        const bool stuck = stood_for_ > seconds(8);
        const bool unwinnable = world.director.shortage > world.rules->device.restock_after;
        return walled || stuck || unwinnable;
    }

    Ticks quiet_ = 0;
    Position stood_at_;
    Ticks stood_for_ = 0;
};

} // namespace

Report play(Run& run, Kind kind, const Witness& witness) {
    Bot bot(kind);
    Referee referee;
    Report report{.seed = run.seed};
    Events events;
    while (run.outcome() == Outcome::playing && run.ticks < time_limit) {
        const Command command = bot.decide(run);
        advance(run, command, events);
        referee.watch(run.world, events, report);
        if (events.has(EventKind::wounded)) report.wound_ticks.push_back(run.ticks);
        if (witness) witness(run, command);
    }
    report.outcome = run.outcome() == Outcome::playing ? Outcome::timeout : run.outcome();
    report.depth = run.depth;
    report.wounds = run.wounds();
    report.ticks = run.ticks;
    report.digest = digest(run);
    return report;
}

} // namespace asterion::bot
