#pragma once

#include "asterion/scenes/context.hpp"
#include "asterion/world/kinds.hpp"
#include "puppets.hpp"

namespace asterion::scenes {

inline constexpr PixelSize lesson_picture_size = puppet_theatre_size;

/// A puppet play that shows how to wound him in a temper.
void draw_lesson_picture(const Context& context, Temper temper, PixelPoint corner, int ticks,
                         std::string_view hero);

} // namespace asterion::scenes
