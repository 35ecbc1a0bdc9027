#pragma once

#include "asterion/store/labyrinth.hpp"

#include <string_view>

namespace asterion::store {

/// The lines of a labyrinth file, sorted into title and grid. Views are into the decoded text.
struct LabyrinthText {
    struct Row {
        std::string_view symbols;
        int line = 0;
    };
    std::string_view title;
    std::string_view about; ///< The first comment that is not an option.
    bool exact = false;     ///< An option gave the title, so every other line is a row.
    Labyrinth options;      ///< What its comments set.
    int later_option = 0;   ///< The line of the first that needs rules 2.
    int rules = 1;
    int named_rules = 1; ///< What the file itself says, which decides how its letters are read.
    std::vector<LabyrinthWarning> warnings;
    std::vector<Row> rows; ///< Never empty, and within the limit on height.
};

/// In characters.
inline constexpr std::size_t longest_comment = 200;

/// The symbols for what stands on a floor tile.
inline constexpr std::string_view marker_symbols = "@>MSR%^";

/// A symbol as the tables have it: letters in upper case, and rock as `#`.
char plain_symbol(char symbol);

/// The same for a row of a file that names these rules. Under rules 2 a few small letters are
/// symbols of their own; in any other file case does not matter.
char grid_symbol(char symbol, int named_rules);

/// Says so where a file that does not name rules 2 is walled with one of their things, as mazes
/// are often drawn. Throws FileFault if those walls would be traps.
void check_walls(LabyrinthText& text, const std::string& file);

/// Reads what follows a semicolon: an option, or else what the labyrinth is about.
void read_comment(std::string_view comment, int line, LabyrinthText& split);

/// Moves the options into a labyrinth whose rules are settled. Under rules 1 those of rules 2 stay
/// the comments that they always were, with a warning.
void apply_options(LabyrinthText& text, Labyrinth& labyrinth);

/// A line for each option that is set, but for the rules and the title.
std::string format_options(const Labyrinth& labyrinth);
bool has_later_options(const Labyrinth& labyrinth);

/// What is likely to spoil a game in it.
void warn_of_flaws(const Labyrinth& labyrinth, LabyrinthText& text);

/// Every symbol, for a message.
text::Phrase symbol_legend();

LabyrinthText split_labyrinth(std::string_view text, const std::string& file);

/// The rows, checked and made plain. Throws FileFault.
Grid<char> symbols_in(const LabyrinthText& text, const std::string& file);
/// Its own, or else the file's name.
std::string title_in(const LabyrinthText& text, const std::string& file);

/// A whole file, headed so that a reader tells the title from the `rows` that are in `body`.
std::string under_title(std::string_view wanted, const std::string& body,
                        const std::vector<std::string>& rows);

bool is_moving_ai_map(std::string_view text);
Grid<Terrain> parse_moving_ai_map(std::string_view text, const std::string& file);

} // namespace asterion::store
