#include "stagecraft.hpp"

namespace asterion::test {
namespace {

World haunted_hall(std::vector<Tile> shades, const Terms& terms = {}) {
    Labyrinth labyrinth = hall(60, 21, {10, 10});
    labyrinth.shades = std::move(shades);
    return start_world(labyrinth, terms);
}

Length shade_pace(World& world, const Command& command = {}) {
    const Position from = world.shades[0].position;
    play(world, seconds(1), command);
    return distance(from, world.shades[0].position);
}

TEST(Shades, ChaseWithinSixTilesOrEightOnceWoken) {
    const auto notices = [](int tiles_away, bool woken) {
        World world = haunted_hall({{10 + tiles_away, 10}});
        world.shades_woken = woken;
        return play(world, 1).count(EventKind::shade_noticed) == 1;
    };
    EXPECT_TRUE(notices(6, false));
    EXPECT_FALSE(notices(7, false));
    EXPECT_TRUE(notices(8, true));
    EXPECT_FALSE(notices(9, true));
}

TEST(Shades, HeadStraightForTheHeroAtTheDifficultysPace) {
    World normal = haunted_hall({{15, 10}});
    EXPECT_EQ(shade_pace(normal), tiles(2.1));
    EXPECT_EQ(normal.shades[0].position.y, normal.hero.position.y);
    World story = haunted_hall({{15, 10}}, {.difficulty = Difficulty::story});
    EXPECT_LT(shade_pace(story), tiles(1.5));
    World hard = haunted_hall({{15, 10}}, {.difficulty = Difficulty::hard});
    EXPECT_GT(shade_pace(hard), tiles(2.3));
}

TEST(Shades, AreSlowToChangeCourse) {
    World world = haunted_hall({{14, 10}});
    play(world, 5);
    world.hero.position = centre_of({14, 14});
    play(world, seconds(0.25));
    EXPECT_EQ(facing_of(world.shades[0].heading), Facing::left);
    play(world, seconds(1));
    EXPECT_EQ(facing_of(world.shades[0].heading), Facing::down);
}

TEST(Shades, WokenAndCalledOutpaceAWalkButNotASprint) {
    World world = haunted_hall({{40, 10}});
    world.shades_woken = true;
    const Length pace = shade_pace(world, threading);
    EXPECT_GT(pace, tiles(4));
    EXPECT_LT(pace, tiles(6.5));
}

TEST(Shades, BlunderAtAWallUnlessTheThreadShowsTheWay) {
    const Picture rows{">....", //
                       ".###.", //
                       ".#S..", //
                       ".####", //
                       "..@.."};
    World world = world_of(rows);
    const auto blunders = [&] { return world.shades[0].state == ShadeState::blunder; };
    EXPECT_LT(ticks_until(world, blunders), 10);

    world = world_of(rows);
    EXPECT_EQ(play(world, seconds(8), threading).count(EventKind::hero_hit), 1);
}

TEST(Shades, TakeAHeartDissolveAndFormAgainFarOff) {
    World world = haunted_hall({{12, 10}});
    ASSERT_LT(ticks_until(world, [&] { return world.hero.hearts == 1; }), seconds(1));
    const Shade& shade = world.shades[0];
    EXPECT_EQ(ticks_until(world, [&] { return shade.state != ShadeState::dissolved; }), 900);
    EXPECT_GE(steps_from_hero(world, tile_of(shade.position)).value_or(99), 20);
    EXPECT_FALSE(in_view(world, tile_of(shade.position)));
}

TEST(Shades, WaitToFormWhereThereIsNoRoomToDoItFairly) {
    World world = world_of({">@S"});
    EXPECT_EQ(play(world, seconds(40)).count(EventKind::shade_formed), 0);
    EXPECT_EQ(world.hero.hearts, 1);
}

TEST(Shades, InACrowdCostOneHeart) {
    World world = haunted_hall({{11, 10}, {9, 10}, {10, 14}});
    EXPECT_EQ(play(world, seconds(5)).count(EventKind::shade_dissolved), 3);
    EXPECT_EQ(world.hero.hearts, 1);
}

TEST(Hearts, AHitGivesTwoSecondsOfInvincibilityAndTheSecondEndsTheRun) {
    World world = haunted_hall({{10, 10}});
    play(world, 1);
    ASSERT_EQ(world.hero.hearts, 1);
    world.shades[0] = {.position = world.hero.position};
    const auto is_over = [&] {
        world.shades[0].position = world.hero.position;
        return world.outcome != Outcome::playing;
    };
    EXPECT_EQ(ticks_until(world, is_over), 120);
    EXPECT_EQ(world.outcome, Outcome::haunted);
}

TEST(Shades, SpringNoTraps) {
    World world = world_of({">@..^.S"});
    play(world, seconds(3));
    EXPECT_EQ(world.hero.hearts, 1);
    EXPECT_EQ(world.devices.size(), 1U);
}

TEST(Shades, AreScatteredFromHisWay) {
    Labyrinth labyrinth = hall(40, 21, {1, 1}, Tile{30, 10});
    labyrinth.shades = {{32, 11}, {32, 9}};
    World world = start_world(labyrinth);
    stand_him(world, Facing::right);
    play(world, seconds(1));
    EXPECT_GE(tile_of(world.shades[0].position).y, 13);
    EXPECT_LE(tile_of(world.shades[1].position).y, 7);
}

TEST(Events, KeepRoomForWhatMattersInACrowd) {
    World world = haunted_hall(std::vector<Tile>(200, {10, 10}));
    EXPECT_EQ(play(world, 1).count(EventKind::hero_hit), 1);
}

} // namespace
} // namespace asterion::test
