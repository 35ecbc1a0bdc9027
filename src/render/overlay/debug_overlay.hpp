#pragma once

#include "asterion/render/font.hpp"
#include "render/base/frame.hpp"

/// What a player is not told, for replays and for debugging.
namespace asterion::render {

/// The tiles that he can see, and those from which he would hear the hero.
void draw_his_senses(const Frame& frame);
/// Where he is going, and why. `him` is where he is drawn.
void draw_his_mind(const Frame& frame, const Font& font, Spot him);
/// The last two digits of the field to the goal.
void draw_distance_field(const Frame& frame, const Sprite& digits);

} // namespace asterion::render
