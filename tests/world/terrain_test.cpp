#include "asterion/world/fields.hpp"
#include "stagecraft.hpp"

namespace asterion::test {

enum class Unfinished : std::uint8_t { named, nameless };

struct Unlisted {
    std::optional<Tile> listed;
    std::array<int, 2> forgotten;
};

constexpr void each_field(Is<Unlisted> auto& self, auto&& visit) {
    ASTERION_FIELD(listed);
}

namespace {

TEST(Tables, AnEnumeratorWithNoNameOrAMemberWithNoFieldIsNoticed) {
    static_assert(is_enumerator<static_cast<Unfinished>(1)>());
    static_assert(!is_enumerator<static_cast<Unfinished>(2)>());
    static_assert(ListsEveryMember<World> && !ListsEveryMember<Unlisted>);
    for (const TerrainTraits& traits : terrain_traits) {
        EXPECT_EQ(std::ranges::count(terrain_traits, traits.symbol, &TerrainTraits::symbol), 1);
    }
}

TEST(ChangingTerrain, LeavesAllThatIsDerivedAsRebuildingWould) {
    World world = start_world(hall(12, 9, {6, 4}));
    Random random{1};
    for (int change = 0; change < 400; ++change) {
        const int x = random.below(12);
        change_terrain(world, {x, random.below(9)}, random.pick(every<Terrain>));
        if (change % 2 == 0) play(world, 1, threading);
        World fresh = world;
        rebuild(fresh);
        ASSERT_EQ(world.derived.clear, fresh.derived.clear);
        ASSERT_EQ(world.derived.thread, fresh.derived.thread);
        world.level.terrain.each_tile([&](Tile tile) {
            ASSERT_EQ(world.derived.to_goal->at(tile), fresh.derived.to_goal->at(tile));
            ASSERT_EQ(steps_from_hero(world, tile), steps_from_hero(fresh, tile));
            ASSERT_EQ(in_view(world, tile), in_view(fresh, tile));
        });
        CachedField ordered = world.derived.to_goal;
        for (int i = 0; i < fresh.derived.to_goal->reached_count(); ++i) {
            ASSERT_EQ(ordered.in_order().reached(i), fresh.derived.to_goal->reached(i));
        }
    }
}

TEST(ChangingTerrain, GroundThatIsDueToCloseWaitsUntilItIsEmpty) {
    World world = world_of({"#@.R.>#"});
    for (const int x : {1, 3, 5}) {
        EXPECT_FALSE(change_terrain(world, {x, 0}, Terrain::stone)) << x;
    }
    ASSERT_TRUE(change_terrain(world, {1, 0}, Terrain::water, 10, Terrain::stone));
    play(world, 20);
    EXPECT_EQ(world.level.at({1, 0}), Terrain::water);
    play(world, 20, go(1, 0));
    EXPECT_EQ(world.level.at({1, 0}), Terrain::stone);
    EXPECT_TRUE(world.tile_states.empty());
}

TEST(Corners, SightPassesBetweenTwoRocksOnlyUnderRulesOne) {
    for (const int version : {1, 2}) {
        World world = start_world(rules_of(version), labyrinth_of({"...###", //
                                                                   "..@#..", //
                                                                   ".##M..", //
                                                                   ".##...", //
                                                                   ".....>"}));
        stand_him(world, Facing::left);
        play(world, 1);
        EXPECT_EQ(world.minotaur->sees_hero, version == 1);
        EXPECT_EQ(in_view(world, {4, 3}), version == 1);
        EXPECT_EQ(has_line_of_sight(world, centre_of({2, 1}), centre_of({4, 3})), version == 1);
        EXPECT_TRUE(in_view(world, {3, 1}) && in_view(world, {2, 2}) && in_view(world, {0, 0}));
    }
}

TEST(Corners, ClosingThemKeepsSightSymmetricAndWithinReach) {
    Random random{2};
    for (int round = 0; round < 30; ++round) {
        Mask clear(9, 9);
        clear.each_tile([&](Tile tile) { clear[tile] = random.chance(65) ? 1 : 0; });
        Grid<FieldOfView> views(9, 9);
        clear.each_tile([&](Tile tile) {
            views[tile].cast(clear, tile, 12);
            views[tile].close_corners();
        });
        DistanceField steps(clear);
        clear.each_tile([&](Tile a) {
            steps.flood(a);
            clear.each_tile([&](Tile b) {
                if (clear[a] == 0 || clear[b] == 0) return;
                ASSERT_EQ(views[a].sees(b), views[b].sees(a));
                ASSERT_TRUE(!views[a].sees(b) || steps.at(b) > 0);
            });
        });
    }
}

} // namespace
} // namespace asterion::test
