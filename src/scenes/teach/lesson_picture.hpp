#pragma once

#include "asterion/scenes/context.hpp"
#include "asterion/world/kinds.hpp"

namespace asterion::scenes {

inline constexpr PixelSize lesson_picture_size = Ui::framed({168, 80});

/// A few seconds of puppet play, framed and on a loop, that show how to wound him in a temper.
void draw_lesson_picture(const Context& context, Temper temper, PixelPoint corner, int ticks);

} // namespace asterion::scenes
