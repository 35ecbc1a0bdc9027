#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace asterion {

/// Anything a player can press: a key, a mouse button, a notch of the wheel or a pad button.
///
/// Keys are places on the keyboard, named after what a US keyboard has there, so `w` is the key
/// marked Z in France. Their values are USB usage codes, as SDL's scancodes are.
enum class Button : std::uint16_t {
    // clang-format off
    none = 0,
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    semicolon = 51, apostrophe, grave, comma, period, slash, caps_lock,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    insert = 73, home, page_up, del, end, page_down, right, left, down, up,
    keypad_divide = 84, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
    keypad1, keypad2, keypad3, keypad4, keypad5, keypad6, keypad7, keypad8, keypad9, keypad0,
    keypad_period, iso_backslash,
    left_ctrl = 224, left_shift, left_alt, right_ctrl = 228, right_shift, right_alt,

    mouse_left = 256, mouse_middle, mouse_right, mouse_back, mouse_forward, wheel_up, wheel_down,

    // In the order of SDL's game controller buttons, then the triggers.
    pad_a = 272, pad_b, pad_x, pad_y, pad_back, pad_guide, pad_start, pad_left_stick,
    pad_right_stick, pad_left_shoulder, pad_right_shoulder, pad_up, pad_down, pad_left, pad_right,
    pad_left_trigger, pad_right_trigger,
    // clang-format on
};

/// One more than the largest value of a Button.
inline constexpr int button_limit = static_cast<int>(Button::pad_right_trigger) + 1;

constexpr bool is_pad(Button button) {
    return button >= Button::pad_a;
}
constexpr bool is_mouse(Button button) {
    return button >= Button::mouse_left && !is_pad(button);
}
constexpr bool is_key(Button button) {
    return button != Button::none && button < Button::mouse_left;
}

/// F3, F11 and F12 belong to the window, and cannot be bound to an action.
constexpr bool is_reserved(Button button) {
    return button == Button::f3 || button == Button::f11 || button == Button::f12;
}

/// The name in the settings file: "w", "left-shift", "wheel-up", "pad-a". Empty for `none`, and
/// for a value that is not one of the enumerators.
std::string_view button_name(Button button);

/// The reverse of `button_name`, in any letter case, with a space or `_` allowed for `-`.
std::optional<Button> parse_button(std::string_view name);

} // namespace asterion
