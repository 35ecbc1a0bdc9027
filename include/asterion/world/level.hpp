#pragma once

#include "asterion/core/grid.hpp"
#include "asterion/core/table.hpp"

#include <optional>
#include <string>
#include <vector>

namespace asterion {

/// Rock comes first, so that it is what `Grid::at` gives beyond the edge.
enum class Terrain : std::uint8_t {
    rock,
    floor,
    water,  ///< Loud underfoot.
    bones,  ///< Loud underfoot.
    rubble, ///< What a fallen column leaves.
    shards, ///< What a broken amphora leaves.
    column, ///< Falls to a charge, and takes a deadfall.
    stone,
    brazier,
    amphora,
    altar,
    anvil,
};
constexpr auto names_of(Terrain /*tag*/) {
    return names("rock", "floor", "water", "bones", "rubble", "shards", "column", "stone",
                 "brazier", "amphora", "altar", "anvil");
}

/// What a step lands on, which decides how it sounds and what it kicks up.
enum class Footing : std::uint8_t { stone, water, bones };

constexpr auto names_of(Footing /*tag*/) {
    return names("stone", "water", "bones");
}

/// What a kind of ground is, to everything that meets it.
struct TerrainTraits {
    char symbol = '#'; ///< In labyrinth files and saves.
    bool walkable = false;
    bool clear = true; ///< Light and sight pass.
    Footing footing = Footing::stone;
    bool loud = false;
    bool lamp = false; ///< Whoever stands by it is seen from farther off.
    /// It breaks to a hand, may hold materials, and does not stop a charge.
    bool brittle = false;
    std::optional<Terrain> broken; ///< What is left of it, if a hand or a charge can break it.
    int since = 1;                 ///< The first version of the rules that has it.
};

inline constexpr Table<Terrain, TerrainTraits> terrain_traits{{
    {Terrain::rock, {.symbol = '#', .clear = false}},
    {Terrain::floor, {.symbol = '.', .walkable = true}},
    {Terrain::water, {.symbol = '~', .walkable = true, .footing = Footing::water, .loud = true}},
    {Terrain::bones, {.symbol = ',', .walkable = true, .footing = Footing::bones, .loud = true}},
    {Terrain::rubble, {.symbol = ':', .walkable = true}},
    {Terrain::shards, {.symbol = '\'', .walkable = true}},
    {Terrain::column, {.symbol = 'O', .broken = Terrain::rubble}},
    {Terrain::stone, {.symbol = 'B'}},
    {Terrain::brazier, {.symbol = '*', .lamp = true}},
    {Terrain::amphora, {.symbol = 'U', .brittle = true, .broken = Terrain::shards}},
    {Terrain::altar, {.symbol = 'A'}},
    {Terrain::anvil, {.symbol = 'N'}},
}};

constexpr bool is_walkable(Terrain terrain) {
    return terrain_traits[terrain].walkable;
}

constexpr bool is_clear(Terrain terrain) {
    return terrain_traits[terrain].clear;
}

constexpr bool is_loud(Terrain terrain) {
    return terrain_traits[terrain].loud;
}

enum class Place : std::uint8_t { palace, cisterns, lair };
constexpr auto names_of(Place /*tag*/) {
    return names("palace", "cisterns", "lair");
}

enum class RoomKind : std::uint8_t {
    plain,
    great_hall,
    pillared_hall,
    storeroom,
    shrine,
    round_court,
    pool,
    collapsed,
    forge,
    ossuary,
};
constexpr auto names_of(RoomKind /*tag*/) {
    return names("plain", "great_hall", "pillared_hall", "storeroom", "shrine", "round_court",
                 "pool", "collapsed", "forge", "ossuary");
}

struct Room {
    Rect area;
    RoomKind kind = RoomKind::plain;
};

/// A corridor between two rooms, given by their indices.
struct Link {
    std::int32_t a = 0;
    std::int32_t b = 0;
    bool tree = false; ///< One of Kruskal's edges, rather than a loop added afterwards.
};

/// The ground of one depth.
struct Level {
    Grid<Terrain> terrain;
    Tile goal;
    Place place = Place::palace;
    std::vector<Room> rooms; ///< Empty in a hand-made labyrinth.
    std::vector<Link> links; ///< Kruskal's edges in the order chosen, then the loops.

    [[nodiscard]] Terrain at(Tile tile) const { return terrain.at(tile); }
    [[nodiscard]] bool walkable(Tile tile) const { return is_walkable(at(tile)); }
};

/// The tiles whose terrain passes `test`, such as `is_walkable` or `is_clear`.
inline Mask mask_of(const Grid<Terrain>& terrain, bool (*test)(Terrain)) {
    Mask mask(terrain.width(), terrain.height());
    for (std::size_t i = 0; i < terrain.cells().size(); ++i) {
        mask.cells()[i] = test(terrain.cells()[i]) ? 1 : 0;
    }
    return mask;
}

/// Ground that is about to turn into something else.
struct TileState {
    Tile tile;
    Ticks left = 0;
    Terrain becomes = Terrain::floor;
};

enum class Material : std::uint8_t { rope, scrap };
constexpr auto names_of(Material /*tag*/) {
    return names("rope", "scrap");
}

struct Pickup {
    Material material = Material::rope;
    Tile tile;
    bool seen = false; ///< Marked on the map.
};

/// A depth before play begins: what the generator makes and a labyrinth file holds.
struct Labyrinth {
    Level level;
    std::string title;
    Tile hero;
    std::optional<Tile> minotaur;
    std::vector<Tile> shades;
    std::vector<Pickup> pickups;
    std::vector<Tile> traps; ///< Jaw traps already set.
    std::int32_t rules = 1;  ///< The version of the rules that it names or needs.
};

} // namespace asterion
