#pragma once

#include "asterion/core/grid.hpp"
#include "asterion/core/table.hpp"
#include "asterion/world/kinds.hpp"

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
    pit,
    filled_pit,
    gate, ///< Open. Neighbouring tiles are one gate.
    shut_gate,
    broken_gate,
    great_jar,
    jar_shards,
    horns,
    broken_horns,
    axe, ///< Hung overhead.
    broken_axe,
    oil,
    reeds,
    trampled_reeds,
    hedge,
    tipped_brazier,
    cracked_wall,
    ash,
    molten, ///< A channel of bronze.
    slag,
    track,  ///< The round that Talos walks.
    plinth, ///< Where on it he starts.
    fallen_talos,
    cell,
    open_cell,
    sealed_cell,
    spent_altar,
    cold_brazier,
};
constexpr auto names_of(Terrain /*tag*/) {
    return names("rock", "floor", "water", "bones", "rubble", "shards", "column", "stone",
                 "brazier", "amphora", "altar", "anvil", "pit", "filled_pit", "gate", "shut_gate",
                 "broken_gate", "great_jar", "jar_shards", "horns", "broken_horns", "axe",
                 "broken_axe", "oil", "reeds", "trampled_reeds", "hedge", "tipped_brazier",
                 "cracked_wall", "ash", "molten", "slag", "track", "plinth", "fallen_talos", "cell",
                 "open_cell", "sealed_cell", "spent_altar", "cold_brazier");
}

/// What a step lands on, which decides how it sounds and what it kicks up.
enum class Footing : std::uint8_t { stone, water, bones };

constexpr auto names_of(Footing /*tag*/) {
    return names("stone", "water", "bones");
}

/// What burns, which decides how fast fire crosses it.
enum class Fuel : std::uint8_t { none, oil, plant };

/// What the Craft key does beside a thing, for nothing.
enum class Verb : std::uint8_t { none, drop, raise, push, light, tip, saw };
constexpr auto names_of(Verb /*tag*/) {
    return names("none", "drop", "raise", "push", "light", "tip", "saw");
}

enum class Material : std::uint8_t { rope, scrap };
constexpr auto names_of(Material /*tag*/) {
    return names("rope", "scrap");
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

    // The rest count only under rules that have things.
    bool bare = false;   ///< Oil and coals can lie on it.
    bool yields = false; ///< It stops a body, but not for long: paths and sound lead through it.
    bool slick = false;  ///< He slides on it, and the hero cannot sprint.
    bool hollow = false; ///< Whatever hurtles into it falls in.
    bool bench = false;  ///< Crafting beside it is instant, cheap and loud.
    bool hoard = false;  ///< Materials may be hidden behind it.
    Fuel fuel = Fuel::none;
    Verb verb = Verb::none;
    std::optional<Terrain> toppled;  ///< What is left once he has hurtled into it.
    std::optional<Terrain> trampled; ///< It hides the hero, until his hooves leave this.
    std::optional<Material> salvage; ///< What a saw gets from it.
    std::optional<Terrain> sealed;   ///< What it becomes at a depth's last wound.
    bool trodden_by_talos = false;
};

inline constexpr Table<Terrain, TerrainTraits> terrain_traits{{
    {Terrain::rock, {.symbol = '#', .clear = false}},
    {Terrain::floor, {.symbol = '.', .walkable = true, .bare = true}},
    {Terrain::water, {.symbol = '~', .walkable = true, .footing = Footing::water, .loud = true}},
    {Terrain::bones, {.symbol = ',', .walkable = true, .footing = Footing::bones, .loud = true}},
    {Terrain::rubble, {.symbol = ':', .walkable = true, .bare = true}},
    {Terrain::shards, {.symbol = '\'', .walkable = true, .bare = true}},
    {Terrain::column, {.symbol = 'O', .broken = Terrain::rubble}},
    {Terrain::stone, {.symbol = 'B'}},
    {Terrain::brazier,
     {.symbol = '*', .lamp = true, .verb = Verb::tip, .toppled = Terrain::tipped_brazier}},
    {Terrain::amphora,
     {.symbol = 'U', .brittle = true, .broken = Terrain::shards, .salvage = Material::rope}},
    {Terrain::altar, {.symbol = 'A', .sealed = Terrain::spent_altar}},
    {Terrain::anvil, {.symbol = 'N', .bench = true}},
    {Terrain::pit, {.symbol = 'P', .since = 2, .hollow = true, .toppled = Terrain::filled_pit}},
    {Terrain::filled_pit, {.symbol = 'p', .walkable = true, .since = 2, .salvage = Material::rope}},
    {Terrain::gate, {.symbol = '+', .walkable = true, .since = 2, .verb = Verb::drop}},
    {Terrain::shut_gate,
     {.symbol = 'G',
      .since = 2,
      .yields = true,
      .verb = Verb::raise,
      .toppled = Terrain::broken_gate}},
    {Terrain::broken_gate,
     {.symbol = 'g', .walkable = true, .since = 2, .salvage = Material::scrap}},
    {Terrain::great_jar, {.symbol = 'Q', .since = 2, .verb = Verb::push}},
    {Terrain::jar_shards, {.symbol = 'q', .walkable = true, .since = 2, .bare = true}},
    {Terrain::horns, {.symbol = 'V', .since = 2}},
    {Terrain::broken_horns,
     {.symbol = 'v', .walkable = true, .since = 2, .salvage = Material::scrap}},
    {Terrain::axe, {.symbol = 'X', .walkable = true, .since = 2}},
    {Terrain::broken_axe,
     {.symbol = 'y', .walkable = true, .since = 2, .salvage = Material::scrap}},
    {Terrain::oil,
     {.symbol = '=',
      .walkable = true,
      .since = 2,
      .slick = true,
      .fuel = Fuel::oil,
      .verb = Verb::light}},
    {Terrain::reeds,
     {.symbol = 'W',
      .walkable = true,
      .since = 2,
      .fuel = Fuel::plant,
      .verb = Verb::light,
      .trampled = Terrain::trampled_reeds}},
    {Terrain::trampled_reeds,
     {.symbol = 'w', .walkable = true, .since = 2, .fuel = Fuel::plant, .verb = Verb::light}},
    {Terrain::hedge,
     {.symbol = 'H', .clear = false, .since = 2, .fuel = Fuel::plant, .verb = Verb::light}},
    {Terrain::tipped_brazier, {.symbol = 't', .since = 2, .salvage = Material::scrap}},
    {Terrain::cracked_wall,
     {.symbol = '&', .clear = false, .since = 2, .hoard = true, .toppled = Terrain::rubble}},
    {Terrain::ash, {.symbol = 'a', .walkable = true, .since = 2, .bare = true}},
    {Terrain::molten, {.symbol = 'L', .lamp = true, .since = 2}},
    {Terrain::slag, {.symbol = 'l', .walkable = true, .since = 2, .salvage = Material::scrap}},
    {Terrain::track, {.symbol = '_', .walkable = true, .since = 2, .trodden_by_talos = true}},
    {Terrain::plinth, {.symbol = 'T', .walkable = true, .since = 2, .trodden_by_talos = true}},
    {Terrain::fallen_talos,
     {.symbol = 'f', .walkable = true, .since = 2, .salvage = Material::scrap}},
    {Terrain::cell, {.symbol = 'C', .since = 2, .sealed = Terrain::sealed_cell}},
    {Terrain::open_cell, {.symbol = 'c', .since = 2}},
    {Terrain::sealed_cell, {.symbol = 'k', .since = 2}},
    {Terrain::spent_altar, {.symbol = 'j', .since = 2}},
    {Terrain::cold_brazier, {.symbol = 'i', .since = 2, .salvage = Material::scrap}},
}};

constexpr bool is_walkable(Terrain terrain) {
    return terrain_traits[terrain].walkable;
}

/// Whether paths lead through it, though a body may have to break in.
constexpr bool is_passable(Terrain terrain) {
    return terrain_traits[terrain].walkable || terrain_traits[terrain].yields;
}
constexpr bool is_clear(Terrain terrain) {
    return terrain_traits[terrain].clear;
}

constexpr bool is_loud(Terrain terrain) {
    return terrain_traits[terrain].loud;
}

enum class Place : std::uint8_t { palace, cisterns, lair, magazines, garden, foundry };
constexpr auto names_of(Place /*tag*/) {
    return names("palace", "cisterns", "lair", "magazines", "garden", "foundry");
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
    set_piece, ///< Drawn in `assets/rooms`.
    heart,     ///< Of the Lair, where the last wound falls.
    arbour,
    casting_floor,
};
constexpr auto names_of(RoomKind /*tag*/) {
    return names("plain", "great_hall", "pillared_hall", "storeroom", "shrine", "round_court",
                 "pool", "collapsed", "forge", "ossuary", "set_piece", "heart", "arbour",
                 "casting_floor");
}

struct Room {
    Rect area;
    RoomKind kind = RoomKind::plain;
    std::string name{}; ///< Of a set piece.
};

/// A corridor between two rooms, given by their indices.
struct Link {
    std::int32_t a = 0;
    std::int32_t b = 0;
    bool tree = false; ///< One of Kruskal's edges, rather than a loop added afterwards.
};

/// Where a stair leads.
struct Way {
    Place place = Place::palace;
    std::optional<Omen> omen;

    friend bool operator==(const Way&, const Way&) = default;
};

/// The ground of one depth.
struct Level {
    Grid<Terrain> terrain;
    Tile goal;
    Place place = Place::palace;
    std::vector<Room> rooms; ///< Empty in a hand-made labyrinth.
    std::vector<Link> links; ///< Kruskal's edges in the order chosen, then the loops.
    std::optional<Tile> second_goal{};
    std::optional<Omen> omen{};
    std::optional<Rect> heart{}; ///< The hall to which he withdraws for the last wound of all.

    [[nodiscard]] bool is_goal(Tile tile) const { return tile == goal || tile == second_goal; }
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

    // What the author of a hand-made one may set. Any but the author needs rules 2.
    std::optional<Temper> temper{};
    std::int32_t wounds = 0; ///< With 0, as many as the rules say.
    Materials materials{};   ///< In the hero's satchel, as are the relics.
    std::vector<Relic> relics{};
    std::string author{};
    std::vector<Ticks> medals{}; ///< None, or the times of gold, silver and bronze.
};

} // namespace asterion
