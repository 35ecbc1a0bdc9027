#include "asterion/bot/bot.hpp"
#include "support/picture.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace asterion::bot {
namespace {

std::vector<Report> reports_of(Kind kind, std::uint64_t seeds, int rules = 1) {
    std::vector<Report> reports;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        auto run = start_run(rules_of(rules), numbered_seed(seed));
        reports.push_back(play(run, kind));
        EXPECT_EQ(reports.back().faults, 0) << "seed " << seed;
        EXPECT_GE(reports.back().warning_ticks.value_or(90), 90) << "seed " << seed;
    }
    return reports;
}

auto count(const std::vector<Report>& reports, Outcome outcome) {
    return std::ranges::count(reports, outcome, &Report::outcome);
}

void expect_three_wins_in_ten_and_every_device(int seeds) {
    const std::vector<Report> reports = reports_of(Kind::lurer, seeds);
    EXPECT_GE(count(reports, Outcome::won) * 10, seeds * 3);
    for (std::size_t kind = 0; kind < rules_of(1)->belt.size(); ++kind) {
        EXPECT_TRUE(std::ranges::any_of(reports, [&](const Report& report) {
            return report.devices_used.at(kind) > 0;
        })) << all_names<DeviceKind>[kind];
    }
}

TEST(Lurer, WinsAtLeastNineOfThirtyAndUsesEveryDevice) {
    expect_three_wins_in_ten_and_every_device(30);
}

TEST(Lurer, DISABLED_WinsAtLeastThirtyOfAHundredAndUsesEveryDevice) {
    expect_three_wins_in_ten_and_every_device(100);
}

std::array<int, count_of<Weapon>> wounds_by_source(const std::vector<Report>& reports) {
    std::array<int, count_of<Weapon>> wounds{};
    for (const Report& report : reports) {
        for (const Blow& blow : report.blows) {
            for (const Weapon weapon : blow.sources) {
                ++wounds[index_of(weapon)];
            }
        }
    }
    return wounds;
}

TEST(Lurer, WinsWithEveryThingAndMakesChains) {
    const std::vector<Report> reports = reports_of(Kind::lurer, 24, 2);
    EXPECT_GE(count(reports, Outcome::won), 8);
    const auto wounds = wounds_by_source(reports);
    for (const Weapon weapon : every<Weapon>) {
        EXPECT_GT(wounds[index_of(weapon)], 0) << name_of(weapon);
    }
    std::ptrdiff_t chains = 0;
    for (const Report& report : reports) {
        auto counted = std::ranges::count(report.path, Omen::old_scars, &Way::omen);
        for (const Blow& blow : report.blows) {
            counted += std::ssize(blow.sources);
            chains += blow.sources.size() > 1 ? 1 : 0;
        }
        EXPECT_EQ(counted, report.wounds) << "seed " << report.seed.value;
        EXPECT_GE(report.least_hurt_warning_ticks.value_or(45), 45);
    }
    EXPECT_GE(chains, 8);
}

TEST(Plodder, GetsBelowOnJawTrapsAlone) {
    const std::vector<Report> reports = reports_of(Kind::plodder, 4, 2);
    EXPECT_TRUE(std::ranges::any_of(reports, [](const Report& one) { return one.depth > 1; }));
    const auto wounds = wounds_by_source(reports);
    EXPECT_EQ(wounds[index_of(Weapon::jaw_trap)], std::accumulate(wounds.begin(), wounds.end(), 0));
}

TEST(Camper, WoundsHimButSeldomWins) {
    const std::vector<Report> reports = reports_of(Kind::camper, 20);
    EXPECT_LE(count(reports, Outcome::won), 2);
    EXPECT_GE(std::ranges::count_if(reports, [](const Report& one) { return one.depth > 1; }), 8);
}

TEST(Circler, IsCaughtWithinAMinute) {
    for (const Report& report : reports_of(Kind::circler, 20)) {
        EXPECT_NE(report.outcome, Outcome::timeout);
        EXPECT_LE(report.longest_chase_ticks, seconds(60));
    }
}

TEST(Minotaur, NeverJittersBetweenTwoStatesInRealRuns) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        auto run = start_run(numbered_seed(seed));
        MinotaurState before = MinotaurState::dead;
        MinotaurState now = MinotaurState::roam;
        Ticks since = 0;
        play(run, Kind::lurer, [&](const auto& played, const Command& /*command*/) {
            const MinotaurState next = played.world.minotaur->state;
            if (next == now) return;
            EXPECT_FALSE(next == before && played.ticks - since < seconds(0.2))
                << "seed " << seed << ", tick " << played.ticks;
            before = std::exchange(now, next);
            since = played.ticks;
        });
    }
}

TEST(Bots, PlayThroughCommandsAlone) {
    auto played = start_run(numbered_seed(7));
    auto followed = played;
    Events events;
    const Report report = play(played, Kind::lurer, [&](const auto& /*run*/, Command command) {
        advance(followed, command, events);
    });
    EXPECT_EQ(digest(followed), report.digest);
}

/// How many decisions the lurer makes alike, with and without a change to a frozen world.
Ticks ticks_to_notice(auto change) {
    auto plain = start_run(test::labyrinth_of({"...@.........R", //
                                               "......R.......", //
                                               "#############.", //
                                               "M%%..........>"}));
    auto changed = plain;
    Bot one;
    Bot other;
    for (Ticks tick = 0; tick < seconds(3); ++tick) {
        if (tick == seconds(1)) change(changed.world);
        plain.world.tick = changed.world.tick = tick;
        if (one.decide(plain) != other.decide(changed)) return tick - seconds(1);
    }
    return seconds(2);
}

TEST(Bots, ReactAQuarterOfASecondLate) {
    const Ticks ticks = ticks_to_notice([](World& world) {
        world.minotaur->position = centre_of({6, 0});
        world.minotaur->state = MinotaurState::hunt;
        world.minotaur->warning = 1;
    });
    EXPECT_GE(ticks, seconds(0.25));
    EXPECT_LT(ticks, seconds(0.5));
}

TEST(Bots, KnowNothingOfWhatIsBehindRock) {
    const Ticks ticks = ticks_to_notice([](World& world) {
        world.minotaur->position = centre_of({3, 3});
        world.minotaur->state = MinotaurState::hunt;
        world.shades = {{.position = centre_of({4, 3})}};
        world.pickups.pop_back();
        world.level.goal = {5, 3};
    });
    EXPECT_EQ(ticks, seconds(2));
}

} // namespace
} // namespace asterion::bot
