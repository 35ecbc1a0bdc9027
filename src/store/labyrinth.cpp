#include "asterion/store/labyrinth.hpp"

#include "asterion/core/distance_field.hpp"
#include "asterion/core/error.hpp"
#include "asterion/store/text.hpp"
#include "labyrinth_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace asterion::store {
namespace {

/// In the order of `Terrain`.
constexpr std::string_view terrain_symbols = "#.~,:'OB*UAN";
static_assert(terrain_symbols.size() == count_of<Terrain>);

constexpr std::size_t longest_title = 60;
constexpr std::size_t longest_comment = 200;

/// The symbols of a row, checked and made plain.
std::string plain_row(const LabyrinthText::Row& row, const std::string& file) {
    std::string plain;
    for (std::string_view rest = row.symbols; !rest.empty();) {
        const std::string_view character = rest.substr(0, character_size(rest));
        rest.remove_prefix(character.size());
        const char symbol = character == "\u00a0" ? '#' : plain_symbol(character[0]);
        if (!terrain_of(symbol) && marker_symbols.find(symbol) == std::string_view::npos) {
            const std::string what = symbol == '\t' ? "a tab, whose width is unknown,"
                                                    : "unknown symbol " + quote(character);
            throw FileError(file, row.line, fmt::format("{} in column {}", what, plain.size() + 1));
        }
        if (plain.size() == longest_side) {
            throw FileError(
                file, row.line,
                fmt::format("the row is longer than the limit of {} tiles", longest_side));
        }
        plain += symbol;
    }
    return plain;
}

Grid<char> symbol_grid(const LabyrinthText& text, const std::string& file) {
    std::vector<std::string> rows;
    std::size_t width = 0;
    for (const LabyrinthText::Row& row : text.rows) {
        rows.push_back(plain_row(row, file));
        width = std::max(width, rows.back().size());
    }
    Grid<char> grid(static_cast<int>(width), static_cast<int>(rows.size()), '#');
    for (std::size_t y = 0; y < rows.size(); ++y) {
        std::ranges::copy(rows[y], grid.cells().subspan(y * width).begin());
    }
    return grid;
}

Grid<Terrain> terrain_under(const Grid<char>& symbols) {
    Grid<Terrain> terrain(symbols.width(), symbols.height());
    std::ranges::transform(symbols.cells(), terrain.cells().begin(),
                           [](char symbol) { return terrain_of(symbol).value_or(Terrain::floor); });
    return terrain;
}

/// Finds the markers in a grid, and names the line of any that is wrong.
struct Markers {
    const Grid<char>& symbols;
    const LabyrinthText& text;
    const std::string& file;

    [[nodiscard]] int line_of(Tile tile) const {
        return text.rows[static_cast<std::size_t>(tile.y)].line;
    }

    [[nodiscard]] std::vector<Tile> all(std::string_view wanted, std::string_view name,
                                        std::size_t most) const {
        std::vector<Tile> found;
        symbols.each_tile([&](Tile tile) {
            if (std::ranges::find(wanted, symbols[tile]) == wanted.end()) return;
            if (found.size() == most) {
                throw FileError(
                    file, line_of(tile),
                    most == 1
                        ? fmt::format("a second {} ({}) in column {}; the first is on line {}",
                                      name, wanted, tile.x + 1, line_of(found[0]))
                        : fmt::format("more {} than the limit of {}", name, most));
            }
            found.push_back(tile);
        });
        return found;
    }

    [[nodiscard]] Tile one(std::string_view wanted, std::string_view name) const {
        const std::vector<Tile> found = all(wanted, name, 1);
        if (!found.empty()) return found[0];
        std::string cause = fmt::format("there is no {}: put one {} in the grid", name, wanted);
        if (text.title.find(wanted) != std::string_view::npos)
            cause += fmt::format(" ({} was taken for the title)", quote(text.title));
        throw FileError(file, cause);
    }

    void check_path(const Labyrinth& labyrinth) const {
        const Tile goal = labyrinth.level.goal;
        DistanceField field(mask_of(labyrinth.level.terrain, is_walkable));
        field.flood(goal);
        if (field.at(labyrinth.hero) != 0) return;
        std::string cause =
            fmt::format("the goal (>) at {},{} is unreachable from the hero (@) at {},{}", goal.x,
                        goal.y, labyrinth.hero.x, labyrinth.hero.y);
        const auto blank = std::ranges::find(text.rows, "", &LabyrinthText::Row::symbols);
        if (blank != text.rows.end())
            cause += fmt::format("; line {} is empty, which makes a row of rock", blank->line);
        throw FileError(file, line_of(goal), cause);
    }
};

std::string decode_labyrinth(std::string_view bytes, const std::string& file) {
    check_size(bytes.size(), labyrinth_size_limit, file);
    if (bytes.empty()) throw FileError(file, "the file is empty");
    return decode_text(bytes, file);
}

std::string title_from_name(const std::string& path) {
    const std::string name = file_name(path);
    return printable(name.substr(0, name.rfind('.')), longest_title);
}

LabyrinthText split_playable(std::string_view decoded, const std::string& file) {
    if (is_moving_ai_map(decoded))
        throw FileError(file, "a Moving AI map has no hero or goal; only `route` reads one");
    return split_labyrinth(decoded, file);
}

Labyrinth labyrinth_of(const LabyrinthText& text, const std::string& file) {
    const Grid<char> symbols = symbol_grid(text, file);
    const Markers markers{symbols, text, file};

    Labyrinth labyrinth;
    labyrinth.title =
        text.title.empty() ? title_from_name(file) : printable(text.title, longest_title);
    labyrinth.level.place = text.place;
    labyrinth.level.terrain = terrain_under(symbols);
    labyrinth.hero = markers.one("@", "hero");
    labyrinth.level.goal = markers.one(">", "goal");
    if (const auto found = markers.all("M", "Minotaur", 1); !found.empty())
        labyrinth.minotaur = found[0];
    labyrinth.shades = markers.all("S", "shades", most_of_a_kind);
    labyrinth.traps = markers.all("^", "traps", most_of_a_kind);
    for (const Tile tile : markers.all("R%", "pickups", most_of_a_kind)) {
        labyrinth.pickups.push_back(
            {symbols[tile] == 'R' ? Material::rope : Material::scrap, tile});
    }
    markers.check_path(labyrinth);
    return labyrinth;
}

} // namespace

char symbol_of(Terrain terrain) {
    return terrain_symbols[index_of(terrain)];
}

std::optional<Terrain> terrain_of(char symbol) {
    const std::size_t index = terrain_symbols.find(symbol);
    if (index == std::string_view::npos) return {};
    return static_cast<Terrain>(index);
}

Labyrinth parse_labyrinth(std::string_view bytes, const std::string& file) {
    const std::string decoded = decode_labyrinth(bytes, file);
    return labyrinth_of(split_playable(decoded, file), file);
}

Labyrinth load_labyrinth(const std::string& path) {
    return parse_labyrinth(read_file(path, labyrinth_size_limit), path);
}

Grid<Terrain> parse_terrain(std::string_view bytes, const std::string& file) {
    const std::string decoded = decode_labyrinth(bytes, file);
    if (is_moving_ai_map(decoded)) return parse_moving_ai_map(decoded, file);
    return terrain_under(symbol_grid(split_labyrinth(decoded, file), file));
}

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
    put(labyrinth.hero, '@');
    return rows;
}

std::string format_labyrinth(const Labyrinth& labyrinth, std::string_view comment) {
    return fmt::format("; {}\n; place: {}\n{}\n", printable(comment, longest_comment),
                       name_of(labyrinth.level.place), fmt::join(rows_of(labyrinth), "\n"));
}

std::vector<ListedLabyrinth> list_labyrinths(const std::string& folder) {
    std::vector<ListedLabyrinth> listed;
    for (const std::string& path : list_files(folder)) {
        if (!lower_case(path).ends_with(".txt")) continue;
        try {
            const std::string decoded =
                decode_labyrinth(read_file(path, labyrinth_size_limit), path);
            const LabyrinthText text = split_playable(decoded, path);
            const Labyrinth labyrinth = labyrinth_of(text, path);
            const Grid<Terrain>& terrain = labyrinth.level.terrain;
            listed.push_back({path, labyrinth.title, terrain.width(), terrain.height(),
                              printable(text.about, longest_comment)});
        } catch (const FileError& error) {
            listed.push_back(
                {.path = path, .title = title_from_name(path), .problem = brief(error, path)});
        }
    }
    return listed;
}

} // namespace asterion::store
