#include "asterion/core/distance_field.hpp"
#include "suite.hpp"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <algorithm>
#include <cmath>

namespace asterion::bench {
namespace {

/// A small map needs more goals, or the branch predictor learns all their floods by heart.
int goal_count(const Mask& map) {
    return std::clamp(1'000'000 / (map.width() * map.height()), 4, 256);
}

/// libtcod's Dijkstra with no diagonals, behind the interface of our field.
class TcodField {
public:
    explicit TcodField(const Mask& walkable)
        : map_(TCOD_map_new(walkable.width(), walkable.height())) {
        walkable.each_tile([&](Tile tile) {
            TCOD_map_set_properties(map_.get(), tile.x, tile.y, true, walkable[tile] != 0);
        });
        dijkstra_.reset(TCOD_dijkstra_new(map_.get(), 0));
    }

    void flood(Tile goal) { TCOD_dijkstra_compute(dijkstra_.get(), goal.x, goal.y); }

    int at(Tile tile) const {
        // Unreached is -1.
        return static_cast<int>(
                   std::lround(TCOD_dijkstra_get_distance(dijkstra_.get(), tile.x, tile.y))) +
               1;
    }

private:
    tcod::MapPtr_ map_;
    std::unique_ptr<TCOD_Dijkstra, void (*)(TCOD_Dijkstra*)> dijkstra_{nullptr,
                                                                       TCOD_dijkstra_delete};
};

/// Boost Graph's breadth-first search, given every help: a prebuilt CSR graph of the walkable
/// tiles alone, 32-bit indices, and its maps allocated once.
class BoostField {
public:
    explicit BoostField(const Mask& walkable)
        : vertices_(walkable.width(), walkable.height(), none) {
        Vertex count = 0;
        walkable.each_tile([&](Tile tile) {
            if (walkable[tile] != 0) vertices_[tile] = count++;
        });
        std::vector<std::pair<Vertex, Vertex>> edges;
        walkable.each_tile([&](Tile tile) {
            for (const Tile way : four_ways) {
                if (walkable[tile] == 0 || walkable.at(tile + way) == 0) continue;
                edges.emplace_back(vertices_[tile], vertices_[tile + way]);
            }
        });
        graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), count);
        values_.resize(count);
        colours_.resize(count);
    }

    void flood(Tile goal) {
        std::ranges::fill(values_, 0);
        values_[vertices_[goal]] = 1;
        const auto record = boost::record_distances(values_.data(), boost::on_tree_edge());
        boost::breadth_first_search(
            graph_, vertices_[goal],
            boost::visitor(boost::make_bfs_visitor(record)).color_map(colours_.data()));
    }

    int at(Tile tile) const { return vertices_[tile] == none ? 0 : values_[vertices_[tile]]; }

private:
    using Vertex = std::uint32_t;
    using Graph =
        boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                           boost::no_property, Vertex, Vertex>;
    static constexpr Vertex none = ~Vertex{0};

    Grid<Vertex> vertices_;
    Graph graph_;
    std::vector<int> values_;
    std::vector<boost::default_color_type> colours_;
};

template <class Field>
void measure_floods(benchmark::State& state, const Map& map) {
    const Mask walkable = mask_of(map.terrain, is_walkable);
    const std::vector<Tile> goals = sample_tiles(map, goal_count(walkable));
    Field field(walkable);
    while (state.KeepRunningBatch(std::ssize(goals))) {
        for (const Tile goal : goals) {
            field.flood(goal);
            benchmark::DoNotOptimize(field.at(goal));
        }
    }

    DistanceField ours(walkable);
    ours.flood(goals.back());
    bool equal = true;
    walkable.each_tile([&](Tile tile) { equal = equal && field.at(tile) == ours.at(tile); });
    if (!equal) state.SkipWithError("the values differ from ours");
    state.counters["reached"] = ours.reached_count();
}

} // namespace

void add_distance_fields(const Map& map) {
    add("field/ours/" + map.name, [&](auto& state) { measure_floods<DistanceField>(state, map); });
    add("field/libtcod/" + map.name, [&](auto& state) { measure_floods<TcodField>(state, map); });
    add("field/boost/" + map.name, [&](auto& state) { measure_floods<BoostField>(state, map); });
}

} // namespace asterion::bench
