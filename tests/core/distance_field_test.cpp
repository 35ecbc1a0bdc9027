#include "asterion/core/distance_field.hpp"
#include "masks.hpp"

#include <gmock/gmock.h>

#include <utility>

namespace asterion {
namespace {

using testing::ElementsAre;

Mask worked_example() {
    return mask_from({".....#", ".#....", ".#....", "....#.", "......"});
}

/// The definition, with no queue: relax every tile until nothing changes.
Grid<int> relaxed(const Mask& walkable, Tile goal, int limit) {
    Grid<int> values(walkable.width(), walkable.height());
    if (walkable.at(goal) != 0) values[goal] = 1;
    for (bool changed = true; changed;) {
        changed = false;
        walkable.each_tile([&](Tile tile) {
            for (const Tile way : four_ways) {
                const int beside = values.at(tile + way);
                if (walkable[tile] == 0 || beside == 0 || beside == limit) continue;
                if (values[tile] != 0 && values[tile] <= beside + 1) continue;
                values[tile] = beside + 1;
                changed = true;
            }
        });
    }
    return values;
}

Grid<int> values_of(const DistanceField& field, const Mask& walkable) {
    Grid<int> values(walkable.width(), walkable.height());
    values.each_tile([&](Tile tile) { values[tile] = field.at(tile); });
    return values;
}

TEST(DistanceField, GivesTheWorkedExample) {
    DistanceField field(worked_example());
    field.flood({4, 2});
    const Grid<int> values = values_of(field, worked_example());
    EXPECT_THAT(std::vector(values.cells().begin(), values.cells().end()),
                ElementsAre(7, 6, 5, 4, 3, 0, //
                            8, 0, 4, 3, 2, 3, //
                            7, 0, 3, 2, 1, 2, //
                            6, 5, 4, 3, 0, 3, //
                            7, 6, 5, 4, 5, 4));
    EXPECT_EQ(field.reached_count(), 26);
}

TEST(DistanceField, PathFallsByOneAndBreaksTiesUpDownLeftRight) {
    DistanceField field(worked_example());
    field.flood({4, 2});
    EXPECT_THAT(field.path({0, 1}), ElementsAre(Tile{0, 1}, Tile{0, 0}, Tile{1, 0}, Tile{2, 0},
                                                Tile{2, 1}, Tile{2, 2}, Tile{3, 2}, Tile{4, 2}));
    EXPECT_THAT(field.path({4, 2}), ElementsAre(Tile{4, 2}));
    EXPECT_THAT(field.path({1, 1}), ElementsAre());
    EXPECT_THAT(field.path({-1, 9}), ElementsAre());
    EXPECT_FALSE(field.next({4, 2}));
}

TEST(DistanceField, ABlockedOrAbsentGoalReachesNothing) {
    DistanceField field(worked_example());
    for (const Tile goal : {Tile{1, 1}, Tile{-1, 0}, Tile{6, 0}, Tile{0, 5}, Tile{0, -1}}) {
        field.flood({0, 0});
        field.flood(goal);
        EXPECT_EQ(field.reached_count(), 0);
        EXPECT_EQ(values_of(field, worked_example()), Grid<int>(6, 5));
    }
    DistanceField empty;
    empty.flood({0, 0});
    EXPECT_EQ(empty.at({0, 0}), 0);
}

TEST(DistanceField, AnOpenedTileCountsFromTheNextFlood) {
    DistanceField field(mask_from({"..#.."}));
    field.flood({0, 0});
    field.open({2, 0});
    field.open({1, 0});
    field.open({5, 0});
    EXPECT_EQ(field.at({1, 0}), 2);
    EXPECT_EQ(field.at({2, 0}), 0);
    field.flood({0, 0});
    EXPECT_EQ(field.at({4, 0}), 5);
    EXPECT_EQ(field.reached_count(), 5);
}

TEST(DistanceField, MeetsTheDefinitionOnEveryTinyMap) {
    each_mask(4, 3, [](const Mask& walkable) {
        DistanceField field(walkable);
        walkable.each_tile([&](Tile goal) {
            field.flood(goal);
            ASSERT_EQ(values_of(field, walkable),
                      relaxed(walkable, goal, DistanceField::unlimited));
        });
    });
}

TEST(DistanceField, OpenGroundGivesTheManhattanDistanceHoweverLongTheFront) {
    const Mask open(301, 201, 1);
    DistanceField field(open);
    field.flood({150, 100});
    EXPECT_EQ(field.reached_count(), 301 * 201);
    open.each_tile([&](Tile tile) {
        ASSERT_EQ(field.at(tile), 1 + std::abs(tile.x - 150) + std::abs(tile.y - 100));
    });
}

TEST(DistanceField, NoFloodLeavesATraceInTheNext) {
    Random random{1};
    const Mask walkable = random_mask(random, 40, 30, 75);
    DistanceField field(walkable);
    for (int i = 0; i < 200; ++i) {
        const Tile goal{random.below(40), random.below(30)};
        const int limit = random.chance(20) ? DistanceField::unlimited : random.between(1, 9);
        field.flood(goal, limit);
        ASSERT_EQ(values_of(field, walkable), relaxed(walkable, goal, limit));
    }
}

TEST(DistanceField, AFloodAsFarAsATileIsOneWithTheLimitThatItReturns) {
    Random random{2};
    const Mask walkable = random_mask(random, 20, 15, 65);
    DistanceField field(walkable);
    for (int i = 0; i < 200; ++i) {
        const Tile goal{random.below(20), random.below(15)};
        const Tile last{random.below(21), random.below(15)};
        const int limit = field.flood_as_far_as(goal, last);
        const int value = relaxed(walkable, goal, DistanceField::unlimited).at(last);
        ASSERT_EQ(field.at(last), value);
        ASSERT_TRUE(value == 0 || limit == value);
        ASSERT_EQ(values_of(field, walkable), relaxed(walkable, goal, limit));
    }
}

TEST(DistanceField, MendingGivesTheValuesOfANewFlood) {
    Random random{3};
    int mended = 0;
    for (int map = 0; map < 20; ++map) {
        Mask walkable = random_mask(random, 16, 12, 55);
        const Tile goal{8, 6};
        DistanceField field(walkable);
        field.flood(goal);
        for (int i = 0; i < 100; ++i) {
            const Tile tile{random.below(16), random.below(12)};
            if (std::exchange(walkable[tile], 1) != 0) continue;
            if (field.open_and_mend(tile)) {
                ++mended;
            } else {
                field.flood(goal);
            }
            ASSERT_EQ(values_of(field, walkable),
                      relaxed(walkable, goal, DistanceField::unlimited));
        }
    }
    EXPECT_GT(mended, 300);
}

TEST(DistanceField, ListsEachReachedTileOnceInRisingOrder) {
    DistanceField field(worked_example());
    field.flood({4, 2}, 3);
    std::vector<Tile> tiles;
    tiles.reserve(10);
    for (int i = 0; i < field.reached_count(); ++i) {
        tiles.push_back(field.reached(i));
    }
    EXPECT_THAT(tiles, ElementsAre(Tile{4, 2}, Tile{4, 1}, Tile{3, 2}, Tile{5, 2}, Tile{4, 0},
                                   Tile{3, 1}, Tile{5, 1}, Tile{3, 3}, Tile{2, 2}, Tile{5, 3}));
}

} // namespace
} // namespace asterion
