#pragma once

#include "asterion/core/button.hpp"
#include "asterion/platform/pixels.hpp"

#include <array>
#include <bitset>
#include <cstdint>
#include <string>

namespace asterion::scenes {

/// What a press means to a screen. All but `map` and `pause` have fixed buttons, so that no
/// rebinding can put a menu out of reach.
enum class MenuKey : std::uint8_t {
    up, ///< The four directions repeat while held.
    down,
    left,
    right,
    confirm,   ///< Enter, Space, A.
    back,      ///< Esc, B, the right mouse button.
    alternate, ///< R, X: a screen's second action.
    extra,     ///< Tab, Y: its third.
    map,       ///< Whatever is bound to the map.
    pause,     ///< Whatever is bound to pause, and always Esc and Start.
    more,      ///< M, RB: a menu of what has no key of its own.
};

/// A key or a button as it went down, for a screen with more to do than a MenuKey can say.
struct Keystroke {
    Button button = Button::none;
    bool shortcut = false; ///< Ctrl, or Cmd, was held.
    bool shift = false;
    bool repeat = false;
};

/// What the player did during one tick, as screens see it. While text is being typed, keys that
/// type something mean nothing else.
struct MenuInput {
    std::uint16_t keys = 0;       ///< One bit for each MenuKey that was newly pressed.
    bool any_press = false;       ///< Some key or button went down, whatever it means.
    platform::PixelPoint pointer; ///< In logical pixels.
    bool pointer_moved = false;
    bool click = false;    ///< The left mouse button went down.
    bool dragging = false; ///< It is held.
    int wheel = 0;         ///< Notches; positive is up.
    std::string text;      ///< Typed UTF-8.
    int erase = 0;         ///< Presses of Backspace.
    bool copy = false;
    bool paste = false;
    std::array<Keystroke, 8> strokes{}; ///< In order, up to the first with no button.
    std::bitset<button_limit> down{};   ///< What is held as the tick ends, by `Button`.

    bool holds(Button button) const { return down[static_cast<std::size_t>(button)]; }

    bool pressed(MenuKey key) const { return (keys & bit(key)) != 0; }
    /// -1, 0 or 1.
    int axis(MenuKey less, MenuKey more) const {
        return static_cast<int>(pressed(more)) - static_cast<int>(pressed(less));
    }
    void press(MenuKey key) { keys |= bit(key); }

    /// Whether there is anything here that could change a screen.
    bool active() const {
        return keys != 0 || any_press || pointer_moved || click || dragging || wheel != 0 ||
               !text.empty() || erase != 0 || copy || paste;
    }

    static std::uint16_t bit(MenuKey key) {
        return static_cast<std::uint16_t>(1U << static_cast<unsigned>(key));
    }
};

} // namespace asterion::scenes
