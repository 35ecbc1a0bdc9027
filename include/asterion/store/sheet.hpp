#pragma once

#include "asterion/store/labyrinth.hpp"

#include <limits>

namespace asterion::store {

/// A labyrinth file as an editor needs it: with its comments, and whether or not it can be played.
struct Sheet {
    struct Comment {
        static constexpr int below_grid = std::numeric_limits<int>::max();

        std::string line; ///< From its semicolon on.
        int above_row = 0;

        friend bool operator==(const Comment&, const Comment&) = default;
    };

    Grid<char> symbols;
    Labyrinth options; ///< Its title and all that comments set. Its ground and markers are unused.
    std::vector<Comment> comments{};
};

/// Headings, notes and options that have no effect become comments. Throws FileError.
Sheet read_sheet(std::string_view bytes, const std::string& file);

Sheet sheet_of(const Labyrinth& labyrinth);

/// A file that names the newest rules.
std::string format_sheet(const Sheet& sheet);

} // namespace asterion::store
