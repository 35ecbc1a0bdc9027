#include "asterion/scenes/controls.hpp"

#include <gtest/gtest.h>

namespace asterion::scenes {
namespace {

using Input = platform::InputEvent;

/// A French keyboard, as far as these tests go.
class FrenchDesktop final : public platform::Desktop {
public:
    std::string label(Button button) const override {
        if (button == Button::w) return "Z";
        return button == Button::a ? "Q" : Desktop::label(button);
    }
    void rumble(int /*strength*/, int /*milliseconds*/) override { ++rumbles; }

    int rumbles = 0;
};

class ControlsTest : public ::testing::Test {
protected:
    void press(Button button) { controls.feed({.kind = Input::Kind::press, .button = button}); }
    void release(Button button) { controls.feed({.kind = Input::Kind::release, .button = button}); }
    void tap(Button button) {
        press(button);
        release(button);
    }
    /// In per cent.
    void stick(int x, int y) {
        controls.feed({.kind = Input::Kind::stick, .point = {x * 327, y * 327}});
    }
    const MenuInput& next_tick() {
        controls.begin_tick();
        return controls.menu();
    }
    int count_over(int ticks, MenuKey key) {
        int count = 0;
        for (; ticks > 0; --ticks) {
            count += next_tick().pressed(key) ? 1 : 0;
        }
        return count;
    }

    store::Settings settings;
    FrenchDesktop desktop;
    Controls controls{settings, desktop};
};

TEST_F(ControlsTest, TwoKeysForOneActionHoldItUntilBothAreUp) {
    press(Button::d);
    press(Button::right);
    controls.command();
    release(Button::right);
    EXPECT_GT(controls.command().x, 0);
    release(Button::d);
    EXPECT_EQ(controls.command(), Command{});
}

TEST_F(ControlsTest, ATapWaitsForTheWorldAndKeyRepeatIsNoPress) {
    tap(Button::space);
    next_tick();
    next_tick();
    EXPECT_TRUE(controls.command().use);
    controls.feed({.kind = Input::Kind::press, .button = Button::space, .repeat = true});
    EXPECT_FALSE(controls.command().use);
}

TEST_F(ControlsTest, LosingTheFocusLetsGoOfEverythingAndFiresNothing) {
    settings.controls.toggle_thread = true;
    tap(Button::f);
    press(Button::right);
    stick(0, 100);
    controls.command();
    press(Button::space);
    controls.feed({.kind = Input::Kind::focus_lost});
    release(Button::space);
    EXPECT_FALSE(next_tick().active());
    EXPECT_FALSE(controls.busy());
    controls.drop_presses();
    EXPECT_EQ(controls.command(), Command{});
}

TEST_F(ControlsTest, PressesInAMenuStayThereButHeldKeysAndTogglesGoOn) {
    settings.controls.toggle_sneak = settings.controls.toggle_thread = true;
    tap(Button::c);
    press(Button::up);
    controls.command();

    release(Button::up);
    tap(Button::down);
    tap(Button::f);
    press(Button::left);
    press(Button::space);
    controls.drop_presses();
    EXPECT_EQ(controls.command(),
              (Command{.x = -Command::full_push, .face = Facing::left, .sneak = true}));

    controls.reset();
    EXPECT_FALSE(controls.command().sneak);
}

TEST_F(ControlsTest, SettingsApplyAtOnce) {
    press(Button::up);
    press(Button::right);
    EXPECT_LT(controls.command().y, 0);
    settings.controls.four_way = true;
    EXPECT_EQ(controls.command().y, 0);
    settings.keys[Action::craft] = {Button::mouse_right};
    tap(Button::r);
    EXPECT_FALSE(controls.command().craft);
    tap(Button::mouse_right);
    EXPECT_TRUE(controls.command().craft);
}

TEST_F(ControlsTest, AStickRestsThenSneaksThenWalksAtAnyAngle) {
    stick(13, -13);
    EXPECT_EQ(controls.command(), Command{});
    EXPECT_FALSE(next_tick().active());
    EXPECT_FALSE(controls.using_pad());
    stick(40, 0);
    EXPECT_EQ(controls.command(), (Command{.x = Command::full_push, .sneak = true}));
    stick(64, 0);
    EXPECT_TRUE(controls.command().sneak);
    stick(80, -60);
    EXPECT_EQ(controls.command(), (Command{.x = 12, .y = -9}));
    stick(64, 0);
    EXPECT_FALSE(controls.command().sneak);
}

TEST_F(ControlsTest, MenusWorkWithNothingBound) {
    settings.keys = settings.pad = {};
    const std::pair<Button, MenuKey> fixed[] = {
        {Button::down, MenuKey::down},     {Button::enter, MenuKey::confirm},
        {Button::escape, MenuKey::back},   {Button::escape, MenuKey::pause},
        {Button::pad_down, MenuKey::down}, {Button::pad_a, MenuKey::confirm},
        {Button::pad_b, MenuKey::back},    {Button::pad_start, MenuKey::pause},
    };
    for (const auto& [button, key] : fixed) {
        tap(button);
        EXPECT_TRUE(next_tick().pressed(key)) << button_name(button);
    }
}

TEST_F(ControlsTest, ABindingCannotTurnAMenusOwnKeyIntoADirection) {
    settings.keys[Action::down] = {Button::enter, Button::up};
    tap(Button::enter);
    EXPECT_EQ(count_over(2, MenuKey::down), 0);
    tap(Button::up);
    EXPECT_EQ(count_over(2, MenuKey::down), 0);
}

TEST_F(ControlsTest, QuickPressesReachAMenuOneByOne) {
    tap(Button::down);
    tap(Button::s);
    tap(Button::enter);
    EXPECT_EQ(count_over(2, MenuKey::down), 2);
    EXPECT_FALSE(controls.menu().pressed(MenuKey::confirm));
    EXPECT_TRUE(controls.busy());
    EXPECT_TRUE(next_tick().pressed(MenuKey::confirm));
    EXPECT_FALSE(controls.busy());
}

TEST_F(ControlsTest, AHeldDirectionRepeatsAfterADelay) {
    stick(0, 90);
    stick(70, 68); // A wobble is no new direction.
    EXPECT_EQ(count_over(MenuControls::repeat_delay, MenuKey::down), 1);
    EXPECT_EQ(count_over(3 * MenuControls::repeat_period, MenuKey::down), 3);
    stick(0, 10);
    EXPECT_EQ(count_over(60, MenuKey::down), 0);
}

TEST_F(ControlsTest, ADirectionHeldInPlayDoesNotScrollTheMenuThatFollows) {
    press(Button::down);
    next_tick();
    controls.command();
    EXPECT_EQ(count_over(60, MenuKey::down), 0);
}

TEST_F(ControlsTest, TypedKeysMeanOnlyTheirText) {
    controls.set_typing(true);
    for (const Button key : {Button::w, Button::m, Button::space, Button::r}) {
        tap(key);
    }
    controls.feed({.kind = Input::Kind::text, .text = "zé"});
    tap(Button::backspace);
    EXPECT_EQ(next_tick().keys, 0);
    EXPECT_EQ(controls.menu().text, "z");
    EXPECT_EQ(controls.menu().erase, 0);
    tap(Button::backspace);
    controls.feed({.kind = Input::Kind::press, .button = Button::v, .shortcut = true});
    EXPECT_EQ(next_tick().erase, 1);
    EXPECT_TRUE(controls.menu().paste);
}

TEST_F(ControlsTest, PromptsAndRumbleFollowTheDeviceLastUsed) {
    settings.keys[Action::thread] = {Button::w};
    EXPECT_EQ(controls.prompt(Action::thread), "Z");
    EXPECT_EQ(controls.movement_prompt(), "ZQSD");
    controls.rumble(50, 100);
    EXPECT_EQ(desktop.rumbles, 0);

    stick(100, 0);
    EXPECT_EQ(controls.prompt(Action::sprint), "RT");
    EXPECT_EQ(controls.prompt(MenuKey::back), "B");
    controls.rumble(50, 100);
    settings.controls.rumble = false;
    controls.rumble(50, 100);
    EXPECT_EQ(desktop.rumbles, 1);

    tap(Button::x);
    EXPECT_EQ(controls.prompt(MenuKey::back), "Esc");
}

} // namespace
} // namespace asterion::scenes
