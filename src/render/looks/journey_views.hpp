#pragma once

#include "asterion/world/queries.hpp"
#include "asterion/world/relics.hpp"
#include "render/base/pixel_space.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace asterion::render {

/// Calls `visit(tile)` for the goal, and for the second if there is one.
template <class Visit>
void each_goal(const Level& level, Visit visit) {
    visit(level.goal);
    if (level.second_goal) visit(*level.second_goal);
}

/// Calls `visit(tile, way)` for each stair that says where it leads.
template <class Visit>
void each_way(const World& world, Visit visit) {
    std::size_t index = 0;
    each_goal(world.level, [&](Tile stair) {
        if (index < world.terms.ways.size()) visit(stair, world.terms.ways[index++]);
    });
}

/// Calls `visit(from, to)` for each step of his way to the hero, while Ariadne's crown shows it.
template <class Visit>
void each_step_foretold(const World& world, Visit visit) {
    if (!holds(world, Relic::ariadnes_crown) || world.hero.exposed == 0 || !is_at_large(world))
        return;
    const Minotaur& him = *world.minotaur;
    Tile tile = tile_of(him.position);
    const auto follow = [&](const DistanceField& field) {
        while (const std::optional<Tile> next = field.next(tile)) {
            visit(tile, *next);
            tile = *next;
        }
    };
    const bool strays = him.detour || him.state == MinotaurState::retire;
    if (strays) follow(*world.derived.to_target);
    if (!state_traits[him.state].blind) follow(*world.derived.to_hero);
}

/// The floor beside a thing that is nearest to the hero. No way leads through the thing itself.
inline Tile doorstep_of(const World& world, Tile thing) {
    return thing + std::ranges::min(four_ways, {}, [&](Tile way) {
               return steps_from_hero(world, thing + way).value_or(std::numeric_limits<int>::max());
           });
}

/// The doorstep of the nearest altar that is yet to be seen, if it is as near as a cry carries and
/// he is not.
inline std::optional<Tile> beckoning_altar(const World& world) {
    if (!world.rules->switches.journey || (is_at_large(world) && world.minotaur->warning > 0))
        return std::nullopt;
    int least = world.rules->journey.cry_steps;
    std::optional<Tile> nearest_door;
    each_tile_of(square_round(tile_of(world.hero.position), least), [&](Tile tile) {
        if (world.level.at(tile) != Terrain::altar || world.visited.at(tile) != 0) return;
        const Tile door = doorstep_of(world, tile);
        const int steps = steps_from_hero(world, door).value_or(least);
        if (steps >= least) return;
        least = steps;
        nearest_door = door;
    });
    return nearest_door;
}

/// How far an omen lets the hero see, in tiles, if it shortens his sight at all.
inline std::optional<int> shortened_sight(const World& world) {
    const int radius = sight_radius_of(world);
    return radius < world.rules->hero.sight_radius ? std::optional(radius) : std::nullopt;
}

} // namespace asterion::render
