#pragma once

#include "asterion/world/world.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace asterion::test {

using Picture = std::initializer_list<std::string_view>;

/// A labyrinth from rows in the symbols of a labyrinth file. Without a `>`, the goal is the first
/// walkable tile.
inline Labyrinth labyrinth_of(Picture rows) {

    Labyrinth made;
    made.level.terrain = {static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())};
    std::optional<Tile> goal;
    made.level.terrain.each_tile([&](Tile tile) {
        const char symbol = rows.begin()[tile.y].at(static_cast<std::size_t>(tile.x));
        const auto* traits = std::ranges::find(terrain_traits, symbol, &TerrainTraits::symbol);
        made.level.terrain[tile] = traits != terrain_traits.end()
                                       ? static_cast<Terrain>(traits - terrain_traits.begin())
                                       : Terrain::floor;
        if (symbol == '>' || (!goal && made.level.walkable(tile))) goal = tile;
        if (symbol == '@') made.hero = tile;
        if (symbol == 'M') made.minotaur = tile;
        if (symbol == 'S') made.shades.push_back(tile);
        if (symbol == 'R') made.pickups.push_back({Material::rope, tile});
        if (symbol == '%') made.pickups.push_back({Material::scrap, tile});
        if (symbol == '^') made.traps.push_back(tile);
    });
    made.level.goal = goal.value_or(Tile{});
    return made;
}

/// Under the newest rules.
inline World new_world_of(Picture rows, Temper temper = Temper::proud, const Terms& terms = {}) {
    return start_world(rules_of(newest_rules), labyrinth_of(rows), terms, temper);
}

inline World world_of(Picture rows, Temper temper = Temper::proud, const Terms& terms = {}) {
    return start_world(labyrinth_of(rows), terms, temper);
}

} // namespace asterion::test
