#pragma once

#include "asterion/text/language.hpp"

namespace asterion::render {

/// How the player wants the world shown. They may change between any two frames.
struct ViewOptions {
    int brightness = 100; ///< Per cent. It lifts the shadows, and shows nothing that is hidden.
    bool smooth_fog = false;
    bool shake = true;
    bool flashes = true;
    bool large_text = false;
    /// Lights everything, and shows his state, target and senses: for replays.
    bool lift_fog = false;
    /// Shows the distance field and his senses.
    bool debug = false;
    /// With the fog lifted, the camera keeps to him instead of the hero.
    bool follow_minotaur = false;
    text::Language tr{};
};

} // namespace asterion::render
