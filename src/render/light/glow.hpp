#pragma once

#include "render/base/frame.hpp"

namespace asterion::render {

/// Light that creeps along the floor and round corners. It costs the same however many sources it
/// has, and nothing with none. A frame calls `begin`, then `add` for each source, then `spread`.
class Glow {
public:
    /// The farthest that a source reaches, in tiles.
    static constexpr int longest = 7;

    void begin(const Frame& frame);
    void add(Spot source, float reach);
    void spread(const Level& level);

    bool empty() const { return empty_; }
    /// From 1 at a source of the longest reach, to 0.
    float at(Tile tile) const { return empty_ ? 0 : fraction(left_.at(tile - first_) / longest); }

private:
    void sweep(const Level& level, int sign);

    Tile first_;
    Grid<float> left_; ///< How much farther the light can go from each tile.
    bool empty_ = true;
};

} // namespace asterion::render
