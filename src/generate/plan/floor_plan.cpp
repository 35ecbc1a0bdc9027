#include "floor_plan.hpp"

#include "links.hpp"

namespace asterion::layout {
namespace {

/// Rooms are first thrown far apart, which covers the labyrinth evenly. The closer spacings only
/// fill the holes that are left.
constexpr std::array<Clearance, 3> spacings{{{7, 6}, {5, 5}, {4, 4}}};
constexpr int throws_per_room = 32;
constexpr int throws_per_size = 24;

Box bounds_of(const tuning::Depth& depth) {
    // The north wall shows its face, and so needs more rock than the others.
    return {{{2, depth.width - 2}, {3, depth.height - 2}}};
}

Size random_size(const Architecture& style, Random& random) {
    const int width = random.between(style.smallest.width, style.largest.width);
    return {width, random.between(style.smallest.height, style.largest.height)};
}

Box random_box(Size size, const Box& within, Random& random) {
    const int x = random.between(within[east_west].begin, within[east_west].end - size.width);
    const int y = random.between(within[north_south].begin, within[north_south].end - size.height);
    return {{{x, x + size.width}, {y, y + size.height}}};
}

/// A room against the border, and never in the lowest third.
Box random_entrance(const Architecture& style, const Box& bounds, Tile outward, Random& random) {
    const Size size = random_size(style, random);
    auto [x, y] = bounds;
    y.end = y.begin + std::max(y.length() * 2 / 3, size.height);
    if (outward.x < 0) x.end = x.begin + size.width;
    if (outward.x > 0) x.begin = x.end - size.width;
    if (outward.y < 0) y.end = y.begin + size.height;
    return random_box(size, {x, y}, random);
}

Tile random_outward(const tuning::Depth& depth, Random& random) {
    // From the top of a very wide labyrinth no goal may be far enough.
    const bool top_allowed = depth.width <= 2 * depth.height;
    constexpr std::array<Tile, 3> ways{{{-1, 0}, {1, 0}, {0, -1}}};
    return ways[random.below(top_allowed ? 3 : 2)];
}

/// Adds up to `count` rooms within an area; fewer if no more seem to fit.
void scatter_rooms(const Architecture& style, std::vector<Box>& rooms, SpaceClaims& claims,
                   const Box& area, int count, Random& random) {
    const auto wanted = std::ssize(rooms) + count;
    for (const Clearance spacing : spacings) {
        Size size{};
        for (int i = 0; i < (count + 1) * throws_per_room && std::ssize(rooms) < wanted; ++i) {
            // A size is kept for some throws, or small rooms would take every place.
            if (i % throws_per_size == 0) size = random_size(style, random);
            const Box room = random_box(size, area, random);
            if (!claims.has_room(room, spacing)) continue;
            claims.claim(room);
            rooms.push_back(room);
            size = random_size(style, random);
        }
    }
}

void place_room(Size size, std::vector<Box>& rooms, SpaceClaims& claims, Random& random) {
    for (int i = 0; i < throws_per_room; ++i) {
        const Box room = random_box(size, claims.bounds(), random);
        if (!claims.has_room(room, spacings.front())) continue;
        claims.claim(room);
        rooms.push_back(room);
        return;
    }
}

/// Two rooms and a margin round them that any room fits in.
Box surroundings(const Architecture& style, const Box& a, const Box& b, const Box& bounds) {
    Box area;
    for (const Axis axis : {east_west, north_south}) {
        const Span both = hull(a[axis], b[axis]);
        area[axis] = {std::max(both.begin - style.largest.width, bounds[axis].begin),
                      std::min(both.end + style.largest.width, bounds[axis].end)};
    }
    return area;
}

/// Takes out one room of each faulty link, and throws new ones nearby if too few are left.
/// False if that would cost the hall or the entrance. Else the claims are left with just the rooms.
bool repair(const Architecture& style, std::vector<Box>& rooms, SpaceClaims& claims,
            const std::vector<Link>& faults, const tuning::Depth& depth, Random& random) {
    const Box bounds = bounds_of(depth);
    const std::vector<Box> before = rooms;
    for (const Link& fault : faults) {
        // The later room was squeezed in more tightly, and is the likelier cause.
        const int room = std::max(fault.a, fault.b);
        if (room <= entrance) return false;
        rooms[room] = {};
    }
    std::erase(rooms, Box{});
    claims.start_over(rooms);
    for (const Link& fault : faults) {
        const int missing = depth.min_rooms - static_cast<int>(rooms.size());
        if (missing <= 0) return true;
        const Box area = surroundings(style, before[fault.a], before[fault.b], bounds);
        scatter_rooms(style, rooms, claims, area, std::min(missing, 2), random);
    }
    scatter_rooms(style, rooms, claims, bounds, depth.min_rooms - static_cast<int>(rooms.size()),
                  random);
    return true;
}

} // namespace

std::optional<FloorPlan> draw_floor_plan(const tuning::Depth& depth, const Architecture& style,
                                         std::span<const Size> set, Random& random) {
    const Box bounds = bounds_of(depth);
    FloorPlan plan{.wide_per_cent = style.wide_per_cent};
    plan.rooms.push_back(random_box(style.hall, bounds, random));
    plan.outward = random_outward(depth, random);
    plan.rooms.push_back(random_entrance(style, bounds, plan.outward, random));
    if (!apart(plan.rooms[great_hall], plan.rooms[entrance], spacings.back())) return std::nullopt;

    SpaceClaims claims(bounds);
    claims.start_over(plan.rooms);
    for (const Size size : set) {
        place_room(size, plan.rooms, claims, random);
    }
    const int wanted = random.between(depth.min_rooms, depth.max_rooms);
    scatter_rooms(style, plan.rooms, claims, bounds, wanted - static_cast<int>(plan.rooms.size()),
                  random);

    // Among thousands of rooms some link always fails, so starting afresh would never end.
    // Mending only the faults leaves far fewer each round.
    const int most_repairs = std::min(depth.min_rooms / 2, 60);
    Linker linker;
    for (int round = 0; round <= most_repairs && std::ssize(plan.rooms) >= depth.min_rooms;
         ++round) {
        const std::vector<Link> faults = linker.link_rooms(plan, claims);
        if (faults.empty()) return plan;
        if (!repair(style, plan.rooms, claims, faults, depth, random)) break;
    }
    return std::nullopt;
}

} // namespace asterion::layout
