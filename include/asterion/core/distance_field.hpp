#pragma once

#include "asterion/core/grid.hpp"

#include <limits>
#include <optional>
#include <vector>

namespace asterion {

/// Walking distance to one goal, breadth-first over four neighbours. The goal is 1, each step adds
/// 1, and 0 means blocked or unreached.
///
/// A field is made once for a labyrinth and flooded many times. A flood allocates nothing, and
/// costs only the tiles that it and the flood before it reached.
class DistanceField {
public:
    static constexpr int unlimited = std::numeric_limits<int>::max();

    DistanceField() = default;
    explicit DistanceField(const Mask& walkable);

    /// Measures from `goal`, giving no tile a value above `limit`. A goal that is blocked or
    /// beyond the edge reaches nothing.
    void flood(Tile goal, int limit = unlimited);

    /// Floods only until `last` has its value, and returns the limit that gives the same field.
    int flood_as_far_as(Tile goal, Tile last);

    /// Makes a tile walkable from the next flood on.
    void open(Tile tile);

    /// Opens a tile, and corrects a flood that had no limit at the cost of the values that change;
    /// `reached` is then in no order. False if it takes a new flood, as when the tile lets into
    /// ground that was cut off.
    [[nodiscard]] bool open_and_mend(Tile tile);

    /// Blocks a tile. The last flood is forgotten.
    void close(Tile tile);

    /// The value at any tile; 0 beyond the edge.
    [[nodiscard]] int at(Tile tile) const {
        if (!contains(tile)) return 0;
        const std::uint32_t cell = cell_of(tile);
        return unreached_[cell] != 0 ? 0 : values_[cell];
    }

    /// The first of `four_ways` that is exactly 1 lower; nothing at the goal or off the field.
    [[nodiscard]] std::optional<Tile> next(Tile from) const;

    /// From `from` to the goal, both included; empty if there is no path.
    [[nodiscard]] std::vector<Tile> path(Tile from) const;

    /// How many tiles the last flood reached, and each of them in order of rising value.
    [[nodiscard]] int reached_count() const { return reached_; }
    [[nodiscard]] Tile reached(int index) const;

private:
    [[nodiscard]] bool contains(Tile tile) const {
        return tile.x >= 0 && tile.x < width_ && tile.y >= 0 && tile.y < height_;
    }
    /// A border of blocked cells surrounds the tiles, so a flood never checks for the edge.
    [[nodiscard]] std::uint32_t cell_of(Tile tile) const {
        return static_cast<std::uint32_t>((tile.y + 1) * (width_ + 2) + tile.x + 1);
    }
    [[nodiscard]] bool is_open(Tile tile) const {
        return contains(tile) && walkable_[cell_of(tile)] != 0;
    }
    void forget_last_flood();
    /// Returns the value at which it stopped short, or else `limit`.
    int spread(Tile goal, int limit, std::optional<Tile> last);

    int width_ = 0;
    int height_ = 0;
    int reached_ = 0;
    std::vector<std::uint8_t> walkable_;
    /// 1 where a cell is walkable and the flood has not come to it. Its value there is stale.
    std::vector<std::uint8_t> unreached_;
    std::vector<std::int32_t> values_;
    std::vector<std::uint32_t> queue_;
};

} // namespace asterion
