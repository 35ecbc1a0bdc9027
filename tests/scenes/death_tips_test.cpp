// Deaths staged under the real rules, and the tip that each is given.

#include "asterion/world/queries.hpp"
#include "scenes/teach/death_tips.hpp"
#include "support/picture.hpp"

#include <gmock/gmock.h>

#include <functional>

namespace asterion::test {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view long_wall = "######################";

/// A world that is played to the hero's death.
struct Staging {
    explicit Staging(Picture rows, Temper temper = Temper::proud)
        : world(new_world_of(rows, temper)) {
        if (!world.minotaur) return;
        him().state = MinotaurState::roam;
        him().heading = {-tile_length, 0};
        him().pause = seconds(0.2);
    }

    Minotaur& him() { return world.minotaur.value(); }

    void play(const Command& command) {
        Events events;
        step(world, command, events);
        lately.observe(world, events);
    }

    std::string tip(const std::function<Command()>& player = [] { return Command{}; }) {
        for (Ticks tick = 0; tick < seconds(40) && world.outcome == Outcome::playing; ++tick) {
            play(player());
        }
        EXPECT_TRUE(is_death(world.outcome));
        return std::string(scenes::tip_for_death(world, lately).english);
    }

    World world;
    scenes::LastMoments lately;
};

Command holding(bool Command::*button) {
    Command command;
    command.*button = true;
    return command;
}

Command calling() {
    return holding(&Command::thread);
}

Staging trap_between(Temper temper = Temper::proud) {
    return Staging({long_wall, "#@..^........M......>#", long_wall}, temper);
}

TEST(DeathTip, ATrapThatHeWatchedIsNotAnsweredWithSetATrap) {
    Staging death = trap_between();
    death.world.devices[0].watched = true;
    EXPECT_THAT(death.tip(calling), HasSubstr("saw you at work"));
}

TEST(DeathTip, ATrapByHisBlood) {
    Staging death = trap_between();
    death.him().scars.push_back({death.world.devices[0].position, seconds(60)});
    EXPECT_THAT(death.tip(calling), HasSubstr("blood"));
}

TEST(DeathTip, ATrapWhileHeIsOnGuard) {
    Staging death = trap_between();
    death.him().on_guard = seconds(8);
    EXPECT_THAT(death.tip(calling), HasSubstr("on guard"));
}

TEST(DeathTip, ATrapInPlainViewOfAWaryMinotaur) {
    Staging death = trap_between(Temper::wary);
    EXPECT_THAT(death.tip(calling), HasSubstr("round a corner"));
}

TEST(DeathTip, ATrapThatARagingMinotaurMetAtARun) {
    Staging death({long_wall, "#@.....^.....M......>#", long_wall}, Temper::raging);
    EXPECT_THAT(death.tip(calling), HasSubstr("charge into"));
}

TEST(DeathTip, ATrapTooFarOff) {
    Staging death({long_wall, "#@............^...M.>#", long_wall});
    EXPECT_THAT(death.tip(calling), HasSubstr("before he was after you"));
}

TEST(DeathTip, AMissOfLongAgoIsForgotten) {
    Staging death({long_wall, "#@............^...M.>#", long_wall});
    while (!death.lately.miss() && death.world.tick < seconds(10)) {
        death.play(calling());
    }
    ASSERT_TRUE(death.lately.miss());
    death.world.devices.clear();
    death.him().pause = scenes::LastMoments::span;
    EXPECT_THAT(death.tip(), HasSubstr("Sprint"));
}

TEST(DeathTip, TheHarmThatHeWearsArmourAgainst) {
    Staging death = trap_between();
    death.him().armour = {Harm::bite};
    EXPECT_THAT(death.tip(calling), HasSubstr("armour"));
}

TEST(DeathTip, StayingToWatchAWound) {
    Staging death = trap_between(Temper::proud);
    Rules vengeful = *death.world.rules;
    vengeful.tempers[0].revenge_for = seconds(6);
    death.world.rules = SharedRules(std::move(vengeful));
    EXPECT_THAT(death.tip(calling), HasSubstr("Run while he is down"));
}

TEST(DeathTip, StandingOnTheTrap) {
    Staging death = trap_between();
    death.world.hero.position = death.world.devices[0].position;
    rebuild(death.world);
    EXPECT_THAT(death.tip(calling), HasSubstr("slack"));
}

TEST(DeathTip, CallingHimWithNoTrapOrWithOneBehindYou) {
    EXPECT_THAT(Staging({long_wall, "#@...........M......>#", long_wall}).tip(calling),
                HasSubstr("Set a trap"));
    EXPECT_THAT(Staging({long_wall, "#^...@........M.....>#", long_wall}).tip(calling),
                HasSubstr("did not pass your trap"));
}

Staging hall(Temper temper) {
    return Staging({long_wall, "#....................#", "#....................#",
                    "#.......@.........M.>#", "#....................#", long_wall},
                   temper);
}

TEST(DeathTip, StandingInHisLaneOrRunningDownIt) {
    EXPECT_THAT(hall(Temper::raging).tip(calling), HasSubstr("until it turns red"));
    Staging death = hall(Temper::raging);
    EXPECT_THAT(death.tip([&] {
        Command command = calling();
        if (death.him().state == MinotaurState::charge) command.x = -Command::full_push;
        return command;
    }),
                HasSubstr("Nobody outruns"));
}

Staging tied_axe() {
    Staging death({long_wall, "#@...X.........M....>#", long_wall});
    death.world.rigs.push_back({.weapon = Weapon::axe,
                                .tile = {5, 1},
                                .position = centre_of({5, 1}),
                                .span = {0, tiles(0.5)}});
    return death;
}

TEST(DeathTip, ACordThatWasNeverPulledOrPulledTooSoon) {
    EXPECT_THAT(tied_axe().tip(calling), HasSubstr("still tied"));
    Staging death = tied_axe();
    EXPECT_THAT(death.tip([&] {
        Command command = calling();
        command.use = plan_use(death.world).deed == Deed::release;
        return command;
    }),
                HasSubstr("out of reach"));
}

TEST(DeathTip, WalkingUnderYourOwnAxe) {
    Staging death = tied_axe();
    death.world.hero.hearts = 1;
    death.world.hero.position = centre_of({5, 1});
    death.world.rigs[0].loosed = 1;
    rebuild(death.world);
    EXPECT_THAT(death.tip(), HasSubstr("axe"));
}

TEST(DeathTip, RunningOutOfBreath) {
    Staging death({long_wall, "#@.....M............>#", long_wall});
    death.world.hero.stamina = 30;
    EXPECT_THAT(death.tip([] {
        Command command = holding(&Command::sprint);
        command.x = -Command::full_push;
        return command;
    }),
                HasSubstr("breath"));
}

TEST(DeathTip, ShadesThatWereCalledOrMerelyMet) {
    for (const bool called : {false, true}) {
        Staging death({long_wall, "#@...S..............>#", long_wall});
        death.world.hero.hearts = 1;
        death.world.shades_woken = false;
        EXPECT_THAT(death.tip([&] { return called ? calling() : Command{}; }),
                    HasSubstr(called ? "thread calls" : "sidestep"));
    }
}

} // namespace
} // namespace asterion::test
