#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace asterion::layout {

/// Indexes a Box, so that one piece of code serves corridors that run either way.
enum Axis : int { east_west, north_south };

constexpr Axis across(Axis axis) {
    return axis == east_west ? north_south : east_west;
}

/// The tiles from `begin` up to, but not including, `end`.
struct Span {
    int begin = 0;
    int end = 0;

    constexpr int length() const { return end - begin; }
    /// Doubled, so that the middle of an odd span is a whole number too.
    constexpr int twice_middle() const { return begin + end; }

    friend constexpr bool operator==(Span, Span) = default;
};

/// The tiles between two spans; negative where they overlap.
constexpr int gap(Span a, Span b) {
    return std::max(a.begin - b.end, b.begin - a.end);
}

/// The least span that covers both.
constexpr Span hull(Span a, Span b) {
    return {std::min(a.begin, b.begin), std::max(a.end, b.end)};
}

/// A rectangle of tiles.
using Box = std::array<Span, 2>;

/// A different number for each box in a labyrinth.
constexpr std::uint64_t number_of(const Box& box) {
    std::uint64_t number = 0;
    for (const Span span : box) {
        number = (number << 32U) + static_cast<std::uint32_t>(span.begin * 65'536 + span.end);
    }
    return number;
}

/// The box that covers `along` on `axis`, and `other` on the other one.
constexpr Box box_on(Axis axis, Span along, Span other) {
    return axis == east_west ? Box{along, other} : Box{other, along};
}

/// A thickness of rock on each axis.
using Clearance = std::array<int, 2>;

/// The least rock between two floors that leaves room to draw a wall's face and its cap.
constexpr Clearance wall_thickness{2, 3};

/// Whether rock of that thickness parts the boxes, on one axis or the other.
constexpr bool apart(const Box& a, const Box& b, Clearance rock = wall_thickness) {
    return gap(a[east_west], b[east_west]) >= rock[east_west] ||
           gap(a[north_south], b[north_south]) >= rock[north_south];
}

} // namespace asterion::layout
