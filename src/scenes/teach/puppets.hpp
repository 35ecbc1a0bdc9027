#pragma once

#include "asterion/scenes/context.hpp"

#include <span>

/// A few seconds of puppet play, framed and on a loop.
namespace asterion::scenes {

inline constexpr PixelSize puppet_theatre_size = Ui::framed({168, 80});
/// Every play is this many ticks long.
inline constexpr int curtain = 300;

/// What a puppet does from tick `begins` until `ends`. Places are pixels inside the frame.
struct Cue {
    int begins;
    int ends;
    std::string_view sprite;
    PixelPoint from;
    PixelPoint travel{};
    std::string_view sign{};  ///< Over its head.
    std::string_view paint{}; ///< A layer over its body.
};

/// A mark on the floor from tick `begins` until `ends`.
struct FloorMark {
    int begins = 0;
    int ends = 0;
    PixelRect area;
    Color color;
};

struct PuppetPlay {
    std::span<const Cue> cues; ///< Back to front.
    std::span<const FloorMark> marks{};
    PixelRect wall{0, 0, 172, 30};
};

/// The figure called `hero` plays each cue that names a sprite of the hero.
void draw_puppet_play(const Context& context, const PuppetPlay& play, PixelPoint corner, int ticks,
                      std::string_view hero = "hero");

} // namespace asterion::scenes
