#include "asterion/core/distance_field.hpp"
#include "asterion/core/field_of_view.hpp"
#include "asterion/world/rules.hpp"
#include "labyrinth_text.hpp"

namespace asterion::store {
namespace {

/// Beyond a trap and its slack, with a step to spare.
constexpr int least_room_to_run = 4;

bool can_be_passed(Terrain terrain) {
    return is_walkable(terrain) || terrain_traits[terrain].brittle;
}

/// Whether there is any ground a few steps off that the hero can reach before him.
bool has_room_to_run(const DistanceField& from_hero, const Mask& passable, Tile minotaur) {
    DistanceField from_him(passable);
    from_him.flood(minotaur, least_room_to_run + 1);
    for (int i = 0; i < from_hero.reached_count(); ++i) {
        const Tile tile = from_hero.reached(i);
        if (from_hero.at(tile) > least_room_to_run + 1) break;
        if (from_hero.at(tile) == least_room_to_run + 1 && from_him.at(tile) == 0) return true;
    }
    return from_hero.at(minotaur) > least_room_to_run + 1;
}

std::optional<Tile> first_corner_gap(const Level& level, const DistanceField& from_hero) {
    const Mask clear = mask_of(level.terrain, is_clear);
    for (int y = 1; y < clear.height(); ++y) {
        for (int x = 1; x < clear.width(); ++x) {
            if (!is_corner_gap(clear, {x, y})) continue;
            const int slant = clear[{x, y}];
            const Tile below{x - 1 + slant, y};
            if (from_hero.at(below) > 0 && from_hero.at({x - slant, y - 1}) > 0) return below;
        }
    }
    return std::nullopt;
}

} // namespace

void warn_of_flaws(const Labyrinth& labyrinth, LabyrinthText& text) {
    if (!labyrinth.minotaur) return;
    const auto warn = [&](Tile tile, text::Phrase cause) {
        text.warnings.push_back(
            {text.rows[static_cast<std::size_t>(tile.y)].line, std::move(cause)});
    };
    const Tile him = *labyrinth.minotaur;
    const Mask passable = mask_of(labyrinth.level.terrain, can_be_passed);
    DistanceField from_hero(passable);
    from_hero.flood(labyrinth.hero);

    if (from_hero.at(him) == 0) {
        warn(him, msg("the Minotaur is walled off from the hero, so the goal may never open"));
    } else if (!has_room_to_run(from_hero, passable, him)) {
        warn(him,
             msg("the Minotaur starts so near that the hero has no room to run or to set a trap"));
    }
    if (rules_of(labyrinth.rules)->switches.corners_block_sight) return;
    if (const std::optional<Tile> gap = first_corner_gap(labyrinth.level, from_hero)) {
        warn(*gap, {msg("by column {column} he sees between two rocks that meet at a corner; fill "
                        "the gap, or add the line \"; rules: 2\""),
                    {{"column", gap->x + 1}}});
    }
}

} // namespace asterion::store
