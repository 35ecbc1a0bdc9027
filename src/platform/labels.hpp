#pragma once

#include "asterion/core/button.hpp"

#include <string>

namespace asterion::platform {

/// What a US keyboard, a mouse or an Xbox pad has printed there.
std::string plain_label(Button button);

/// What the present keyboard layout has there. SDL's video must have started.
std::string layout_label(Button key);

std::string playstation_label(Button button);

} // namespace asterion::platform
