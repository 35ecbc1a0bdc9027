#pragma once

#include "asterion/world/level.hpp"
#include "asterion/world/rules.hpp"

namespace asterion {

inline constexpr int least_generated_width = 32;
inline constexpr int least_generated_height = 24;
inline constexpr int largest_generated_side = 1024;

/// The labyrinth of a seed at depth 1 to 3. The same everywhere, and proven playable.
Labyrinth generate_depth(std::uint64_t seed, int depth);

/// The same at another size, with counts in proportion to the area. Throws
/// `std::invalid_argument`, with a message for the user, if the size is too small, too large or too
/// narrow.
Labyrinth generate_depth(std::uint64_t seed, int depth, int width, int height);

/// The one large labyrinth of Flight.
Labyrinth generate_flight(std::uint64_t seed);

/// The same three under any rules, where those are under rules 1.
Labyrinth generate_depth(const Rules& rules, std::uint64_t seed, int depth);
Labyrinth generate_depth(const Rules& rules, std::uint64_t seed, int depth, int width, int height);
Labyrinth generate_flight(const Rules& rules, std::uint64_t seed);

} // namespace asterion
