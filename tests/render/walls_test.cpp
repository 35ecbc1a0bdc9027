#include "asterion/render/autotile.hpp"
#include "booth.hpp"

namespace asterion::test {
namespace {

using render::autotile_mask;

constexpr Color all_red = platform::rgb(0xff0000);
constexpr Color all_green = platform::rgb(0x00ff00);
constexpr Color all_blue = platform::rgb(0x0000ff);

// Light multiplies, so a pure colour stays pure but for the little that the dark adds.
bool is_hero(Color c) {
    return c.r > 100 && c.g < 30 && c.b < 30;
}
bool is_face(Color c) {
    return c.g > 60 && c.r < 45 && c.b < 45;
}
bool is_cap(Color c) {
    return c.b > 60 && c.r < 45 && c.g < 45;
}

const render::Atlas& flat_atlas() {
    static const render::Atlas atlas = repainted({{"hero-", all_red},
                                                  {"wall-", all_green},
                                                  {"mural-", all_green},
                                                  {"cap-", all_blue},
                                                  {"stair-", platform::transparent}});
    return atlas;
}

/// Whether the mask has a 1 for the neighbour that lies this way.
bool has_wall(int mask, Tile way) {
    return (autotile_mask({}, [&](Tile near) { return near == way; }) & mask) != 0;
}

TEST(Autotile, ReadsTheNeighboursLikeText) {
    constexpr std::array<std::string_view, 3> rows{"fwf", "wtf", "ffw"};
    const auto is_wall = [&](Tile tile) {
        return rows.at(static_cast<std::size_t>(tile.y)).at(static_cast<std::size_t>(tile.x)) ==
               'w';
    };
    EXPECT_EQ(autotile_mask({1, 1}, is_wall), 81);
    EXPECT_EQ(autotile_mask({}, [](Tile tile) { return tile == Tile{-1, -1}; }), 128);
    EXPECT_EQ(autotile_mask({}, [](Tile tile) { return tile == Tile{1, 1}; }), 1);
    EXPECT_EQ(autotile_mask({}, [](Tile) { return true; }), 255);
}

/// A piece of ceiling whose middle tile has this mask, on a transparent ground.
Image ceiling_of(const render::Sprite& cap, int mask) {
    const auto is_wall = [&](Tile tile) { return tile == Tile{} || has_wall(mask, tile); };
    platform::Canvas canvas({64, 64});
    each_pixel({-1, -1, 3, 3}, [&](int x, int y) {
        if (!is_wall({x, y})) return;
        real_atlas().draw(canvas, cap, {24 + 16 * x, 34 + 16 * y}, autotile_mask({x, y}, is_wall));
    });
    return canvas.read();
}

TEST(Autotile, EveryCaseJoinsItsNeighboursWithOneUnbrokenRim) {
    for (const std::string_view place : all_names<Place>) {
        for (int mask = 0; mask < 256; ++mask) {
            const Image image = ceiling_of(real_atlas()["cap-" + std::string(place)], mask);
            const auto open_within = [&](int x, int y, int reach) {
                return count_pixels(image, {x - reach, y - reach, 2 * reach + 1, 2 * reach + 1},
                                    [](Color c) { return c.a == 0; }) > 0;
            };
            // The outline is exactly the outermost pixel, and coping runs behind it all the way.
            int faults = 0;
            each_pixel({22, 22, 20, 20}, [&](int x, int y) {
                if (image.at(x, y).a == 0) return;
                const bool outline = image.at(x, y) == render::palette::night;
                if (open_within(x, y, 1) ? !outline : outline && open_within(x, y, 4)) ++faults;
            });
            EXPECT_EQ(faults, 0) << place << " " << mask;
        }
    }
}

TEST(Walls, EveryArrangementOfThinWallsShowsRockAsWallAndFloorAsFloor) {
    Booth booth(
        world_of({"@......", ".......", ".......", ".......", ".......", ".......", "......."}),
        flat_atlas(), {176, 176});
    booth.options.lift_fog = true;
    for (int mask = 0; mask < 256; ++mask) {
        const auto is_wall = [&](Tile way) { return way == Tile{} || has_wall(mask, way); };
        each_pixel({-1, -1, 3, 3}, [&](int x, int y) {
            booth.world.level.terrain[{3 + x, 3 + y}] =
                is_wall({x, y}) ? Terrain::rock : Terrain::floor;
        });
        booth.reset();
        const Image image = booth.picture();
        each_pixel({-1, -1, 3, 3}, [&](int x, int y) {
            PixelRect area = booth.area_of({3 + x, 3 + y});
            if (!is_wall({x, y})) area.h -= 5; // The overhang.
            const int walled =
                count_pixels(image, area, [](Color c) { return is_face(c) || is_cap(c); });
            // Rock with no floor beside it gets no light.
            if (mask == 255 && x == 0 && y == 0) return;
            EXPECT_EQ(walled, is_wall({x, y}) ? 256 : 0) << mask << " at " << x << "," << y;
        });
    }
}

struct Beside {
    Image image;
    PixelRect wall;
    int hero_pixels;
};

/// The hero pressed against the north or south wall of a room.
Beside against(Facing side) {
    Booth booth(
        world_of({"#######", "#######", "#>....#", "#..@..#", "#.....#", "#######", "#######"}),
        flat_atlas(), {128, 128});
    booth.play(60, {.y = static_cast<std::int8_t>(step_of(side).y * Command::full_push)});
    booth.world.hero.facing = Facing::down;
    booth.world.hero.gait = Gait::still;
    booth.world.hero.noise = 0;
    booth.reset();
    const Image image = booth.picture();
    return {image, booth.area_of(Tile{3, 3 + 2 * step_of(side).y}),
            count_pixels(image, image.bounds(), is_hero)};
}

int hero_pixels_in_the_open() {
    return against(Facing::left).hero_pixels;
}

TEST(DrawOrder, TheHeroStandsWhollyInFrontOfAWallToHisNorth) {
    const Beside north = against(Facing::up);
    EXPECT_GT(count_pixels(north.image, north.wall, is_hero), 40);
    EXPECT_GT(count_pixels(north.image, north.wall, is_face), 40);
    EXPECT_EQ(north.hero_pixels, hero_pixels_in_the_open());
}

TEST(DrawOrder, TheCeilingToHisSouthHidesHisFeetAndLeavesAnOutline) {
    const Beside south = against(Facing::down);
    const PixelRect overhang{south.wall.x, south.wall.y - 5, 16, 5};
    EXPECT_EQ(count_pixels(south.image, overhang, is_hero), 0);
    EXPECT_GT(count_pixels(south.image, overhang, is_cap), 30);
    EXPECT_GT(
        count_pixels(south.image, overhang, [](Color c) { return c == render::palette::sand; }), 8);
    EXPECT_LT(south.hero_pixels, hero_pixels_in_the_open());
}

TEST(DrawOrder, AColumnHidesWhoeverIsBehindItButForAnOutline) {
    const auto seen = [](Picture rows) {
        Booth booth(world_of(rows), flat_atlas(), {96, 96});
        const Image image = booth.picture();
        const PixelRect body = booth.area_of(tile_of(booth.world.hero.position));
        return std::pair{
            count_pixels(image, image.bounds(), [](Color c) { return is_hero(c) && c.r > 240; }),
            count_pixels(image, body, [](Color c) { return c == render::palette::sand; })};
    };
    const auto in_front = seen({">....", "..O..", "..@..", ".....", "....."});
    const auto behind = seen({">....", ".....", "..@..", "..O..", "....."});
    EXPECT_EQ(in_front.second, 0);
    EXPECT_LT(behind.first, in_front.first * 2 / 3);
    EXPECT_GT(behind.second, 15);
}

TEST(DrawOrder, ATrapUnderTheOverhangKeepsAnOutline) {
    Booth booth(world_of({">.@..", ".....", "..^..", "#####", "#####"}), flat_atlas(), {128, 128});
    booth.world.devices.front().position.y += tiles(0.25);
    const Image image = booth.picture();
    const PixelRect wall = booth.area_of({2, 3});
    EXPECT_GT(count_pixels(image, {wall.x, wall.y - 5, 16, 7},
                           [](Color c) { return c == render::palette::silver; }),
              10);
}

} // namespace
} // namespace asterion::test
