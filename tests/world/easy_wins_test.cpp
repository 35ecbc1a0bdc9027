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
    const Length calm = world.rules->of(Temper::proud).hunt_speed * ticks_per_second;
    move_hero_to(world, {24, 0});
    EXPECT_NEAR(his_pace(world, threading), calm * 1.11, a_hair);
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

} // namespace
} // namespace asterion::test
