#pragma once

#include <array>
#include <cstdint>

namespace asterion {

/// Time in the rules: sixtieths of a second.
using Ticks = std::int32_t;
inline constexpr Ticks ticks_per_second = 60;

constexpr void count_down(Ticks& timer) {
    if (timer > 0) --timer;
}

/// Distance in the rules. A tile is 6000 long, so that a speed of 0.01 tiles a second is a whole
/// number a tick.
using Length = std::int32_t;
inline constexpr Length tile_length = 6000;

// Tuning is written in the design's units, and becomes integers while compiling.
consteval Ticks seconds(double count) {
    return static_cast<Ticks>(count * ticks_per_second * 2 + 1) / 2;
}
consteval Length tiles(double count) {
    return static_cast<Length>(count * tile_length * 2 + 1) / 2;
}
consteval Length tiles_per_second(double count) {
    return tiles(count / ticks_per_second);
}

/// A cell of the labyrinth. X counts from the left and Y from the top.
struct Tile {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Tile, Tile) = default;
    friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Tile operator-(Tile a, Tile b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Tile operator*(Tile a, int factor) { return {a.x * factor, a.y * factor}; }
};

/// Up, down, left, right: the order that breaks ties between neighbours everywhere.
inline constexpr std::array<Tile, 4> four_ways{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

/// A rectangle of tiles.
struct Rect {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t w = 0;
    std::int32_t h = 0;

    [[nodiscard]] constexpr bool contains(Tile tile) const {
        return tile.x >= x && tile.x < x + w && tile.y >= y && tile.y < y + h;
    }
    [[nodiscard]] constexpr Tile middle() const { return {x + w / 2, y + h / 2}; }
    friend constexpr bool operator==(Rect, Rect) = default;
};

/// Calls `visit(tile)` for every tile of `area`, in reading order.
template <class Visit>
void each_tile_of(Rect area, Visit visit) {
    for (int y = area.y; y < area.y + area.h; ++y) {
        for (int x = area.x; x < area.x + area.w; ++x) {
            visit(Tile{x, y});
        }
    }
}

/// A displacement in `Length` units. A direction is a `Vec` one tile long.
struct Vec {
    Length x = 0;
    Length y = 0;

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator-(Vec a) { return {-a.x, -a.y}; }
};

/// A point, measured from the labyrinth's top left corner.
using Position = Vec;

constexpr Position centre_of(Tile tile) {
    return {tile.x * tile_length + tile_length / 2, tile.y * tile_length + tile_length / 2};
}

/// Rounds down, so that points beyond the top or left edge fall on negative tiles.
constexpr Tile tile_of(Position at) {
    const auto floor = [](Length value) {
        return (value < 0 ? value - (tile_length - 1) : value) / tile_length;
    };
    return {floor(at.x), floor(at.y)};
}

constexpr std::int64_t dot(Vec a, Vec b) {
    return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}

constexpr std::int64_t cross(Vec a, Vec b) {
    return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}

/// Whether two points are at most `reach` apart. Exact, and cheaper than `distance`.
constexpr bool within(Position a, Position b, Length reach) {
    return dot(a - b, a - b) <= std::int64_t{reach} * reach;
}

/// `vec` times `numerator / denominator`, rounded toward zero.
constexpr Vec scaled(Vec vec, std::int64_t numerator, std::int64_t denominator) {
    return {static_cast<Length>(vec.x * numerator / denominator),
            static_cast<Length>(vec.y * numerator / denominator)};
}

/// The square root of a non-negative number, rounded down.
std::int64_t integer_sqrt(std::int64_t value);

inline Length length_of(Vec vec) {
    return static_cast<Length>(integer_sqrt(dot(vec, vec)));
}

inline Length distance(Position a, Position b) {
    return length_of(a - b);
}

/// `vec` with its direction kept and its length changed. The zero vector stays zero.
inline Vec with_length(Vec vec, Length length) {
    const Length old_length = length_of(vec);
    return old_length == 0 ? Vec{} : scaled(vec, length, old_length);
}

} // namespace asterion
