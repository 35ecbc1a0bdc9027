#include "stagecraft.hpp"

namespace asterion::test {
namespace {

/// The hero at (10, 5), and the Minotaur hunting him from five tiles to the right.
World duel(Temper temper, std::optional<Terrain> behind_hero = {}) {
    Labyrinth labyrinth = hall(30, 11, {10, 5}, Tile{15, 5});
    labyrinth.level.terrain[{8, 5}] = behind_hero.value_or(Terrain::floor);
    World world = start_world(labyrinth, {}, temper);
    set_him_on(world);
    return world;
}

/// Waits for the lane to lock, steps out of it, and lets the charge end.
Log sidestep(World& world) {
    ticks_until(world, [&] { return charge_lane(world).value_or(Lane{}).locked; });
    play(world, seconds(0.4), go(0, 1));
    Log log;
    while (charge_lane(world) && world.outcome == Outcome::playing) {
        std::ranges::copy(play(world, 1).events, std::back_inserter(log.events));
    }
    return log;
}

TEST(Charge, DependsOnTemperAndRoom) {
    const auto winds_up = [](Temper temper, int height, Ticks chase) {
        World world = start_world(hall(30, height, {10, 1}, Tile{15, 1}), {}, temper);
        set_him_on(world).chase = chase;
        return play(world, seconds(1)).count(EventKind::wound_up) == 1;
    };
    EXPECT_FALSE(winds_up(Temper::proud, 9, 0));
    EXPECT_TRUE(winds_up(Temper::proud, 9, seconds(8)));
    EXPECT_TRUE(winds_up(Temper::wary, 9, 0));
    EXPECT_FALSE(winds_up(Temper::wary, 3, 0));
    EXPECT_TRUE(winds_up(Temper::raging, 3, 0));
}

TEST(Charge, NeedsAClearLineOfThreeToFiveTilesAndAWayOut) {
    const auto winds_up = [](Picture rows) {
        World world = world_of(rows, Temper::raging);
        set_him_on(world);
        return play(world, 1).count(EventKind::wound_up) == 1;
    };
    EXPECT_TRUE(winds_up({">......", "@...M..", "......."}));
    EXPECT_FALSE(winds_up({">......", "@.M....", "......."}));
    EXPECT_FALSE(winds_up({">......", "@.....M", "......."}));
    EXPECT_FALSE(winds_up({">......", "@.B.M..", "......."}));
    EXPECT_FALSE(winds_up({"#######", "@...M.>", "#######"}));
}

TEST(Charge, FollowsTheHeroUntilItLocksHalfwayThroughTheWindUp) {
    World world = duel(Temper::wary);
    const Minotaur& him = *world.minotaur;
    ticks_until(world, State::wind_up);
    EXPECT_EQ(ticks_until(
                  world, [&] { return charge_lane(world)->locked; }, go(0, 1)),
              27);
    const Vec locked = him.heading;
    EXPECT_GT(locked.y, 0);
    EXPECT_EQ(ticks_in_state(world, go(0, 1)), 27);
    EXPECT_EQ(him.state, State::charge);
    EXPECT_EQ(him.heading, locked);
    EXPECT_EQ(him.position, centre_of({15, 5}));
}

TEST(Charge, KillsAHeroWhoStaysInTheLane) {
    World world = duel(Temper::wary);
    play(world, seconds(2));
    EXPECT_EQ(world.outcome, Outcome::gored);
    EXPECT_EQ(world.minotaur->state, State::charge);
}

TEST(Charge, RunsNineTilesAsMarkedAndNotAgainForThreeSeconds) {
    World world = duel(Temper::raging);
    const Minotaur& him = *world.minotaur;
    ticks_until(world, State::wind_up);
    const Lane lane = *charge_lane(world);
    sidestep(world);
    EXPECT_EQ(him.position, centre_of({6, 5}));
    EXPECT_EQ(him.position, lane.to);
    world.minotaur->pause = seconds(1);
    const auto winds_up = [&] {
        world.hero.position = him.position + Vec{tiles(4), 0};
        return him.state == State::wind_up;
    };
    EXPECT_EQ(ticks_until(world, winds_up), seconds(3));
}

TEST(Charge, IntoAWallLeavesHimStunnedAndHarmlessButUnhurt) {
    World world = duel(Temper::wary, Terrain::rock);
    const Minotaur& him = *world.minotaur;
    EXPECT_EQ(sidestep(world).count(EventKind::crashed), 1);
    ASSERT_EQ(him.state, State::stunned);
    world.hero.position = him.position;
    EXPECT_EQ(ticks_in_state(world), seconds(1.5));
    EXPECT_EQ(him.wounds, 0);
    EXPECT_EQ(world.level.at({8, 5}), Terrain::rock);
}

TEST(Charge, FellsAColumnWhoseRubbleCanBeWalkedOn) {
    World world = duel(Temper::wary, Terrain::column);
    EXPECT_EQ(sidestep(world).count(EventKind::column_fell), 1);
    EXPECT_EQ(world.minotaur->state, State::stunned);
    EXPECT_EQ(world.level.at({8, 5}), Terrain::rubble);
    EXPECT_EQ(world.derived.to_goal->at({8, 5}), 14);
}

TEST(Charge, GoesThroughAmphorae) {
    World world = duel(Temper::wary, Terrain::amphora);
    EXPECT_EQ(sidestep(world).count(EventKind::amphora_broke), 1);
    EXPECT_EQ(world.minotaur->position, centre_of({6, 5}));
}

TEST(Charge, NeverStartsOffScreen) {
    World world = duel(Temper::wary);
    ticks_until(world, State::wind_up);
    world.hero.position = centre_of({4, 5});
    EXPECT_EQ(play(world, seconds(1)).count(EventKind::charged), 0);
}

TEST(Charge, IsCalledOffIfTheHeroIsCorneredWhenItWouldLock) {
    World world = world_of({"#####>..", //
                            ".....@..", //
                            "#####...", //
                            "#####..M"},
                           Temper::raging);
    Minotaur& him = set_him_on(world);
    him.state = State::wind_up;
    him.position = centre_of({5, 1});
    him.heading = {-tile_length, 0};
    world.hero.position = centre_of({1, 1});
    rebuild(world);
    ticks_in_state(world);
    EXPECT_EQ(him.state, State::hunt);
}

TEST(Charge, WaitsForFairWarning) {
    World world = duel(Temper::wary);
    world.minotaur->warning = 0;
    EXPECT_EQ(play(world, seconds(0.5)).count(EventKind::wound_up), 0);
}

TEST(Charge, EndsInASkid) {
    World world = duel(Temper::wary);
    sidestep(world);
    const Position end = world.minotaur->position;
    EXPECT_EQ(ticks_until(world, [&] { return world.minotaur->position != end; }), 31);
}

TEST(Deadfall, GivesNoMoreWoundsThanHeHasLeft) {
    World world = duel(Temper::wary, Terrain::column);
    world.minotaur->wounds = 2;
    world.devices = {{.kind = DeviceKind::deadfall, .position = centre_of({8, 5})}};
    sidestep(world);
    EXPECT_EQ(world.minotaur->wounds, 3);
}

TEST(Deadfall, GivesTwoWoundsUnlessHeSawItRigged) {
    for (const bool watched : {false, true}) {
        World world = duel(Temper::wary, Terrain::column);
        world.devices = {
            {.kind = DeviceKind::deadfall, .position = centre_of({8, 5}), .watched = watched}};
        sidestep(world);
        EXPECT_EQ(world.minotaur->wounds, watched ? 0 : 2);
        EXPECT_TRUE(world.devices.empty());
    }
}

TEST(Charge, SpringsAJawTrapInEveryTemperAndRunsOnWhenRaging) {
    for (const Temper temper : {Temper::proud, Temper::wary, Temper::raging}) {
        World world = duel(temper);
        world.minotaur->chase = seconds(8);
        world.devices = {{.position = centre_of({12, 5})}};
        sidestep(world);
        EXPECT_EQ(world.minotaur->wounds, 1);
        EXPECT_EQ(tile_of(world.minotaur->position).x, temper == Temper::raging ? 6 : 13);
    }
}

TEST(Exploit, TrapsInARowGiveOneWound) {
    World world = duel(Temper::raging);
    world.devices = {{.position = centre_of({13, 5})},
                     {.position = centre_of({12, 5})},
                     {.position = centre_of({8, 5})}};
    EXPECT_EQ(sidestep(world).count(EventKind::trap_wrecked), 2);
    EXPECT_EQ(world.minotaur->wounds, 1);
}

TEST(Exploit, ATrapSetDuringTheWindUpIsTrampled) {
    World world = duel(Temper::wary);
    world.hero.satchel.devices[index_of(DeviceKind::jaw_trap)] = 1;
    play(world, 1, {.face = Facing::right, .use = true});
    ASSERT_EQ(play(world, seconds(0.8)).count(EventKind::set), 1);
    EXPECT_EQ(suspicion_of(world, world.devices[0]), Suspicion::watched);
    EXPECT_EQ(sidestep(world).count(EventKind::trap_wrecked), 1);
    EXPECT_EQ(world.minotaur->wounds, 0);
}

} // namespace
} // namespace asterion::test
