#pragma once

#include "asterion/render/atlas.hpp"
#include "asterion/world/world.hpp"
#include "render/base/pixel_space.hpp"

namespace asterion::render {

/// How the labyrinth lies on a sheet, and how much of it may be shown.
class MapLayout {
public:
    /// Fits what is known into `field`, or the part round the hero if it is too large.
    MapLayout(const World& world, bool whole, PixelRect field);

    bool knows(Tile tile) const { return whole_ || world_.visited.at(tile) != 0; }
    PixelPoint pixel_of(Position position) const {
        return zero_ + nearest(spot_of(position) * (scale_ / tile_pixels) - Spot{0.5F, 0.5F});
    }

    /// Walls are a line with hatching behind it. Where knowledge ends, the wash frays out.
    void ink_ground(Canvas& canvas) const;

private:
    Rect known_bounds() const;
    Tile tile_at(PixelPoint pixel) const;
    void ink_terrain(Canvas& canvas, PixelPoint pixel) const;

    const World& world_;
    bool whole_;
    PixelRect field_;
    float scale_ = 1; ///< Pixels a tile. A whole number unless it is below 1.
    PixelPoint zero_; ///< The labyrinth's top left corner.
};

} // namespace asterion::render
