#pragma once

#include "asterion/world/level.hpp"

#include <string_view>

namespace asterion::store {

/// The lines of a labyrinth file, sorted into title and grid. Views are into the decoded text.
struct LabyrinthText {
    struct Row {
        std::string_view symbols;
        int line = 0;
    };
    std::string_view title;
    std::string_view about; ///< The first comment that does not name the place.
    Place place = Place::palace;
    std::vector<Row> rows; ///< Never empty, and within the limit on height.
};

/// The symbols for what stands on a floor tile.
inline constexpr std::string_view marker_symbols = "@>MSR%^";

/// A symbol as the tables have it: letters in upper case, and rock as `#`.
char plain_symbol(char symbol);

LabyrinthText split_labyrinth(std::string_view text, const std::string& file);

bool is_moving_ai_map(std::string_view text);
Grid<Terrain> parse_moving_ai_map(std::string_view text, const std::string& file);

} // namespace asterion::store
