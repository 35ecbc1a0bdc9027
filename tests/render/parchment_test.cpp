#include "asterion/render/parchment.hpp"
#include "booth.hpp"

#include <functional>

namespace asterion::test {
namespace {

using render::Chart;
using render::Parchment;

constexpr PixelSize sheet_size{200, 120};

Image picture_of(const Parchment& parchment) {
    platform::Canvas canvas(parchment.size());
    parchment.draw(canvas, {});
    return canvas.read();
}

Image charted(const World& world, const Chart& chart = {}) {
    return picture_of({real_atlas(), world, sheet_size, chart});
}

/// The hero knows the first eight tiles of a passage.
World passage() {
    World world = world_of({"####################", //
                            "#@.................#", //
                            "#..................#", //
                            "#...............M.>#", //
                            "####################"});
    world.visited.each_tile([&](Tile tile) { world.visited[tile] = tile.x <= 8 ? 1 : 0; });
    world.minotaur->last_known.reset();
    return world;
}

TEST(Parchment, IsDrawnOnceOnOpening) {
    World world = passage();
    const Parchment parchment(real_atlas(), world, sheet_size, {});
    const Image opened = picture_of(parchment);
    world.hero.position = centre_of(Tile{6, 2});
    std::ranges::fill(world.visited.cells(), 1);
    EXPECT_EQ(picture_of(parchment), opened);
    EXPECT_NE(charted(world), opened);
}

TEST(Parchment, GivesAwayNothingUnvisited) {
    World other = passage();
    other.level.terrain[{12, 2}] = Terrain::rock;
    other.level.terrain[{10, 1}] = Terrain::water;
    other.level.goal = {14, 1};
    other.minotaur->position = centre_of(Tile{5, 2});
    other.pickups.push_back({.tile = {4, 2}, .seen = false});
    EXPECT_EQ(charted(other), charted(passage()));
    EXPECT_NE(charted(other, {.whole = true}), charted(passage(), {.whole = true}));
}

TEST(Parchment, AWallDiffersFromTheEdgeOfWhatIsKnown) {
    World walled = passage();
    each_pixel({9, 1, 1, 3}, [&](int x, int y) { walled.level.terrain[{x, y}] = Terrain::rock; });
    const auto ink = [](const Image& image) {
        return count_pixels(image, image.bounds(),
                            [](Color c) { return c == render::palette::ink; });
    };
    EXPECT_GT(ink(charted(walled)), ink(charted(passage())) + 15);
}

TEST(Parchment, EachMarkHasItsOwnShape) {
    const Position place = centre_of(Tile{6, 2});
    const std::vector<std::function<void(World&)>> marks{
        [](World&) {},
        [](World& w) {
            w.pickups.push_back({Material::rope, {6, 2}, true});
        },
        [](World& w) {
            w.pickups.push_back({Material::scrap, {6, 2}, true});
        },
        [&](World& w) {
            w.devices.push_back({DeviceKind::jaw_trap, place});
        },
        [&](World& w) {
            w.devices.push_back({DeviceKind::bell, place});
        },
        [&](World& w) {
            w.devices.push_back({DeviceKind::deadfall, place});
        },
        [](World& w) {
            w.level.goal = {6, 2};
        },
        [](World& w) {
            w.minotaur->last_known = Tile{6, 2};
        },
    };
    std::vector<Image> earlier;
    for (const auto& mark : marks) {
        World world = passage();
        mark(world);
        const Image image = charted(world);
        for (const Image& other : earlier) {
            EXPECT_GT(differences_in_grey(image, other), 12) << earlier.size();
        }
        earlier.push_back(image);
    }
}

TEST(Parchment, FitsAnyLabyrinthOnAnySheet) {
    Labyrinth vast{.level = {.terrain = {600, 500, Terrain::floor}}, .hero = {590, 490}};
    World world = start_world(vast);
    std::ranges::fill(world.visited.cells(), 1);
    const auto is_ring = [](Color c) { return c == render::palette::red; };
    for (const bool whole : {false, true}) {
        const Image image = charted(world, {.whole = whole});
        EXPECT_GT(count_pixels(image, image.bounds(), is_ring), 10) << "the hero is off the sheet";
    }
    for (const PixelSize size : {PixelSize{1, 1}, {20, 300}, {330, 30}}) {
        EXPECT_EQ(Parchment(real_atlas(), world, size, {.title = "A long title"}).size(), size);
    }
}

} // namespace
} // namespace asterion::test
