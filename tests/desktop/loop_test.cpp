#include "rig.hpp"

namespace asterion::test {
namespace {

using namespace std::chrono_literals;

class Loop : public DesktopRig {
protected:
    void SetUp() override {
        play({"########################", "#@....................>#", "########################"});
    }

    /// Runs the loop for a while, with no event to wake it.
    void pass(app::Time time) {
        clock.rests = true;
        for (const app::Time end = clock.time + time; clock.time < end;) {
            ++turns_taken;
            turns(1);
        }
        clock.rests = false;
    }

    int turns_taken = 0;
};

TEST_F(Loop, AKeyShowsInTheVeryNextFrame) {
    const Position before = hero();
    const std::int64_t frames = game().frames_drawn();
    push_key(SDL_SCANCODE_RIGHT, true);
    turns(1);
    EXPECT_GT(hero().x, before.x);
    EXPECT_EQ(game().frames_drawn(), frames + 1);
}

TEST_F(Loop, PlaysSixtyTicksASecondOrFewerIfAsked) {
    for (const int speed : {100, 50}) {
        settings().game.speed = speed;
        const Ticks before = run().ticks;
        turns_taken = 0;
        pass(1s);
        EXPECT_NEAR(run().ticks - before, 0.6 * speed, 1);
        EXPECT_NEAR(turns_taken, 60, 1);
    }
}

TEST_F(Loop, AStallPausesInsteadOfCatchingUp) {
    const Ticks before = run().ticks;
    clock.time += 5s;
    turns(2);
    EXPECT_EQ(scene(), "pause");
    EXPECT_LE(run().ticks, before + 1);
}

TEST_F(Loop, AltTabPausesAndLeavesNoKeyHeld) {
    push_key(SDL_SCANCODE_RIGHT, true);
    push_key(SDL_SCANCODE_F, true);
    turns(3);
    push_key(SDL_SCANCODE_TAB, true, KMOD_LALT);
    turns(3);
    EXPECT_EQ(scene(), "play");
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    turns(3);
    EXPECT_EQ(scene(), "pause");

    // Here not even the releases arrive.
    push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    const Position before = hero();
    tap(SDL_SCANCODE_SPACE);
    hurry(8);
    EXPECT_EQ(scene(), "play");
    EXPECT_EQ(hero(), before);
    EXPECT_FALSE(run().world.hero.holds_thread);
    EXPECT_FALSE(logged("event refused")) << "the Space that resumed also tried to set a trap";
}

TEST_F(Loop, ARunThatOpensBehindAnotherWindowWaits) {
    close();
    std::filesystem::remove_all(folder / "data");
    launch();
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    game().stage().start(start_run(numbered_seed(1)));
    EXPECT_TRUE(reaches("pause"));
    EXPECT_EQ(run().ticks, 0);
}

TEST_F(Loop, OnlyPlayHoldsOffTheScreenSaver) {
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    tap(SDL_SCANCODE_ESCAPE);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

TEST_F(Loop, SleepsWhenPausedOnTheMapOrMinimised) {
    const auto expect_sleep = [this](std::string_view in_scene) {
        ASSERT_TRUE(comes_to_rest());
        EXPECT_EQ(scene(), in_scene);
        const std::int64_t frames = game().frames_drawn();
        const Ticks ticks = run().ticks;
        turns_taken = 0;
        pass(60s);
        EXPECT_EQ(game().frames_drawn(), frames) << in_scene;
        EXPECT_EQ(run().ticks, ticks) << in_scene;
        EXPECT_LE(turns_taken, 120) << in_scene;
    };
    tap(SDL_SCANCODE_ESCAPE);
    expect_sleep("pause");
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_M});
    expect_sleep("map");
    tap(SDL_SCANCODE_M);
    ASSERT_TRUE(reaches("play"));
    push_window_event(SDL_WINDOWEVENT_MINIMIZED);
    turns(1);
    expect_sleep("pause");

    const std::int64_t frames = game().frames_drawn();
    push_window_event(SDL_WINDOWEVENT_RESTORED);
    turns(1);
    EXPECT_EQ(game().frames_drawn(), frames + 1);
}

TEST_F(Loop, ASleepingMapIsDrawnAgainAfterAResizeOrALostDevice) {
    launch({.renderer = store::RendererChoice::gpu});
    pose("play");
    tap(SDL_SCANCODE_M);
    ASSERT_TRUE(comes_to_rest());
    const platform::Image before = picture();

    resize_window(1366, 768);
    turns(1);
    EXPECT_TRUE(logged("canvas 456x256"));
    resize_window(400, 240);
    turns(1);
    EXPECT_TRUE(picture() == before);

    for (const Uint32 loss : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
        game().window().begin_frame().clear(platform::black);
        push_event(loss);
        turns(1);
        EXPECT_TRUE(picture() == before);
    }
}

TEST_F(Loop, AGpuDrawsEveryScreenInAFewBatches) {
    launch({.renderer = store::RendererChoice::gpu});
    for (const std::string_view name : scenes::Stage::scene_names()) {
        pose(name);
        EXPECT_GT(game().window().batches(), 0) << name;
        EXPECT_LE(game().window().batches(), 24) << name;
    }
}

TEST_F(Loop, AnUnpluggedPadPausesThenWorksAgainAndNeverDrifts) {
    {
        VirtualPad pad;
        turns(2);
        pad.stick(100, 0);
        turns(10);
    }
    turns(2);
    EXPECT_EQ(scene(), "pause");
    const Position before = hero();

    VirtualPad pad;
    turns(2);
    pad.stick(15, -8);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    hurry(15);
    EXPECT_EQ(scene(), "play");
    EXPECT_EQ(hero(), before);
    pad.stick(100, 0);
    turns(2);
    EXPECT_GT(hero().x, before.x);
}

TEST_F(Loop, TheWindowsOwnKeysReachNoScreen) {
    tap(SDL_SCANCODE_ESCAPE);
    tap(SDL_SCANCODE_RETURN, KMOD_LALT);
    EXPECT_TRUE(settings().video.fullscreen);
    EXPECT_EQ(scene(), "pause");
    tap(SDL_SCANCODE_F11);
    EXPECT_FALSE(settings().video.fullscreen);

    ASSERT_TRUE(comes_to_rest());
    const platform::Image plain = picture();
    tap(SDL_SCANCODE_F3);
    EXPECT_FALSE(picture() == plain);
    tap(SDL_SCANCODE_F3);
    EXPECT_TRUE(picture() == plain);
}

TEST_F(Loop, ADroppedFileThatIsNoLabyrinthIsNamedAndCostsNothing) {
    const std::uint64_t seed = run().seed.value;
    push_dropped_file("no-such-maze.txt");
    EXPECT_TRUE(within_seconds(30, [this] { return logged("no-such-maze.txt"); }));
    EXPECT_EQ(run().seed.value, seed);
}

} // namespace
} // namespace asterion::test
