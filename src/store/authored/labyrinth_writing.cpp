#include "asterion/core/error.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/store/text.hpp"
#include "labyrinth_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace asterion::store {
namespace {

/// Whether a reader would tell this title from these rows.
bool splits_into(const std::string& file, std::string_view title,
                 const std::vector<std::string>& rows) {
    try {
        const LabyrinthText text = split_labyrinth(file, "");
        return text.title == title && text.warnings.empty() &&
               std::ranges::equal(text.rows, rows, {}, &LabyrinthText::Row::symbols);
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

std::vector<std::string> rows_of(const Labyrinth& labyrinth) {
    const Grid<Terrain>& terrain = labyrinth.level.terrain;
    std::vector<std::string> rows(static_cast<std::size_t>(terrain.height()),
                                  std::string(static_cast<std::size_t>(terrain.width()), '#'));
    const auto put = [&](Tile tile, char symbol) {
        rows[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)] = symbol;
    };
    terrain.each_tile([&](Tile tile) { put(tile, symbol_of(terrain[tile])); });
    for (const Tile tile : labyrinth.traps) {
        put(tile, '^');
    }
    for (const Pickup& pickup : labyrinth.pickups) {
        put(pickup.tile, pickup.material == Material::rope ? 'R' : '%');
    }
    for (const Tile tile : labyrinth.shades) {
        put(tile, 'S');
    }
    if (labyrinth.minotaur) put(*labyrinth.minotaur, 'M');
    put(labyrinth.level.goal, '>');
    if (labyrinth.level.second_goal) put(*labyrinth.level.second_goal, '>');
    put(labyrinth.hero, '@');
    return rows;
}

std::string format_labyrinth(const Labyrinth& labyrinth, std::string_view comment) {
    std::string body;
    if (!comment.empty()) body = fmt::format("; {}\n", printable(comment, longest_comment));
    body += format_options(labyrinth);
    if (const int rules = rules_needed(labyrinth); rules > 1)
        body += fmt::format("; rules: {}\n", rules);
    const std::vector<std::string> rows = rows_of(labyrinth);
    body += fmt::format("{}\n", fmt::join(rows, "\n"));
    return under_title(labyrinth.title, body, rows);
}

std::string under_title(std::string_view wanted, const std::string& body,
                        const std::vector<std::string>& rows) {
    const std::string title = printable(trim(wanted), longest_title);
    const std::string plain = title.empty() ? body : title + "\n" + body;
    return splits_into(plain, title, rows) ? plain
                                           : fmt::format("; exact title: {}\n{}", title, body);
}

} // namespace asterion::store
