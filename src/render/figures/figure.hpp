#pragma once

#include "render/base/colour_mixing.hpp"
#include "render/base/frame.hpp"

#include <bit>
#include <cstdint>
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

/// One bit for each of 64 pixels in a row, the leftmost lowest.
using RowBits = std::uint64_t;
inline constexpr int row_bits = 64;

/// The bits of the pixels from `first` up to `end`, which may lie beyond the row.
constexpr RowBits bits_between(int first, int end) {
    const auto below = [](int bit) {
        return bit >= row_bits ? ~RowBits{0} : (RowBits{1} << std::max(bit, 0)) - 1;
    };
    return below(end) & ~below(first);
}

/// Calls `visit(pixel)` for each pixel of `area` whose bit is set in `row(leftmost pixel)`.
template <class Row, class Visit>
void each_pixel_in_rows(PixelRect area, Row row, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); x += row_bits) {
            for (RowBits bits = row(PixelPoint{x, y}); bits != 0; bits &= bits - 1) {
                visit(PixelPoint{x + std::countr_zero(bits), y});
            }
        }
    }
}

/// Which pixels of the labyrinth a figure covers.
class Silhouette {
public:
    Silhouette() = default;
    Silhouette(const Atlas& atlas, const Figure& figure)
        : image_(&atlas.texture(*figure.sprite).image()),
          source_(figure.sprite->source(figure.frame)), area_(figure.above_ground(figure.area())),
          mirrored_(figure.sprite->mirrored != figure.flipped) {}

    PixelRect area() const { return area_; }

    /// The pixels that it covers, of the `length` from `from` rightward.
    RowBits row(PixelPoint from, int length = row_bits) const {
        const PixelRect part = intersect(area_, {from.x, from.y, std::min(length, row_bits), 1});
        if (part.empty()) return 0;
        const Color* texels = &image_->at(source_.x, source_.y + from.y - area_.y);
        const int step = mirrored_ ? 1 : -1;
        int across = mirrored_ ? area_.right() - part.right() : part.right() - 1 - area_.x;
        RowBits bits = 0;
        for (int left = part.w; left > 0; --left, across += step) {
            bits = bits << 1 | texels[across].a >> 7;
        }
        return bits << (part.x - from.x);
    }

    /// Those of them that have a neighbour which it does not cover.
    RowBits edge(PixelPoint from) const {
        const RowBits own = row(from);
        if (own == 0) return 0;
        const RowBits left = own << 1 | row(from - PixelPoint{1, 0}, 1);
        const RowBits right = own >> 1 | row(from + PixelPoint{row_bits, 0}, 1) << (row_bits - 1);
        return own & ~(left & right & row(from - PixelPoint{0, 1}) & row(from + PixelPoint{0, 1}));
    }

    /// Those just inside the edge on the side that `way` points to.
    RowBits facing(PixelPoint from, PixelPoint way) const {
        const RowBits near_edge = row(from) & ~row(from + way + way);
        return near_edge == 0 ? 0 : near_edge & ~edge(from);
    }

    template <class Visit>
    void each_edge_pixel(Visit visit) const {
        each_pixel_in_rows(
            area_, [this](PixelPoint from) { return edge(from); }, visit);
    }

    void draw_outline(const Frame& frame, Color color) const {
        each_edge_pixel([&](PixelPoint at) { frame.plot(at, color); });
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
    silhouette.each_edge_pixel(
        [&](PixelPoint at) { canvas.plot(at, faded(sighting.outline, sighting.opacity)); });
}

} // namespace asterion::render
