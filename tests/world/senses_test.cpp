#include "stagecraft.hpp"

namespace asterion::test {
namespace {

/// He looks right, from where `offset` is measured.
bool is_seen_at(Tile offset, std::optional<std::pair<Tile, Terrain>> thing = {}) {
    const Tile him{12, 12};
    Labyrinth labyrinth = hall(25, 25, him + offset, him);
    if (thing) labyrinth.level.terrain[him + thing->first] = thing->second;
    World world = start_world(labyrinth);
    stand_him(world, Facing::right);
    play(world, 1);
    return world.minotaur->state == State::hunt;
}

TEST(Sight, ReachesSevenTiles) {
    EXPECT_TRUE(is_seen_at({7, 0}));
    EXPECT_FALSE(is_seen_at({8, 0}));
}

TEST(Sight, IsAConeOf120DegreesAndALittleAllRound) {
    EXPECT_TRUE(is_seen_at({3, 5}));
    EXPECT_TRUE(is_seen_at({3, -5}));
    EXPECT_FALSE(is_seen_at({3, 6}));
    EXPECT_FALSE(is_seen_at({-2, 0}));
    EXPECT_TRUE(is_seen_at({-1, 1}));
}

TEST(Sight, IsBlockedByRockAlone) {
    EXPECT_FALSE(is_seen_at({5, 0}, {{{3, 0}, Terrain::rock}}));
    EXPECT_TRUE(is_seen_at({5, 0}, {{{3, 0}, Terrain::column}}));
}

TEST(Sight, ReachesTenTilesToAHeroByABrazier) {
    EXPECT_TRUE(is_seen_at({10, 0}, {{{10, 2}, Terrain::brazier}}));
    EXPECT_FALSE(is_seen_at({10, 0}, {{{10, 3}, Terrain::brazier}}));
    EXPECT_FALSE(is_seen_at({11, 0}, {{{11, 1}, Terrain::brazier}}));
}

TEST(Sight, IsNotHelpedByABrazierBehindRock) {
    EXPECT_TRUE(is_lit(world_of({">@.*"})));
    EXPECT_FALSE(is_lit(world_of({">@#*"})));
}

bool is_heard_at(int steps, const Command& command) {
    World world = start_world(hall(30, 3, {1, 1}, Tile{1 + steps, 1}));
    world.hero.satchel.materials = {8, 8};
    stand_him(world, Facing::right);
    play(world, 1, command);
    return world.minotaur->state == State::investigate;
}

TEST(Hearing, ReachesAsFarAsTheNoise) {
    EXPECT_FALSE(is_heard_at(2, sneaking(go(0, 1))));
    EXPECT_TRUE(is_heard_at(5, go(0, 1)));
    EXPECT_FALSE(is_heard_at(6, go(0, 1)));
    EXPECT_TRUE(is_heard_at(9, {.craft = true}));
    EXPECT_FALSE(is_heard_at(10, {.craft = true}));
    EXPECT_TRUE(is_heard_at(12, sprinting(go(0, 1))));
    EXPECT_FALSE(is_heard_at(13, sprinting(go(0, 1))));
}

TEST(Hearing, GoesRoundRockAndNotThroughIt) {
    World world = world_of({"@......>", //
                            "#######.", //
                            "M......."});
    stand_him(world, Facing::up);
    play(world, 1, sprinting(go(1, 0)));
    EXPECT_EQ(world.minotaur->state, State::roam);
}

TEST(Hearing, IsDrownedByARattle) {
    World world = start_world(hall(30, 3, {1, 1}, Tile{6, 1}));
    world.devices = {{.kind = DeviceKind::rattle, .position = centre_of({20, 1})}};
    const Minotaur& him = stand_him(world, Facing::right);
    play(world, seconds(0.5));
    play(world, 2, sprinting(go(0, 1)));
    EXPECT_EQ(him.target, (Tile{20, 1}));
}

TEST(Hearing, ARattleIsNothingToHimWhileTheThreadIsHeld) {
    World world = start_world(hall(60, 1, {1, 0}, Tile{40, 0}));
    world.devices = {{.kind = DeviceKind::rattle, .position = centre_of({45, 0})}};
    set_him_on(world);
    EXPECT_EQ(play(world, seconds(2), threading).count(EventKind::snorted), 0);
    EXPECT_EQ(world.minotaur->state, State::hunt);
}

TEST(Hearing, TheHeroHearsHimFromTheCorridorsMouth) {
    const World world = world_of({">#M", //
                                  ".#.", //
                                  "@#.", //
                                  ".#.", //
                                  ".#.", //
                                  "..."});
    EXPECT_EQ(facing_of(bearing_of(world, world.minotaur->position)), Facing::down);
}

TEST(Warning, BeginsAtEighteenStepsAndLastsToTwentyTwo) {
    World world = start_world(hall(40, 1, {0, 0}, Tile{39, 0}));
    Minotaur& him = stand_him(world, Facing::right);
    const auto is_warned_at = [&](int steps) {
        him.position = centre_of({steps, 0});
        play(world, 1);
        return him.warning > 0;
    };
    EXPECT_FALSE(is_warned_at(19));
    EXPECT_TRUE(is_warned_at(18));
    EXPECT_TRUE(is_warned_at(22));
    EXPECT_FALSE(is_warned_at(23));
    EXPECT_FALSE(is_warned_at(22));
}

} // namespace
} // namespace asterion::test
