#include "asterion/core/button.hpp"
#include "asterion/core/names.hpp"

#include <gtest/gtest.h>

namespace asterion {
namespace {

enum class Season : std::uint8_t { sowing, harvest };
constexpr auto names_of(Season /*tag*/) {
    return names("sowing", "harvest");
}

TEST(Names, GoBothWaysAndOnlyWhenExact) {
    EXPECT_EQ(count_of<Season>, 2U);
    EXPECT_EQ(name_of(Season::harvest), "harvest");
    EXPECT_EQ(named<Season>("harvest"), Season::harvest);
    EXPECT_FALSE(named<Season>("Harvest"));
    EXPECT_FALSE(named<Season>(""));
}

// The names are listed in runs, so one left out would shift all the rest of its run.
TEST(ButtonNames, TheLastOfEachRunIsInPlace) {
    EXPECT_EQ(button_name(Button::backslash), "backslash");
    EXPECT_EQ(button_name(Button::f12), "f12");
    EXPECT_EQ(button_name(Button::up), "up");
    EXPECT_EQ(button_name(Button::iso_backslash), "iso-backslash");
    EXPECT_EQ(button_name(Button::left_alt), "left-alt");
    EXPECT_EQ(button_name(Button::right_alt), "right-alt");
    EXPECT_EQ(button_name(Button::wheel_down), "wheel-down");
    EXPECT_EQ(button_name(Button::pad_right_trigger), "pad-right-trigger");
}

TEST(ButtonNames, EachIsReadBackAsItsOwnButton) {
    EXPECT_EQ(button_name(Button::none), "");
    EXPECT_EQ(button_name(static_cast<Button>(button_limit)), "");
    for (int value = 0; value < button_limit; ++value) {
        const auto button = static_cast<Button>(value);
        const std::string_view name = button_name(button);
        EXPECT_EQ(parse_button(name), name.empty() ? std::nullopt : std::optional(button));
    }
}

TEST(ButtonNames, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(parse_button("Left Shift"), Button::left_shift);
    EXPECT_EQ(parse_button("PAD_A"), Button::pad_a);
    EXPECT_FALSE(parse_button("leftshift"));
}

} // namespace
} // namespace asterion
