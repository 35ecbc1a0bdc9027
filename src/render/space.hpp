#pragma once

#include "asterion/core/geometry.hpp"
#include "asterion/core/random.hpp"
#include "asterion/render/sprite.hpp"

#include <cmath>
#include <numbers>

/// The picture's own measures: pixels, fractions and colours, where the rules have only integers.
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

constexpr float real(int whole) {
    return static_cast<float>(whole);
}

inline int nearest(float value) {
    return static_cast<int>(std::floor(value + 0.5F));
}

inline PixelPoint nearest(Spot spot) {
    return {nearest(spot.x), nearest(spot.y)};
}

constexpr Spot spot_of(Position position) {
    constexpr float per_pixel = real(tile_length) / tile_pixels;
    return {real(position.x) / per_pixel, real(position.y) / per_pixel};
}

/// The middle of the tile.
constexpr Spot spot_of(Tile tile) {
    return spot_of(centre_of(tile));
}

constexpr Spot spot_of(PixelPoint pixel) {
    return {real(pixel.x), real(pixel.y)};
}

constexpr Position position_of(Spot spot) {
    constexpr float per_pixel = real(tile_length) / tile_pixels;
    return {static_cast<Length>(spot.x * per_pixel), static_cast<Length>(spot.y * per_pixel)};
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

/// Pavings, and other patterns cut into tiles, repeat after this many.
inline constexpr int pattern_tiles = 8;

/// The frame of such a pattern that lies on a tile.
constexpr int pattern_frame(Tile tile) {
    return (tile.y & (pattern_tiles - 1)) * pattern_tiles + (tile.x & (pattern_tiles - 1));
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

constexpr Spot between(Spot from, Spot to, float share) {
    return from + (to - from) * share;
}

constexpr float fraction(float value) {
    return std::clamp(value, 0.0F, 1.0F);
}

constexpr float fraction(int part, int whole) {
    return fraction(real(part) / real(whole));
}

/// `value` moved by at most `step` toward `goal`.
template <class Number>
constexpr Number approach(Number value, Number goal, Number step) {
    return std::clamp(goal, value - step, value + step);
}

/// The colour with its opacity multiplied by `share`.
inline Color faded(Color color, float share) {
    return color.with_alpha(nearest(real(color.a) * share));
}

inline Color mixed(Color from, Color to, float share) {
    const auto mix = [share](int a, int b) {
        return static_cast<std::uint8_t>(nearest(real(a) + real(b - a) * share));
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

/// The product of two colours, as when one is a light and the other what it falls on.
constexpr Color tinted(Color color, Color tint) {
    const auto product = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
    return {product(color.r, tint.r), product(color.g, tint.g), product(color.b, tint.b),
            product(color.a, tint.a)};
}

/// A number from 0 to `bound - 1` that is always the same for a tile and a purpose.
constexpr int lot_of(Tile tile, int purpose, int bound) {
    const std::uint64_t place = static_cast<std::uint64_t>(static_cast<std::uint32_t>(tile.x))
                                    << 32U |
                                static_cast<std::uint32_t>(tile.y);
    return Random::stream(place, static_cast<std::uint64_t>(purpose)).below(bound);
}

/// From 0 to 1, varying smoothly over about `cell` units. Neither coordinate may be negative.
constexpr float mottle(int x, int y, int cell) {
    const Tile corner{x / cell, y / cell};
    const float across = fraction(x % cell, cell);
    const auto row = [&](int dy) {
        return real(lot_of(corner + Tile{0, dy}, cell, 256)) * (1 - across) +
               real(lot_of(corner + Tile{1, dy}, cell, 256)) * across;
    };
    const float down = fraction(y % cell, cell);
    return (row(0) * (1 - down) + row(1) * down) / 255;
}

/// Calls `visit(tile)` for every tile of `area`, in reading order.
template <class Visit>
void each_tile_in(Rect area, Visit visit) {
    for (int y = area.y; y < area.y + area.h; ++y) {
        for (int x = area.x; x < area.x + area.w; ++x) {
            visit(Tile{x, y});
        }
    }
}

constexpr Rect square_round(Tile middle, int reach) {
    return {middle.x - reach, middle.y - reach, 2 * reach + 1, 2 * reach + 1};
}

/// The part of `area` that lies on a grid.
template <class AnyGrid>
constexpr Rect part_on(const AnyGrid& grid, Rect area) {
    const PixelRect part = intersect(PixelRect{area.x, area.y, area.w, area.h},
                                     PixelRect{0, 0, grid.width(), grid.height()});
    return {part.x, part.y, part.w, part.h};
}

} // namespace asterion::render
