#pragma once

#include "asterion/core/kruskal.hpp"
#include "asterion/core/union_find.hpp"
#include "asterion/world/level.hpp"

namespace asterion::layout {

/// Tracks which edges of a spanning tree are still bridges while loops are added to it. An edge
/// stops being one when it lies on the tree's path between the ends of some loop.
class Bridges {
public:
    Bridges(int rooms, const std::vector<Edge>& tree);

    /// Whether a link from `a` to `b` would do away with at least `count` bridges.
    bool would_remove(int a, int b, int count);

    void add_loop(int a, int b);

    std::vector<Link> remaining();

private:
    /// Of the rooms that reach `room` without crossing a bridge, the one nearest the tree's root.
    int top_of(int room) { return tops_[islands_.find(room)]; }

    std::vector<int> parents_;
    std::vector<int> depths_;
    UnionFind islands_;
    std::vector<int> tops_;
};

} // namespace asterion::layout
