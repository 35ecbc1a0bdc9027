#include "asterion/scenes/menu_controls.hpp"

#include "asterion/text/utf8.hpp"
#include "bindings.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace asterion::scenes {
namespace {

struct FixedButton {
    Button button;
    MenuKey key;
};

// Prompts name the first of each device.
// clang-format off
constexpr FixedButton fixed_buttons[] = {
    {Button::up, MenuKey::up}, {Button::pad_up, MenuKey::up},
    {Button::down, MenuKey::down}, {Button::pad_down, MenuKey::down},
    {Button::left, MenuKey::left}, {Button::pad_left, MenuKey::left},
    {Button::right, MenuKey::right}, {Button::pad_right, MenuKey::right},
    {Button::enter, MenuKey::confirm}, {Button::keypad_enter, MenuKey::confirm},
    {Button::space, MenuKey::confirm}, {Button::pad_a, MenuKey::confirm},
    {Button::escape, MenuKey::back}, {Button::mouse_right, MenuKey::back},
    {Button::pad_b, MenuKey::back},
    {Button::r, MenuKey::alternate}, {Button::pad_x, MenuKey::alternate},
    {Button::tab, MenuKey::extra}, {Button::pad_y, MenuKey::extra},
    {Button::m, MenuKey::more}, {Button::pad_right_shoulder, MenuKey::more},
    {Button::escape, MenuKey::pause}, {Button::pad_start, MenuKey::pause},
    {Button::keypad8, MenuKey::up}, {Button::keypad2, MenuKey::down},
    {Button::keypad4, MenuKey::left}, {Button::keypad6, MenuKey::right},
};
// clang-format on

// Apart, and both beyond the widest dead zone, so that a stick neither chatters nor drifts.
constexpr int tilt_begins = 22000;
constexpr int tilt_ends = 16000;

constexpr std::size_t longest_backlog = 32;

/// Esc always does. So does the right mouse button while it is free, or a mouse alone could start
/// a run and never leave it.
bool pauses(const store::Settings& settings, Button button) {
    if (button == Button::mouse_right && is_free(settings, button)) return true;
    return button == Button::escape || is_bound(settings, button, Action::pause);
}

bool types_something(Button button) {
    return (button >= Button::a && button <= Button::digit0) ||
           (button >= Button::space && button <= Button::slash) ||
           (button >= Button::keypad_divide && button <= Button::iso_backslash &&
            button != Button::keypad_enter);
}

} // namespace

MenuControls::MenuControls(const store::Settings& settings, const platform::Desktop& desktop)
    : settings_(settings), desktop_(desktop) {
    backlog_.reserve(longest_backlog);
}

Button MenuControls::usual_button(MenuKey key, bool on_pad) {
    for (const FixedButton& fixed : fixed_buttons) {
        if (fixed.key == key && is_pad(fixed.button) == on_pad) return fixed.button;
    }
    return Button::none;
}

void MenuControls::feed(const platform::InputEvent& event) {
    if (backlog_.empty() && !must_wait(event)) return take(event);
    if (backlog_.size() == longest_backlog) {
        take(backlog_.front());
        backlog_.erase(backlog_.begin());
    }
    backlog_.push_back(event);
}

bool MenuControls::must_wait(const platform::InputEvent& event) const {
    // A stroke must end where the button came up, and not where the pointer went next.
    const auto lifted = [this](Button button) {
        return now_.holds(button) && !next_.holds(button);
    };
    const bool spoken_for =
        next_.keys != 0 || next_.click || lifted(Button::mouse_left) || lifted(Button::mouse_right);
    return spoken_for && (event.kind == platform::InputEvent::Kind::press ||
                          event.kind == platform::InputEvent::Kind::pointer);
}

void MenuControls::take(const platform::InputEvent& event) {
    using Kind = platform::InputEvent::Kind;
    switch (event.kind) {
    case Kind::press: press(event); break;
    case Kind::release:
        next_.down[static_cast<std::size_t>(event.button)] = false;
        if (held_ && held_->button == event.button) held_.reset();
        if (event.button == Button::mouse_left) next_.dragging = false;
        break;
    case Kind::pointer:
        next_.pointer_moved = next_.pointer_moved || event.point != next_.pointer;
        next_.pointer = event.point;
        break;
    case Kind::stick: tilt(event.point); break;
    case Kind::text:
        if (typing_) next_.text += event.text;
        break;
    default: break;
    }
}

void MenuControls::press(const platform::InputEvent& event) {
    const Button button = event.button;
    if (edit_text(event)) return;
    next_.down[static_cast<std::size_t>(button)] = true;
    const auto vacant = std::ranges::find(next_.strokes, Button::none, &Keystroke::button);
    if (vacant != next_.strokes.end())
        *vacant = {button, event.shortcut, event.shift, event.repeat};
    if (event.repeat) return;
    if (next_pressed_ == Button::none) next_pressed_ = button;
    // Alt by itself is the start of Alt+Tab, which must not dismiss a screen.
    if (button != Button::left_alt && button != Button::right_alt) next_.any_press = true;
    if (is_mouse(button)) next_.pointer = event.point;
    if (button == Button::mouse_left) next_.click = next_.dragging = true;
    if (button == Button::wheel_up) ++next_.wheel;
    if (button == Button::wheel_down) --next_.wheel;

    if (const auto key = meaning(button)) {
        next_.press(*key);
        if (*key <= MenuKey::right) held_ = Held{*key, button};
    }
    if (pauses(settings_, button)) next_.press(MenuKey::pause);
    if (is_bound(settings_, button, Action::map)) next_.press(MenuKey::map);
}

/// Returns whether the key is spent on the text.
bool MenuControls::edit_text(const platform::InputEvent& event) {
    if (event.shortcut && is_key(event.button) && !event.repeat) {
        // Shortcuts go by the letter on the key, and not by its place.
        const std::string letter = desktop_.label(event.button);
        next_.copy = next_.copy || letter == "C";
        next_.paste = next_.paste || letter == "V";
    }
    if (event.button == Button::insert && !event.repeat) {
        next_.copy = next_.copy || event.shortcut;
        next_.paste = next_.paste || event.shift;
    }
    if (!typing_) return false;
    if (event.button != Button::backspace) return types_something(event.button);
    if (next_.text.empty()) {
        ++next_.erase;
        return true;
    }
    // Typed and taken back within one tick.
    next_.text.resize(text::without_last_character(next_.text).size());
    return true;
}

std::optional<MenuKey> MenuControls::meaning(Button button) const {
    for (const FixedButton& fixed : fixed_buttons) {
        if (fixed.button == button) return fixed.key;
    }
    if (is_mouse(button)) return std::nullopt;
    for (const MenuKey way : {MenuKey::up, MenuKey::down, MenuKey::left, MenuKey::right}) {
        // Both enumerations begin with the four directions.
        if (is_bound(settings_, button, static_cast<Action>(way))) return way;
    }
    return std::nullopt;
}

void MenuControls::tilt(platform::PixelPoint stick) {
    const int across = std::abs(stick.x);
    const int along = std::abs(stick.y);
    const int reach = std::max(across, along);
    if (tilt_ && reach < tilt_ends) {
        tilt_.reset();
        if (held_ && held_->button == Button::none) held_.reset();
    }
    if (reach < tilt_begins) return;
    const MenuKey sideways = stick.x < 0 ? MenuKey::left : MenuKey::right;
    const MenuKey upright = stick.y < 0 ? MenuKey::up : MenuKey::down;
    const MenuKey way = across > along ? sideways : upright;
    // Near a diagonal the stick keeps the way that it had.
    const bool diagonal = std::min(across, along) * 2 > reach;
    if (tilt_ == way || (diagonal && (tilt_ == sideways || tilt_ == upright))) return;
    tilt_ = way;
    held_ = Held{way, Button::none};
    next_.press(way);
}

void MenuControls::let_go() {
    backlog_.clear();
    now_.down.reset();
    next_ = MenuInput{.pointer = next_.pointer};
    next_pressed_ = Button::none;
    held_.reset();
    tilt_.reset();
}

void MenuControls::begin_tick() {
    auto waiting = backlog_.begin();
    for (; waiting != backlog_.end() && !must_wait(*waiting); ++waiting) {
        take(*waiting);
    }
    backlog_.erase(backlog_.begin(), waiting);

    if (held_ && ++held_->ticks > repeat_delay) {
        held_->ticks -= repeat_period;
        next_.press(held_->key);
    }
    now_ = std::exchange(
        next_, MenuInput{.pointer = next_.pointer, .dragging = next_.dragging, .down = next_.down});
    pressed_ = std::exchange(next_pressed_, Button::none);
}

} // namespace asterion::scenes
