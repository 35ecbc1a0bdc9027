#include "stagecraft.hpp"

namespace asterion::test {
namespace {

/// He hunts along a passage one tile wide, with a jaw trap five tiles off and the hero beyond.
World ambush(Temper temper, const Terms& terms = {}) {
    Labyrinth labyrinth = hall(80, 1, {8, 0}, Tile{15, 0});
    labyrinth.traps = {{10, 0}};
    labyrinth.level.goal = {79, 0};
    labyrinth.shades = {{60, 0}};
    World world = start_world(labyrinth, terms, temper);
    set_him_on(world).charge_cooldown = never;
    return world;
}

State on_meeting_the_trap(World& world) {
    ticks_in_state(world);
    return world.minotaur->state;
}

TEST(JawTrap, HoldsHimWhileProudAndHeWithdrawsDeafToTheThread) {
    World world = ambush(Temper::proud);
    const Minotaur& him = *world.minotaur;
    world.shades.clear();
    EXPECT_EQ(objective_of(world), Objective::lure);
    ASSERT_EQ(on_meeting_the_trap(world), State::caught);
    EXPECT_EQ(him.wounds, 1);
    EXPECT_TRUE(world.devices.empty());
    ASSERT_EQ(world.pickups.size(), 1U);
    EXPECT_EQ(world.pickups[0].material, Material::scrap);

    EXPECT_EQ(ticks_in_state(world), seconds(2.5));
    ASSERT_EQ(him.state, State::withdraw);
    EXPECT_NEAR(his_pace(world, threading), tiles(3.5), a_hair);
    EXPECT_NEAR(ticks_in_state(world, threading), seconds(9.15), seconds(0.15));
    EXPECT_GT(tile_of(him.position).x, 35);
}

TEST(JawTrap, LeavesHimHarmlessWhileCaught) {
    World world = ambush(Temper::proud);
    on_meeting_the_trap(world);
    world.hero.position = world.minotaur->position;
    play(world, seconds(2));
    EXPECT_EQ(world.outcome, Outcome::playing);
}

TEST(JawTrap, CoversACorridorTwoWide) {
    for (const Length y : {tiles(0.45), tiles(1.55)}) {
        World world = world_of({">@..^...M", //
                                "........."});
        world.hero.position.y = world.minotaur->position.y = y;
        set_him_on(world);
        EXPECT_EQ(on_meeting_the_trap(world), State::caught);
    }
}

TEST(JawTrap, IsSteppedOverWhenHeIsNotHunting) {
    World world = start_world(hall(80, 1, {1, 0}, Tile{60, 0}));
    world.devices = {{.position = centre_of({62, 0})}};
    world.minotaur->target = {70, 0};
    EXPECT_NEAR(his_pace(world), tiles(2.4), a_hair);
    play(world, seconds(1));
    EXPECT_EQ(world.devices.size(), 1U);
    EXPECT_EQ(world.minotaur->wounds, 0);
}

TEST(JawTrap, IsWreckedWhenWaryInPlainViewOrRagingOnFoot) {
    for (const Temper temper : {Temper::wary, Temper::raging}) {
        World world = ambush(temper);
        world.minotaur->position = centre_of({temper == Temper::wary ? 17 : 12, 0});
        ASSERT_EQ(on_meeting_the_trap(world), State::wreck);
        EXPECT_EQ(play(world, seconds(1)).count(EventKind::trap_wrecked), 1);
        EXPECT_EQ(world.minotaur->state, State::hunt);
        EXPECT_EQ(world.minotaur->wounds, 0);
        EXPECT_EQ(world.pickups.size(), 1U);
    }
}

TEST(JawTrap, RoundACornerCatchesHimWhileWaryAndHeHuntsSixSecondsMore) {
    World world = world_of({"..........M", //
                            "...........", //
                            "..#########", //
                            "^.#########", //
                            "..#########", //
                            "@.........>"},
                           Temper::wary);
    ticks_until(world, State::caught, threading);
    EXPECT_EQ(world.minotaur->wounds, 1);
    EXPECT_EQ(ticks_in_state(world), seconds(1.5));
    world.hero.invincible = never;
    EXPECT_EQ(ticks_until(world, State::withdraw), seconds(6));
}

TEST(JawTrap, IsForgottenOnceOutOfHisView) {
    World world = ambush(Temper::wary);
    stand_him(world, Facing::left).state = State::withdraw;
    play(world, seconds(2));
    EXPECT_EQ(world.devices[0].in_view, seconds(1));
    stand_him(world, Facing::right);
    play(world, 1);
    EXPECT_EQ(world.devices[0].in_view, 0);
}

TEST(JawTrap, IsWatchedOnlyIfHeSeesItSet) {
    for (const Facing facing : {Facing::left, Facing::right}) {
        World world = start_world(hall(20, 1, {2, 0}, Tile{9, 0}));
        world.hero.satchel.devices[index_of(DeviceKind::jaw_trap)] = 1;
        stand_him(world, facing);
        play(world, 1, {.use = true});
        play(world, seconds(0.8));
        EXPECT_EQ(world.devices.at(0).watched, facing == Facing::left);
    }
}

TEST(JawTrap, IsWreckedIfWatchedOrNearBloodOrSoonAfterAWound) {
    const auto fate_when = [](auto change) {
        World world = ambush(Temper::proud);
        change(*world.minotaur, world.devices[0]);
        return on_meeting_the_trap(world);
    };
    const auto scarred_at = [](int x, Ticks remembered) {
        return [=](Minotaur& him, Device& /*trap*/) {
            him.scars = {{centre_of({x, 0}), remembered}};
        };
    };
    EXPECT_EQ(fate_when([](Minotaur& /*him*/, Device& trap) { trap.watched = true; }),
              State::wreck);
    EXPECT_EQ(fate_when([](Minotaur& him, Device& /*trap*/) { him.on_guard = 99; }), State::wreck);
    EXPECT_EQ(fate_when(scarred_at(18, never)), State::wreck);
    EXPECT_EQ(fate_when(scarred_at(19, never)), State::caught);
    EXPECT_EQ(fate_when(scarred_at(18, 5)), State::caught);
}

TEST(Wound, PutsHimOnGuardAndMarksThePlace) {
    World world = ambush(Temper::proud);
    on_meeting_the_trap(world);
    EXPECT_EQ(world.minotaur->on_guard, seconds(8));
    EXPECT_EQ(suspicion_of(world, {.position = centre_of({5, 0})}), Suspicion::blood);
}

TEST(Exploit, StandingOnATrapIsNoShelter) {
    World world = ambush(Temper::proud);
    world.hero.position = world.devices[0].position;
    play(world, seconds(2));
    EXPECT_EQ(world.outcome, Outcome::gored);
    EXPECT_EQ(world.minotaur->wounds, 0);
}

TEST(Withdrawing, HeGoesRoundTheHeroIfThereIsAnotherWay) {
    World world = world_of({"...M.@.........>", //
                            ".##############.", //
                            "................"});
    Minotaur& him = set_him_on(world);
    him.revenge = 1;
    play(world, seconds(9));
    EXPECT_EQ(him.state, State::withdraw);
    EXPECT_EQ(world.outcome, Outcome::playing);
    EXPECT_GT(steps_from_hero(world, tile_of(him.position)), 12);
}

TEST(Withdrawing, HeWaitsInADeadEndRatherThanTrampleTheHero) {
    World world = start_world(hall(60, 1, {3, 0}, Tile{0, 0}));
    set_him_on(world).revenge = 1;
    play(world, seconds(9));
    EXPECT_EQ(world.minotaur->target, (Tile{0, 0}));
    EXPECT_EQ(world.outcome, Outcome::playing);
}

TEST(ThirdWound, SendsHimToBreakOpenTheStairAndWakesTheShades) {
    World world = ambush(Temper::proud, {.last_depth = false});
    world.minotaur->wounds = 2;
    ticks_until(world, State::flee);
    EXPECT_EQ(objective_of(world), Objective::follow);
    EXPECT_FALSE(world.goal_open);
    ticks_until(world, State::gone);
    EXPECT_EQ(tile_of(world.minotaur->position), world.level.goal);
    EXPECT_TRUE(world.goal_open && world.shades_woken);
    ASSERT_EQ(world.shades.size(), 2U);
    EXPECT_FALSE(in_view(world, tile_of(world.shades[1].position)));
}

TEST(ThirdWound, KillsHimOnTheLastDepthAndOpensTheGate) {
    World world = ambush(Temper::proud);
    world.minotaur->wounds = 2;
    EXPECT_EQ(on_meeting_the_trap(world), State::dead);
    EXPECT_TRUE(world.goal_open && world.shades_woken);
    EXPECT_EQ(objective_of(world), Objective::escape);
}

TEST(Bell, RingsWhenHeCrossesMarksHimForThirtySecondsAndStays) {
    World world = start_world(hall(120, 2, {1, 0}, Tile{100, 0}));
    world.devices = {
        {.kind = DeviceKind::bell, .position = {tiles(102.5), tiles(1)}, .span = {0, tiles(1)}}};
    Minotaur& him = *world.minotaur;
    him.target = {119, 0};
    EXPECT_EQ(play(world, seconds(0.5)).count(EventKind::bell_rang), 0);
    EXPECT_FALSE(him.last_known);
    ticks_until(world, [&] { return him.marked > 0; });
    EXPECT_EQ(him.marked, seconds(30));
    EXPECT_EQ(play(world, seconds(3)).count(EventKind::bell_rang), 0);
    EXPECT_EQ(him.last_known, tile_of(him.position));
    EXPECT_EQ(world.devices.size(), 1U);
}

TEST(Rattle, DrawsHimFromTwentyTwoStepsUnlessHeSeesTheHero) {
    const auto draws_him = [](int x, Facing he_faces) {
        World world = start_world(hall(60, 1, {30, 0}, Tile{x, 0}));
        world.hero.satchel.devices[index_of(DeviceKind::rattle)] = 1;
        const Minotaur& him = stand_him(world, he_faces);
        play(world, 1, {.face = Facing::left, .use = true, .choose = DeviceKind::rattle});
        play(world, seconds(0.45));
        return him.state == State::investigate && him.target.x == 23;
    };
    EXPECT_TRUE(draws_him(45, Facing::right));
    EXPECT_FALSE(draws_him(46, Facing::right));
    EXPECT_TRUE(draws_him(36, Facing::right));
    EXPECT_FALSE(draws_him(36, Facing::left));
}

} // namespace
} // namespace asterion::test
