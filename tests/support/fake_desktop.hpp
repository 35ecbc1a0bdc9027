#pragma once

#include "asterion/platform/system.hpp"

#include <SDL.h>

#include <string>

/// What a desktop would do to the game, done through SDL's own event queue.
namespace asterion::test {

/// Whether SDL 2 is really sdl2-compat, over SDL 3.
inline bool on_sdl2_compat() {
    SDL_version version{};
    SDL_GetVersion(&version);
    return version.patch >= 50;
}

/// Call before a window opens: it then needs no display, and a pad works without the focus.
inline void use_dummy_drivers() {
    platform::forbid_bus_launch();
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    // The GPU's path then runs through SDL's software renderer, which every machine has.
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    // A real pad on the developer's desk must not join in. Only this made-up one would be let
    // through.
    SDL_setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);
}

inline void push_event(Uint32 type) {
    SDL_Event event{};
    event.type = type;
    SDL_PushEvent(&event);
}

inline void push_key(SDL_Scancode key, bool down, Uint16 modifiers = KMOD_NONE) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym.scancode = key;
    event.key.keysym.mod = modifiers;
    SDL_PushEvent(&event);
}

inline void push_window_event(SDL_WindowEventID what) {
    SDL_Event event{};
    event.type = SDL_WINDOWEVENT;
    event.window.event = static_cast<Uint8>(what);
    SDL_PushEvent(&event);
}

inline void push_click(int button, int x, int y, bool down) {
    SDL_Event event{};
    event.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    event.button.button = static_cast<Uint8>(button);
    event.button.x = x;
    event.button.y = y;
    SDL_PushEvent(&event);
}

inline void push_motion(int x, int y) {
    SDL_Event event{};
    event.type = SDL_MOUSEMOTION;
    event.motion.x = x;
    event.motion.y = y;
    SDL_PushEvent(&event);
}

inline void push_text(const char* text) {
    SDL_Event event{};
    event.type = SDL_TEXTINPUT;
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
}

inline void push_wheel(int notches) {
    SDL_Event event{};
    event.type = SDL_MOUSEWHEEL;
    event.wheel.y = notches;
#if SDL_VERSION_ATLEAST(2, 26, 0)
    // sdl2-compat reads the whole notches of a pushed event from where SDL 3 keeps them.
    if (on_sdl2_compat()) event.wheel.mouseY = notches;
#endif
    SDL_PushEvent(&event);
}

/// The one window that is open.
inline SDL_Window* find_window() {
    constexpr Uint32 last_id = 100'000; // SDL numbers windows from 1, and has no list of them.
    for (Uint32 id = 1; id <= last_id; ++id) {
        if (SDL_Window* window = SDL_GetWindowFromID(id)) return window;
    }
    return nullptr;
}

inline void resize_window(int width, int height) {
    SDL_SetWindowSize(find_window(), width, height);
}

/// A game controller that is plugged in for as long as it lives.
class VirtualPad {
public:
    VirtualPad() {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                               SDL_CONTROLLER_AXIS_MAX,
                                                               SDL_CONTROLLER_BUTTON_MAX, 0));
        trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
        trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, false);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_)) {
                SDL_JoystickDetachVirtual(index);
                break;
            }
        }
        SDL_JoystickClose(joystick_);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    void button(SDL_GameControllerButton which, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, which, down ? SDL_PRESSED : SDL_RELEASED);
    }
    void trigger(SDL_GameControllerAxis which, bool down) {
        SDL_JoystickSetVirtualAxis(joystick_, which,
                                   down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    }
    /// Each axis in per cent.
    void stick(int x, int y) {
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX,
                                   static_cast<Sint16>(x * 327));
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTY,
                                   static_cast<Sint16>(y * 327));
    }

private:
    SDL_Joystick* joystick_ = nullptr;
};

} // namespace asterion::test
