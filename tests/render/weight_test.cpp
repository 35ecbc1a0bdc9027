#include "booth.hpp"

namespace asterion::test {
namespace {

constexpr PixelSize peephole{64, 64};

TEST(Camera, LeadsTheHeroAndNeverStepsBack) {
    Booth booth(world_of({"@...................>", "....................."}), real_atlas(),
                peephole);
    booth.picture();
    PixelPoint landmark = booth.view.on_canvas({});
    for (int tick = 0; tick < 90; ++tick) {
        booth.play(1, {.x = Command::full_push});
        for (const float blend : {0.3F, 0.7F, 1.0F}) {
            booth.picture(blend);
            const PixelPoint now = booth.view.on_canvas({});
            EXPECT_LE(now.x, landmark.x);
            EXPECT_EQ(now.y, landmark.y);
            landmark = now;
        }
    }
    EXPECT_LT(booth.view.on_canvas(booth.world.hero.position).x, peephole.w / 2 - 10);
    booth.play(30, {});
    booth.picture();
    EXPECT_EQ(booth.view.on_canvas({}), landmark) << "it drifts after he stops";
}

bool a_wound_moves_the_camera(bool shake) {
    Booth booth(duel(), real_atlas(), peephole);
    booth.options.shake = shake;
    booth.picture();
    const PixelPoint steady = booth.view.on_canvas({});
    booth.wait(2, only(EventKind::wounded, booth.world.minotaur->position, 1));
    booth.picture();
    const bool moved = booth.view.on_canvas({}) != steady;
    booth.wait(60);
    booth.picture();
    EXPECT_EQ(booth.view.on_canvas({}), steady);
    return moved;
}

TEST(Weight, AWoundShakesTheCameraUnlessThatIsTurnedOff) {
    EXPECT_TRUE(a_wound_moves_the_camera(true));
    EXPECT_FALSE(a_wound_moves_the_camera(false));
}

TEST(Weight, AWoundAsksOnceForAShortStop) {
    Booth booth(duel(), real_atlas(), peephole);
    EXPECT_EQ(booth.view.take_hit_stop(), 0);
    booth.wait(1, only(EventKind::wounded, booth.world.minotaur->position, 1));
    EXPECT_NEAR(booth.view.take_hit_stop(), 8, 5);
    EXPECT_EQ(booth.view.take_hit_stop(), 0);
}

TEST(Weight, AHitReddensTheEdgesUnlessFlashesAreOff) {
    Booth booth(duel());
    const int calm = booth.picture().at(0, 0).r;
    booth.wait(1, only(EventKind::hero_hit, booth.world.hero.position, 1));
    EXPECT_GT(booth.picture().at(0, 0).r, calm + 50);
    booth.options.flashes = false;
    EXPECT_LT(booth.picture().at(0, 0).r, calm + 10);
}

TEST(Weight, EachBlowShowsWhereItFell) {
    using enum EventKind;
    constexpr Tile place{5, 2};
    for (const EventKind kind :
         {picked_up, trap_sprung, trap_wrecked, amphora_broke, column_fell, crashed, wounded,
          minotaur_died, shade_dissolved, goal_opened, hero_hit}) {
        Booth calm(duel(), real_atlas(), {128, 128});
        Booth struck(duel(), real_atlas(), {128, 128});
        struck.options = calm.options = {.shake = false, .flashes = false};
        calm.wait(5);
        struck.wait(5, only(kind, centre_of(place)));
        EXPECT_GT(differences_in_grey(calm.picture(), struck.picture()), 8) << name_of(kind);
    }
}

TEST(Weight, BloodStaysOnTheFloor) {
    Booth calm(duel());
    Booth struck(duel());
    calm.wait(200);
    struck.wait(200, only(EventKind::wounded, centre_of(Tile{5, 2}), 1));
    EXPECT_GT(differences_in_grey(calm.picture(), struck.picture()), 15);
}

TEST(Weight, FlamesWaterAndARungBellMove) {
    Booth booth(world_of(
        {">.........", "..........", "..*.@.~~~.", "......~~~.", "..........", ".........."}));
    booth.world.devices.push_back({.kind = DeviceKind::bell,
                                   .position = centre_of(Tile{3, 4}),
                                   .span = {tile_length, 0},
                                   .ringing = 60});
    booth.options.flashes = false;
    const Image first = booth.picture();
    booth.wait(19);
    const Image later = booth.picture();
    for (const Tile tile : {Tile{2, 1}, Tile{7, 2}, Tile{3, 4}}) {
        int moved = 0;
        each_pixel(booth.area_of(tile), [&](int x, int y) {
            moved += std::abs(grey_of(first.at(x, y)) - grey_of(later.at(x, y))) > 8 ? 1 : 0;
        });
        EXPECT_GT(moved, 10) << tile.x << "," << tile.y;
    }
}

} // namespace
} // namespace asterion::test
