#include "asterion/workshop/palette.hpp"

#include "asterion/world/level.hpp"

#include <algorithm>
#include <vector>

namespace asterion::workshop {
namespace {

constexpr Swatch marker_swatches[] = {
    {symbol::hero, msg("Start"), msg("Where the hero begins.")},
    {symbol::goal, msg("Way out"), msg("It opens once the Minotaur is beaten, if there is one.")},
    {symbol::minotaur, msg("Minotaur"), msg("Without him, the labyrinth is a race.")},
    {symbol::shade, msg("Shade"), msg("It drifts after the hero, and takes a heart.")},
    {symbol::rope, msg("Rope"), msg("For traps, and for tying things.")},
    {symbol::scrap, msg("Scrap"), msg("For traps, and for arming things.")},
    {symbol::trap, msg("Jaw trap"), msg("It bites. Then he wears armour against bites.")},
    {symbol::second_goal, msg("Second way out"), msg("Either one wins.")},
};

struct GroundWords {
    Message name;
    Message note{};
};

constexpr Message remains_note = msg("What is left of a thing.");

constexpr Table<Terrain, GroundWords> ground_words{{
    {Terrain::rock, {msg("Wall"), msg("It stops everyone, and sight.")}},
    {Terrain::floor, {msg("Floor"), msg("Open ground.")}},
    {Terrain::water, {msg("Water"), msg("Loud underfoot.")}},
    {Terrain::bones, {msg("Bones"), msg("Loud underfoot.")}},
    {Terrain::rubble, {msg("Rubble"), remains_note}},
    {Terrain::shards, {msg("Shards"), remains_note}},
    {Terrain::column, {msg("Column"), msg("It falls to a charge, and takes a deadfall.")}},
    {Terrain::stone, {msg("Stone"), msg("It stops a body, but not sight.")}},
    {Terrain::brazier, {msg("Brazier"), msg("It gives light, and can be tipped.")}},
    {Terrain::amphora, {msg("Amphora"), msg("It breaks to a hand.")}},
    {Terrain::altar, {msg("Altar"), msg("It offers a relic.")}},
    {Terrain::anvil, {msg("Anvil"), msg("Crafting beside it is instant, cheap and loud.")}},
    {Terrain::pit, {msg("Pit"), msg("Covered, it bites.")}},
    {Terrain::filled_pit, {msg("Filled pit"), remains_note}},
    {Terrain::gate, {msg("Portcullis"), msg("Tied, it crushes. Draw it across a passage.")}},
    {Terrain::shut_gate, {msg("Shut portcullis"), msg("The hero can raise it.")}},
    {Terrain::broken_gate, {msg("Broken portcullis"), remains_note}},
    {Terrain::great_jar, {msg("Great jar"), msg("Tied, it rolls and crushes.")}},
    {Terrain::jar_shards, {msg("Jar shards"), remains_note}},
    {Terrain::horns, {msg("Horns"), msg("Armed, they cut him as he charges.")}},
    {Terrain::broken_horns, {msg("Broken horns"), remains_note}},
    {Terrain::axe, {msg("Axe"), msg("Tied, it sweeps and cuts.")}},
    {Terrain::broken_axe, {msg("Broken axe"), remains_note}},
    {Terrain::oil, {msg("Oil"), msg("He slides on it, and it burns.")}},
    {Terrain::reeds, {msg("Reeds"), msg("They hide the hero, and burn.")}},
    {Terrain::trampled_reeds, {msg("Trampled reeds"), remains_note}},
    {Terrain::hedge, {msg("Hedge"), msg("A wall that burns.")}},
    {Terrain::tipped_brazier, {msg("Tipped brazier"), remains_note}},
    {Terrain::cracked_wall, {msg("Cracked wall"), msg("A charge breaks it.")}},
    {Terrain::ash, {msg("Ash"), remains_note}},
    {Terrain::molten, {msg("Molten bronze"), msg("Stoked, it burns him as he charges.")}},
    {Terrain::slag, {msg("Slag"), remains_note}},
    // Translators: the groove in the floor along which Talos walks.
    {Terrain::track, {msg("Track"), msg("The round that Talos walks.")}},
    {Terrain::plinth, {msg("Talos"), msg("Put his plinth on a loop of track.")}},
    {Terrain::fallen_talos, {msg("Fallen Talos"), remains_note}},
    {Terrain::cell, {msg("Cell"), msg("It holds an Athenian.")}},
    {Terrain::open_cell, {msg("Open cell"), remains_note}},
    {Terrain::sealed_cell, {msg("Sealed cell"), remains_note}},
    {Terrain::spent_altar, {msg("Spent altar"), remains_note}},
    {Terrain::cold_brazier, {msg("Cold brazier"), remains_note}},
}};

std::vector<Swatch> all_swatches() {
    std::vector<Swatch> swatches;
    swatches.reserve(count_of<Terrain> + std::size(marker_swatches));
    for (const Terrain terrain : every<Terrain>) {
        const GroundWords& words = ground_words[terrain];
        swatches.push_back({terrain_traits[terrain].symbol, words.name, words.note});
    }
    // After wall and floor.
    swatches.insert(swatches.begin() + 2, std::begin(marker_swatches), std::end(marker_swatches));
    std::stable_partition(swatches.begin(), swatches.end(), [](const Swatch& swatch) {
        return swatch.note.english != remains_note.english && swatch.ink != symbol::second_goal;
    });
    return swatches;
}

} // namespace

std::span<const Swatch> palette() {
    static const std::vector<Swatch> swatches = all_swatches();
    return swatches;
}

int swatch_index(char ink) {
    return static_cast<int>(std::ranges::find(palette(), ink, &Swatch::ink) - palette().begin());
}

} // namespace asterion::workshop
