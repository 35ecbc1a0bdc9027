#pragma once

#include "asterion/platform/input.hpp"
#include "labels.hpp"
#include "platform/sdl.hpp"

#include <array>
#include <optional>
#include <vector>

namespace asterion::platform {

/// Every game controller that is plugged in, acting as one.
class Pads {
public:
    /// Keeps up with one of SDL's controller events, and gives what it means, if anything.
    std::optional<InputEvent> translate(const SDL_Event& event);

    /// Of the pad last used.
    PadMake make() const;
    void rumble(int strength, int milliseconds) const;

private:
    struct Pad {
        SdlOwned<SDL_GameController> controller;
        SDL_JoystickID id = 0;
        PixelPoint stick;
        std::array<bool, 2> triggers{};
    };

    std::optional<InputEvent> add(int device_index);
    std::optional<InputEvent> remove(SDL_JoystickID id);
    std::optional<InputEvent> move_axis(const SDL_ControllerAxisEvent& motion);

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    std::vector<Pad> pads_;
    SDL_JoystickID last_used_ = -1;
};

} // namespace asterion::platform
