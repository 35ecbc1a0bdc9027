#pragma once

#include "render/base/colour_mixing.hpp"
#include "render/base/frame.hpp"

#include <optional>

namespace asterion::render {

/// A body's feet are drawn this far below its centre, so that it seems to stand in its tile.
inline constexpr PixelPoint to_feet{0, 4};

/// Something that stands or lies on the floor.
struct Figure {
    const Sprite* sprite = nullptr;
    PixelPoint feet;
    int frame = 0;
    float opacity = 1;
    int lift = 0;                   ///< Pixels above its feet.
    bool flat = false;              ///< Lies under everything that stands.
    bool towers = false;            ///< Rises above the ceiling, which cannot hide it.
    const Sprite* shadow = nullptr; ///< Under its feet.
    float girth = 0;                ///< Half the width of the shadow that the torch throws from it.
    /// Above 0 for what the player must not lose: it is drawn again over the fog, in one even light
    /// that is this much nearer to white than the light at its feet.
    float presence = 0;
    Color outline = platform::transparent; ///< Of any part of a presence that is hidden.
    Color rim = platform::transparent;     ///< Along the edge of a presence that faces the torch.
    int forward = 0;      ///< It is sorted as if its feet were this many pixels nearer.
    bool shines = false;  ///< A presence that is its own light, and is drawn over the fog alone.
    bool flipped = false; ///< Left for right, within its own area.
    bool crested = false; ///< What rises above its tile keeps that tile's light.
    Color tint = platform::white;
    /// Drawn over it in order, at the same place and frame. Any may be null.
    std::array<const Sprite*, count_of<Harm> + 1> layers{};
    /// It stands in a hole, whose near edge hides all that is below its feet.
    bool sunk = false;
    Role role = Role::none; ///< Only a presence has one.

    PixelRect area() const { return sprite->area(feet - PixelPoint{0, lift}); }

    /// The same with its layers, which may stand proud of it.
    PixelRect bounds() const {
        PixelRect whole = area();
        for (const Sprite* layer : layers) {
            if (layer != nullptr) whole = enclosing(whole, layer->area(feet - PixelPoint{0, lift}));
        }
        return whole;
    }

    /// The part of `area` that the ground does not hide.
    PixelRect above_ground(PixelRect area) const {
        if (sunk) area.h = std::clamp(feet.y - area.y, 0, area.h);
        return area;
    }

    void draw(const Frame& on, Color color) const {
        draw(on, DrawStyle{.tint = faded(tinted(color, tint), opacity), .flip_x = flipped});
    }

    void draw(const Frame& on, const DrawStyle& style) const {
        std::optional<platform::ClipScope> clip;
        if (sunk) clip.emplace(on.canvas, on.on_canvas(above_ground(bounds())));
        on.draw(*sprite, feet - PixelPoint{0, lift}, frame, style);
        for (const Sprite* layer : layers) {
            if (layer != nullptr) on.draw(*layer, feet - PixelPoint{0, lift}, frame, style);
        }
    }
};

/// Which pixels of the labyrinth a figure covers.
class Silhouette {
public:
    Silhouette() = default;
    Silhouette(const Atlas& atlas, const Figure& figure)
        : image_(&atlas.texture().image()), source_(figure.sprite->source(figure.frame)),
          area_(figure.above_ground(figure.area())),
          mirrored_(figure.sprite->mirrored != figure.flipped) {}

    bool covers(PixelPoint pixel) const {
        if (!area_.contains(pixel)) return false;
        const int across = mirrored_ ? area_.right() - 1 - pixel.x : pixel.x - area_.x;
        return image_->at(source_.x + across, source_.y + pixel.y - area_.y).a > 127;
    }

    bool has_edge_at(PixelPoint pixel) const {
        return covers(pixel) && std::ranges::any_of(four_ways, [&](Tile way) {
                   return !covers(pixel + PixelPoint{way.x, way.y});
               });
    }

    /// Calls `visit(pixel)` for each pixel just inside the edge on the side that `way` points to.
    template <class Visit>
    void each_pixel_facing(PixelPoint way, Visit visit) const {
        each_tile_of({area_.x, area_.y, area_.w, area_.h}, [&](Tile at) {
            const PixelPoint pixel{at.x, at.y};
            if (covers(pixel) && !covers(pixel + way + way) && !has_edge_at(pixel)) visit(pixel);
        });
    }

    void draw_outline(const Frame& frame, Color color) const {
        each_tile_of({area_.x, area_.y, area_.w, area_.h}, [&](Tile at) {
            if (has_edge_at({at.x, at.y})) frame.plot({at.x, at.y}, color);
        });
    }

private:
    const platform::Image* image_ = nullptr;
    PixelRect source_;
    PixelRect area_;
    bool mirrored_ = false;
};

/// Over a sign or the HUD, which has been drawn across it.
inline void draw_outline(Canvas& canvas, const Atlas& atlas, const Sighting& sighting) {
    const PixelRect area = sighting.area;
    const Silhouette silhouette(atlas,
                                {.sprite = sighting.sprite,
                                 .feet = PixelPoint{area.x, area.y} + sighting.sprite->anchor,
                                 .frame = sighting.frame});
    each_tile_of({area.x, area.y, area.w, area.h}, [&](Tile at) {
        if (silhouette.has_edge_at({at.x, at.y})) {
            canvas.plot({at.x, at.y}, faded(sighting.outline, sighting.opacity));
        }
    });
}

} // namespace asterion::render
