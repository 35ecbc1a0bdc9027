#pragma once

#include "asterion/render/font.hpp"
#include "frame.hpp"

/// Overlays that show what the game otherwise hides, for replays and for debugging.
namespace asterion::render {

/// What he can see, where he would hear the hero, where he is going, and his state in words.
void draw_his_mind(const Frame& frame, const Font& font, Spot him);

/// The distance field to the goal, as the last two digits of each value.
void draw_distance_field(const Frame& frame, const Sprite& digits);

} // namespace asterion::render
