#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace asterion {

/// Joins vertices `a` and `b`. Edges order by (weight, a, b), so no tie is left to the library.
struct Edge {
    std::int64_t weight = 0;
    int a = 0;
    int b = 0;

    friend auto operator<=>(const Edge&, const Edge&) = default;
};

/// The minimum spanning forest over the vertices 0..vertices-1, lightest edge first.
/// It is one tree exactly when it has `vertices - 1` edges.
std::vector<Edge> kruskal(int vertices, std::vector<Edge> edges);

} // namespace asterion
