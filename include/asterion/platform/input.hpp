#pragma once

#include "asterion/core/button.hpp"
#include "asterion/platform/pixels.hpp"

#include <string>

namespace asterion::platform {

/// Something that the player or the desktop did. Each kind names the fields that it uses.
struct InputEvent {
    enum class Kind : std::uint8_t {
        press,        ///< `button`, `repeat`, the modifiers; `point` for the mouse.
        release,      ///< `button`. A notch of the wheel is a press and then a release.
        pointer,      ///< The mouse moved to `point`.
        stick,        ///< The left stick moved to `point`, each axis from -32767 to 32767.
        text,         ///< `text` was typed, in the player's own layout.
        file_dropped, ///< `text` is its path.
        focus_lost,
        focus_gained,
        minimised,
        restored,
        redraw, ///< The window was resized or uncovered, or the device or key layout changed.
        pad_added,
        pad_removed,
        quit, ///< The window was closed, or the process was asked to end.
    };

    Kind kind = Kind::redraw;
    Button button = Button::none;
    bool repeat = false;   ///< The keyboard's own repeat of a held key.
    bool shortcut = false; ///< Ctrl, or Cmd, is held.
    bool alt = false;
    PixelPoint point; ///< For the mouse, in logical pixels.
    std::string text; ///< UTF-8.
    bool shift = false;
};

} // namespace asterion::platform
