#pragma once

#include "asterion/world/world.hpp"

#include <initializer_list>
#include <string_view>

namespace asterion::test {

using Picture = std::initializer_list<std::string_view>;

/// A labyrinth from rows in the symbols of a labyrinth file. Without a `>`, the goal is the first
/// walkable tile.
inline Labyrinth labyrinth_of(Picture rows) {
    // In the order of `Terrain`.
    constexpr std::string_view symbols = "#.~,:'OB*UAN";
    Labyrinth made;
    made.level.terrain = {static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())};
    std::optional<Tile> goal;
    made.level.terrain.each_tile([&](Tile tile) {
        const char symbol = rows.begin()[tile.y].at(static_cast<std::size_t>(tile.x));
        const std::size_t index = symbols.find(symbol);
        made.level.terrain[tile] =
            index < symbols.size() ? static_cast<Terrain>(index) : Terrain::floor;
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

inline World world_of(Picture rows, Temper temper = Temper::proud, Terms terms = {}) {
    return start_world(labyrinth_of(rows), terms, temper);
}

} // namespace asterion::test
