// Menus, text and notices, apart from any one screen.

#include "asterion/scenes/menu.hpp"
#include "player.hpp"
#include "scenes/ui/text_entry.hpp"
#include "scenes/wording.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

using namespace scenes;

/// A heading, a slider, a switch and more buttons than there is room for.
class LongMenu final : public MenuScene {
public:
    LongMenu(Context& context, int& level, bool& on, int& chosen)
        : MenuScene(context), level_(level), on_(on), chosen_(chosen) {}
    std::string_view name() const override { return "long"; }

private:
    Page page() override {
        Page page{.rows = {heading_row("Heading"), slider_row("Level", level_, 0, 100, 10),
                           toggle_row("Switch", on_)}};
        for (int i = 0; i < 30; ++i) {
            page.rows.push_back(button_row("Row " + std::to_string(i), [this, i] { chosen_ = i; }));
        }
        return page;
    }

    int& level_;
    bool& on_;
    int& chosen_;
};

class Kit : public Player {
protected:
    Kit() {
        context().stack.push(std::make_unique<LongMenu>(context(), level, on, chosen));
        settle();
        stage().draw(1);
    }

    /// Moves the mouse down the screen until the row lights up.
    std::optional<int> find_row(std::string_view label) {
        stage().draw(1);
        for (int y = 0; y < canvas.height(); ++y) {
            point_at({canvas.width() / 2, y});
            if (focus() == label) return y + 2;
        }
        return std::nullopt;
    }

    int level = 50;
    bool on = false;
    int chosen = -1;
};

TEST_F(Kit, KeysAndPadAdjustWithinBoundsAndPassOverHeadings) {
    EXPECT_EQ(focus(), "Level");
    for (int press = 0; press < 7; ++press) {
        tap(Button::right);
    }
    tap(Button::pad_left);
    EXPECT_EQ(level, 90);
    tap(Button::pad_up);
    tap(Button::pad_a);
    EXPECT_EQ(chosen, 29);
}

TEST_F(Kit, TheMouseAloneSlidesSwitchesScrollsAndLeaves) {
    const int switch_y = find_row("Switch").value();
    click({canvas.width() / 2, switch_y});
    EXPECT_TRUE(on);

    const int slider_y = switch_y - Menu::row_height(context().ui);
    controls.feed({.kind = Kind::press, .button = Button::mouse_left, .point = {250, slider_y}});
    wait(1);
    point_at({0, 0});
    EXPECT_EQ(level, 0);
    point_at({canvas.width(), 0});
    EXPECT_EQ(level, 100);
    let_go(Button::mouse_left);

    EXPECT_EQ(find_row("Row 29"), std::nullopt);
    for (int notch = 0; notch < 40; ++notch) {
        tap(Button::wheel_down);
    }
    click({canvas.width() / 2, find_row("Row 29").value()});
    EXPECT_EQ(chosen, 29);

    click({canvas.width() / 2 + 30, canvas.height() - 8});
    EXPECT_EQ(scene(), "menu") << "the Back prompt is a button";
}

TEST_F(Kit, TheHighlightIsScrolledIntoView) {
    tap(Button::up);
    tap(Button::up);
    EXPECT_NE(find_row("Row 29"), std::nullopt);
}

TEST_F(Kit, WrappedTextStaysInsideWhatWasMeasured) {
    const Ui& ui = context().ui;
    for (const bool large : {false, true}) {
        settings.video.large_text = large;
        for (const std::string_view text : {"Hold [Shift] and *run*, or []] to stop.\nThen rest.",
                                            "Aversylongwordthatcannotbebrokenatanyspace"}) {
            const PixelSize size = ui.measure(text, 90);
            EXPECT_LE(size.w, 90);
            EXPECT_GT(size.h, 2 * ui.line());
            canvas.clear(platform::transparent);
            EXPECT_EQ(ui.paragraph(text, {10, 10, 90, 0}), size.h);
            canvas.fill({10, 10, size.w + 1, size.h + 1}, platform::transparent,
                        platform::Blend::replace);
            EXPECT_EQ(canvas.read(), platform::Image(canvas.size()));
        }
    }
}

TEST_F(Kit, NoLineBreaksAtANoBreakSpaceOrBeforeAMark) {
    const Ui& ui = context().ui;
    const int room = ui.font().width("a mot ");
    EXPECT_EQ(ui.measure("a mot !", room).w, ui.font().width("a mot"));
    EXPECT_EQ(ui.measure("a mot\u00a0!", room).w, ui.font().width("mot !"));
    EXPECT_EQ(ui.measure("e\u0302\u0301", 1).h, ui.line());
}

TEST_F(Kit, ASeedOrTitleIsNeverMarkup) {
    const Ui& ui = context().ui;
    constexpr std::string_view seed = "*a* [b]";
    EXPECT_EQ(ui.measure(literal(seed), 400).w, ui.font().width(seed));
    EXPECT_NE(ui.measure(seed, 400).w, ui.font().width(seed));
}

TEST(Toasts, EachWarningGetsOneTurnAndNoticesGiveWay) {
    Toasts toasts;
    toasts.show("copied");
    toasts.warn("disk full");
    toasts.warn("disk full");
    toasts.warn("bad key");
    std::vector<std::string> shown;
    for (; !toasts.empty(); toasts.tick()) {
        if (shown.empty() || shown.back() != toasts.showing()) shown.emplace_back(toasts.showing());
    }
    EXPECT_THAT(shown, ::testing::ElementsAre("disk full", "bad key"));
}

TEST(Wording, TimesAndLongText) {
    EXPECT_EQ(clock_text(seconds(365)), "6:05");
    EXPECT_EQ(clock_text(seconds(3965)), "1:06:05");
    EXPECT_EQ(shortened("λαβύρινθος", 4), "λαβύ…");
    EXPECT_EQ(shortened("maze", 4), "maze");
    EXPECT_EQ(pasted_line(std::string(100'000, 'x')), "");
}

} // namespace
} // namespace asterion::test
