#pragma once

#include "box.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace asterion::layout {

/// The rock of one labyrinth, and the boxes claimed from it so far. Claims are filed by
/// neighbourhood, so a question costs the same however large the labyrinth is.
class SpaceClaims {
public:
    /// All claims must lie within `bounds`.
    explicit SpaceClaims(const Box& bounds);

    const Box& bounds() const { return bounds_; }

    void claim(const Box& box);

    /// Gives up every claim but those to `rooms`.
    void start_over(std::span<const Box> rooms);

    /// Whether `box` is in bounds and parted by `rock` from every claim that it is not meant to
    /// open into; `opens_into` lists those.
    bool has_room(const Box& box, Clearance rock = wall_thickness,
                  std::span<const Box> opens_into = {}) const;

    /// Changes with any claim that could bear on `has_room` for a box within `area`.
    std::uint64_t fingerprint(const Box& area) const;

private:
    struct Cell {
        std::vector<Box> claims;
        std::uint64_t fingerprint = 0;
    };

    Box cells_under(const Box& box, Clearance margin) const;

    Box bounds_;
    int columns_;
    std::vector<Cell> cells_;
};

} // namespace asterion::layout
