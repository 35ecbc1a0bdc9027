#pragma once

#include "glow.hpp"
#include "shine.hpp"

namespace asterion::render {

/// Ticks over which a flame sinks before it goes out.
inline constexpr int dying_for = 40;

/// How fiercely a flame burns, up to 1: little while it is only a warning, and less as it dies.
float vigour_of(const World& world, const Flame& flame);

/// The light of the burning tiles.
class Firelight {
public:
    void kindle(const Frame& frame);
    Shine at(const Frame& frame, Tile tile) const;

private:
    Glow glow_;
};

} // namespace asterion::render
