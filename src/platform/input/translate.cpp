#include "translate.hpp"

namespace asterion::platform {
namespace {

using EventKind = InputEvent::Kind;

/// Letters go by their place. But people move Esc, Ctrl and the like on purpose, and those go by
/// what the layout says that they are.
SDL_Scancode place_of(const SDL_Keysym& key) {
    switch (key.sym) {
    case SDLK_ESCAPE: return SDL_SCANCODE_ESCAPE;
    case SDLK_BACKSPACE: return SDL_SCANCODE_BACKSPACE;
    case SDLK_CAPSLOCK: return SDL_SCANCODE_CAPSLOCK;
    case SDLK_LCTRL: return SDL_SCANCODE_LCTRL;
    default: return key.scancode;
    }
}

std::optional<InputEvent> from_key(const SDL_KeyboardEvent& key) {
    const auto button = static_cast<Button>(place_of(key.keysym));
    if (!is_key(button) || button_name(button).empty()) return std::nullopt;
    const bool alt = (key.keysym.mod & KMOD_ALT) != 0;
    return InputEvent{.kind = key.type == SDL_KEYDOWN ? EventKind::press : EventKind::release,
                      .button = button,
                      .repeat = key.repeat != 0,
                      // Windows reports AltGr, which types letters, as Ctrl with Alt.
                      .shortcut = (key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && !alt,
                      .alt = alt,
                      .shift = (key.keysym.mod & KMOD_SHIFT) != 0};
}

std::optional<InputEvent> from_click(const SDL_MouseButtonEvent& click) {
    if (click.button < SDL_BUTTON_LEFT || click.button > SDL_BUTTON_X2) return std::nullopt;
    const int value = static_cast<int>(Button::mouse_left) + click.button - SDL_BUTTON_LEFT;
    return InputEvent{.kind =
                          click.type == SDL_MOUSEBUTTONDOWN ? EventKind::press : EventKind::release,
                      .button = static_cast<Button>(value),
                      .point = {click.x, click.y}};
}

std::optional<InputEvent> from_wheel(const SDL_MouseWheelEvent& wheel) {
    if (wheel.y == 0) return std::nullopt;
    InputEvent notch{.kind = EventKind::press,
                     .button = wheel.y > 0 ? Button::wheel_up : Button::wheel_down};
    SDL_GetMouseState(&notch.point.x, &notch.point.y);
    return notch;
}

std::optional<InputEvent> from_window(const SDL_WindowEvent& window) {
    switch (window.event) {
    case SDL_WINDOWEVENT_FOCUS_LOST: return InputEvent{EventKind::focus_lost};
    case SDL_WINDOWEVENT_FOCUS_GAINED: return InputEvent{EventKind::focus_gained};
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: return InputEvent{EventKind::minimised};
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED: return InputEvent{EventKind::restored};
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: return InputEvent{EventKind::redraw};
    default: return std::nullopt;
    }
}

} // namespace

std::optional<InputEvent> translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return from_key(event.key);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return from_click(event.button);
    case SDL_MOUSEWHEEL: return from_wheel(event.wheel);
    case SDL_WINDOWEVENT: return from_window(event.window);
    case SDL_MOUSEMOTION:
        return InputEvent{.kind = EventKind::pointer, .point = {event.motion.x, event.motion.y}};
    case SDL_TEXTINPUT: return InputEvent{.kind = EventKind::text, .text = event.text.text};
    case SDL_DROPFILE:
        return InputEvent{.kind = EventKind::file_dropped, .text = take_string(event.drop.file)};
    case SDL_DROPTEXT: SDL_free(event.drop.file); return std::nullopt;
    case SDL_KEYMAPCHANGED:
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: return InputEvent{EventKind::redraw};
    case SDL_QUIT: return InputEvent{EventKind::quit};
    default: return std::nullopt;
    }
}

} // namespace asterion::platform
