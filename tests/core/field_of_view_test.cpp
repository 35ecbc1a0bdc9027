#include "asterion/core/field_of_view.hpp"
#include "masks.hpp"

#include <gtest/gtest.h>

#include <string>

namespace asterion {
namespace {

/// The map as seen from `origin`, with `?` for what is hidden.
std::string view_of(const Mask& clear, Tile origin, int radius) {
    FieldOfView view;
    view.cast(clear, origin, radius);
    std::string picture;
    clear.each_tile([&](Tile tile) {
        const char ground = clear[tile] != 0 ? '.' : '#';
        picture += view.sees(tile) ? ground : '?';
        if (tile.x + 1 == clear.width()) picture += '\n';
    });
    return picture;
}

/// How many pairs of clear tiles disagree on whether they see each other.
int one_sided_pairs(const Mask& clear, int radius, Grid<FieldOfView>& views) {
    clear.each_tile([&](Tile tile) { views[tile].cast(clear, tile, radius); });
    int pairs = 0;
    clear.each_tile([&](Tile a) {
        if (clear[a] == 0) return;
        clear.each_tile([&](Tile b) {
            if (clear[b] != 0 && views[a].sees(b) != views[b].sees(a)) ++pairs;
        });
    });
    return pairs;
}

TEST(FieldOfView, OpenGroundGivesAnExactDisc) {
    const Mask clear(31, 31, 1);
    FieldOfView view;
    for (const int radius : {10, 0, 1, 7, 12}) {
        view.cast(clear, {15, 15}, radius);
        clear.each_tile([&](Tile tile) {
            const Tile offset = tile - Tile{15, 15};
            ASSERT_EQ(view.sees(tile),
                      offset.x * offset.x + offset.y * offset.y <= radius * radius);
        });
    }
}

TEST(FieldOfView, SeesAllTheWallsOfARoomAndNothingBehindThem) {
    const Mask clear = mask_from({"######..", "#....#..", "#....#..", "######..", "........"});
    EXPECT_EQ(view_of(clear, {1, 1}, 10), "######??\n"
                                          "#....#??\n"
                                          "#....#??\n"
                                          "######??\n"
                                          "????????\n");
}

TEST(FieldOfView, APillarCastsAWideningShadow) {
    const Mask clear = mask_from({".......", ".......", "..#....", ".......", "......."});
    EXPECT_EQ(view_of(clear, {0, 2}, 10), ".......\n"
                                          ".....??\n"
                                          "..#????\n"
                                          ".....??\n"
                                          ".......\n");
}

TEST(FieldOfView, BeyondTheEdgeIsOpaque) {
    FieldOfView view;
    EXPECT_FALSE(view.sees({0, 0}));
    view.cast(Mask(30, 30, 1), {15, 15}, 5);
    view.cast(Mask(3, 3, 1), {0, 0}, 5);
    EXPECT_TRUE(view.sees({2, 2}));
    EXPECT_FALSE(view.sees({-2, 0}));
    EXPECT_FALSE(view.sees({4, 0}));
    view.cast(Mask(3, 3, 1), {-40, 1}, 5);
    EXPECT_FALSE(view.sees({0, 1}));
}

TEST(FieldOfView, IsSymmetricOnEveryTinyMap) {
    Grid<FieldOfView> views(5, 3);
    each_mask(5, 3, [&](const Mask& clear) { ASSERT_EQ(one_sided_pairs(clear, 5, views), 0); });
}

TEST(FieldOfView, IsSymmetricOnRandomMaps) {
    Random random{2};
    Grid<FieldOfView> views(24, 24);
    for (int per_cent_clear = 60; per_cent_clear < 100; ++per_cent_clear) {
        const Mask clear = random_mask(random, 24, 24, per_cent_clear);
        ASSERT_EQ(one_sided_pairs(clear, random.between(7, 14), views), 0);
    }
}

} // namespace
} // namespace asterion
