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

inline constexpr std::size_t stair_count = 2;

/// Where the stairs down to a depth lead. The first depth has one way, as has any under rules with
/// one stair. The functions above take the first.
std::vector<Way> ways_to(const Rules& rules, std::uint64_t seed, int depth);

/// The labyrinth at the end of any way, on offer or not.
Labyrinth generate_depth(const Rules& rules, std::uint64_t seed, int depth, Way way);
Labyrinth generate_depth(const Rules& rules, std::uint64_t seed, int depth, Way way, int width,
                         int height);

/// A room drawn as text in `assets/rooms/PLACE/NAME.txt`, and compiled in.
struct SetPiece {
    std::string name;
    Place place = Place::palace;
    Grid<Terrain> terrain;
};

/// All of them, in order of place and name. Throws `std::invalid_argument`, naming the file, if one
/// is malformed.
const std::vector<SetPiece>& set_pieces();

} // namespace asterion
