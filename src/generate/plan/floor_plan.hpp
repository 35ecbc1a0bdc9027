#pragma once

#include "asterion/core/random.hpp"
#include "asterion/world/level.hpp"
#include "asterion/world/rules.hpp"
#include "corridor.hpp"
#include "generate/character.hpp"

namespace asterion::layout {

/// The first two rooms of every plan.
constexpr int great_hall = 0;
constexpr int entrance = 1;

/// Where the floor is, before anything stands on it.
struct FloorPlan {
    std::vector<Box> rooms;
    /// The way from the entrance to the border that it lies against: up, left or right.
    Tile outward;
    std::vector<Link> links;
    std::vector<Corridor> corridors; ///< One for each link.
    int wide_per_cent = 0;           ///< Of corridors.
};

/// Places rooms and links them so that no link is a bridge. Gives nothing when this try came to a
/// dead end; another try with the same `random` will differ. Rooms of the `set` sizes follow the
/// entrance, as far as they fit.
std::optional<FloorPlan> draw_floor_plan(const tuning::Depth& depth, const Architecture& style,
                                         std::span<const Size> set, Random& random);

/// Whether a room is as its drawing has it, and takes nothing more.
inline bool is_drawn(const Room& room) {
    return !room.name.empty();
}

constexpr Rect rect_of(const Box& box) {
    const auto [x, y] = box;
    return {x.begin, y.begin, x.length(), y.length()};
}

/// Counts through 0..width-1 from the middle, to one side and the other in turn.
constexpr int outward_from_middle(int width, int turn) {
    return width / 2 + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
}

} // namespace asterion::layout
