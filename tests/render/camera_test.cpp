#include "asterion/world/queries.hpp"
#include "booth.hpp"

namespace asterion::test {
namespace {

/// An open hall of 25 by 25 tiles with the hero in the middle, and the Minotaur hunting `off` from
/// him.
World open_hall(Tile off) {
    Labyrinth hall = labyrinth_of({">@M"});
    hall.level.terrain = {25, 25};
    hall.level.terrain.each_tile([&](Tile tile) { hall.level.terrain[tile] = Terrain::floor; });
    hall.hero = {12, 12};
    hall.minotaur = hall.hero + off;
    World world = start_world(rules_of(newest_rules), hall);
    world.minotaur->state = MinotaurState::hunt;
    return world;
}

int row_of(Booth& booth, Position position) {
    booth.picture();
    return booth.view.on_canvas(position).y;
}

TEST(Framing, TheCameraGlidesToHimAsHeComesAndBackWhenHeGoes) {
    Booth booth(open_hall({0, -12}));
    Position& him = booth.world.minotaur->position;
    const Position hero = booth.world.hero.position;
    him.y -= tiles(0.4);
    booth.reset();
    const int at_rest = row_of(booth, hero);
    int last = at_rest;
    for (int tick = 0; hero.y - him.y > tiles(8); tick += 3) {
        for (int i = 0; i < 3; ++i) {
            him.y += tiles(0.08);
            booth.wait(1);
        }
        const int row = row_of(booth, hero);
        EXPECT_LE(std::abs(row - last), 12) << tick;
        last = row;
    }
    EXPECT_GT(row_of(booth, him) - 28, 34) << "his head is under the HUD";
    booth.world.minotaur->state = MinotaurState::gone;
    booth.wait(seconds(2));
    EXPECT_EQ(row_of(booth, hero), at_rest);
}

TEST(Framing, ItDoesNotGiveAwayAMinotaurWhoIsNeitherSeenNorHeard) {
    World world = open_hall({0, -7});
    for (int x = 0; x < 25; ++x) {
        world.level.terrain[{x, 9}] = Terrain::rock;
    }
    Booth booth(world);
    booth.wait(30);
    EXPECT_EQ(row_of(booth, world.hero.position), 124);
    // A wound is heard, and is shown even so.
    booth.options.shake = false;
    booth.wait(20, only(EventKind::wounded, world.minotaur->position, 1));
    EXPECT_GT(row_of(booth, world.minotaur->position), 50);
}

TEST(Framing, AShadeThatCannotFitIsPinnedAtItsEdge) {
    Booth booth(open_hall({0, -8}));
    const Image without = booth.picture();
    booth.world.shades.push_back({.position = centre_of(Tile{12, 20})});
    booth.reset();
    const Image with = booth.picture();
    ASSERT_GT(booth.view.on_canvas(booth.world.shades[0].position).y, 270);
    EXPECT_GT(booth.view.on_canvas(booth.world.minotaur->position).y, 50) << "he comes first";
    EXPECT_GT(differences_in_grey(without, with, {160, 165, 80, 45}), 60);
}

TEST(Framing, TheWiderViewShowsNothingThatTheFogHides) {
    const PixelSize wide = platform::layout_for({1280, 720}, true).logical;
    ASSERT_EQ(wide, (PixelSize{640, 360}));
    World bare = world_of({">.@....#............", ".......#...........M"});
    World full = world_of({">.@....#...M..S..R.O", ".......#..*..%....^."});
    full.pickups[0].seen = full.pickups[1].seen = false;
    EXPECT_EQ(differences_in_grey(Booth(bare, real_atlas(), wide).picture(),
                                  Booth(full, real_atlas(), wide).picture()),
              0);
}

TEST(Blows, EachHarmAndAChainHasItsOwnLookAndItsOwnStop) {
    std::vector<std::pair<Image, int>> earlier;
    using Blow = std::vector<Weapon>;
    for (const Blow& blow : {Blow{Weapon::jaw_trap}, Blow{Weapon::gate}, Blow{Weapon::axe},
                             Blow{Weapon::fire}, Blow{Weapon::axe, Weapon::fire}}) {
        Booth booth(open_hall({3, 0}), real_atlas(), {160, 112});
        booth.options = {.shake = false, .flashes = false};
        booth.world.minotaur->blow = blow;
        const Position him = booth.world.minotaur->position;
        Events events = only(EventKind::harmed, him, static_cast<int>(blow.back()));
        events.add(EventKind::wounded, him, 1);
        booth.wait(1, events);
        const Image image = booth.picture();
        const int stop = booth.view.take_hit_stop();
        EXPECT_GT(stop, 4);
        for (const auto& [other, other_stop] : earlier) {
            EXPECT_GT(differences_in_grey(image, other), 150) << name_of(blow.back());
            EXPECT_NE(stop, other_stop);
        }
        earlier.emplace_back(image, stop);
    }
}

TEST(Blows, AGoredHeroIsThrownUpAndLandsClearOfHim) {
    Booth booth(open_hall({1, 0}), real_atlas(), {160, 160});
    booth.options.shake = false;
    const auto hero = [&] {
        booth.picture();
        return booth.view.sightings().front();
    };
    const render::Sighting standing = hero();
    booth.world.outcome = Outcome::gored;
    booth.wait(18, only(EventKind::hero_died, booth.world.hero.position,
                        static_cast<int>(Outcome::gored)));
    EXPECT_LT(hero().area.y, standing.area.y - 30);
    booth.wait(60);
    EXPECT_LT(hero().feet.x, standing.feet.x - 24);
}

TEST(Preview, AChainThatIsSetUpShowsWhileTheHeroStandsByItsWire) {
    const auto marks_from = [](int hero_x) {
        World world = new_world_of({"##################", //
                                    ">.@.......^.......", //
                                    "..................", //
                                    "##################", //
                                    "M................."});
        world.hero.position = centre_of(Tile{hero_x, 2});
        world.devices.push_back({.kind = DeviceKind::bell,
                                 .position = centre_of(Tile{8, 1}) + Vec{0, tile_length / 2},
                                 .span = {0, tile_length}});
        world.visited.each_tile([&](Tile tile) { world.visited[tile] = 1; });
        Booth booth(world);
        const Image still = booth.picture();
        booth.world.hero.gait = Gait::walk;
        booth.reset();
        const Image walking = booth.picture();
        const PixelRect beyond = booth.area_of({9, 1});
        return differences_in_grey(still, walking, {beyond.x, beyond.y, 48, 24});
    };
    EXPECT_GT(marks_from(7), 15);
    EXPECT_EQ(marks_from(2), 0);
}

} // namespace
} // namespace asterion::test
