#include "rig.hpp"

#include "asterion/store/data_folder.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <random>

namespace asterion::test {
namespace {

using ::testing::ElementsAre;

constexpr SDL_Scancode key_up = SDL_SCANCODE_UP;
constexpr SDL_Scancode key_down = SDL_SCANCODE_DOWN;
constexpr SDL_Scancode key_left = SDL_SCANCODE_LEFT;
constexpr SDL_Scancode key_enter = SDL_SCANCODE_RETURN;
constexpr SDL_Scancode key_escape = SDL_SCANCODE_ESCAPE;

class Screens : public Rig {
protected:
    Screens() { std::filesystem::remove_all(folder); }
    ~Screens() override {
        close();
        std::filesystem::remove_all(folder);
    }

    /// From the menu, where Settings is the last row but one.
    void open_settings_page(int row) {
        tap({key_up, key_up, key_enter});
        ASSERT_EQ(scene(), "settings");
        for (; row > 0; --row) {
            tap(key_down);
        }
        tap(key_enter);
    }

    void open_key_bindings() {
        open_settings_page(3);
        tap(key_enter);
        ASSERT_EQ(scene(), "bindings");
    }

    store::Settings stored() const { return store::DataFolder{folder}.settings(); }

    const std::string folder = ::testing::TempDir() + "asterion-screens-" +
                               std::to_string(std::random_device{}());
};

TEST_F(Screens, ASettingAppliesAtOnceAndIsThereNextTime) {
    launch({.data_folder = folder});
    open_settings_page(1);
    tap({key_down, key_left, key_left});
    EXPECT_EQ(settings().audio.music, store::Settings{}.audio.music - 10);
    launch({.data_folder = folder});
    EXPECT_EQ(settings().audio.music, store::Settings{}.audio.music - 10);
}

TEST_F(Screens, ASizeThatThePlayerGaveIsRememberedAndAFlagIsNot) {
    launch({.data_folder = folder, .window = {{640, 480}}, .fullscreen = true});
    settings().audio.captions = true;
    close();
    EXPECT_TRUE(stored().audio.captions);
    EXPECT_EQ(stored().video, store::Settings{}.video);

    launch({.data_folder = folder});
    resize_window(900, 500);
    turns(1);
    close();
    EXPECT_EQ(stored().video.width, 900);
    EXPECT_EQ(stored().video.height, 500);
}

TEST_F(Screens, F12SavesWhatTheWindowShows) {
    launch({.data_folder = folder, .window = {{801, 481}}});
    tap(SDL_SCANCODE_F12);
    const std::filesystem::directory_iterator shots{folder + "/screenshots"};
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
    expect_cancelled_by([&] { turns(6 * ticks_per_second); });
    expect_cancelled_by([&] { push_click(SDL_BUTTON_LEFT, 1, 1, true); });
    EXPECT_EQ(settings().keys, store::default_keys());
}

TEST_F(Screens, APadAloneRebindsItself) {
    launch();
    VirtualPad pad;
    turns(1);
    constexpr auto a = SDL_CONTROLLER_BUTTON_A;
    constexpr auto up = SDL_CONTROLLER_BUTTON_DPAD_UP;
    for (const auto button : {up, up, a, up, up, a, SDL_CONTROLLER_BUTTON_DPAD_DOWN, a, a}) {
        tap(pad, button);
    }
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
            return within(hero(), goal, tiles(0.2));
        });
        pad.stick(0, 0);
        turns(2);
        return arrived;
    };
    const auto happens = [this](const std::string& event) {
        return within_seconds(60, [&] { return logged("event " + event); });
    };

    tap(pad, SDL_CONTROLLER_BUTTON_A); // The prologue.
    ASSERT_TRUE(reaches("play"));
    while (!run().world.pickups.empty()) {
        ASSERT_TRUE(walk_to(centre_of(run().world.pickups.front().tile)));
    }
    tap(pad, SDL_CONTROLLER_BUTTON_X);
    ASSERT_TRUE(happens("crafted"));
    ASSERT_TRUE(walk_to(hero() + Vec{tiles(9), 0}));
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    ASSERT_TRUE(happens("set"));
    ASSERT_TRUE(walk_to(hero() - Vec{tiles(4), 0}));
    pad.button(SDL_CONTROLLER_BUTTON_Y, true);
    EXPECT_TRUE(happens("wounded"));
    EXPECT_EQ(game().stage().context().controls.prompt(Action::thread), "Y");
}

} // namespace
} // namespace asterion::test
