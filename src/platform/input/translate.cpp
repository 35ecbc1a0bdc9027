#include "translate.hpp"

namespace asterion::platform {
namespace {

using InputKind = InputEvent::Kind;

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
    return InputEvent{.kind = key.type == SDL_KEYDOWN ? InputKind::press : InputKind::release,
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
                          click.type == SDL_MOUSEBUTTONDOWN ? InputKind::press : InputKind::release,
                      .button = static_cast<Button>(value),
                      .point = {click.x, click.y}};
}

std::optional<InputEvent> from_wheel(const SDL_MouseWheelEvent& wheel) {
    if (wheel.y == 0) return std::nullopt;
    InputEvent notch{.kind = InputKind::press,
                     .button = wheel.y > 0 ? Button::wheel_up : Button::wheel_down};
    SDL_GetMouseState(&notch.point.x, &notch.point.y);
    return notch;
}

std::optional<InputEvent> from_window(const SDL_WindowEvent& window) {
    switch (window.event) {
    case SDL_WINDOWEVENT_FOCUS_LOST: return InputEvent{InputKind::focus_lost};
    case SDL_WINDOWEVENT_FOCUS_GAINED: return InputEvent{InputKind::focus_gained};
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: return InputEvent{InputKind::minimised};
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED: return InputEvent{InputKind::restored};
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: return InputEvent{InputKind::redraw};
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
        return InputEvent{.kind = InputKind::pointer, .point = {event.motion.x, event.motion.y}};
    case SDL_TEXTINPUT: return InputEvent{.kind = InputKind::text, .text = event.text.text};
    case SDL_DROPFILE:
        return InputEvent{.kind = InputKind::file_dropped, .text = take_string(event.drop.file)};
    case SDL_DROPTEXT: SDL_free(event.drop.file); return std::nullopt;
    case SDL_KEYMAPCHANGED:
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: return InputEvent{InputKind::redraw};
    case SDL_QUIT: return InputEvent{InputKind::quit};
    default: return std::nullopt;
    }
}

} // namespace asterion::platform
