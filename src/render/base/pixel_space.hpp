#pragma once

#include "asterion/core/geometry.hpp"
#include "asterion/render/sprite.hpp"
#include "fractions.hpp"

#include <cmath>
#include <numbers>

/// The picture's own measures: pixels, where the rules have tiles and `Length`.
namespace asterion::render {

inline constexpr int tile_pixels = 16;
inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// A point or displacement in the labyrinth, in pixels.
struct Spot {
    float x = 0;
    float y = 0;

    friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Spot operator*(Spot a, float factor) { return {a.x * factor, a.y * factor}; }
};

inline PixelPoint nearest(Spot spot) {
    return {nearest(spot.x), nearest(spot.y)};
}

inline constexpr float length_per_pixel = real(tile_length) / tile_pixels;

constexpr float pixels_in(Length span) {
    return real(span) / length_per_pixel;
}

constexpr Spot spot_of(Position position) {
    return {pixels_in(position.x), pixels_in(position.y)};
}

/// The middle of the tile.
constexpr Spot spot_of(Tile tile) {
    return spot_of(centre_of(tile));
}

constexpr Spot spot_of(PixelPoint pixel) {
    return {real(pixel.x), real(pixel.y)};
}

constexpr Position position_of(Spot spot) {
    return {static_cast<Length>(spot.x * length_per_pixel),
            static_cast<Length>(spot.y * length_per_pixel)};
}

constexpr PixelPoint corner_of(Tile tile) {
    return {tile.x * tile_pixels, tile.y * tile_pixels};
}

constexpr PixelRect pixels_of(Tile tile) {
    return {tile.x * tile_pixels, tile.y * tile_pixels, tile_pixels, tile_pixels};
}

/// Shifting rounds down, so pixels beyond the top or left edge fall on negative tiles.
constexpr Tile tile_under(PixelPoint pixel) {
    return {pixel.x >> 4, pixel.y >> 4};
}

inline Tile tile_under(Spot spot) {
    return tile_under(nearest(spot));
}

constexpr Rect tiles_under(PixelRect area) {
    const Tile first = tile_under(PixelPoint{area.x, area.y});
    const Tile last = tile_under(PixelPoint{area.right() - 1, area.bottom() - 1});
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

constexpr PixelRect enclosing(PixelRect so_far, PixelRect more) {
    if (so_far.empty()) return more;
    const int x = std::min(so_far.x, more.x);
    const int y = std::min(so_far.y, more.y);
    return {x, y, std::max(so_far.right(), more.right()) - x,
            std::max(so_far.bottom(), more.bottom()) - y};
}

inline float length(Spot spot) {
    return std::sqrt(spot.x * spot.x + spot.y * spot.y);
}

/// One pixel long, or zero for zero.
inline Spot unit(Spot spot) {
    return spot * (1 / std::max(length(spot), 1e-6F));
}

/// One pixel long. Angles run clockwise from the right.
inline Spot toward(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// As long, and turned a quarter clockwise.
constexpr Spot square_to(Spot way) {
    return {-way.y, way.x};
}

constexpr Spot between(Spot from, Spot to, float share) {
    return from + (to - from) * share;
}

constexpr Rect widened(Rect area, int margin) {
    return {area.x - margin, area.y - margin, area.w + 2 * margin, area.h + 2 * margin};
}

constexpr Rect square_round(Tile middle, int reach) {
    return widened({middle.x, middle.y, 1, 1}, reach);
}

/// The part of `area` that lies on a grid.
template <class AnyGrid>
constexpr Rect part_on(const AnyGrid& grid, Rect area) {
    const PixelRect part = intersect(PixelRect{area.x, area.y, area.w, area.h},
                                     PixelRect{0, 0, grid.width(), grid.height()});
    return {part.x, part.y, part.w, part.h};
}

} // namespace asterion::render
