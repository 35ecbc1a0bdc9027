#include "asterion/store/labyrinth.hpp"

#include "asterion/core/distance_field.hpp"
#include "asterion/core/error.hpp"
#include "asterion/game/run.hpp"
#include "asterion/store/text.hpp"
#include "labyrinth_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace asterion::store {
namespace {

/// By symbol, since a large file asks a million times.
constexpr auto terrain_by_symbol = [] {
    std::array<std::optional<Terrain>, 256> table{};
    for (const Terrain terrain : every<Terrain>) {
        table[static_cast<unsigned char>(terrain_traits[terrain].symbol)] = std::optional(terrain);
    }
    return table;
}();

/// The symbols of a row, checked and made plain.
std::string plain_row(const LabyrinthText::Row& row, int named_rules, const std::string& file) {
    std::string plain;
    for (std::string_view rest = row.symbols; !rest.empty();) {
        const std::string_view character = rest.substr(0, character_size(rest));
        rest.remove_prefix(character.size());
        const char symbol = character == "\u00a0" ? '#' : grid_symbol(character[0], named_rules);
        if (!terrain_of(symbol) && marker_symbols.find(symbol) == std::string_view::npos) {
            throw FileFault(file, row.line,
                            {symbol == '\t'
                                 ? msg("a tab, whose width is unknown, in column {column}")
                                 : msg("unknown symbol {symbol} in column {column}; {legend}"),
                             {{"symbol", quote(character)},
                              {"column", plain.size() + 1},
                              {"legend", symbol_legend()}}});
        }
        if (plain.size() == longest_side) {
            throw FileFault(file, row.line,
                            {msg("the row is longer than the limit of {count} tiles"),
                             {{"count", longest_side}}});
        }
        plain += symbol;
    }
    return plain;
}

Grid<Terrain> terrain_under(const Grid<char>& symbols) {
    Grid<Terrain> terrain(symbols.width(), symbols.height());
    std::ranges::transform(symbols.cells(), terrain.cells().begin(), ground_under);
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

    [[nodiscard]] std::vector<Tile> all(std::string_view wanted, std::size_t most,
                                        Message too_many) const {
        std::vector<Tile> found;
        symbols.each_tile([&](Tile tile) {
            if (std::ranges::find(wanted, symbols[tile]) == wanted.end()) return;
            if (found.size() == most) {
                throw FileFault(
                    file, line_of(tile),
                    {too_many,
                     {{"column", tile.x + 1}, {"line", line_of(found[0])}, {"most", most}}});
            }
            found.push_back(tile);
        });
        return found;
    }

    [[nodiscard]] Tile one(std::string_view wanted, Message too_many, Message missing) const {
        const std::vector<Tile> found = all(wanted, 1, too_many);
        if (!found.empty()) return found[0];
        if (text.title.find(wanted) == std::string_view::npos) throw FileFault(file, missing);
        throw FileFault(file, {msg("{fault} ({title} was taken for the title)"),
                               {{"fault", missing}, {"title", quote(text.title)}}});
    }

    void find_goals(Labyrinth& labyrinth) const {
        const std::vector<Tile> found =
            labyrinth.rules > 1
                ? all(">", 2,
                      msg("a third goal (>) in column {column}; the first is on line {line}"))
                : std::vector<Tile>{};
        if (found.size() == 2) {
            labyrinth.level.goal = found[0];
            labyrinth.level.second_goal = found[1];
            return;
        }
        labyrinth.level.goal =
            one(">", msg("a second goal (>) in column {column}; the first is on line {line}"),
                msg("there is no goal: put one > in the grid"));
    }

    void check_path(const Labyrinth& labyrinth, Tile goal) const {
        DistanceField field(mask_of(labyrinth.level.terrain, is_passable));
        field.flood(goal);
        if (field.at(labyrinth.hero) != 0) return;

        const auto place = [](Tile tile) { return fmt::format("{},{}", tile.x, tile.y); };
        const text::Phrase fault{
            msg("the goal (>) at {goal} is unreachable from the hero (@) at {hero}"),
            {{"goal", place(goal)}, {"hero", place(labyrinth.hero)}}};
        for (const LabyrinthText::Row& row : text.rows) {
            const bool spaced = trim(row.symbols).find(' ') != std::string_view::npos;
            if (!spaced && !row.symbols.empty()) continue;
            throw FileFault(
                file, line_of(goal),
                {spaced
                     ? msg("{fault}; line {line} has a space, and a space is rock: draw floor as .")
                     : msg("{fault}; line {line} is empty, which makes a row of rock"),
                 {{"fault", fault}, {"line", row.line}}});
        }
        throw FileFault(file, line_of(goal), fault);
    }
};

std::string decode_labyrinth(std::string_view bytes, const std::string& file) {
    check_size(bytes.size(), labyrinth_size_limit, file);
    if (bytes.empty()) throw FileFault(file, msg("the file is empty"));
    return decode_text(bytes, file);
}

std::string title_from_name(const std::string& path) {
    const std::string name = file_name(path);
    return printable(name.substr(0, name.rfind('.')), longest_title);
}

LabyrinthText split_playable(std::string_view decoded, const std::string& file) {
    if (is_moving_ai_map(decoded))
        throw FileFault(file, msg("a Moving AI map has no hero or goal; only `route` reads one"));
    return split_labyrinth(decoded, file);
}

Labyrinth labyrinth_of(LabyrinthText& text, const std::string& file) {
    const Grid<char> symbols = symbols_in(text, file);
    const Markers markers{symbols, text, file};

    Labyrinth labyrinth;
    labyrinth.title = title_in(text, file);
    labyrinth.level.terrain = terrain_under(symbols);
    labyrinth.rules = text.rules;
    labyrinth.rules = rules_needed(labyrinth);
    apply_options(text, labyrinth);
    labyrinth.hero =
        markers.one("@", msg("a second hero (@) in column {column}; the first is on line {line}"),
                    msg("there is no hero: put one @ in the grid"));
    markers.find_goals(labyrinth);
    if (const auto found = markers.all(
            "M", 1, msg("a second Minotaur (M) in column {column}; the first is on line {line}"));
        !found.empty())
        labyrinth.minotaur = found[0];
    labyrinth.shades =
        markers.all("S", most_of_a_kind, msg("more shades than the limit of {most}"));
    labyrinth.traps = markers.all("^", most_of_a_kind, msg("more traps than the limit of {most}"));
    for (const Tile tile :
         markers.all("R%", most_of_a_kind, msg("more pickups than the limit of {most}"))) {
        labyrinth.pickups.push_back(
            {symbols[tile] == 'R' ? Material::rope : Material::scrap, tile});
    }
    markers.check_path(labyrinth, labyrinth.level.goal);
    if (labyrinth.level.second_goal) markers.check_path(labyrinth, *labyrinth.level.second_goal);
    return labyrinth;
}

/// Options count, and only a run applies them; but a run is dear to start in a large labyrinth.
std::uint64_t layout_as_played(const Labyrinth& labyrinth) {
    if (has_later_options(labyrinth)) return layout_digest(start_run(labyrinth).top);
    return layout_digest(unbuilt_world(rules_of(labyrinth.rules), labyrinth));
}

} // namespace

Grid<char> symbols_in(const LabyrinthText& text, const std::string& file) {
    std::vector<std::string> rows;
    std::size_t width = 0;
    for (const LabyrinthText::Row& row : text.rows) {
        rows.push_back(plain_row(row, text.named_rules, file));
        width = std::max(width, rows.back().size());
    }
    Grid<char> grid(static_cast<int>(width), static_cast<int>(rows.size()), '#');
    for (std::size_t y = 0; y < rows.size(); ++y) {
        std::ranges::copy(rows[y], grid.cells().subspan(y * width).begin());
    }
    return grid;
}

std::string title_in(const LabyrinthText& text, const std::string& file) {
    return text.title.empty() ? title_from_name(file) : printable(text.title, longest_title);
}

char symbol_of(Terrain terrain) {
    return terrain_traits[terrain].symbol;
}

std::optional<Terrain> terrain_of(char symbol) {
    return terrain_by_symbol[static_cast<unsigned char>(symbol)];
}

Terrain ground_under(char symbol) {
    return terrain_of(symbol).value_or(Terrain::floor);
}

Labyrinth parse_labyrinth(std::string_view bytes, const std::string& file) {
    const std::string decoded = decode_labyrinth(bytes, file);
    LabyrinthText text = split_playable(decoded, file);
    return labyrinth_of(text, file);
}

LoadedLabyrinth read_labyrinth(std::string_view bytes, const std::string& file,
                               std::optional<int> rules) {
    const std::string decoded = decode_labyrinth(bytes, file);
    LabyrinthText text = split_playable(decoded, file);
    text.rules = rules.value_or(text.rules);
    Labyrinth labyrinth = labyrinth_of(text, file);
    if (rules && labyrinth.rules != *rules) {
        throw FileFault(
            file, {msg("it has symbols that need rules {rules}"), {{"rules", labyrinth.rules}}});
    }
    warn_of_flaws(labyrinth, text);
    return {std::move(labyrinth), std::move(text.warnings)};
}

std::vector<text::Phrase> located_warnings(const LoadedLabyrinth& loaded, const std::string& file) {
    std::vector<text::Phrase> phrases;
    phrases.reserve(loaded.warnings.size());
    for (const LabyrinthWarning& warning : loaded.warnings) {
        phrases.push_back(located(file, warning.line, warning.cause));
    }
    return phrases;
}

Labyrinth load_labyrinth(const std::string& path) {
    return parse_labyrinth(read_file(path, labyrinth_size_limit), path);
}

Grid<Terrain> parse_terrain(std::string_view bytes, const std::string& file) {
    check_size(bytes.size(), terrain_size_limit, file);
    if (bytes.empty()) throw FileFault(file, msg("the file is empty"));
    const std::string decoded = decode_text(bytes, file);
    if (is_moving_ai_map(decoded)) return parse_moving_ai_map(decoded, file);
    check_size(bytes.size(), labyrinth_size_limit, file);
    return terrain_under(symbols_in(split_labyrinth(decoded, file), file));
}

int rules_needed(const Labyrinth& labyrinth) {
    int rules = labyrinth.rules;
    if (labyrinth.level.second_goal || has_later_options(labyrinth)) rules = std::max(rules, 2);
    for (const Terrain terrain : labyrinth.level.terrain.cells()) {
        rules = std::max(rules, terrain_traits[terrain].since);
    }
    return rules;
}

std::vector<std::string> labyrinth_files(const std::string& folder) {
    std::vector<std::string> paths = list_files(folder);
    std::erase_if(paths,
                  [](const std::string& path) { return !lower_case(path).ends_with(".txt"); });
    return paths;
}

ListedLabyrinth list_labyrinth(const std::string& path) {
    try {
        const std::string decoded = decode_labyrinth(read_file(path, labyrinth_size_limit), path);
        LabyrinthText text = split_playable(decoded, path);
        const Labyrinth labyrinth = labyrinth_of(text, path);
        const Grid<Terrain>& terrain = labyrinth.level.terrain;
        return {.path = path,
                .title = labyrinth.title,
                .width = terrain.width(),
                .height = terrain.height(),
                .about = printable(text.about, longest_comment),
                .layout = layout_as_played(labyrinth),
                .rules = labyrinth.rules};
    } catch (const FileError& error) {
        return {.path = path, .title = title_from_name(path), .problem = brief(error, path)};
    }
}

std::vector<ListedLabyrinth> list_labyrinths(const std::string& folder) {
    std::vector<ListedLabyrinth> listed;
    for (const std::string& path : labyrinth_files(folder)) {
        listed.push_back(list_labyrinth(path));
    }
    return listed;
}

} // namespace asterion::store
