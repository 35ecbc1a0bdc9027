#pragma once

#include "asterion/world/kinds.hpp"

#include <string_view>

/// What the HUD and the screens both call things.
namespace asterion::render {

/// Such as "The Palace".
std::string_view place_title(Place place);

/// Such as "Depth II".
std::string_view depth_title(int depth);

} // namespace asterion::render
