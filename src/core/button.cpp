#include "asterion/core/button.hpp"

#include <algorithm>
#include <array>

namespace asterion {
namespace {

/// The names of buttons with consecutive values, separated by spaces.
struct ButtonNames {
    Button first;
    std::string_view names;
};

constexpr std::array<ButtonNames, 8> button_names{{
    {Button::a, "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 enter "
                "escape backspace tab space minus equals left-bracket right-bracket backslash"},
    {Button::semicolon, "semicolon apostrophe grave comma period slash caps-lock "
                        "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12"},
    {Button::insert, "insert home page-up delete end page-down right left down up"},
    {Button::keypad_divide,
     "keypad-divide keypad-multiply keypad-minus keypad-plus keypad-enter keypad-1 keypad-2 "
     "keypad-3 keypad-4 keypad-5 keypad-6 keypad-7 keypad-8 keypad-9 keypad-0 keypad-period "
     "iso-backslash"},
    {Button::left_ctrl, "left-ctrl left-shift left-alt"},
    {Button::right_ctrl, "right-ctrl right-shift right-alt"},
    {Button::mouse_left,
     "mouse-left mouse-middle mouse-right mouse-back mouse-forward wheel-up wheel-down"},
    {Button::pad_a, "pad-a pad-b pad-x pad-y pad-back pad-guide pad-start pad-left-stick "
                    "pad-right-stick pad-left-shoulder pad-right-shoulder pad-up pad-down pad-left "
                    "pad-right pad-left-trigger pad-right-trigger"},
}};

constexpr auto name_of_button = [] {
    std::array<std::string_view, button_limit> table{};
    for (const ButtonNames& run : button_names) {
        auto value = static_cast<std::size_t>(run.first);
        for (std::size_t start = 0; start < run.names.size();) {
            const std::size_t end = std::min(run.names.find(' ', start), run.names.size());
            table[value++] = run.names.substr(start, end - start);
            start = end + 1;
        }
    }
    return table;
}();

bool spells(char typed, char wanted) {
    if (typed == ' ' || typed == '_') return wanted == '-';
    return wanted == (typed >= 'A' && typed <= 'Z' ? typed - 'A' + 'a' : typed);
}

} // namespace

std::string_view button_name(Button button) {
    const auto value = static_cast<std::size_t>(button);
    return value < name_of_button.size() ? name_of_button[value] : std::string_view{};
}

std::optional<Button> parse_button(std::string_view name) {
    if (name.empty()) return std::nullopt;
    for (std::size_t value = 0; value < name_of_button.size(); ++value) {
        if (std::ranges::equal(name, name_of_button[value], spells)) {
            return static_cast<Button>(value);
        }
    }
    return std::nullopt;
}

} // namespace asterion
