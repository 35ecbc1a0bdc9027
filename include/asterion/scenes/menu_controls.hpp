#pragma once

#include "asterion/platform/desktop.hpp"
#include "asterion/platform/input.hpp"
#include "asterion/scenes/menu_input.hpp"
#include "asterion/store/settings.hpp"

#include <optional>

namespace asterion::scenes {

/// The half of Controls that works screens. Its buttons are fixed, so no rebinding can lock the
/// player out; the bound movement keys work as well, where they mean nothing else.
class MenuControls {
public:
    static constexpr int repeat_delay = 22; ///< Ticks before a held direction repeats,
    static constexpr int repeat_period = 5; ///< and between repeats.

    MenuControls(const store::Settings& settings, const platform::Desktop& desktop);

    /// Presses that come faster than ticks are given out one a tick, in their order.
    void feed(const platform::InputEvent& event);
    void let_go();
    void end_repeat() { held_.reset(); }
    void begin_tick();
    bool busy() const { return next_.active() || held_.has_value() || !backlog_.empty(); }

    const MenuInput& input() const { return now_; }
    Button pressed() const { return pressed_; }
    void set_typing(bool typing) { typing_ = typing; }

    /// The button that prompts name; `none` for the map, which has only its bindings.
    static Button usual_button(MenuKey key, bool on_pad);

private:
    struct Held {
        MenuKey key;
        Button button; ///< `none` for the stick.
        int ticks = 0;
    };

    bool must_wait(const platform::InputEvent& event) const;
    void take(const platform::InputEvent& event);
    void press(const platform::InputEvent& event);
    bool edit_text(const platform::InputEvent& event);
    void tilt(platform::PixelPoint stick);
    std::optional<MenuKey> meaning(Button button) const;

    const store::Settings& settings_;
    const platform::Desktop& desktop_;
    std::vector<platform::InputEvent> backlog_;
    MenuInput now_;
    MenuInput next_;
    Button pressed_ = Button::none;
    Button next_pressed_ = Button::none;
    std::optional<Held> held_;
    std::optional<MenuKey> tilt_;
    bool typing_ = false;
};

} // namespace asterion::scenes
