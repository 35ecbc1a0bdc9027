#pragma once

#include "asterion/core/button.hpp"

#include <string>

namespace asterion::platform {

/// What a US keyboard, a mouse or an Xbox pad has printed there.
std::string plain_label(Button button);

/// What the present keyboard layout has there. SDL's video must have started.
std::string layout_label(Button key);

enum class PadMake : std::uint8_t { xbox, playstation, nintendo };

/// What a pad of that make has in the place of an Xbox pad's button.
std::string pad_label(Button button, PadMake make);

} // namespace asterion::platform
