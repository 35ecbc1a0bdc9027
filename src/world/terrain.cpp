#include "overlap.hpp"
#include "step_parts.hpp"

#include <algorithm>

namespace asterion {
namespace {

void update_derived(World& world, Tile tile, Terrain before) {
    Derived& derived = world.derived;
    const Terrain terrain = world.level.at(tile);
    if (is_passable(terrain) != is_passable(before)) {
        // It spans the whole map, and a burning hedge opens tile after tile.
        is_passable(terrain) ? derived.to_goal.mend(tile) : derived.to_goal.close(tile);
        for (CachedField* field : {&derived.to_hero, &derived.to_target, &derived.scratch}) {
            is_passable(terrain) ? field->open(tile) : field->close(tile);
        }
        derived.thread.clear();
    }
    if (is_clear(terrain) != is_clear(before)) {
        derived.clear[tile] = is_clear(terrain) ? 1 : 0;
        derived.viewed_from.reset();
    }
    follow_hero(world);
    lay_thread(world);
}

} // namespace

bool is_occupied(const World& world, Tile tile) {
    const auto covers = [tile](Position at, Length radius) { return overlaps(tile, at, radius); };
    const Rules& rules = *world.rules;
    return world.level.is_goal(tile) || covers(world.hero.position, rules.hero.radius) ||
           (world.minotaur && covers(world.minotaur->position, rules.minotaur.radius)) ||
           std::ranges::any_of(
               world.shades,
               [&](const Shade& shade) { return covers(shade.position, rules.shade.radius); }) ||
           std::ranges::any_of(
               world.devices,
               [&](const Device& device) { return tile_of(device.position) == tile; }) ||
           std::ranges::count(world.pickups, tile, &Pickup::tile) > 0;
}

bool change_terrain(World& world, Tile tile, Terrain terrain, Ticks lasts, Terrain then) {
    if (!world.level.terrain.contains(tile)) return false;
    const Terrain before = world.level.at(tile);
    if (is_walkable(before) && !is_walkable(terrain) && is_occupied(world, tile)) return false;

    world.level.terrain[tile] = terrain;
    std::erase_if(world.tile_states, [tile](const TileState& state) { return state.tile == tile; });
    if (lasts > 0) world.tile_states.push_back({tile, lasts, then});
    update_derived(world, tile, before);
    return true;
}

void age_tiles(World& world) {
    for (std::size_t i = 0; i < world.tile_states.size();) {
        TileState& state = world.tile_states[i];
        count_down(state.left);
        // A change takes the state off the list.
        if (state.left > 0 || !change_terrain(world, state.tile, state.becomes)) ++i;
    }
}

} // namespace asterion
