#include "asterion/world/relics.hpp"
#include "workshop.hpp"

/// What a player who wants to win without risk would try, under rules that have things.
namespace asterion::test {
namespace {

TEST(EasyWin, StandingInOilOnlyWorksOnce) {
    World world = new_world_of({
        ">.....===......",
        "......=@=.....M",
        "......===......",
    });
    world.level.terrain[{7, 1}] = Terrain::oil;
    set_him_after(world).taunt_cooldown = never;
    const Log log = play(world, seconds(8), threading);
    EXPECT_EQ(log.count(EventKind::slid), 1);
    EXPECT_EQ(world.outcome, Outcome::gored);
}

TEST(EasyWin, RagingHeRunsOverOilWithoutSliding) {
    World world = new_world_of({">@....===.....M"}, Temper::raging);
    set_him_after(world).taunt_cooldown = never;
    EXPECT_EQ(play(world, seconds(4), threading).count(EventKind::slid), 0);
    EXPECT_EQ(world.outcome, Outcome::gored);
}

TEST(EasyWin, TheEdgeOfACoverDoesNotStopACharge) {
    World world = new_world_of(
        {
            ">....P......",
            "..@......M..",
        },
        Temper::raging);
    work_at(world, {4, 0}, Facing::right);
    ASSERT_EQ(world.rigs.size(), 1U);
    set_him_charging(world, Facing::left).hurtle_left = world.rules->minotaur.charge_length;
    EXPECT_THAT(wounds_in(play(world, seconds(1))), testing::IsEmpty());
    EXPECT_EQ(world.outcome, Outcome::gored);
}

TEST(EasyWin, TearingArmourOffMakesHimHuntAndQuickensHim) {
    World world = new_world_of({">.....@.^...M..........................."});
    set_him_after(world).armour = {Harm::bite};
    play_until(world, EventKind::armour_torn);
    move_hero_to(world, {39, 0});
    ticks_until(world, State::hunt);
    EXPECT_GT(world.minotaur->revenge, seconds(5));
    const int rage = world.rules->things.rage_per_cent;
    EXPECT_GE(rage, 10);
    const Length calm = world.rules->of(Temper::proud).hunt_speed * ticks_per_second;
    move_hero_to(world, {24, 0});
    EXPECT_NEAR(his_pace(world, threading), calm * (100 + rage) / 100.0, a_hair);
}

TEST(EasyWin, ATrapFarFromTheHeroIsSteppedOver) {
    World world = new_world_of({">@...............^..M"});
    set_him_after(world);
    EXPECT_THAT(wounds_in(play(world, seconds(2), threading)), testing::IsEmpty());
    EXPECT_LT(world.minotaur->position.x, centre_of({16, 0}).x);
    EXPECT_EQ(world.devices.size(), 1U);
}

TEST(EasyWin, ArmingTheLastOfThePurseBringsNoRestock) {
    World world = new_world_of({">@V#########", "...........M"});
    world.hero.satchel.materials = world.rules->cost_of(Weapon::horns);
    play(world, 1, {.face = Facing::right, .use = true});
    play(world, seconds(10));
    ASSERT_EQ(world.rigs.size(), 1U);
    EXPECT_THAT(world.pickups, testing::IsEmpty());
}

TEST(EasyWin, HeCannotBeWalkedThroughWhileHeIsHeld) {
    World world = new_world_of({">@.M....."});
    set_him_after(world).state = State::caught;
    play(world, seconds(2), sprinting(go(1, 0)));
    EXPECT_EQ(world.outcome, Outcome::playing);
    EXPECT_LT(world.hero.position.x, world.minotaur->position.x);
}

TEST(EasyWin, AKnotDoesNotCoverForTheThread) {
    World world = new_world_of({">@..........M..........."});
    world.devices.push_back({DeviceKind::knot, centre_of({23, 0})});
    stand_him(world, Facing::right).state = State::roam;
    play(world, seconds(6), threading);
    EXPECT_EQ(world.outcome, Outcome::gored);
}

TEST(EasyWin, EmbersDoNotWallOffADeadEndForEver) {
    World world = new_world_of({">.@...............M"});
    grant(world, Relic::fennel_stalk);
    set_him_after(world).taunt_cooldown = 2 * never;
    const Command throwing{
        .face = Facing::right, .thread = true, .use = true, .choose = DeviceKind::ember};
    ticks_until(
        world, [&] { return world.outcome == Outcome::gored; }, throwing);
}

TEST(EasyWin, WiresOfGutDoNotKeepHimOff) {
    World world = new_world_of({">.........@.........M"});
    grant(world, Relic::gut_string);
    for (const int x : {4, 6, 8, 9, 11, 12, 14, 16}) {
        world.devices.push_back({DeviceKind::bell, centre_of({x, 0}), {0, tiles(0.5)}});
    }
    set_him_after(world).taunt_cooldown = 2 * never;
    ticks_until(
        world, [&] { return world.outcome == Outcome::gored; }, threading);
}

TEST(EasyWin, TheMantleHidesNobodyWhoWasSeenToStop) {
    World world = new_world_of({">@....M"});
    grant(world, Relic::grey_mantle);
    set_him_after(world).sees_hero = true;
    EXPECT_EQ(play(world, seconds(3)).count(EventKind::hid), 0);
    EXPECT_EQ(world.outcome, Outcome::gored);
}

} // namespace
} // namespace asterion::test
