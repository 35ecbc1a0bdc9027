#pragma once

#include "asterion/core/geometry.hpp"

#include <cassert>
#include <cstddef>
#include <span>
#include <vector>

namespace asterion {

/// One value for each tile of a rectangle, stored row by row.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, T fill = T{})
        : width_(width), height_(height),
          cells_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), fill) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    [[nodiscard]] bool contains(Tile tile) const {
        return tile.x >= 0 && tile.x < width_ && tile.y >= 0 && tile.y < height_;
    }

    /// The tile must be inside the grid.
    T& operator[](Tile tile) { return cells_[index_of(tile)]; }
    const T& operator[](Tile tile) const { return cells_[index_of(tile)]; }

    /// The value at any tile: `outside` beyond the edge.
    [[nodiscard]] T at(Tile tile, T outside = T{}) const {
        return contains(tile) ? (*this)[tile] : outside;
    }

    [[nodiscard]] std::span<T> cells() { return cells_; }
    [[nodiscard]] std::span<const T> cells() const { return cells_; }

    /// Calls `visit(tile)` for every tile, in reading order.
    template <class Visit>
    void each_tile(Visit visit) const {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                visit(Tile{x, y});
            }
        }
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    [[nodiscard]] std::size_t index_of(Tile tile) const {
        assert(contains(tile));
        return static_cast<std::size_t>(tile.y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(tile.x);
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<T> cells_;
};

/// A yes (1) or no (0) for each tile.
using Mask = Grid<std::uint8_t>;

} // namespace asterion
