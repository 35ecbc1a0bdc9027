#include "asterion/core/error.hpp"
#include "asterion/core/grid.hpp"
#include "asterion/core/kruskal.hpp"
#include "asterion/core/random.hpp"
#include "asterion/core/union_find.hpp"

#include <gmock/gmock.h>

#include <map>

namespace asterion {
namespace {

TEST(Geometry, TuningUnitsAreExact) {
    EXPECT_EQ(seconds(2), 120);
    EXPECT_EQ(seconds(0.45), 27);
    EXPECT_EQ(tiles(0.3), 1800);
    EXPECT_EQ(tiles_per_second(2.2) * ticks_per_second, tiles(2.2));
}

TEST(Geometry, APointBelongsToTheTileThatItRoundsDownTo) {
    EXPECT_EQ(tile_of({0, tile_length - 1}), (Tile{0, 0}));
    EXPECT_EQ(tile_of({tile_length, -1}), (Tile{1, -1}));
    EXPECT_EQ(tile_of({-tile_length, -tile_length - 1}), (Tile{-1, -2}));
    EXPECT_EQ(centre_of({2, 0}), (Position{tiles(2.5), tiles(0.5)}));
}

TEST(Geometry, ARectangleHoldsItsNearEdgesOnly) {
    const Rect rect{2, 3, 4, 5};
    EXPECT_TRUE(rect.contains({2, 3}) && rect.contains({5, 7}));
    for (const Tile outside : {Tile{1, 3}, Tile{2, 2}, Tile{6, 7}, Tile{5, 8}}) {
        EXPECT_FALSE(rect.contains(outside));
    }
    EXPECT_EQ(rect.middle(), (Tile{4, 5}));
}

TEST(Geometry, SquareRootRoundsDown) {
    EXPECT_EQ(integer_sqrt(std::numeric_limits<std::int64_t>::max()), 3'037'000'499);
    for (std::int64_t value = 0; value < 100'000; ++value) {
        const std::int64_t root = integer_sqrt(value);
        ASSERT_TRUE(root * root <= value && value < (root + 1) * (root + 1)) << value;
    }
    for (std::int64_t root = 1; root < 3'000'000'000; root += root / 50 + 1) {
        ASSERT_EQ(integer_sqrt(root * root - 1), root - 1);
        ASSERT_EQ(integer_sqrt(root * root), root);
        ASSERT_EQ(integer_sqrt(root * root + 2 * root), root);
    }
}

TEST(Geometry, MeasuresAcrossTheLargestLabyrinthWithoutOverflow) {
    const Position far{tiles(768), tiles(1024)};
    EXPECT_EQ(distance({}, far), tiles(1280));
    EXPECT_TRUE(within({}, far, tiles(1280)));
    EXPECT_FALSE(within({}, far, tiles(1280) - 1));
    EXPECT_EQ(with_length(-far, 500), (Vec{-300, -400}));
    EXPECT_EQ(with_length({}, 500), Vec{});
    EXPECT_EQ(cross(far, {0, tiles(1024)}), std::int64_t{tiles(768)} * tiles(1024));
}

TEST(Grid, IsStoredInReadingOrderAndHasAValueBeyondItsEdge) {
    Grid<int> grid(3, 2);
    grid.each_tile([&](Tile tile) { grid[tile] = 10 * tile.y + tile.x; });
    EXPECT_EQ(grid.cells()[4], 11);
    EXPECT_EQ(grid.at({2, 1}, -1), 12);
    for (const Tile outside : {Tile{-1, 0}, Tile{3, 0}, Tile{0, -1}, Tile{0, 2}}) {
        EXPECT_EQ(grid.at(outside, -1), -1);
    }
}

TEST(Random, IsSplitMix64) {
    Random random{0};
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
    EXPECT_EQ(random.next(), 0x06c45d188009454fU);
}

TEST(Random, NeighbouringSeedsAndStreamsDiffer) {
    std::map<std::uint64_t, int> firsts;
    for (std::uint64_t i = 0; i < 400; ++i) {
        ++firsts[Random::stream(i / 20, i % 20).next()];
    }
    EXPECT_EQ(firsts.size(), 400U);
}

TEST(Random, DrawsAndShufflesEvenly) {
    Random random{3};
    std::map<int, int> draws;
    std::map<std::array<int, 3>, int> orders;
    for (int i = 0; i < 6000; ++i) {
        ++draws[random.between(-2, 3)];
        std::array order{1, 2, 3};
        random.shuffle(order);
        ++orders[order];
        ASSERT_TRUE(random.chance(100) && !random.chance(0));
    }
    const auto even =
        testing::Pair(testing::_, testing::AllOf(testing::Gt(900), testing::Lt(1100)));
    EXPECT_EQ(draws.begin()->first, -2);
    EXPECT_EQ(draws.rbegin()->first, 3);
    EXPECT_THAT(draws, testing::Each(even));
    EXPECT_THAT(orders, testing::Each(even));
}

TEST(FileError, NamesTheFileTheLineAndTheCause) {
    EXPECT_STREQ(FileError("a.txt", 3, "no goal").what(), "a.txt:3: no goal");
    EXPECT_STREQ(FileError("a.txt", "is empty").what(), "a.txt: is empty");
}

TEST(UnionFind, AgreesWithRelabellingEveryMember) {
    Random random{4};
    UnionFind sets(60);
    std::vector<int> labels(60);
    for (int i = 0; i < 60; ++i) {
        labels[i] = i;
    }
    for (int i = 0; i < 200; ++i) {
        const int a = random.below(60);
        const int b = random.below(60);
        ASSERT_EQ(sets.find(a) == sets.find(b), labels[a] == labels[b]);
        ASSERT_EQ(sets.unite(a, b), labels[a] != labels[b]);
        std::ranges::replace(labels, int{labels[a]}, int{labels[b]});
    }
}

TEST(Kruskal, TakesTheLightestEdgesThatCloseNoLoop) {
    const std::vector<Edge> tree =
        kruskal(4, {{9, 2, 3}, {3, 0, 2}, {1, 1, 2}, {2, 0, 1}, {10, 0, 3}});
    EXPECT_EQ(tree, (std::vector<Edge>{{1, 1, 2}, {2, 0, 1}, {9, 2, 3}}));
}

TEST(Kruskal, BreaksTiesByVertex) {
    const std::vector<Edge> tree = kruskal(3, {{5, 1, 2}, {5, 0, 2}, {5, 0, 1}});
    EXPECT_EQ(tree, (std::vector<Edge>{{5, 0, 1}, {5, 0, 2}}));
}

TEST(Kruskal, GivesAForestWhenTheGraphIsInPieces) {
    EXPECT_EQ(kruskal(5, {{1, 0, 1}, {1, 2, 3}}).size(), 2U);
    EXPECT_TRUE(kruskal(0, {}).empty());
}

} // namespace
} // namespace asterion
