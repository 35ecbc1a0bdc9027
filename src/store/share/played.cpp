// The way back from a run to the labyrinth that it began with.

#include "asterion/store/code.hpp"
#include "asterion/store/save.hpp"

namespace asterion::store {
namespace {

/// In a corridor two tiles wide a trap lies between them. Either may have been its marker, so
/// both are set again, to see which gives the same trap and has nothing else on it.
std::vector<Tile> trap_markers(const World& top, Labyrinth bare) {
    std::vector<std::string> rows = rows_of(bare);
    for (const Device& device : top.devices) {
        const Position before{std::max(0, device.position.x - 1),
                              std::max(0, device.position.y - 1)};
        bare.traps.insert(bare.traps.end(), {tile_of(before), tile_of(device.position)});
    }
    const World tried = unbuilt_world(top.rules, bare);
    std::vector<Tile> markers;
    for (std::size_t trap = 0; trap < top.devices.size(); ++trap) {
        for (const std::size_t i : {2 * trap, 2 * trap + 1}) {
            const Tile tile = bare.traps[i];
            char& symbol = rows[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)];
            if (symbol != '.' || tried.devices[i].position != top.devices[trap].position) continue;
            symbol = '^';
            markers.push_back(tile);
            break;
        }
    }
    return markers;
}

} // namespace

std::optional<Labyrinth> labyrinth_played(const Run& run) {
    if (run.mode != Mode::custom) return std::nullopt;
    const World& top = run.top;
    Labyrinth labyrinth{.level = top.level,
                        .title = run.title,
                        .hero = tile_of(top.hero.position),
                        .pickups = top.pickups,
                        .rules = run.rules().version,
                        .wounds = top.terms.wounds,
                        .materials = top.hero.satchel.materials,
                        .relics = top.hero.satchel.relics};
    if (top.minotaur) {
        labyrinth.minotaur = tile_of(top.minotaur->position);
        if (top.minotaur->temper != Temper::proud) labyrinth.temper = top.minotaur->temper;
    }
    for (const Shade& shade : top.shades) {
        labyrinth.shades.push_back(tile_of(shade.position));
    }
    labyrinth.traps = trap_markers(top, labyrinth);
    return labyrinth;
}

SharedLabyrinth shared_from(const Replay& replay, const std::string& file) {
    if (replay.mode != Mode::custom)
        throw FileFault(file, msg("it was played in generated labyrinths; share its seed instead"));
    if (replay.result.outcome != Outcome::won) throw FileFault(file, msg("it is not a win"));
    const Segment* segment = replay.playable();
    if (segment == nullptr) throw FileFault(file, other_rules_phrase(replay.segments.back()));
    if (verify(replay)) throw FileFault(file, msg("it differs from the run that was recorded"));

    const Run& start = *segment->start;
    const JourneyRules& journey = start.rules().journey;
    if (journey.kit || journey.year > 0 || !journey.first_relics.empty())
        throw FileFault(file, msg("it was played with a kit, year or relic that a code lacks"));
    const std::optional<Labyrinth> played = labyrinth_played(start);
    if (!played) throw FileFault(file, msg("it differs from the run that was recorded"));
    // Through its text, so that no code is made that a reader would refuse.
    return {parse_labyrinth(format_labyrinth(*played), file),
            TimeToBeat{replay.result.ticks, replay.difficulty}};
}

} // namespace asterion::store
