#include "asterion/world/queries.hpp"
#include "booth.hpp"

#include <functional>

namespace asterion::test {
namespace {

constexpr PixelSize close_up{240, 144};

void expect_all_differ_in_grey(const std::vector<std::pair<std::string_view, Image>>& pictures,
                               int least) {
    for (std::size_t a = 0; a < pictures.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            EXPECT_GE(differences_in_grey(pictures[a].second, pictures[b].second), least)
                << pictures[a].first << " and " << pictures[b].first;
        }
    }
}

TEST(Signs, EachOfHisStatesLooksDifferentEvenInGrey) {
    std::vector<std::pair<std::string_view, Image>> pictures;
    for (std::size_t state = 0; state < count_of<MinotaurState>; ++state) {
        Booth booth(duel(), real_atlas(), close_up);
        booth.world.minotaur->state = static_cast<MinotaurState>(state);
        booth.reset();
        pictures.emplace_back(all_names<MinotaurState>[state], booth.picture());
    }
    expect_all_differ_in_grey(pictures, 60);
}

TEST(Signs, EachThingThatTheHeroDoesHasItsOwnPoseInEachDirection) {
    using Act = std::pair<std::string_view, std::function<void(Booth&)>>;
    const std::vector<Act> acts{
        {"idle", [](Booth&) {}},
        {"sneak", [](Booth& b) { b.world.hero.gait = Gait::sneak; }},
        {"walk", [](Booth& b) { b.world.hero.gait = Gait::walk; }},
        {"sprint", [](Booth& b) { b.world.hero.gait = Gait::sprint; }},
        {"kneel", [](Booth& b) { b.world.hero.task = Task::craft; }},
        {"throw", [](Booth& b) { b.wait(1, only(EventKind::threw, {})); }},
        {"hurt", [](Booth& b) { b.wait(1, only(EventKind::hero_hit, {})); }},
    };
    std::vector<std::pair<std::string_view, Image>> pictures;
    for (const Facing facing : {Facing::up, Facing::down, Facing::left, Facing::right}) {
        for (const Act& act : acts) {
            Booth booth(duel(), real_atlas(), {48, 48});
            booth.options = {.shake = false, .flashes = false};
            booth.world.hero.facing = facing;
            booth.world.hero.stride = tuning::hero::step_length / 2;
            act.second(booth);
            pictures.emplace_back(act.first, booth.picture());
        }
    }
    expect_all_differ_in_grey(pictures, 10);
}

TEST(Signs, EachTemperLooksDifferentEvenInGrey) {
    std::vector<std::pair<std::string_view, Image>> pictures;
    for (const Temper temper : {Temper::proud, Temper::wary, Temper::raging}) {
        pictures.emplace_back(name_of(temper),
                              Booth(duel(temper), real_atlas(), close_up).picture());
    }
    expect_all_differ_in_grey(pictures, 15);
}

TEST(Signs, TheLaneIsMarkedOnTheFloorAloneAndChangesShapeWhenItLocks) {
    Booth booth(duel());
    Minotaur& him = *booth.world.minotaur;
    const Image calm = booth.picture();
    him.state = MinotaurState::wind_up;
    const Image aiming = booth.picture();
    him.state_ticks = tuning::minotaur::wind_up_for - 1;
    const Image locked = booth.picture();

    const PixelRect tile = booth.area_of({3, 4});
    const PixelRect lane{tile.x, tile.y - 4, 16, 26};
    EXPECT_GT(differences_in_grey(calm, aiming, lane), 15);
    EXPECT_GT(differences_in_grey(aiming, locked, lane), 40);
    EXPECT_EQ(differences_in_grey(calm, locked, booth.area_of({0, 4})), 0);
    EXPECT_EQ(differences_in_grey(calm, locked, booth.area_of({3, 2})), 0);
}

TEST(Signs, TheRippleComesFromTheWayThatHisSoundDoes) {
    // He is to the east, but the only way to him starts to the west.
    Booth booth(world_of({">......@.#.M", //
                          ".#########..", //
                          "............"}));
    const Image silent = booth.picture();
    booth.world.minotaur->warning = 1;
    booth.wait(20);
    const Image warned = booth.picture();
    const PixelRect hero = booth.area_of({7, 0});
    EXPECT_GT(differences_in_grey(silent, warned, {hero.x - 64, hero.y - 24, 52, 56}), 80);
    EXPECT_LT(differences_in_grey(silent, warned, {hero.x + 28, hero.y - 24, 52, 56}), 5);
}

TEST(Signs, ABellShowsHimThroughRockAndBeyondTheCanvas) {
    for (const int x : {6, 29}) {
        Booth booth(world_of({">.@.#.........................", "....#........................M"}));
        booth.world.minotaur->position = centre_of(Tile{x, 1});
        booth.reset();
        const Image unmarked = booth.picture();
        booth.world.minotaur->marked = seconds(10);
        EXPECT_GT(differences_in_grey(unmarked, booth.picture(), {220, 0, 180, 240}), 60) << x;
    }
}

/// How far to the hero's left, in pixels, his noise is ever drawn.
int reach_of_ring(int steps) {
    const auto hall = [] {
        return world_of({">................", "..............@..", "................."});
    };
    Booth silent(hall(), real_atlas(), {480, 64});
    Booth noisy(hall(), real_atlas(), {480, 64});
    noisy.world.hero.noise = steps;
    int reach = 0;
    for (int moment = 0; moment < 9; ++moment) {
        silent.wait(4);
        noisy.wait(4);
        const Image without = silent.picture();
        const Image with = noisy.picture();
        each_pixel(with.bounds(), [&](int x, int y) {
            if (with.at(x, y) != without.at(x, y)) reach = std::max(reach, 240 - x);
        });
    }
    return reach;
}

TEST(Signs, TheNoiseRingSpreadsAsFarAsHeCanBeHeard) {
    EXPECT_EQ(reach_of_ring(0), 0);
    EXPECT_NEAR(reach_of_ring(5), 5 * 16, 10);
    EXPECT_NEAR(reach_of_ring(12), 12 * 16, 10);
}

TEST(Signs, ADeviceShowsWhereItWillGoBeforeItIsSet) {
    Booth booth(duel());
    const Image empty_handed = booth.picture();
    booth.world.hero.satchel.devices.fill(1);
    for (const DeviceKind kind : {DeviceKind::jaw_trap, DeviceKind::rattle}) {
        booth.world.hero.satchel.chosen = kind;
        const Image image = booth.picture();
        const PixelPoint at = booth.view.on_canvas(plan_use(booth.world).device.position);
        EXPECT_GT(differences_in_grey(empty_handed, image, {at.x - 12, at.y - 12, 24, 24}), 40)
            << name_of(kind);
    }
}

TEST(Signs, TheThreadGlowsOverUnknownGround) {
    Booth booth(world_of({"@...#....>", "###.#.####", "###...####"}));
    const Image before = booth.picture();
    booth.play(30, {.thread = true});
    const auto is_thread = [](Color c) { return c.r > 240 && c.g < 90; };
    EXPECT_EQ(count_pixels(before, booth.area_of({7, 0}), is_thread), 0);
    const Image held = booth.picture();
    EXPECT_GT(count_pixels(held, booth.area_of({7, 0}), is_thread), 4);
}

TEST(Signs, TheDebugOverlayShowsTheFieldAndWhatHeCanSee) {
    Booth booth(duel());
    const Image plain = booth.picture();
    booth.options.debug = true;
    const Image debug = booth.picture();
    const auto is_digit = [](Color c) { return c == render::palette::frost; };
    // The goal is 1, and the font's 1 has eight pixels and its 3 ten.
    EXPECT_EQ(count_pixels(debug, booth.area_of({1, 1}), is_digit), 8);
    EXPECT_EQ(count_pixels(debug, booth.area_of({3, 1}), is_digit), 10);
    const auto tinted = [&](Tile tile) {
        const PixelRect area = booth.area_of(tile);
        return debug.at(area.x + 2, area.y + 2) != plain.at(area.x + 2, area.y + 2);
    };
    EXPECT_TRUE(tinted({5, 2}));
    EXPECT_FALSE(tinted({12, 2}));
}

} // namespace
} // namespace asterion::test
