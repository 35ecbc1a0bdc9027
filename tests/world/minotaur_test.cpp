#include "stagecraft.hpp"

namespace asterion::test {
namespace {

World corridor_with_him_at(int x, Temper temper = Temper::proud, const Terms& terms = {}) {
    return start_world(hall(120, 1, {1, 0}, Tile{x, 0}), terms, temper);
}

TEST(Minotaur, KillsAtATouchWhateverTheHearts) {
    World world = corridor_with_him_at(4);
    const Minotaur& him = set_him_on(world);
    EXPECT_EQ(play(world, seconds(2)).count(EventKind::hero_died), 1);
    EXPECT_EQ(world.outcome, Outcome::gored);
    EXPECT_NEAR(distance(him.position, world.hero.position), tiles(0.56), tiles(0.04));
}

TEST(Minotaur, CannotKillAnInvincibleHero) {
    World world = corridor_with_him_at(2);
    set_him_on(world);
    world.hero.invincible = seconds(2);
    EXPECT_EQ(ticks_until(world, [&] { return world.outcome == Outcome::gored; }), seconds(2));
}

TEST(Minotaur, RearsUntilTheHeroHasHadASecondAndAHalfOfWarning) {
    World world = corridor_with_him_at(2);
    set_him_on(world).warning = 0;
    EXPECT_EQ(play(world, 90).count(EventKind::roared), 1);
    EXPECT_EQ(world.minotaur->state, State::rear);
    EXPECT_EQ(world.outcome, Outcome::playing);
    play(world, 2);
    EXPECT_EQ(world.outcome, Outcome::gored);
}

TEST(Minotaur, InvestigatesSearchesForEightSecondsAndRoamsAgain) {
    World world = corridor_with_him_at(60);
    Minotaur& him = *world.minotaur;
    him.state = State::investigate;
    him.target = him.last_sensed = {70, 0};
    EXPECT_NEAR(his_pace(world), tiles(3.3), a_hair);
    ASSERT_LT(ticks_until(world, State::search), seconds(3));
    EXPECT_EQ(tile_of(him.position).x, 70);
    const auto has_given_up = [&] {
        EXPECT_NEAR(tile_of(him.position).x, 70, 6);
        return him.state != State::search;
    };
    EXPECT_NEAR(ticks_until(world, has_given_up), seconds(8.4), seconds(0.4));
    EXPECT_EQ(him.state, State::roam);
}

TEST(Minotaur, HoldsAStateLongEnoughForItsSignToBeRead) {
    World world = corridor_with_him_at(8);
    stand_him(world, Facing::left).state = State::search;
    world.minotaur->state_ticks = 0;
    EXPECT_EQ(ticks_until(world, State::hunt), seconds(0.25));
}

TEST(Minotaur, RoarsBeforeAFreshHunt) {
    World world = corridor_with_him_at(8);
    stand_him(world, Facing::left);
    EXPECT_EQ(play(world, seconds(0.5)).count(EventKind::roared), 1);
    EXPECT_EQ(world.minotaur->position, centre_of({8, 0}));
    EXPECT_GT(his_pace(world), tiles(4));
}

TEST(Minotaur, HuntsFasterThanAWalkByEyeOrThreadAndSlowerByEar) {
    const auto pace_of = [](Temper temper, Difficulty difficulty, const Command& command) {
        World world = corridor_with_him_at(40, temper, {.difficulty = difficulty});
        set_him_on(world);
        return his_pace(world, command);
    };
    EXPECT_NEAR(pace_of(Temper::proud, Difficulty::normal, threading), tiles(4.2), a_hair);
    EXPECT_NEAR(pace_of(Temper::wary, Difficulty::normal, threading), tiles(4.8), a_hair);
    EXPECT_NEAR(pace_of(Temper::raging, Difficulty::normal, threading), tiles(5), a_hair);
    EXPECT_NEAR(pace_of(Temper::raging, Difficulty::normal, {}), tiles(3.6), a_hair);
    EXPECT_LT(pace_of(Temper::raging, Difficulty::story, threading), tiles(4));
    EXPECT_GT(pace_of(Temper::raging, Difficulty::hard, threading), tiles(5.2));
}

TEST(Minotaur, QuickensEveryTenSecondsOfAChaseUntilHeLosesTheHero) {
    World world = corridor_with_him_at(20);
    Minotaur& him = set_him_on(world);
    him.chase = seconds(19);
    EXPECT_NEAR(his_pace(world, threading), tiles(4.2 * 1.05), a_hair);
    EXPECT_NEAR(his_pace(world, threading), tiles(4.2 * 1.1), a_hair);
    world.hero = {.position = centre_of({119, 0})};
    ASSERT_LT(ticks_until(world, State::search), seconds(5));
    EXPECT_EQ(him.chase, 0);
}

TEST(Minotaur, QuickensBySixtyPerCentAtMost) {
    World world = corridor_with_him_at(20);
    set_him_on(world).chase = seconds(1000);
    EXPECT_NEAR(his_pace(world, threading), tiles(4.2 * 1.6), a_hair);
}

TEST(Minotaur, KnowsOnlyWhereHeLastSensedTheHero) {
    World world = corridor_with_him_at(20);
    set_him_on(world);
    world.hero.position = centre_of({60, 0});
    ticks_until(world, State::search);
    EXPECT_EQ(tile_of(world.minotaur->position).x, 1);
}

TEST(Minotaur, CrossesOpenGroundInALineAndNotInStairs) {
    World world = start_world(hall(40, 40, {2, 2}, Tile{36, 19}));
    const Minotaur& him = set_him_on(world);
    const Position from = him.position;
    play(world, seconds(4), threading);
    EXPECT_GT(distance(from, him.position), tiles(4 * 4.2 * 0.97));
}

TEST(Minotaur, FitsThroughGapsOfOneTile) {
    World world = world_of({"M#...#@", //
                            ".#.#.#.", //
                            "...#..>"});
    play(world, seconds(6), threading);
    EXPECT_EQ(world.outcome, Outcome::gored);
}

TEST(Director, SendsHimNearButNeverToTheHerosTileAfterALongQuiet) {
    World world = corridor_with_him_at(110);
    const Minotaur& him = stand_him(world, Facing::right);
    play(world, seconds(35) - 1);
    EXPECT_EQ(him.target.x, 110);
    play(world, 1);
    EXPECT_GE(steps_from_hero(world, him.target).value_or(0), 6);
    EXPECT_LE(steps_from_hero(world, him.target).value_or(99), 12);
    EXPECT_EQ(tile_of(him.position).x, 110) << "he never teleports";
}

TEST(Director, CallsHimAwayAfterThirtySecondsUnlessHeSeesTheHeroOrTheThread) {
    const auto is_called_away = [](int x, const Command& command) {
        World world = corridor_with_him_at(x);
        Minotaur& him = set_him_on(world);
        him.pause = never;
        play(world, seconds(30) - 1, command);
        EXPECT_EQ(him.state, State::hunt);
        play(world, 1, command);
        return him.state == State::roam && him.target.x > x + 20;
    };
    EXPECT_TRUE(is_called_away(12, {}));
    EXPECT_FALSE(is_called_away(12, threading));
    EXPECT_FALSE(is_called_away(6, {}));
}

TEST(Director, KeepsHimDeafForAMomentSoThatHeReallyLeaves) {
    World world = corridor_with_him_at(10);
    stand_him(world, Facing::right).warning = 1;
    world.director.pressure = tuning::director::mercy;
    play(world, seconds(0.5));
    EXPECT_EQ(play(world, seconds(0.5), sprinting(go(1, 0))).count(EventKind::snorted), 0);
}

} // namespace
} // namespace asterion::test
