#include "bridges.hpp"
#include "floor_plan.hpp"

#include <iterator>

namespace asterion::layout {
namespace {

/// Rooms whose centres are further apart than this are never joined by a loop.
constexpr int loop_reach = 34;

/// Links are tried shortest first, but one that does away with a single bridge waits: a later
/// loop will often take that bridge in anyway.
struct LoopRound {
    int least_bridges;
    int reach;
};
constexpr std::array<LoopRound, 4> loop_rounds{{{2, 19}, {2, 23}, {1, 23}, {1, loop_reach}}};

/// Weights are squares of doubled distances: exact, and in the same order as the distances.
constexpr std::int64_t weight_of(std::int64_t tiles) {
    return 4 * tiles * tiles;
}

/// Every pair of rooms whose centres are at most `reach` tiles apart, lightest first.
std::vector<Edge> pairs_within(const std::vector<Box>& rooms, int reach) {
    struct Centre {
        int x;
        int y;
        int room;
    };
    std::vector<Centre> centres;
    centres.reserve(rooms.size());
    for (const auto& [x, y] : rooms) {
        centres.push_back({x.twice_middle(), y.twice_middle(), static_cast<int>(centres.size())});
    }
    std::ranges::sort(centres, {}, &Centre::x);
    std::vector<Edge> pairs;
    for (auto a = centres.begin(); a != centres.end(); ++a) {
        for (auto b = a + 1; b != centres.end() && b->x - a->x <= 2 * reach; ++b) {
            const Vec apart_by{b->x - a->x, b->y - a->y};
            const std::int64_t weight = dot(apart_by, apart_by);
            if (weight > weight_of(reach)) continue;
            pairs.push_back({weight, std::min(a->room, b->room), std::max(a->room, b->room)});
        }
    }
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

/// If the pairs up to some length span the rooms, Kruskal would never have looked at a longer one.
/// So this is the minimum tree of all pairs, without listing them all.
std::vector<Edge> minimum_tree(const std::vector<Box>& rooms, const std::vector<Edge>& near_pairs) {
    const auto count = static_cast<int>(rooms.size());
    std::vector<Edge> tree = kruskal(count, near_pairs);
    for (int reach = 2 * loop_reach; std::ssize(tree) < count - 1; reach *= 2) {
        tree = kruskal(count, pairs_within(rooms, reach));
    }
    return tree;
}

bool dig_link(FloorPlan& plan, SpaceClaims& claims, const Link& link) {
    const Box& from = plan.rooms[link.a];
    const Box& to = plan.rooms[link.b];
    // Drawn from the place, so that mending one part of a plan leaves the rest as it was.
    Random place = Random::stream(from[east_west].begin + 1024 * from[north_south].begin,
                                  to[east_west].begin + 1024 * to[north_south].begin);
    std::optional<Corridor> corridor =
        dig_corridor(claims, from, to, place.chance(plan.wide_per_cent) ? 3 : 2);
    if (!corridor) return false;
    plan.links.push_back(link);
    plan.corridors.push_back(std::move(*corridor));
    return true;
}

std::vector<Link> dig_loops(FloorPlan& plan, SpaceClaims& claims, const std::vector<Edge>& tree,
                            const std::vector<Edge>& near_pairs) {
    Bridges bridges(static_cast<int>(plan.rooms.size()), tree);
    std::vector<Edge> untried;
    std::set_difference(near_pairs.begin(), near_pairs.end(), tree.begin(), tree.end(),
                        std::back_inserter(untried));
    for (const LoopRound& round : loop_rounds) {
        std::vector<Edge> later;
        for (const Edge& pair : untried) {
            if (pair.weight > weight_of(round.reach) ||
                !bridges.would_remove(pair.a, pair.b, round.least_bridges)) {
                later.push_back(pair);
            } else if (dig_link(plan, claims, {pair.a, pair.b, false})) {
                bridges.add_loop(pair.a, pair.b);
            }
        }
        untried = std::move(later);
    }
    return bridges.remaining();
}

} // namespace

std::vector<Link> link_rooms(FloorPlan& plan, SpaceClaims& claims) {
    plan.links.clear();
    plan.corridors.clear();
    const std::vector<Edge> near_pairs = pairs_within(plan.rooms, loop_reach);
    const std::vector<Edge> tree = minimum_tree(plan.rooms, near_pairs);
    std::vector<Link> faults;
    for (const Edge& edge : tree) {
        const Link link{edge.a, edge.b, true};
        if (!dig_link(plan, claims, link)) faults.push_back(link);
    }
    if (faults.empty()) faults = dig_loops(plan, claims, tree, near_pairs);
    if (!faults.empty()) return faults;
    for (Corridor& corridor : plan.corridors) {
        deepen_niches(claims, corridor);
    }
    return {};
}

} // namespace asterion::layout
