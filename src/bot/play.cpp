#include "asterion/bot/bot.hpp"

#include "asterion/world/collision.hpp"
#include "asterion/world/foresight.hpp"
#include "asterion/world/queries.hpp"

#include <algorithm>

namespace asterion::bot {
namespace {

/// Watches a run with full knowledge, to fill in its report.
class Referee {
public:
    void watch(const Run& run, const Events& events, Report& report) {
        const World& world = run.world;
        tally_devices(events, report);
        tally_blows(run, events, report);
        time_lure(world, events, report);
        if (events.has(EventKind::hero_hurt)) time_hurt(world, report);
        if (world.minotaur) watch_minotaur(world, *world.minotaur, report);
        if (world.tick % between_inspections == 0 && is_faulty(world)) ++report.faults;
    }

private:
    static constexpr Ticks between_inspections = 10;

    static void tally_devices(const Events& events, Report& report) {
        std::optional<DeviceKind> sprung;
        for (const Event& event : events) {
            const auto kind = static_cast<std::size_t>(event.value);
            if (event.kind == EventKind::set || event.kind == EventKind::threw) {
                ++report.devices_used.at(kind);
            }
            if (event.kind == EventKind::relic_acted) ++report.relic_moments.at(kind);
            if (event.kind == EventKind::trap_sprung) sprung = event.as<DeviceKind>();
            if (event.kind == EventKind::harmed) sprung = weapon_traits[event.as<Weapon>()].device;
            if (event.kind == EventKind::wounded && sprung)
                report.wounds_by_device[index_of(*sprung)] += event.value;
        }
    }

    void tally_blows(const Run& run, const Events& events, Report& report) {
        std::optional<Weapon> weapon;
        for (const Event& event : events) {
            if (event.kind == EventKind::trap_sprung) weapon = weapon_of(event.as<DeviceKind>());
            if (event.kind == EventKind::harmed) weapon = event.as<Weapon>();
            if (event.kind == EventKind::blow_ended) blow_is_falling_ = false;
            if (event.kind != EventKind::wounded || !weapon) continue;
            if (!blow_is_falling_) report.blows.push_back({run.ticks, run.depth});
            std::vector<Weapon>& sources = report.blows.back().sources;
            sources.insert(sources.end(), static_cast<std::size_t>(event.value), *weapon);
            blow_is_falling_ = run.rules().switches.things;
        }
    }

    void time_lure(const World& world, const Events& events, Report& report) {
        constexpr int arrived = 6;
        const bool answers = world.minotaur && is_at_large(world) &&
                             world.minotaur->state != MinotaurState::withdraw &&
                             !state_traits[world.minotaur->state].blind;
        const bool near =
            answers &&
            steps_from_hero(world, tile_of(world.minotaur->position)).value_or(arrived + 1) <=
                arrived;
        if (near && luring_for_ > 0) report.lure_ticks.push_back(luring_for_);
        const bool luring = answers && !near && world.minotaur->state != MinotaurState::roam;
        const bool called = answers && !near && events.has(EventKind::thread_drawn);
        luring_for_ = called || (luring && luring_for_ > 0) ? luring_for_ + 1 : 0;
    }

    /// The oldest cause that is on the hero, as that is the one that hurt.
    static void time_hurt(const World& world, Report& report) {
        Ticks warning = 0;
        for (const Flame& flame : world.flames) {
            if (flame.tile == tile_of(world.hero.position)) warning = flame.age;
        }
        for (const Rig& rig : world.rigs) {
            if (is_tied(rig.weapon) && is_in_reach(*world.rules, rig, world.hero.position))
                warning = std::max(warning, rig.loosed);
        }
        // What has just burnt out or come to rest is no longer there to ask.
        if (warning > 0)
            report.least_hurt_warning_ticks =
                std::min(warning, report.least_hurt_warning_ticks.value_or(warning));
    }

    void watch_minotaur(const World& world, const Minotaur& him, Report& report) {
        quiet_ = him.warning == 0 && is_at_large(world) ? quiet_ + 1 : 0;
        report.longest_quiet_ticks = std::max(report.longest_quiet_ticks, quiet_);
        report.longest_chase_ticks = std::max(report.longest_chase_ticks, him.chase);
        if (world.outcome == Outcome::gored) report.warning_ticks = him.warning;

        const bool excused = state_traits[him.state].over || him.state == MinotaurState::withdraw ||
                             state_traits[him.state].blind || !world.flames.empty();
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

    bool blow_is_falling_ = false;
    Ticks luring_for_ = 0;
    Ticks quiet_ = 0;
    Position stood_at_;
    Ticks stood_for_ = 0;
};

} // namespace

Report play(Run& run, Kind kind, const Witness& witness) {
    return play(run, kind, {}, witness);
}

Report play(Run& run, Kind kind, Orders orders, const Witness& witness) {
    Bot bot(kind, orders);
    Referee referee;
    Report report{.seed = run.seed};
    Events events;
    while (run.outcome() == Outcome::playing && run.ticks < time_limit) {
        const Command command = bot.decide(run);
        advance(run, command, events);
        referee.watch(run, events, report);
        if (events.has(EventKind::wounded)) report.wound_ticks.push_back(run.ticks);
        if (witness) witness(run, command);
    }
    report.outcome = run.outcome() == Outcome::playing ? Outcome::timeout : run.outcome();
    report.depth = run.depth;
    report.path = run.path;
    report.relics = run.world.hero.satchel.relics;
    report.rescued = static_cast<int>(run.world.hero.satchel.rescued.size());
    report.wounds = run.wounds();
    report.ticks = run.ticks;
    report.digest = digest(run);
    return report;
}

} // namespace asterion::bot
