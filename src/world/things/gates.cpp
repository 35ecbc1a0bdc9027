#include "things.hpp"

namespace asterion {
namespace {

/// A longer row is several gates, so that no work on one is unbounded.
constexpr int gate_reach = 4;
constexpr Ticks between_batters = seconds(0.75);

} // namespace

Rect gate_at(const Level& level, Tile tile) {
    const auto reach = [&](Tile way) {
        int count = 0;
        while (count < gate_reach && level.at(tile + way * (count + 1)) == level.at(tile)) {
            ++count;
        }
        return count;
    };
    const Rect across{tile.x - reach({-1, 0}), tile.y, reach({-1, 0}) + 1 + reach({1, 0}), 1};
    const Rect along{tile.x, tile.y - reach({0, -1}), 1, reach({0, -1}) + 1 + reach({0, 1})};
    return along.h > across.w ? along : across;
}

bool change_gate(World& world, Tile tile, Terrain terrain, Events& events) {
    const Rect gate = gate_at(world.level, tile);
    bool blocked = false;
    each_tile_of(gate,
                 [&](Tile part) { blocked |= !is_walkable(terrain) && is_occupied(world, part); });
    if (blocked) return false;
    each_tile_of(gate, [&](Tile part) { change_terrain(world, part, terrain); });
    const EventKind opened =
        terrain == Terrain::gate ? EventKind::gate_raised : EventKind::gate_broke;
    events.add(is_walkable(terrain) ? opened : EventKind::gate_dropped, centre_of(gate.middle()));
    return true;
}

void batter_gate(World& world, Minotaur& him, Tile tile, Events& events) {
    if (him.battering++ % between_batters == 0)
        events.add(EventKind::gate_battered, centre_of(tile));
    if (him.battering < world.rules->things.gate_holds) return;
    him.battering = 0;
    change_gate(world, tile, Terrain::broken_gate, events);
}

} // namespace asterion
