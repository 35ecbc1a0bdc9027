#pragma once

#include "asterion/core/random.hpp"
#include "pixel_space.hpp"

namespace asterion::render {

/// Something that moves from tick to tick, and is drawn between its last two places.
struct Motion {
    Spot before;
    Spot now;

    /// A leap of more than a tile is not drawn as a slide.
    void move_to(Spot place) {
        before = length(place - now) > tile_pixels ? place : now;
        now = place;
    }
    Spot step() const { return now - before; }
    Spot at(float blend) const { return between(before, now, blend); }
};

/// Whatever can hurt the hero is kept in the picture while it is this near him, in pixels.
inline constexpr float threat_reach = 8 * tile_pixels;

/// How far the middle of the picture may lie from the hero, and where it would best lie.
struct Shot {
    Spot least;
    Spot most;
    Spot lean; ///< Toward the fight. Zero when there is none.

    Spot nearest_to(Spot offset) const {
        return {std::clamp(offset.x, least.x, most.x), std::clamp(offset.y, least.y, most.y)};
    }
};

/// Where the hero stands on a canvas while the camera rests on him.
constexpr PixelPoint middle_of(PixelSize canvas) {
    return {canvas.w / 2, canvas.h / 2 + 4};
}

/// Keeps a little ahead of the hero and glides to whatever shot is asked of it, on whole pixels.
class Camera {
public:
    /// Call it each tick with how far the hero moved.
    void follow(Spot step, const Shot& shot);
    /// Goes to the shot at once.
    void settle(const Shot& shot);
    /// Shakes by up to `pixels`, dying away.
    void shake(float pixels) { shake_ = std::max(shake_, pixels); }

    /// The labyrinth's pixel at the top left corner of a canvas.
    PixelPoint origin(Spot hero, PixelSize canvas, float blend, bool shakes) const;

private:
    Spot lead_;
    Spot aim_;      ///< Where `pull_` is going.
    Spot pull_;     ///< What the shot adds to the lead.
    Motion offset_; ///< Their sum.
    float shake_ = 0;
    Spot jolt_;
    Random random_;
};

} // namespace asterion::render
