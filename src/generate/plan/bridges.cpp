#include "bridges.hpp"

#include <numeric>

namespace asterion::layout {

Bridges::Bridges(int rooms, const std::vector<Edge>& tree)
    : parents_(rooms), depths_(rooms), islands_(rooms), tops_(rooms) {
    std::iota(tops_.begin(), tops_.end(), 0);
    std::vector<std::vector<int>> neighbours(rooms);
    for (const Edge& edge : tree) {
        neighbours[edge.a].push_back(edge.b);
        neighbours[edge.b].push_back(edge.a);
    }
    for (std::vector<int> pending{0}; !pending.empty();) {
        const int room = pending.back();
        pending.pop_back();
        for (const int child : neighbours[room]) {
            if (child == parents_[room]) continue;
            parents_[child] = room;
            depths_[child] = depths_[room] + 1;
            pending.push_back(child);
        }
    }
}

bool Bridges::would_remove(int a, int b, int count) {
    for (; count > 0; --count) {
        a = top_of(a);
        b = top_of(b);
        if (a == b) return false;
        if (depths_[a] < depths_[b]) std::swap(a, b);
        a = parents_[a];
    }
    return true;
}

void Bridges::add_loop(int a, int b) {
    for (a = top_of(a), b = top_of(b); a != b; a = top_of(a), b = top_of(b)) {
        if (depths_[a] < depths_[b]) std::swap(a, b);
        const int top = top_of(parents_[a]);
        islands_.unite(a, top);
        tops_[islands_.find(a)] = top;
    }
}

std::vector<Link> Bridges::remaining() {
    std::vector<Link> bridges;
    for (int room = 1; room < std::ssize(parents_); ++room) {
        if (top_of(room) == room) bridges.push_back({parents_[room], room, true});
    }
    return bridges;
}

} // namespace asterion::layout
