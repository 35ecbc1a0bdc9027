#include "asterion/render/fog.hpp"
#include "booth.hpp"

#include <cmath>
#include <set>

namespace asterion::test {
namespace {

using render::fog_darkness;

TEST(Fog, FollowsTheFormula) {
    EXPECT_EQ(fog_darkness(0), 0);
    EXPECT_EQ(fog_darkness(1.99F), 0);
    EXPECT_FLOAT_EQ(fog_darkness(2), 0.15F);
    EXPECT_FLOAT_EQ(fog_darkness(3), 0.15F);
    EXPECT_FLOAT_EQ(fog_darkness(4), 0.4F);
    EXPECT_FLOAT_EQ(fog_darkness(6), 0.65F);
    EXPECT_FLOAT_EQ(fog_darkness(20), 1);
    EXPECT_EQ(fog_darkness(50), 1);
}

TEST(Fog, ItsTableAgreesWithTheFormula) {
    const render::FogFalloff falloff;
    each_pixel({-100, -100, 201, 201}, [&](int x, int y) {
        const float dx = static_cast<float>(x) / 4;
        const float dy = static_cast<float>(y) / 4;
        ASSERT_NEAR(falloff.darkness(dx, dy), fog_darkness(std::hypot(dx, dy)), 1e-5);
    });
}

/// With no pattern on anything, all that varies across the floor is the light.
const render::Atlas& bare_atlas() {
    constexpr Color none = platform::transparent;
    static const render::Atlas atlas = repainted({{"paving-", none},
                                                  {"litter-", none},
                                                  {"verge-", none},
                                                  {"darkness", none},
                                                  {"hero-", none},
                                                  {"shadow", none}});
    return atlas;
}

World long_hall() {
    return world_of({">.......................", //
                     "........................", //
                     "........................", //
                     "..........@.............", //
                     "........................", //
                     "........................", //
                     "........................"});
}

bool is_one_colour(const Image& image, PixelRect area) {
    return count_pixels(image, area, [&](Color c) { return c != image.at(area.x, area.y); }) == 0;
}

TEST(Fog, ItsCellsAreSquareAndKeepToTheTilesWhereverTheHeroStands) {
    Booth booth(long_hall(), bare_atlas());
    std::set<int> shades_of_one_tile;
    for (int nudge = 0; nudge < 4; ++nudge) {
        booth.world.hero.position =
            centre_of(Tile{10, 3}) + Vec{nudge * tiles(0.13), nudge * tiles(0.07)};
        booth.reset();
        const Image image = booth.picture();
        each_pixel({5, 2, 14, 3}, [&](int x, int y) {
            EXPECT_TRUE(is_one_colour(image, booth.area_of({x, y}))) << x << "," << y;
        });
        shades_of_one_tile.insert(booth.mean_grey(image, {14, 3}));
    }
    // The light follows his exact position, not his tile.
    EXPECT_EQ(shades_of_one_tile.size(), 4U);
}

TEST(Fog, IsSmoothOnlyWhenAskedTo) {
    Booth booth(long_hall(), bare_atlas());
    booth.options.smooth_fog = true;
    const Image image = booth.picture();
    EXPECT_FALSE(is_one_colour(image, booth.area_of({14, 3})));
}

TEST(Light, FallsWithDistanceAndRisesByABrazier) {
    Booth booth(long_hall(), bare_atlas());
    const Image dark = booth.picture();
    EXPECT_GT(booth.mean_grey(dark, {11, 3}), booth.mean_grey(dark, {15, 3}) + 20);
    EXPECT_GT(booth.mean_grey(dark, {15, 3}), booth.mean_grey(dark, {20, 3}) + 10);
    booth.world.level.terrain[{21, 3}] = Terrain::brazier;
    booth.reset();
    const Image lit = booth.picture();
    EXPECT_GT(booth.mean_grey(lit, {20, 3}), booth.mean_grey(dark, {20, 3}) + 30);
    booth.wait(20);
    EXPECT_NE(booth.mean_grey(booth.picture(), {20, 3}), booth.mean_grey(lit, {20, 3}))
        << "no flicker";
}

TEST(Light, NothingShowsThroughRock) {
    const auto picture = [](Picture rows) {
        Booth booth(world_of(rows));
        booth.options.brightness = 200;
        booth.world.goal_open = false;
        return booth.picture();
    };
    // Walls one tile thick.
    EXPECT_EQ(picture({"...........", "...........", "..######...", "..#....#...", "..#.@..#...",
                       "..#>...#...", "..######...", "...........", "..........."}),
              picture({"....*......", "...S.R.....", "..######...", "~~#....#*..", "*.#.@..#M..",
                       ".%#>...#...", "..######S..", "...O^*U....", "..........."}));
}

TEST(Light, AnUnknownRoomLooksLikeSolidRock) {
    const auto picture = [](Picture rows) { return Booth(world_of(rows)).picture(); };
    EXPECT_EQ(picture({"###########", "#>...######", "#.@..######", "#....######", "###########"}),
              picture({"###########", "#>...##.*.#", "#.@..##...#", "#....##R.S#", "###########"}));
}

World two_rooms() {
    return world_of({">....#......", //
                     ".....#......", //
                     "..@..#......", //
                     ".....#......", //
                     ".....#......", //
                     "#.########.#", //
                     "#..........#"});
}

TEST(Light, VisitedGroundStaysFaintlyVisible) {
    Booth booth(two_rooms(), bare_atlas());
    const Image first = booth.picture();
    const int unknown = booth.mean_grey(first, {8, 2});
    const int lit = booth.mean_grey(first, {3, 2});
    std::ranges::fill(booth.world.visited.cells(), 1);
    booth.reset();
    const int remembered = booth.mean_grey(booth.picture(), {8, 2});
    EXPECT_GT(remembered, unknown + 15);
    EXPECT_LT(remembered, lit / 3);

    booth.options.brightness = 150;
    EXPECT_GT(booth.mean_grey(booth.picture(), {8, 2}), remembered + 5);
}

TEST(Light, ARoomFadesInAndDoesNotPop) {
    Booth booth(two_rooms(), bare_atlas());
    const int unknown = booth.mean_grey(booth.picture(), {8, 3});
    booth.world.hero.position = centre_of(Tile{8, 1});
    int before = unknown;
    int greatest_step = 0;
    for (int tick = 0; tick < 14; ++tick) {
        booth.wait(1);
        const int now = booth.mean_grey(booth.picture(), {8, 3});
        greatest_step = std::max(greatest_step, now - std::exchange(before, now));
    }
    EXPECT_GT(before, unknown + 80);
    EXPECT_LT(greatest_step, (before - unknown) / 4);
}

TEST(Light, HisEyesShowBeforeHeDoes) {
    const auto pixels_of_him = [](int tiles_away) {
        Booth booth(long_hall(), real_atlas(), {480, 160});
        const Image without = booth.picture();
        booth.world.minotaur = Minotaur{.position = centre_of(Tile{10 + tiles_away, 3})};
        booth.reset();
        const Image with = booth.picture();
        int changed = 0;
        each_pixel(with.bounds(),
                   [&](int x, int y) { changed += with.at(x, y) != without.at(x, y) ? 1 : 0; });
        return std::pair{differences_in_grey(with, without), changed};
    };
    const auto far = pixels_of_him(12);
    const auto near = pixels_of_him(4);
    EXPECT_GT(far.first, 1);
    EXPECT_LT(far.first, 60);
    EXPECT_LT(far.second, near.second / 2);
    EXPECT_GT(near.first, 400);
}

TEST(Light, APickupOnceSeenIsNotLostInTheDark) {
    Booth booth(two_rooms());
    std::ranges::fill(booth.world.visited.cells(), 1);
    booth.reset();
    const Image without = booth.picture();
    booth.world.pickups.push_back({.material = Material::rope, .tile = {8, 2}, .seen = true});
    EXPECT_GT(differences_in_grey(booth.picture(), without, booth.area_of({8, 2})), 40);
}

} // namespace
} // namespace asterion::test
