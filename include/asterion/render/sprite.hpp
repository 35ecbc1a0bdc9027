#pragma once

#include "asterion/platform/pixels.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace asterion::render {

using platform::Color;
using platform::PixelPoint;
using platform::PixelRect;
using platform::PixelSize;

/// A static or animated picture in the atlas.
///
/// Its lists of x and y frame positions cycle independently, so two short lists can spell a long
/// animation. Neither may be empty. Drawing takes a frame: `frame_at` the time, or any to force.
struct Sprite {
    PixelSize size;
    PixelPoint anchor; ///< The point of a frame that goes at the drawn position.
    int delay = 10;    ///< Ticks a frame.
    bool loops = true; ///< Otherwise the last frame is held.
    std::vector<int> xs{0};
    std::vector<int> ys{0};
    bool mirrored = false; ///< Its frames are stored facing the other way.
    int sheet = 0;         ///< Which of the atlas's pictures holds its frames.

    /// The number of frames: the least common multiple of the lists' lengths.
    int period() const;
    /// Ticks from the first frame to the end of the last.
    int duration() const { return period() * delay; }
    /// The frame that shows `ticks` after the animation began.
    int frame_at(std::int64_t ticks) const;
    /// Where a frame lies on its sheet. Any `frame` from 0 up is valid: it wraps round.
    PixelRect source(int frame) const;
    /// The pixels covered when the anchor is at `at`.
    PixelRect area(PixelPoint at) const {
        return {at.x - anchor.x, at.y - anchor.y, size.w, size.h};
    }
};

/// Such as "icon-jaw-trap" from "icon-" and "jaw_trap".
std::string sprite_name(std::string_view prefix, std::string_view enumerator);

} // namespace asterion::render
