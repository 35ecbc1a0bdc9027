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

/// Keeps to the hero, a little ahead of him, on whole pixels.
class Camera {
public:
    /// Call it each tick with how far the hero moved.
    void follow(Spot step);
    /// Shakes by up to `pixels`, dying away.
    void shake(float pixels) { shake_ = std::max(shake_, pixels); }

    /// The labyrinth's pixel at the top left corner of a canvas.
    PixelPoint origin(Spot subject, PixelSize canvas, float blend, bool shakes) const;

private:
    Motion lead_;
    float shake_ = 0;
    Spot jolt_;
    Random random_;
};

} // namespace asterion::render
