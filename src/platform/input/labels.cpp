#include "labels.hpp"

#include "asterion/platform/desktop.hpp"
#include "platform/sdl.hpp"

#include <span>

namespace asterion::platform {
namespace {

struct ButtonLabel {
    Button button;
    const char* text;
};

// Only where the name in the settings file would not do.
// clang-format off
constexpr ButtonLabel plain_labels[] = {
    {Button::escape, "Esc"}, {Button::del, "Del"}, {Button::minus, "-"}, {Button::equals, "="},
    {Button::left_bracket, "["}, {Button::right_bracket, "]"}, {Button::backslash, "\\"},
    {Button::semicolon, ";"}, {Button::apostrophe, "'"}, {Button::grave, "`"},
    {Button::comma, ","}, {Button::period, "."}, {Button::slash, "/"}, {Button::iso_backslash, "<"},
    {Button::keypad_divide, "Num /"}, {Button::keypad_multiply, "Num *"},
    {Button::keypad_minus, "Num -"}, {Button::keypad_plus, "Num +"},
    {Button::keypad_enter, "Num Enter"}, {Button::keypad_period, "Num ."},
    {Button::left_ctrl, "Ctrl"}, {Button::left_shift, "Shift"}, {Button::left_alt, "Alt"},
    {Button::right_ctrl, "R Ctrl"}, {Button::right_shift, "R Shift"}, {Button::right_alt, "R Alt"},
    {Button::mouse_left, "Click"}, {Button::mouse_middle, "Mouse 3"},
    {Button::mouse_right, "Mouse 2"}, {Button::mouse_back, "Mouse 4"},
    {Button::mouse_forward, "Mouse 5"},
    {Button::pad_a, "A"}, {Button::pad_b, "B"}, {Button::pad_x, "X"}, {Button::pad_y, "Y"},
    {Button::pad_back, "Back"}, {Button::pad_guide, "Guide"}, {Button::pad_start, "Start"},
    {Button::pad_left_stick, "LS"}, {Button::pad_right_stick, "RS"},
    {Button::pad_left_shoulder, "LB"}, {Button::pad_right_shoulder, "RB"},
    {Button::pad_left_trigger, "LT"}, {Button::pad_right_trigger, "RT"},
    {Button::pad_up, "D-pad up"}, {Button::pad_down, "D-pad down"},
    {Button::pad_left, "D-pad left"}, {Button::pad_right, "D-pad right"},
};

constexpr ButtonLabel playstation_labels[] = {
    {Button::pad_a, "Cross"}, {Button::pad_b, "Circle"}, {Button::pad_x, "Square"},
    {Button::pad_y, "Triangle"}, {Button::pad_back, "Share"}, {Button::pad_guide, "PS"},
    {Button::pad_start, "Options"}, {Button::pad_left_stick, "L3"}, {Button::pad_right_stick, "R3"},
    {Button::pad_left_shoulder, "L1"}, {Button::pad_right_shoulder, "R1"},
    {Button::pad_left_trigger, "L2"}, {Button::pad_right_trigger, "R2"},
};

constexpr ButtonLabel nintendo_labels[] = {
    {Button::pad_a, "B"}, {Button::pad_b, "A"}, {Button::pad_x, "Y"}, {Button::pad_y, "X"},
    {Button::pad_back, "-"}, {Button::pad_guide, "Home"}, {Button::pad_start, "+"},
    {Button::pad_left_shoulder, "L"}, {Button::pad_right_shoulder, "R"},
    {Button::pad_left_trigger, "ZL"}, {Button::pad_right_trigger, "ZR"},
};
// clang-format on

const char* find_label(std::span<const ButtonLabel> labels, Button button) {
    const auto found = std::ranges::find(labels, button, &ButtonLabel::button);
    return found == labels.end() ? nullptr : found->text;
}

} // namespace

std::string plain_label(Button button) {
    if (const char* text = find_label(plain_labels, button)) return text;
    std::string label{button_name(button)};
    if (label.starts_with("keypad")) label.replace(0, 6, "num");
    std::ranges::replace(label, '-', ' ');
    if (!label.empty()) label[0] = static_cast<char>(SDL_toupper(label[0]));
    return label;
}

std::string layout_label(Button key) {
    // French keyboards give digits only with Shift, but everybody calls those keys by them.
    if (key >= Button::digit1 && key <= Button::digit0) return plain_label(key);
    SDL_Keycode code = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key));
    if (code >= 0xe0 && code <= 0xfe && code != 0xf7) code -= 0x20; // Latin-1's capitals.
    // Keyboards for other scripts, such as Russian, have the US letters printed on them too.
    const bool latin = (code > ' ' && code < 0x7f) || (code > 0xa0 && code <= 0xff);
    return latin ? SDL_GetKeyName(code) : plain_label(key);
}

std::string pad_label(Button button, PadMake make) {
    const std::span<const ButtonLabel> by_make[] = {{}, playstation_labels, nintendo_labels};
    const char* text = find_label(by_make[static_cast<std::size_t>(make)], button);
    return text != nullptr ? text : plain_label(button);
}

std::string Desktop::label(Button button) const {
    return plain_label(button);
}

} // namespace asterion::platform
