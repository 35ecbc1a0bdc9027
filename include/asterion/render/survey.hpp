#pragma once

#include "asterion/render/world_view.hpp"

#include <map>
#include <utility>

namespace asterion::render {

/// A world with the fog lifted, from anywhere and at any of `scales`, as it is being built. No
/// drawing and no `retouch` costs more for a larger world.
class Survey {
public:
    /// In pixels a tile. The first is the game's own.
    static constexpr std::array scales{16, 8, 4, 2, 1};

    explicit Survey(const Atlas& atlas) : view_(atlas) {}

    void reset(const World& world);
    /// The ground of `area` has changed, or who stands there.
    void retouch(const World& world, Rect area);
    /// Only who stands there has.
    void recast(const World& world);

    /// Covers the canvas. `origin` is the pixel of the labyrinth, at that scale, in its corner.
    void draw(Canvas& canvas, const World& world, PixelPoint origin, int scale, int clock);

private:
    /// A square of the world, drawn by the real renderer and kept at half size.
    struct Patch {
        platform::Texture picture;
        bool stale = true;
    };

    void plan(const World& world, Rect area);
    void draw_patches(Canvas& canvas, const World& world, PixelPoint origin, int scale);

    WorldView view_;
    platform::Texture plan_; ///< One pixel a tile.
    std::map<std::pair<int, int>, Patch> patches_;
    Canvas easel_{PixelSize{1, 1}};
};

/// A kind of ground as a palette shows it, within `area`.
void draw_ground_icon(Canvas& canvas, const Atlas& atlas, Terrain terrain, Place place,
                      PixelRect area);

/// A sprite in the middle of `area`, at half size if it is much too large.
void draw_fitted(Canvas& canvas, const Atlas& atlas, const Sprite& sprite, PixelRect area,
                 Color tint = platform::white);

/// What stands for the ground where a tile is a pixel or two.
Color plan_colour(Terrain terrain);

} // namespace asterion::render
