#include "rig.hpp"

#include "asterion/store/data_folder.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace asterion::test {
namespace {

using ::testing::ElementsAre;

constexpr SDL_Scancode key_up = SDL_SCANCODE_UP;
constexpr SDL_Scancode key_down = SDL_SCANCODE_DOWN;
constexpr SDL_Scancode key_left = SDL_SCANCODE_LEFT;
constexpr SDL_Scancode key_enter = SDL_SCANCODE_RETURN;
constexpr SDL_Scancode key_escape = SDL_SCANCODE_ESCAPE;

class Screens : public DesktopRig {
protected:
    void open_key_bindings() {
        pose("settings-controls");
        tap(key_enter);
        ASSERT_EQ(scene(), "bindings");
    }

    store::Settings stored() const { return store::DataFolder{folder / "data"}.settings(); }
};

TEST_F(Screens, EverySettingCanBeChangedInTheGameAndIsThereNextTime) {
    launch();
    for (const auto& [page, first, count] : {std::tuple{"settings-game", 0, 3},
                                             {"settings-sound", 0, 4},
                                             {"settings-picture", 0, 7},
                                             {"settings-controls", 2, 6}}) {
        pose(page);
        for (int row = 0; row < first + count; ++row) {
            if (row >= first) tap(key_left);
            tap(key_down);
        }
    }
    const store::Settings usual;
    const store::Settings wanted{
        .controls = {true, true, true, true, usual.controls.dead_zone - 5, false},
        .audio = {95, usual.audio.music - 5, 95, true},
        .video = {.fullscreen = true,
                  .vsync = false,
                  .brightness = 90,
                  .large_text = true,
                  .shake = false,
                  .flashes = false,
                  .smooth_fog = true,
                  .wide_view = true},
        .game = {.speed = 95, .hints = false}};
    store::Settings shown = wanted;
    shown.game.language = "en"; // The rig's flag, which is never stored.
    EXPECT_EQ(store::format_settings(settings()), store::format_settings(shown));
    EXPECT_NE(SDL_GetWindowFlags(find_window()) & SDL_WINDOW_FULLSCREEN, 0);
    close();
    EXPECT_EQ(stored(), wanted);
}

TEST_F(Screens, APictureSettingShowsInTheNextFrameWhilePausedAndInTheSample) {
    using Video = store::Settings::Video;
    launch();
    const auto drawn_with = [this](const Video& video) {
        settings().video = video;
        push_window_event(SDL_WINDOWEVENT_EXPOSED);
        turns(1);
        return picture();
    };
    for (const char* screen : {"pause", "settings-picture"}) {
        pose(screen);
        ASSERT_TRUE(comes_to_rest());
        const platform::Image usual = drawn_with({});
        for (const Video& video :
             {Video{.brightness = 150}, {.large_text = true}, {.smooth_fog = true}}) {
            EXPECT_FALSE(drawn_with(video) == usual) << screen;
            EXPECT_TRUE(drawn_with({}) == usual) << screen;
        }
    }
}

TEST_F(Screens, ASizeThatThePlayerGaveIsRememberedAndAFlagIsNot) {
    launch({.window = {{640, 480}}, .fullscreen = true});
    settings().audio.captions = true;
    close();
    EXPECT_TRUE(stored().audio.captions);
    EXPECT_EQ(stored().video, store::Settings{}.video);

    launch();
    resize_window(900, 500);
    turns(1);
    close();
    EXPECT_EQ(stored().video.width, 900);
    EXPECT_EQ(stored().video.height, 500);
}

TEST_F(Screens, F12SavesWhatTheWindowShows) {
    launch({.window = {{801, 481}}});
    tap(SDL_SCANCODE_F12);
    const std::filesystem::directory_iterator shots{folder / "data/screenshots"};
    ASSERT_NE(shots, end(shots));
    EXPECT_EQ(platform::load_png(shots->path().string()).size(), (platform::PixelSize{801, 481}));
}

TEST_F(Screens, AKeyCanBeBoundClearedAndRestored) {
    launch();
    open_key_bindings();
    tap(SDL_SCANCODE_R);
    EXPECT_THAT(settings().keys[Action::up], ElementsAre());
    tap({key_enter, SDL_SCANCODE_I, key_enter, SDL_SCANCODE_K});
    EXPECT_THAT(settings().keys[Action::up], ElementsAre(Button::k, Button::i));

    tap({key_up, key_enter, key_down, key_enter});
    EXPECT_EQ(settings().keys, store::default_keys());
}

TEST_F(Screens, AKeyInUseMovesOnlyIfThePlayerAgrees) {
    launch();
    open_key_bindings();
    tap({key_enter, SDL_SCANCODE_F});
    EXPECT_EQ(scene(), "question");
    tap(key_escape);
    EXPECT_EQ(settings().keys, store::default_keys());

    tap({key_enter, SDL_SCANCODE_F, key_down, key_enter});
    EXPECT_EQ(settings().keys[Action::up].front(), Button::f);
    EXPECT_THAT(settings().keys[Action::thread], ElementsAre());
}

TEST_F(Screens, AnyDeviceCanLeaveTheWaitForAKey) {
    launch();
    VirtualPad pad;
    open_key_bindings();
    const auto expect_cancelled_by = [this](const std::function<void()>& cancel) {
        tap(key_enter);
        ASSERT_EQ(scene(), "bind");
        cancel();
        settle();
        EXPECT_EQ(scene(), "bindings");
    };
    expect_cancelled_by([&] { tap(key_escape); });
    expect_cancelled_by([&] { tap(pad, SDL_CONTROLLER_BUTTON_B); });
    expect_cancelled_by([&] { reaches("bindings"); });
    expect_cancelled_by([&] { push_click(SDL_BUTTON_LEFT, 1, 1, true); });
    EXPECT_EQ(settings().keys, store::default_keys());
}

TEST_F(Screens, APadAloneRebindsItself) {
    launch();
    VirtualPad pad;
    pose("settings-controls");
    constexpr auto a = SDL_CONTROLLER_BUTTON_A;
    for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_DOWN, a, a, SDL_CONTROLLER_BUTTON_START}) {
        tap(pad, button);
    }
    EXPECT_EQ(settings().pad, store::default_pad()) << "Start cancels";
    tap(pad, a);
    tap(pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    EXPECT_EQ(scene(), "bindings-pad");
    EXPECT_EQ(settings().pad[Action::up].front(), Button::pad_right_stick);
}

TEST_F(Screens, APadAloneGoesFromLaunchToAWound) {
    launch();
    VirtualPad pad;
    turns(1);
    const auto walk_to = [&](Position goal) {
        const bool arrived = within_seconds(20, [&] {
            const Vec push = with_length(goal - hero(), 100);
            pad.stick(push.x, push.y);
            return within(hero(), goal, tiles(0.3));
        });
        pad.stick(0, 0);
        turns(2);
        return arrived;
    };
    const auto happens = [this](const std::string& event) {
        return within_seconds(60, [&] { return logged("event " + event); });
    };

    tap(pad, SDL_CONTROLLER_BUTTON_A); // The prologue.
    ASSERT_TRUE(reaches("foreword"));
    hurry(30);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    ASSERT_TRUE(reaches("play"));
    while (!run().world.pickups.empty()) {
        ASSERT_TRUE(walk_to(centre_of(run().world.pickups.front().tile)));
    }
    tap(pad, SDL_CONTROLLER_BUTTON_X);
    ASSERT_TRUE(happens("crafted"));
    ASSERT_TRUE(walk_to(centre_of({53, 5})));
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    ASSERT_TRUE(happens("set"));
    ASSERT_TRUE(walk_to(hero() + Vec{tiles(5), 0}));
    pad.button(SDL_CONTROLLER_BUTTON_Y, true);
    EXPECT_TRUE(happens("wounded"));
    EXPECT_EQ(game().stage().context().controls.prompt(Action::thread), "Y");
}

TEST_F(Screens, AltWithEitherEnterIsFullscreenAndChoosesNothing) {
    launch();
    for (const SDL_Scancode enter : {key_enter, SDL_SCANCODE_KP_ENTER}) {
        const bool before = settings().video.fullscreen;
        tap(enter, KMOD_LALT);
        EXPECT_NE(settings().video.fullscreen, before);
        EXPECT_EQ(scene(), "menu");
    }
}

TEST_F(Screens, ANameCannotForgeALineOfTheLog) {
    launch();
    game().stage().drop_file("a\nscene forged");
    turns(2);
    EXPECT_TRUE(logged("notice a?scene forged"));
}

} // namespace
} // namespace asterion::test
