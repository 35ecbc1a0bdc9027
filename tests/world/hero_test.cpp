#include "stagecraft.hpp"

namespace asterion::test {
namespace {

Length a_second_of(const Command& command) {
    World world = start_world(hall(20, 20, {2, 2}));
    play(world, seconds(1), command);
    return distance(centre_of({2, 2}), world.hero.position);
}

TEST(Hero, SneaksWalksAndSprints) {
    EXPECT_EQ(a_second_of(sneaking(go(1, 0))), tiles(2.2));
    EXPECT_EQ(a_second_of(go(1, 0)), tiles(4));
    EXPECT_EQ(a_second_of(sprinting(go(0, 1))), tiles(6.5));
}

TEST(Hero, IsNoFasterOnADiagonal) {
    EXPECT_LE(a_second_of(go(1, 1)), tiles(4));
    EXPECT_NEAR(a_second_of(go(1, 1)), tiles(4), a_hair);
}

TEST(Hero, FacesThePlayerThenHisWayOrTheLastKey) {
    World world = start_world(hall(9, 9, {4, 4}));
    EXPECT_EQ(world.hero.facing, Facing::down);
    play(world, 1, go(-1, 0));
    EXPECT_EQ(world.hero.facing, Facing::left);
    Command diagonal = go(1, -1);
    diagonal.face = Facing::up;
    play(world, 1, diagonal);
    play(world, 1);
    EXPECT_EQ(world.hero.facing, Facing::up);
}

TEST(Hero, SlidesAlongAWall) {
    World world = world_of({"########", //
                            "#@....>#", //
                            "########"});
    play(world, seconds(1), go(1, -1));
    EXPECT_EQ(world.hero.position.y, tiles(1.3));
    EXPECT_GT(world.hero.position.x, tiles(4));
}

TEST(Hero, IsNudgedRoundACornerButNotAlongAWall) {
    const auto column_reached_from = [](Length y) {
        World world = world_of({">.#..", //
                                ".@...", //
                                "..#.."});
        world.hero.position.y = y;
        play(world, seconds(1), go(1, 0));
        return tile_of(world.hero.position).x;
    };
    EXPECT_EQ(column_reached_from(tiles(1.05)), 4);
    EXPECT_EQ(column_reached_from(tiles(0.8)), 4);
    EXPECT_EQ(column_reached_from(tiles(0.5)), 1);
}

TEST(Hero, CannotPassBetweenWallsThatTouchAtACorner) {
    World world = world_of({"@#", //
                            "#>"});
    play(world, seconds(2), sprinting(go(1, 1)));
    EXPECT_EQ(tile_of(world.hero.position), (Tile{0, 0}));
}

TEST(Stamina, DrainsInFourSecondsAndRefillsInSixAfterOneOfRest) {
    World world = start_world(hall(60, 3, {1, 1}));
    const Hero& hero = world.hero;
    EXPECT_EQ(ticks_until(
                  world, [&] { return hero.stamina == 0; }, sprinting(go(1, 0))),
              240);
    EXPECT_EQ(ticks_until(world, [&] { return hero.stamina == tuning::hero::full_stamina; }), 420);
}

TEST(Stamina, RunDryAllowsNoSprintUntilAThirdIsBack) {
    World world = start_world(hall(60, 3, {1, 1}));
    EXPECT_EQ(play(world, seconds(4), sprinting(go(1, 0))).count(EventKind::winded), 1);
    play(world, seconds(3), sprinting(go(1, 0)));
    EXPECT_EQ(world.hero.gait, Gait::walk);
    play(world, 1, sprinting(go(1, 0)));
    EXPECT_EQ(world.hero.gait, Gait::sprint);
}

TEST(Stamina, IsNotSpentStandingStill) {
    World world = start_world(hall(5, 5, {2, 2}));
    play(world, seconds(1), sprinting({}));
    EXPECT_EQ(world.hero.stamina, tuning::hero::full_stamina);
}

TEST(Noise, FollowsGaitAndGround) {
    const auto noise_of = [](Terrain ground, const Command& command) {
        Labyrinth labyrinth = hall(5, 5, {2, 2});
        labyrinth.level.terrain[{2, 2}] = ground;
        World world = start_world(labyrinth);
        play(world, 1, command);
        return world.hero.noise;
    };
    EXPECT_EQ(noise_of(Terrain::bones, {}), 0);
    EXPECT_EQ(noise_of(Terrain::floor, sneaking(go(1, 0))), 1);
    EXPECT_EQ(noise_of(Terrain::floor, go(1, 0)), 5);
    EXPECT_EQ(noise_of(Terrain::floor, sprinting(go(1, 0))), 12);
    EXPECT_EQ(noise_of(Terrain::water, go(1, 0)), 12);
    EXPECT_EQ(noise_of(Terrain::bones, go(1, 0)), 12);
    EXPECT_EQ(noise_of(Terrain::water, sneaking(go(1, 0))), 5);
}

TEST(Noise, FootstepsFallByDistanceWalked) {
    World world = start_world(hall(12, 3, {1, 1}));
    EXPECT_EQ(play(world, seconds(2), go(1, 0)).count(EventKind::footstep), 7);
    play(world, seconds(1), go(1, 0));
    EXPECT_EQ(play(world, seconds(2), go(1, 0)).count(EventKind::footstep), 0) << "at the wall";
}

TEST(Visiting, ReachesSevenTilesInLineOfSight) {
    const World world = world_of({"@........>", //
                                  "#########.", //
                                  ".........."});
    EXPECT_EQ(world.visited.at({7, 0}), 1);
    EXPECT_EQ(world.visited.at({8, 0}), 0);
    EXPECT_EQ(world.visited.at({1, 1}), 1);
    EXPECT_EQ(world.visited.at({1, 2}), 0);
}

TEST(Pickups, AreTakenByWalkingOverThemUpToEightOfEach) {
    World world = world_of({">@RR%%..."});
    world.hero.satchel.materials.rope = 7;
    EXPECT_EQ(play(world, seconds(2), go(1, 0)).count(EventKind::picked_up), 3);
    EXPECT_EQ(world.hero.satchel.materials.rope, 8);
    EXPECT_EQ(world.hero.satchel.materials.scrap, 2);
    ASSERT_EQ(world.pickups.size(), 1U);
    EXPECT_EQ(world.pickups[0].tile, (Tile{3, 0}));
}

TEST(Pickups, AreMarkedOnlyOnceSeen) {
    World world = world_of({">@..R.....R", //
                            "##########.", //
                            ".R........."});
    play(world, 1);
    EXPECT_TRUE(world.pickups[0].seen);
    EXPECT_FALSE(world.pickups[1].seen);
    EXPECT_FALSE(world.pickups[2].seen);
}

TEST(Goal, IsSealedWhileHeIsAtLarge) {
    World world = world_of({"@>.#M"});
    play(world, seconds(1), go(1, 0));
    EXPECT_EQ(world.outcome, Outcome::playing);
}

TEST(Goal, StandsOpenInFlightAndEndsTheDepth) {
    World world = world_of({"@>.#M"}, Temper::proud, {.flight = true});
    EXPECT_EQ(objective_of(world), Objective::escape);
    EXPECT_EQ(play(world, seconds(1), go(1, 0)).count(EventKind::escaped), 1);
    EXPECT_EQ(world.outcome, Outcome::won);
    EXPECT_LT(world.tick, 10) << "a decided world stands still";
}

TEST(Trail, IsThinnedRatherThanGrowingForEver) {
    World world = start_world(hall(9, 3, {1, 1}));
    world.hero_trail.resize(4096, {1, 1});
    play(world, seconds(0.25), go(1, 0));
    EXPECT_EQ(world.hero_trail.size(), 2049U);
    EXPECT_EQ(world.hero_trail.back(), (Tile{2, 1}));
}

} // namespace
} // namespace asterion::test
