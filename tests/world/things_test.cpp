#include "workshop.hpp"

// What things do for nothing: gates, fire, reeds and the anvil. The taunt, and his waking.
namespace asterion::test {
namespace {

TEST(Gate, DropsAsOneAndHoldsHimForThreeSeconds) {
    World world = new_world_of({
        ">..@+......M",
        "....+.......",
    });
    play(world, 1, press_craft);
    EXPECT_EQ(world.level.at({4, 0}), Terrain::shut_gate);
    EXPECT_EQ(world.level.at({4, 1}), Terrain::shut_gate);
    move_hero_to(world, {1, 0});
    const Minotaur& him = set_him_after(world);
    play_until(world, EventKind::gate_battered, threading);
    const Ticks began = world.tick;
    play_until(world, EventKind::gate_broke, threading);
    EXPECT_NEAR(world.tick - began, seconds(3), 2);
    EXPECT_GE(him.position.x, tiles(5));
    EXPECT_EQ(world.level.at({4, 1}), Terrain::broken_gate);
    EXPECT_EQ(him.wounds, 0);
}

TEST(Gate, HoldsNoLongerForHisChangingHisMind) {
    World world = new_world_of({">@..G......M", "....G......."});
    Minotaur& him = set_him_after(world);
    play_until(world, EventKind::gate_battered, threading);
    const Ticks began = world.tick;
    play(world, seconds(2), threading);
    enter(him, MinotaurState::investigate);
    play_until(world, EventKind::gate_broke, threading);
    // He stops to roar as he takes up the hunt again.
    EXPECT_NEAR(world.tick - began, seconds(3) + world.rules->minotaur.roar_for, 2);
}

TEST(Gate, BreaksThoughTheHeroPacesBehindIt) {
    World world = new_world_of({
        "....#.......",
        "....#.......",
        ">.@.G......M",
        "....G.......",
        "....#.......",
        "....#.......",
    });
    set_him_after(world);
    play_until(world, EventKind::gate_battered, threading);
    for (int leg = 0; leg < 4 && world.level.at({4, 2}) == Terrain::shut_gate; ++leg) {
        Command pacing = go(0, leg % 2 == 0 ? 1 : -1);
        pacing.thread = true;
        play(world, seconds(1), pacing);
    }
    EXPECT_EQ(world.level.at({4, 2}), Terrain::broken_gate);
}

TEST(Gate, IsNotMendedWhileHeLiesStunned) {
    World world = new_world_of({">@..G......M", "....G......."});
    Minotaur& him = set_him_after(world);
    play_until(world, EventKind::gate_battered, threading);
    play(world, seconds(2), threading);
    enter(him, MinotaurState::stunned);
    EXPECT_FALSE(is_battering(him));
    play_until(world, EventKind::gate_battered, threading);
    const Ticks resumed = world.tick;
    play_until(world, EventKind::gate_broke, threading);
    EXPECT_LE(world.tick - resumed, seconds(1));
}

TEST(Gate, KeepsHimOffAHeroWhoLeansOnIt) {
    World world = new_world_of({">..@G......M", "....G......."});
    play(world, seconds(0.5), go(1, 0));
    set_him_after(world);
    play_until(world, EventKind::gate_broke, threading);
    EXPECT_EQ(world.outcome, Outcome::playing);
}

TEST(Taunt, LeavesLongerToDodgeInStory) {
    const auto wind_up_of = [](Difficulty difficulty) {
        World world = new_world_of({">..........", ".@....M....", "..........."});
        world.terms.difficulty = difficulty;
        set_him_after(world);
        play_until(world, EventKind::wound_up, threading);
        const Ticks began = world.tick;
        play_until(world, EventKind::charged);
        return world.tick - began;
    };
    EXPECT_EQ(wind_up_of(Difficulty::normal), seconds(0.9));
    EXPECT_EQ(wind_up_of(Difficulty::story), seconds(1.2));
}

TEST(Gate, IsRaisedInTwoSeconds) {
    World world = new_world_of({">@G."});
    play(world, 1, press_craft);
    play_until(world, EventKind::gate_raised);
    EXPECT_EQ(world.tick, seconds(2));
    EXPECT_EQ(world.level.at({2, 0}), Terrain::gate);
}

TEST(Fire, CrossesOilFasterThanPlantsStopsAtWaterAndLeavesAsh) {
    const auto crossing = [](World world) {
        play(world, 1, press_craft);
        const Ticks ticks = ticks_until(world, [&] { return is_burning(world, {8, 0}); });
        ticks_until(world, [&] { return world.flames.empty(); });
        EXPECT_EQ(world.level.at({8, 0}), Terrain::ash);
        EXPECT_EQ(world.level.at({10, 0}), Terrain::oil);
        return ticks;
    };
    EXPECT_NEAR(crossing(new_world_of({">@=======~="})), seconds(1), 6);
    EXPECT_NEAR(crossing(new_world_of({">@WWWWHHH~="})), seconds(2), 6);
}

TEST(Fire, TakesOneHeartAndOnlyAfterWarning) {
    World world = new_world_of({">@======"});
    move_hero_to(world, {3, 0});
    play(world, 1, press_craft);
    ticks_until(world, [&] { return is_burning(world, {3, 0}); });
    EXPECT_GE(ticks_until(world, [&] { return world.hero.hearts == 1; }), seconds(0.75));
    ticks_until(world, [&] { return world.flames.empty(); });
    EXPECT_EQ(world.hero.hearts, 1);
}

TEST(Fire, IsAWallToHim) {
    World world = new_world_of({">..@W.......M"});
    play(world, 1, press_craft);
    const Minotaur& him = set_him_after(world);
    while (!world.flames.empty() && !HasFailure()) {
        EXPECT_GT(him.position.x, tiles(5));
        play(world, 1, threading);
    }
    EXPECT_LT(him.position.x, tiles(6)) << "he waits at its edge";
}

TEST(Brazier, ThrowsCoalsThatLightReeds) {
    World world = new_world_of({">@*.WW"});
    play(world, 1, press_craft);
    EXPECT_EQ(world.level.at({2, 0}), Terrain::tipped_brazier);
    EXPECT_TRUE(is_burning(world, {4, 0}));
}

TEST(CrackedWall, BurstsToACharge) {
    World world = new_world_of({">.&...M", "...@..."});
    const Minotaur& him = set_him_charging(world, Facing::left);
    play_until(world, EventKind::wall_burst);
    EXPECT_TRUE(world.level.walkable({2, 0}));
    EXPECT_EQ(him.state, State::stunned);
}

/// He stands looking at the hero from this far, in a room or a corridor.
World face_to_face(int tiles_off, Temper temper = Temper::proud, int height = 7) {
    World world =
        start_world(rules_of(2), hall(20, height, {5, height / 2}, Tile{5 + tiles_off, height / 2}),
                    {}, temper);
    set_him_after(world).pause = never;
    play(world, 1);
    return world;
}

TEST(Taunt, MakesHimWindUpAtOnceFromNeitherTooNearNorTooFar) {
    for (const int tiles_off : {1, 2, 3, 4, 5, 6, 7, 8}) {
        World world = face_to_face(tiles_off);
        const ThingRules& rules = world.rules->things;
        const Length away = tiles_off * tile_length;
        const bool answers = away > rules.taunt_from && away <= rules.taunt_to;
        EXPECT_EQ(would_answer_taunt(world), answers) << tiles_off;
        EXPECT_EQ(play(world, 1, threading).count(EventKind::wound_up), answers ? 1 : 0);
    }
}

TEST(Taunt, NeedsAFreshPullWarningAndTimeSinceHisLastCharge) {
    World held = face_to_face(5);
    held.hero.holds_thread = true;
    EXPECT_EQ(play(held, 30, threading).count(EventKind::taunted), 0);

    World unwarned = face_to_face(5);
    unwarned.minotaur->warning = 1;
    EXPECT_EQ(play(unwarned, 30, threading).count(EventKind::taunted), 0);

    World tired = face_to_face(5);
    tired.minotaur->taunt_cooldown = seconds(3);
    EXPECT_EQ(play(tired, 30, threading).count(EventKind::taunted), 0);
}

TEST(Taunt, WaryAnswersOnlyInRooms) {
    EXPECT_TRUE(would_answer_taunt(face_to_face(5, Temper::wary)));
    EXPECT_FALSE(would_answer_taunt(face_to_face(5, Temper::wary, 3)));
    EXPECT_TRUE(would_answer_taunt(face_to_face(5, Temper::proud, 3)));
}

TEST(Taunt, AndASidestepPutHimOnTheHorns) {
    World world = new_world_of({
        ">..........",
        "...........",
        "..V@....M..",
        "...........",
        "...........",
    });
    work_at(world, {3, 2}, Facing::left);
    set_him_after(world);
    play(world, 1, threading);
    ticks_until(world, [&] { return charge_lane(world).value_or(Lane{}).locked; });
    play(world, seconds(0.25));
    EXPECT_THAT(wounds_in(play_until(world, EventKind::crashed, go(0, 1))),
                testing::ElementsAre(Weapon::horns));
    EXPECT_EQ(world.outcome, Outcome::playing);
}

/// The hero has gone to ground in the reeds, with him three tiles off and looking that way.
World in_the_reeds() {
    World world = new_world_of({">.......", "..W..M@.", "........"});
    move_hero_to(world, {2, 1});
    play(world, 1);
    world.minotaur->state = State::roam;
    stand_him(world, Facing::left);
    return world;
}

TEST(Hiding, StillInReedsTheHeroIsUnseenUntilHeMovesOrDrawsTheThread) {
    for (const Command& slip : {threading, sneaking(go(0, 1))}) {
        World world = in_the_reeds();
        play(world, seconds(2));
        EXPECT_TRUE(world.hero.hidden);
        EXPECT_EQ(world.minotaur->state, State::roam);
        play(world, 2, slip);
        EXPECT_FALSE(world.hero.hidden);
        EXPECT_TRUE(state_traits[world.minotaur->state].chasing);
    }
}

TEST(Hiding, ReedsHideNobodyWhoWasSeenGoingIn) {
    World world = new_world_of({">.......", "..W@...M", "........"});
    set_him_after(world).pause = never;
    play(world, seconds(0.25), go(-1, 0));
    ASSERT_EQ(tile_of(world.hero.position), (Tile{2, 1}));
    play(world, seconds(1));
    EXPECT_FALSE(world.hero.hidden);
    EXPECT_TRUE(world.minotaur->sees_hero);
}

TEST(Hiding, SearchingHeTramplesAPlaceAfterWarning) {
    World world = in_the_reeds();
    Minotaur& him = set_him_on(world);
    him.pause = 0;
    him.last_sensed = {4, 1};
    play_until(world, EventKind::eyed_reeds);
    EXPECT_EQ(him.tramples, (Tile{2, 1}));
    const Position stood = him.position;
    EXPECT_GE(ticks_until(world, [&] { return him.position != stood; }), seconds(1.5));
    world.hero.invincible = never;
    play_until(world, EventKind::trampled);
    EXPECT_EQ(world.level.at({2, 1}), Terrain::trampled_reeds);
    play(world, 1);
    EXPECT_FALSE(world.hero.hidden);
}

TEST(Anvil, CraftsAtOnceForLessButNeverForNothingAndIsLoud) {
    World world = new_world_of({">@N"});
    world.hero.satchel.materials = {1, 2};
    EXPECT_EQ(play(world, 1, press_craft).count(EventKind::crafted), 1);
    EXPECT_EQ(world.hero.satchel.materials.scrap, 1);
    EXPECT_EQ(world.hero.noise, 16);
    EXPECT_EQ(craft_cost(world, DeviceKind::rattle).scrap, 1);
    EXPECT_FALSE(is_at_anvil(world_of({">@N"}))) << "under rules 1 it is only furniture";
}

TEST(Waking, ForFifteenSecondsHeCannotReachTheHeroWhateverHeDoes) {
    World world = new_world_of({">@..M"});
    const Position bed = world.minotaur->position;
    Command pester = sprinting(go(1, 0));
    pester.thread = true;
    EXPECT_EQ(play(world, seconds(15) - 1, pester).count(EventKind::woke), 1);
    EXPECT_EQ(world.minotaur->position, bed);
    EXPECT_EQ(world.outcome, Outcome::playing);
    play(world, seconds(3), pester);
    EXPECT_EQ(world.outcome, Outcome::gored);
}

TEST(GreatJar, ReleasedBeforeHeIsAfterTheHeroStillRollsAtHim) {
    World world = new_world_of({">...Q...........", "................", "...@.......M...."});
    work_at(world, {3, 0}, Facing::right);
    set_him_after(world).saw_hero = 0;
    ASSERT_FALSE(is_after_hero(world));
    EXPECT_EQ(play(world, 1, press_use).count(EventKind::released), 1);
    EXPECT_THAT(wounds_in(play(world, seconds(1))), testing::ElementsAre(Weapon::great_jar));
}

} // namespace
} // namespace asterion::test
