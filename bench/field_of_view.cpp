#include "asterion/core/field_of_view.hpp"
#include "suite.hpp"

#include <libtcod/fov.h>

namespace asterion::bench {
namespace {

constexpr int radius = 10;
constexpr int origin_count = 256;

void measure_our_view(benchmark::State& state, const Map& map) {
    const Mask clear = mask_of(map.terrain, is_clear);
    const std::vector<Tile> origins = sample_tiles(map, origin_count);
    FieldOfView view;
    while (state.KeepRunningBatch(std::ssize(origins))) {
        for (const Tile origin : origins) {
            view.cast(clear, origin, radius);
            benchmark::DoNotOptimize(view.sees(origin));
        }
    }
}

/// libtcod clears its whole map for each view, so it gets windows of just the view's size, cut out
/// beforehand. Ours cuts its own window while the clock runs.
void measure_tcod_view(benchmark::State& state, const Map& map) {
    const Mask window(2 * radius + 1, 2 * radius + 1);
    std::vector<tcod::MapPtr_> windows;
    for (const Tile origin : sample_tiles(map, origin_count)) {
        TCOD_Map* const cut =
            windows.emplace_back(TCOD_map_new(window.width(), window.height())).get();
        window.each_tile([&](Tile tile) {
            const bool clear = is_clear(map.terrain.at(origin + tile - Tile{radius, radius}));
            TCOD_map_set_properties(cut, tile.x, tile.y, clear, clear);
        });
    }
    while (state.KeepRunningBatch(std::ssize(windows))) {
        for (const tcod::MapPtr_& cut : windows) {
            benchmark::DoNotOptimize(TCOD_map_compute_fov(cut.get(), radius, radius, radius, true,
                                                          FOV_SYMMETRIC_SHADOWCAST));
        }
    }
}

} // namespace

void add_fields_of_view(const Map& map) {
    add("view/ours/" + map.name, [&](auto& state) { measure_our_view(state, map); });
    add("view/libtcod/" + map.name, [&](auto& state) { measure_tcod_view(state, map); });
}

} // namespace asterion::bench
