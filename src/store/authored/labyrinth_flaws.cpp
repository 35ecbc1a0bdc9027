#include "asterion/core/distance_field.hpp"
#include "asterion/core/field_of_view.hpp"
#include "asterion/store/text.hpp"
#include "asterion/world/rules.hpp"
#include "labyrinth_text.hpp"

#include <algorithm>

namespace asterion::store {
namespace {

/// Beyond a trap and its slack, with a step to spare.
constexpr int least_room_to_run = 4;

bool can_be_passed(Terrain terrain) {
    return is_passable(terrain) || terrain_traits[terrain].brittle;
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

void check_walls(LabyrinthText& text, const std::string& file) {
    const std::string_view bottom = text.rows.back().symbols;
    if (text.named_rules > 1 || text.rows.size() < 2 || bottom.empty()) return;
    const char wall = bottom.front();
    const std::optional<Terrain> thing = terrain_of(grid_symbol(wall, text.named_rules));
    const auto is_walled = [wall](const LabyrinthText::Row& row) {
        return row.symbols.starts_with(wall) && row.symbols.find('#') == std::string_view::npos;
    };
    const auto walled = std::ranges::count_if(text.rows, is_walled);
    // A row or two may begin with a door, or with the hero in one.
    if (!thing || terrain_traits[*thing].since == 1 || 2 * walled <= std::ssize(text.rows) ||
        2 * std::ranges::count(bottom, wall) <= std::ssize(bottom))
        return;
    text::Phrase cause{msg("it is walled with {symbol}, which is not rock but {thing}; draw # for "
                           "rock, or add the line \"; rules: 2\" if that is meant"),
                       {{"symbol", quote(bottom.substr(0, 1))}, {"thing", name_of(*thing)}}};
    const int line = text.rows.front().line;
    if (is_walkable(*thing) && weapon_of(*thing)) throw FileFault(file, line, cause);
    text.warnings.push_back({line, std::move(cause)});
}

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
