#include "links.hpp"

#include "bridges.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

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

/// Every pair of rooms whose centres are at most `reach` tiles apart, lightest first, but for pairs
/// among the first `known` rooms.
std::vector<Edge> pairs_within(const std::vector<Box>& rooms, int reach, int known = 0) {
    // Rooms are filed in squares as wide as the reach, so each need look in only nine. A square
    // names its latest room, and each room the one before it.
    constexpr int none = -1;
    int side = 0;
    for (const auto& [x, y] : rooms) {
        side = std::max({side, x.end, y.end});
    }
    Grid<int> latest(side / reach + 1, side / reach + 1, none);
    std::vector<int> before(rooms.size());
    const auto twice_centre = [&](int room) {
        return Vec{rooms[room][east_west].twice_middle(), rooms[room][north_south].twice_middle()};
    };
    std::vector<Edge> pairs;
    for (int room = 0; room < std::ssize(rooms); ++room) {
        const Vec at = twice_centre(room);
        const Tile own{at.x / (2 * reach), at.y / (2 * reach)};
        const auto pair_up = [&](Tile square) {
            for (int other = latest.at(square, none); other != none; other = before[other]) {
                const Vec apart_by = at - twice_centre(other);
                const std::int64_t weight = dot(apart_by, apart_by);
                if (weight <= weight_of(reach)) pairs.push_back({weight, other, room});
            }
        };
        if (room >= known) each_tile_of({own.x - 1, own.y - 1, 3, 3}, pair_up);
        before[room] = std::exchange(latest[own], room);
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

} // namespace

void Linker::update_pairs(const std::vector<Box>& rooms) {
    // The rooms that are left keep their order, and so do their pairs.
    constexpr int gone = -1;
    std::vector<int> numbers;
    numbers.reserve(rooms_.size());
    int kept = 0;
    for (const Box& room : rooms_) {
        numbers.push_back(kept < std::ssize(rooms) && rooms[kept] == room ? kept++ : gone);
    }
    for (Edge& pair : near_pairs_) {
        pair = {pair.weight, numbers[pair.a], numbers[pair.b]};
    }
    std::erase_if(near_pairs_, [](const Edge& pair) { return pair.a == gone || pair.b == gone; });

    const std::vector<Edge> added = pairs_within(rooms, loop_reach, kept);
    const auto middle = near_pairs_.insert(near_pairs_.end(), added.begin(), added.end());
    std::inplace_merge(near_pairs_.begin(), middle, near_pairs_.end());
    rooms_ = rooms;
}

bool Linker::dig_link(FloorPlan& plan, SpaceClaims& claims, const Link& link) {
    const Box& from = plan.rooms[link.a];
    const Box& to = plan.rooms[link.b];
    const std::uint64_t start = from[east_west].begin + 1024 * from[north_south].begin;
    const std::uint64_t end = to[east_west].begin + 1024 * to[north_south].begin;
    const auto [entry, is_new] = surveys_.try_emplace((start << 32U) + end);
    auto& [survey, fingerprint] = entry->second;
    if (is_new || fingerprint != claims.fingerprint(survey.area)) {
        // Drawn from the place, so that mending one part of a plan leaves the rest as it was.
        const bool wide = Random::stream(start, end).chance(plan.wide_per_cent);
        survey = survey_corridor(claims, from, to, wide ? 3 : 2);
        fingerprint = claims.fingerprint(survey.area);
    }
    if (!survey.corridor) return false;
    claim_corridor(claims, *survey.corridor);
    plan.links.push_back(link);
    dug_.push_back(&*survey.corridor);
    return true;
}

std::vector<Link> Linker::dig_loops(FloorPlan& plan, SpaceClaims& claims,
                                    const std::vector<Edge>& tree) {
    Bridges bridges(static_cast<int>(plan.rooms.size()), tree);
    std::vector<Edge> untried;
    std::set_difference(near_pairs_.begin(), near_pairs_.end(), tree.begin(), tree.end(),
                        std::back_inserter(untried));
    for (const LoopRound& round : loop_rounds) {
        std::size_t later = 0;
        for (const Edge pair : untried) {
            if (pair.weight > weight_of(round.reach) ||
                !bridges.would_remove(pair.a, pair.b, round.least_bridges)) {
                untried[later++] = pair;
            } else if (dig_link(plan, claims, {pair.a, pair.b, false})) {
                bridges.add_loop(pair.a, pair.b);
            }
        }
        untried.resize(later);
    }
    return bridges.remaining();
}

std::vector<Link> Linker::link_rooms(FloorPlan& plan, SpaceClaims& claims) {
    plan.links.clear();
    dug_.clear();
    if (surveys_.empty()) surveys_.reserve(2 * plan.rooms.size());
    update_pairs(plan.rooms);
    const std::vector<Edge> tree = minimum_tree(plan.rooms, near_pairs_);
    std::vector<Link> faults;
    for (const Edge& edge : tree) {
        const Link link{edge.a, edge.b, true};
        if (!dig_link(plan, claims, link)) faults.push_back(link);
    }
    if (faults.empty()) faults = dig_loops(plan, claims, tree);
    if (!faults.empty()) return faults;
    plan.corridors.reserve(dug_.size());
    for (Corridor* corridor : dug_) {
        deepen_niches(claims, plan.corridors.emplace_back(std::move(*corridor)));
    }
    return {};
}

} // namespace asterion::layout
