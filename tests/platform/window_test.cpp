#include "asterion/platform/window.hpp"

#include "support/fake_desktop.hpp"

#include <gmock/gmock.h>

namespace asterion::platform {
namespace {

using namespace asterion::test;
using Happened = InputEvent::Kind;

class WindowTest : public ::testing::Test {
protected:
    static WindowOptions options() {
        use_dummy_drivers();
        return {.size = {1280, 720}, .fit_display = false, .renderer = Renderer::software};
    }

    WindowTest() {
        window.begin_frame();
        window.present();
        events();
    }

    std::vector<InputEvent> events() {
        std::vector<InputEvent> all;
        while (const auto event = window.poll()) {
            all.push_back(*event);
        }
        return all;
    }

    static auto is(Happened kind, Button button = Button::none) {
        return ::testing::AllOf(::testing::Field(&InputEvent::kind, kind),
                                ::testing::Field(&InputEvent::button, button));
    }

    Window window{options()};
};

TEST(Buttons, AreSdlsScancodesAndSpellThemselves) {
    EXPECT_EQ(static_cast<int>(Button::w), SDL_SCANCODE_W);
    EXPECT_EQ(static_cast<int>(Button::backslash), SDL_SCANCODE_BACKSLASH);
    EXPECT_EQ(static_cast<int>(Button::f12), SDL_SCANCODE_F12);
    EXPECT_EQ(static_cast<int>(Button::up), SDL_SCANCODE_UP);
    EXPECT_EQ(static_cast<int>(Button::iso_backslash), SDL_SCANCODE_NONUSBACKSLASH);
    EXPECT_EQ(static_cast<int>(Button::right_alt), SDL_SCANCODE_RALT);
    EXPECT_EQ(parse_button("Left Shift"), Button::left_shift);
    EXPECT_EQ(parse_button("PAD_RIGHT_TRIGGER"), Button::pad_right_trigger);
    EXPECT_EQ(parse_button("iso-backslash"), Button::iso_backslash);
    EXPECT_EQ(parse_button(""), std::nullopt);
    EXPECT_EQ(parse_button("shift"), std::nullopt);
    for (int value = 0; value < button_limit; ++value) {
        const auto button = static_cast<Button>(value);
        if (button_name(button).empty()) continue;
        EXPECT_EQ(parse_button(button_name(button)), button);
        EXPECT_THAT(Desktop{}.label(button).size(),
                    ::testing::AllOf(::testing::Ge(1), ::testing::Le(15)));
    }
}

TEST_F(WindowTest, GivesClicksInLogicalPixelsAndANotchAsATap) {
    push_click(SDL_BUTTON_RIGHT, 301, 62, true);
    push_wheel(-1);
    const auto all = events();
    ASSERT_THAT(all, ::testing::ElementsAre(is(Happened::press, Button::mouse_right),
                                            is(Happened::press, Button::wheel_down),
                                            is(Happened::release, Button::wheel_down)));
    EXPECT_EQ(all[0].point, (PixelPoint{100, 20}));
}

TEST_F(WindowTest, IgnoresKeysThatAreNoButton) {
    push_key(SDL_SCANCODE_VOLUMEUP, true);
    push_key(SDL_SCANCODE_AC_BOOKMARKS, true); // Its number is a pad button's.
    EXPECT_THAT(events(), ::testing::IsEmpty());
}

TEST_F(WindowTest, FillsAnySizeWithEqualSquaresAtOnce) {
    for (const PixelSize size : {PixelSize{400, 240}, {1366, 768}, {2560, 1080}, {3840, 2160}}) {
        resize_window(size.w, size.h);
        EXPECT_THAT(events(), ::testing::Contains(is(Happened::redraw)));
        Canvas& canvas = window.begin_frame();
        const auto [scale, logical] = layout_for(size);
        ASSERT_EQ(canvas.size(), logical);
        canvas.clear(rgb(0x102030));
        canvas.plot({1, 1}, rgb(0xff8000));
        window.present();

        const SDL_Surface* shown = SDL_GetWindowSurface(find_window());
        const auto pixel = [shown](int x, int y) {
            return static_cast<const Uint32*>(shown->pixels)[y * shown->pitch / 4 + x] & 0xffffffU;
        };
        EXPECT_EQ(pixel(scale - 1, scale), 0x102030);
        EXPECT_EQ(pixel(scale, scale), 0xff8000);
        EXPECT_EQ(pixel(2 * scale - 1, 2 * scale - 1), 0xff8000);
        EXPECT_EQ(pixel(2 * scale - 1, 2 * scale), 0x102030);
        EXPECT_EQ(pixel(size.w - 1, size.h - 1), 0x102030);
        EXPECT_EQ(window.capture().size(), size);
    }
}

TEST_F(WindowTest, APadWorksAgainAfterBeingUnplugged) {
    for (int round = 0; round < 2; ++round) {
        {
            VirtualPad pad;
            EXPECT_THAT(events(), ::testing::ElementsAre(is(Happened::pad_added)));
            pad.button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
            EXPECT_THAT(events(), ::testing::ElementsAre(is(Happened::press, Button::pad_right)));
            pad.trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true);
            EXPECT_THAT(events(),
                        ::testing::ElementsAre(is(Happened::press, Button::pad_right_trigger)));
        }
        EXPECT_THAT(events(), ::testing::Contains(is(Happened::pad_removed)));
    }
}

TEST_F(WindowTest, APadOnTheTableDoesNotOverruleTheOneInTheHand) {
    VirtualPad on_table;
    VirtualPad in_hand;
    events();
    in_hand.stick(100, 0);
    EXPECT_EQ(events().back().point, (PixelPoint{32700, 0}));
    on_table.stick(10, 10);
    EXPECT_THAT(events(), ::testing::IsEmpty());
}

} // namespace
} // namespace asterion::platform
