#include "asterion/scenes/controls.hpp"

#include "bindings.hpp"

#include <cmath>

namespace asterion::scenes {
namespace {

constexpr double stick_limit = 32767;
// Shares of the stick's travel beyond the dead zone. They differ, so that a thumb resting at the
// boundary does not flicker between a sneak and a noisy walk.
constexpr double light_push_begins = 0.5;
constexpr double light_push_ends = 0.6;

/// The labels that are words, and not what is printed on a key everywhere.
constexpr Message key_words[] = {
    msg_in("key", "Space"),      msg_in("key", "Enter"),       msg_in("key", "Shift"),
    msg_in("key", "R Shift"),    msg_in("key", "Ctrl"),        msg_in("key", "R Ctrl"),
    msg_in("key", "Backspace"),  msg_in("key", "Caps lock"),   msg_in("key", "Insert"),
    msg_in("key", "Del"),        msg_in("key", "Home"),        msg_in("key", "End"),
    msg_in("key", "Page up"),    msg_in("key", "Page down"),   msg_in("key", "Up"),
    msg_in("key", "Down"),       msg_in("key", "Left"),        msg_in("key", "Right"),
    msg_in("key", "Click"),      msg_in("key", "Mouse 2"),     msg_in("key", "Mouse 3"),
    msg_in("key", "Mouse 4"),    msg_in("key", "Mouse 5"),     msg_in("key", "Wheel up"),
    msg_in("key", "Wheel down"), msg_in("key", "D-pad up"),    msg_in("key", "D-pad down"),
    msg_in("key", "D-pad left"), msg_in("key", "D-pad right"), msg_in("key", "Cross"),
    msg_in("key", "Circle"),     msg_in("key", "Square"),      msg_in("key", "Triangle"),
    msg_in("key", "Esc"),        msg_in("key", "Tab"),         msg_in("key", "R Alt"),
    msg_in("key", "Num Enter")};

/// Whether it lasts for as long as its key is down, rather than happening at the press.
bool is_sustained(Action action, const store::Settings::Controls& options) {
    switch (action) {
    case Action::sprint: return !options.toggle_sprint;
    case Action::sneak: return !options.toggle_sneak;
    case Action::thread: return !options.toggle_thread;
    default: return action <= Action::right;
    }
}

/// How far the stick is pushed beyond the dead zone, where 1 is all the way. Negative inside it.
double push_of(platform::PixelPoint stick, int dead_zone_percent) {
    const double dead_zone = dead_zone_percent / 100.0;
    return (std::hypot(stick.x, stick.y) / stick_limit - dead_zone) / (1 - dead_zone);
}

} // namespace

Controls::Controls(const store::Settings& settings, platform::Desktop& desktop)
    : settings_(settings), desktop_(desktop), menu_(settings, desktop) {
    held_.reserve(button_limit);
}

void Controls::feed(const platform::InputEvent& event) {
    using Kind = platform::InputEvent::Kind;
    menu_.feed(event);
    switch (event.kind) {
    case Kind::press: press(event); break;
    case Kind::release: release(event.button); break;
    case Kind::stick:
        // Only on leaving the dead zone, or a worn stick would keep taking the prompts over.
        using_pad_ = using_pad_ || (push_of(event.point, settings_.controls.dead_zone) > 0.2 &&
                                    push_of(stick_, settings_.controls.dead_zone) <= 0.2);
        lean(event.point);
        break;
    case Kind::pad_added: using_pad_ = true; break;
    case Kind::pad_removed:
        using_pad_ = false;
        let_go();
        break;
    case Kind::focus_lost:
    case Kind::minimised: let_go(); break;
    default: break;
    }
}

void Controls::press(const platform::InputEvent& event) {
    if (event.repeat) return;
    using_pad_ = is_pad(event.button);
    std::erase(held_, event.button);
    held_.push_back(event.button);
    for (const Action action : every<Action>) {
        if (works(settings_, event.button, action)) keys_.press(action);
    }
}

void Controls::release(Button button) {
    std::erase(held_, button);
    for (const Action action : every<Action>) {
        const auto holds = [&](Button other) { return works(settings_, other, action); };
        if (holds(button) && std::ranges::none_of(held_, holds)) keys_.release(action);
    }
}

void Controls::lean(platform::PixelPoint stick) {
    stick_ = stick;
    const double push = push_of(stick, settings_.controls.dead_zone);
    if (push <= 0) {
        light_push_ = false;
        keys_.lean(0, 0, false);
        return;
    }
    light_push_ = push < (light_push_ ? light_push_ends : light_push_begins);
    const double scale = Command::full_push / std::hypot(stick.x, stick.y);
    keys_.lean(static_cast<int>(std::lround(stick.x * scale)),
               static_cast<int>(std::lround(stick.y * scale)), light_push_);
}

void Controls::let_go() {
    held_.clear();
    stick_ = {};
    menu_.let_go();
    reset();
}

void Controls::begin_tick() {
    menu_.begin_tick();
}

void Controls::set_typing(bool typing) {
    menu_.set_typing(typing);
    desktop_.set_typing(typing);
}

Command Controls::command() {
    if (pilot_) return pilot_();
    // A direction that is held to run must not go on to scroll the pause menu.
    menu_.end_repeat();
    keys_.options = store::key_options(settings_);
    const Command command = keys_.take_command();
    keys_in_play_ = keys_;
    return command;
}

void Controls::drop_presses() {
    keys_ = keys_in_play_;
    for (const Action action : every<Action>) {
        keys_.release(action);
    }
    for (const Button button : held_) {
        for (const Action action : every<Action>) {
            if (is_sustained(action, settings_.controls) && works(settings_, button, action)) {
                keys_.press(action);
            }
        }
    }
    lean(stick_);
    keys_.take_command(); // Or those presses would count as taps.
}

void Controls::reset() {
    keys_in_play_.clear();
    drop_presses();
}

void Controls::rumble(int strength, int milliseconds) {
    if (using_pad_ && settings_.controls.rumble) desktop_.rumble(strength, milliseconds);
}

std::string Controls::label(Button button) const {
    std::string printed = desktop_.label(button);
    const auto* word = std::ranges::find(key_words, printed, &Message::english);
    // A pad's Home is not the keyboard's.
    if (word != std::end(key_words) && button != Button::pad_guide) printed = language_(*word);
    return printed;
}

std::string Controls::prompt(Action action) const {
    const std::vector<Button>& near = (using_pad_ ? settings_.pad : settings_.keys)[action];
    const std::vector<Button>& far = (using_pad_ ? settings_.keys : settings_.pad)[action];
    if (!near.empty()) return label(near.front());
    if (action == Action::pause) {
        return label(MenuControls::usual_button(MenuKey::pause, using_pad_));
    }
    return far.empty() ? "?" : label(far.front());
}

std::string Controls::prompt(MenuKey key) const {
    if (key == MenuKey::map) return prompt(Action::map);
    if (key == MenuKey::pause) return prompt(Action::pause);
    return label(MenuControls::usual_button(key, using_pad_));
}

std::string Controls::movement_prompt() const {
    if (using_pad_) return language_(msg_in("key", "Stick"));
    const auto bound = [this](Button button, Action way) {
        return is_bound(settings_, button, way);
    };
    const bool arrows = bound(Button::up, Action::up) && bound(Button::left, Action::left) &&
                        bound(Button::down, Action::down) && bound(Button::right, Action::right);
    std::string letters;
    for (const Action way : {Action::up, Action::left, Action::down, Action::right}) {
        const std::vector<Button>& keys = settings_.keys[way];
        const auto short_named = std::ranges::find_if(keys, [this](Button key) {
            return button_name(key).size() == 1 || label(key).size() == 1;
        });
        if (short_named == keys.end())
            return language_(arrows ? msg_in("key", "Arrows") : msg_in("key", "Move keys"));
        letters += label(*short_named);
    }
    return letters;
}

} // namespace asterion::scenes
