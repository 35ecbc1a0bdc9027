#pragma once

#include "asterion/scenes/context.hpp"
#include "asterion/world/world.hpp"

#include <string_view>

namespace asterion::scenes {

/// How an outcome is shown.
struct Verdict {
    Message headline;
    std::string_view picture;
    Color color;
    Color wash;          ///< Over the night.
    bool staged = false; ///< The picture is only of what killed him, and he is drawn beside it.
};

Verdict verdict_on(const World& world);

/// For a staged verdict: the fallen hero and what felled him, in a pool of light.
void draw_tableau(const Context& context, const Verdict& verdict, PixelRect area, int ticks);

} // namespace asterion::scenes
