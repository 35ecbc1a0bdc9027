#include "asterion/core/kruskal.hpp"

#include "asterion/core/union_find.hpp"

#include <algorithm>

namespace asterion {

std::vector<Edge> kruskal(int vertices, std::vector<Edge> edges) {
    if (!std::is_sorted(edges.begin(), edges.end())) std::sort(edges.begin(), edges.end());
    UnionFind joined(vertices);
    std::vector<Edge> forest;
    for (const Edge& edge : edges) {
        if (joined.unite(edge.a, edge.b)) forest.push_back(edge);
    }
    return forest;
}

} // namespace asterion
