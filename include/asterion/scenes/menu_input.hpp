#pragma once

#include "asterion/platform/pixels.hpp"

#include <cstdint>
#include <string>

namespace asterion::scenes {

/// What a press means to a screen. All but the last two have fixed buttons, so that no rebinding
/// can put a menu out of reach.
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
