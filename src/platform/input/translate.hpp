#pragma once

#include "asterion/platform/input.hpp"
#include "platform/sdl.hpp"

#include <optional>

namespace asterion::platform {

/// What one of SDL's keyboard, mouse, window or quit events means, if anything. Points are left in
/// the window's coordinates. Frees what the event owns.
std::optional<InputEvent> translate(const SDL_Event& event);

} // namespace asterion::platform
