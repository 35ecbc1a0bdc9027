#include "asterion/platform/window.hpp"

#include "asterion/core/error.hpp"
#include "asterion/platform/paths.hpp"
#include "platform/input/labels.hpp"
#include "small_gpu.hpp"
#include "support/fake_desktop.hpp"
#include "support/full_disk.hpp"
#include "support/scratch_folder.hpp"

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

TEST_F(WindowTest, RepaintsOnlyWhatChangedUntilTheWindowIsDisturbed) {
    const SDL_Surface& surface = *SDL_GetWindowSurface(find_window());
    const auto pixel = [&](int x, int y) -> Uint32& {
        return static_cast<Uint32*>(surface.pixels)[y * surface.pitch / 4 + x];
    };
    constexpr Uint32 colours = 0xffffff;
    constexpr Uint32 smudge = 0x123456;
    window.begin_frame().clear(black);
    window.present();

    pixel(0, 0) = smudge;
    window.begin_frame().plot({426, 239}, rgb(0xff8001)); // The window's edge cuts this one.
    window.present();
    EXPECT_EQ(pixel(1279, 719) & colours, 0xff8001U);
    EXPECT_EQ(pixel(1277, 719) & colours, 0U);
    EXPECT_EQ(pixel(0, 0), smudge);

    push_window_event(SDL_WINDOWEVENT_EXPOSED);
    events();
    window.present();
    EXPECT_EQ(pixel(0, 0) & colours, 0U);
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

#if SDL_VERSION_ATLEAST(2, 24, 0) // Older virtual pads have no motors.
TEST_F(WindowTest, RumbleReachesThePadsMotors) {
    Uint16 heavy = 0;
    SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                .naxes = SDL_CONTROLLER_AXIS_MAX,
                                .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                .userdata = &heavy};
    pad.Rumble = [](void* motor, Uint16 low, Uint16 /*high*/) {
        *static_cast<Uint16*>(motor) = low;
        return 0;
    };
    const int index = SDL_JoystickAttachVirtualEx(&pad);
    events();
    window.rumble(100, 1000);
    EXPECT_EQ(heavy, 0xffff);
    SDL_JoystickDetachVirtual(index);
    events();
}
#endif

class GpuWindowTest : public ::testing::Test {
protected:
    static WindowOptions options() {
        use_dummy_drivers();
        return {.size = {800, 480}, .renderer = Renderer::gpu};
    }

    GpuWindowTest() { texture.edit().at(0, 0) = {250, 10, 10, 128}; }

    Image paint(Canvas& canvas) const {
        canvas.clear(rgb(0x406080));
        canvas.draw(texture, texture.bounds(), {3, 3}, {.tint = rgb(0xff8080), .flip_x = true});
        canvas.stretch(texture, texture.bounds(), {10, 10, 32, 32}, {.blend = Blend::multiply});
        const ClipScope clip{canvas, {51, 0, 20, 20}};
        canvas.draw(texture, texture.bounds(), {50, 1}, {.blend = Blend::add});
        canvas.draw(texture, texture.bounds(), {68, 18}, {.flip_x = true, .flip_y = true});
        canvas.draw(texture, texture.bounds(), {49, -1}, {.flip_x = true, .flip_y = true});
        canvas.fill({60, 10, 50, 50}, {255, 255, 0, 100});
        return canvas.read();
    }

    void expect_same_as_software() {
        const Image shown = paint(window.begin_frame());
        window.present();
        Canvas software{shown.size()};
        const auto near = [](Color a, Color b) {
            return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 2;
        };
        const Image wanted = paint(software);
        EXPECT_TRUE(std::ranges::equal(shown.pixels(), wanted.pixels(), near));
    }

    Window window{options()};
    Texture texture{Image{{4, 4}, rgb(0x80c040)}};
};

TEST_F(GpuWindowTest, DrawsAsSoftwareDoesAndFollowsATexturesChanges) {
    ASSERT_NE(SDL_GetRenderer(find_window()), nullptr);
    expect_same_as_software();
    texture.edit().at(1, 1) = white;
    expect_same_as_software();
    texture = Texture{Image{{8, 2}, rgb(0x0000ff)}};
    expect_same_as_software();
}

TEST_F(GpuWindowTest, FillsTintsAndClipsBreakNoBatch) {
    Canvas& canvas = window.begin_frame();
    for (int i = 0; i < 100; ++i) {
        const ClipScope clip{canvas, {i + 1, 0, 2, 100}};
        canvas.draw(texture, texture.bounds(), {i, i}, {.tint = white.with_alpha(i)});
        canvas.fill({i, i, 5, 5}, black.with_alpha(i));
    }
    window.present();
    EXPECT_EQ(window.batches(), 2); // The other is the enlargement.
}

TEST_F(GpuWindowTest, TexturesComeBackAfterALostDevice) {
    for (const Uint32 loss : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
        Image& pixels = texture.edit();
        expect_same_as_software();
        // A change behind the texture's back leaves the device's copy as wrong as a loss would.
        pixels.at(2, 2).g ^= 0x80U;
        while (window.poll()) {
        }
        push_event(loss);
        EXPECT_EQ(window.poll().value().kind, Happened::redraw);
        expect_same_as_software();
    }
}

/// Paints parts of a picture that is taller than 512 pixels, some of them across that line.
Image paint_tall(Canvas& canvas) {
    Image image{{8, 1200}};
    for (int i = 0; i < 8 * 1200; ++i) {
        image.at(i % 8, i / 8) = rgb(static_cast<std::uint32_t>(i) * 2654435761U);
    }
    const Texture tall{std::move(image)};
    canvas.clear(black);
    canvas.draw(tall, {0, 500, 8, 30}, {0, 0}, {.flip_y = true});
    canvas.stretch(tall, {0, 505, 8, 12}, {20, 0, 16, 24});
    canvas.draw(tall, {0, 1100, 8, 100}, {50, 0});
    return canvas.read();
}

TEST(SmallGpu, APictureBeyondItsLimitIsDrawnFromPagesOrElseInSoftware) {
    for (const bool owns_up : {true, false}) {
        const test::SmallGpu gpu(512, owns_up);
        use_dummy_drivers();
        Window window{{.size = {800, 480}, .renderer = Renderer::gpu}};
        Canvas& canvas = window.begin_frame();
        paint_tall(canvas);
        window.present();
        EXPECT_EQ(window.frame_was_shown(), owns_up);
        window.begin_frame();
        Canvas software{canvas.size()};
        EXPECT_TRUE(paint_tall(canvas) == paint_tall(software)) << owns_up;
        window.present();
        EXPECT_EQ(window.batches() > 0, owns_up);
    }
}

TEST(Labels, ANintendoPadHasItsLettersInOtherPlaces) {
    EXPECT_EQ(pad_label(Button::pad_a, PadMake::nintendo), "B");
    EXPECT_EQ(pad_label(Button::pad_y, PadMake::nintendo), "X");
    EXPECT_EQ(pad_label(Button::pad_a, PadMake::xbox), "A");
}

TEST(Files, AnEmptyOrRelativeDataHomeMeansTheDefault) {
    const test::ScratchFolder home;
    SDL_setenv("HOME", home.path().c_str(), 1);
    for (const char* ignored : {"", "relative"}) {
        SDL_setenv("XDG_DATA_HOME", ignored, 1);
        EXPECT_EQ(user_data_folder(), home / ".local/share/asterion");
    }
    SDL_setenv("XDG_DATA_HOME", (home / "chosen").c_str(), 1);
    EXPECT_EQ(user_data_folder(), home / "chosen/asterion");
}

TEST(Files, APictureThatDidNotFitIsNotLeftBehind) {
    const test::ScratchFolder folder;
    const test::FullDisk full(10);
    EXPECT_THROW(save_png(Image{{64, 64}}, folder / "a.png"), FileError);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

} // namespace
} // namespace asterion::platform
