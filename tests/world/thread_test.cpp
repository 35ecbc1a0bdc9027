#include "stagecraft.hpp"

namespace asterion::test {
namespace {

using Path = std::vector<Tile>;

TEST(Thread, RunsAlongTheShortestPathOnlyWhileHeld) {
    World world = world_of({"@#>.", //
                            "...."});
    EXPECT_EQ(play(world, 2, threading).count(EventKind::thread_drawn), 1);
    EXPECT_EQ(world.derived.thread, (Path{{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0}}));
    EXPECT_EQ(play(world, 1).count(EventKind::thread_dropped), 1);
    EXPECT_TRUE(world.derived.thread.empty());
}

TEST(Thread, ExposesTheHeroForThreeSecondsMore) {
    World world = start_world(hall(5, 5, {2, 2}));
    play(world, 1, threading);
    play(world, seconds(3));
    EXPECT_GT(world.hero.exposed, 0);
    play(world, 1);
    EXPECT_EQ(world.hero.exposed, 0);
}

TEST(Thread, CallsEveryMonsterFromAnyDistance) {
    Labyrinth labyrinth = hall(300, 1, {1, 0}, Tile{200, 0});
    labyrinth.shades = {{299, 0}};
    World world = start_world(labyrinth);
    EXPECT_EQ(play(world, seconds(4), threading).count(EventKind::roared), 1);
    EXPECT_EQ(world.minotaur->state, State::hunt);
    EXPECT_LT(tile_of(world.minotaur->position).x, 190);
    EXPECT_LT(tile_of(world.shades[0].position).x, 292);
}

TEST(Thread, LeadsToWhatIsLackingUntilATrapCanBeAfforded) {
    World world = world_of({"R.%..@...R..>#M"});
    const auto end_with = [&](Materials materials) {
        world.hero.satchel.materials = materials;
        play(world, 1, threading);
        EXPECT_EQ(world.derived.thread.front(), (Tile{5, 0}));
        return world.derived.thread.back().x;
    };
    EXPECT_EQ(end_with({}), 2);
    EXPECT_EQ(objective_of(world), Objective::gather);
    EXPECT_EQ(end_with({.rope = 0, .scrap = 2}), 9);
    EXPECT_EQ(end_with({.rope = 1, .scrap = 2}), 12);
    EXPECT_EQ(objective_of(world), Objective::set_trap);
}

TEST(Thread, TakesTheShortCutThatABrokenAmphoraOpens) {
    World world = world_of({"@U>", //
                            "..."});
    play(world, 1, threading);
    EXPECT_EQ(world.derived.thread.size(), 5U);
    play(world, 1, {.face = Facing::right, .thread = true, .use = true});
    EXPECT_EQ(world.derived.thread, (Path{{0, 0}, {1, 0}, {2, 0}}));
}

} // namespace
} // namespace asterion::test
