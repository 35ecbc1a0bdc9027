#include "labyrinth_text.hpp"

#include "asterion/core/error.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/store/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace asterion::store {
namespace {

bool is_symbol(char c) {
    return terrain_of(plain_symbol(c)) ||
           marker_symbols.find(plain_symbol(c)) != std::string_view::npos;
}

bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

/// Everything beyond ASCII counts, so that a title may be in any script.
bool is_letter(char c) {
    return is_lower(c) || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
}

/// Many words are spelt in symbols alone ("Moss", "urns"), and a row may hold a slip of the finger.
/// So letters make a word when they stand apart, or when there are too many for a slip.
bool is_word(std::string_view letters, bool apart) {
    const auto count = std::ranges::count_if(letters, [](char c) { return (c & 0xc0) != 0x80; });
    if (!std::ranges::all_of(letters, is_symbol)) return count >= (apart ? 2 : 3);
    const bool varied = letters.find_first_not_of(letters[0]) != std::string_view::npos;
    return apart && varied && (count >= 3 || is_lower(letters[0]) != is_lower(letters[1]));
}

bool has_words(std::string_view line) {
    for (auto token = take_word(line); !token.empty(); token = take_word(line)) {
        if (token.ends_with('.')) token.remove_suffix(1);
        const bool apart = token.find_first_of("#.") == std::string_view::npos;
        for (auto start = std::ranges::find_if(token, is_letter); start != token.end();) {
            const auto end = std::find_if_not(start, token.end(), is_letter);
            if (is_word({start, end}, apart)) return true;
            start = std::find_if(end, token.end(), is_letter);
        }
    }
    return false;
}

bool is_title(std::string_view line) {
    return line.find_first_of("#.") == std::string_view::npos || has_words(line);
}

/// Without the rules and brackets that people draw round a heading.
std::string_view bare_title(std::string_view line) {
    constexpr std::string_view trimmings = " \t#=-*_~";
    line.remove_prefix(std::min(line.find_first_not_of(trimmings), line.size()));
    return line.substr(0, line.find_last_not_of(trimmings) + 1);
}

void read_comment(std::string_view comment, LabyrinthText& split) {
    constexpr std::string_view key = "place:";
    if (lower_case(comment.substr(0, key.size())) == key) {
        const std::string name = lower_case(trim(comment.substr(key.size())));
        split.place = named<Place>(name).value_or(split.place);
    } else if (split.about.empty()) {
        split.about = comment;
    }
}

/// Moves to the next line that is not blank, and gives its first two words in lower case.
std::pair<std::string, std::string> next_header(Lines& lines) {
    while (lines.next()) {
        std::string_view words = lines.text();
        const std::string_view first = take_word(words);
        if (!first.empty()) return {lower_case(first), lower_case(trim(words))};
    }
    return {};
}

Grid<Terrain> read_map_header(Lines& lines, const std::string& file) {
    next_header(lines);
    int width = 0;
    int height = 0;
    for (int i = 0; i < 2; ++i) {
        const auto [word, value] = next_header(lines);
        const std::uint64_t size = parse_number(value).value_or(0);
        int& side = word == "width" ? width : height;
        if ((word != "width" && word != "height") || side != 0 || size < 1 || size > longest_side) {
            throw FileError(
                file, lines.number(),
                fmt::format("expected a height and a width, each from 1 to the limit of {}",
                            longest_side));
        }
        side = static_cast<int>(size);
    }
    if (next_header(lines).first != "map")
        throw FileError(file, lines.number(), "expected the word \"map\"");
    return {width, height};
}

} // namespace

char plain_symbol(char symbol) {
    if (symbol == ' ') return '#';
    return is_lower(symbol) ? static_cast<char>(symbol - 'a' + 'A') : symbol;
}

LabyrinthText split_labyrinth(std::string_view text, const std::string& file) {
    LabyrinthText split;
    std::size_t blanks = 0; // They are rows of rock only if the grid goes on below them.
    for (Lines lines(text); lines.next();) {
        const std::string_view line = trim_end(lines.text());
        if (trim(line).starts_with(';')) {
            read_comment(trim(trim(line).substr(1)), split);
        } else if (line.empty()) {
            blanks += !split.rows.empty();
        } else if (split.rows.empty() && is_title(line)) {
            if (split.title.empty()) split.title = bare_title(line);
        } else if (split.rows.size() + blanks >= longest_side) {
            throw FileError(file, lines.number(),
                            fmt::format("more rows than the limit of {}", longest_side));
        } else {
            for (; blanks > 0; --blanks) {
                split.rows.push_back({"", lines.number() - static_cast<int>(blanks)});
            }
            split.rows.push_back({line, lines.number()});
        }
    }
    if (split.rows.empty())
        throw FileError(file, "there is no grid in it: draw rock as # and floor as .");
    return split;
}

bool is_moving_ai_map(std::string_view text) {
    Lines lines(text);
    const auto [word, value] = next_header(lines);
    return word == "type" && value == "octile";
}

Grid<Terrain> parse_moving_ai_map(std::string_view text, const std::string& file) {
    Lines lines(text);
    Grid<Terrain> terrain = read_map_header(lines, file);
    int y = 0;
    while (lines.next()) {
        const std::string_view row = trim_end(lines.text());
        if (row.empty()) continue;
        if (y == terrain.height() || std::ssize(row) != terrain.width()) {
            throw FileError(file, lines.number(),
                            fmt::format("this row does not fit the {}x{} of the header",
                                        terrain.width(), terrain.height()));
        }
        for (int x = 0; x < terrain.width(); ++x) {
            const std::string_view rest = row.substr(static_cast<std::size_t>(x));
            const std::size_t kind = std::string_view(".GS@OTW").find(plain_symbol(rest[0]));
            if (kind == std::string_view::npos) {
                throw FileError(file, lines.number(),
                                fmt::format("unknown symbol {} in column {}",
                                            quote(rest.substr(0, character_size(rest))), x + 1));
            }
            terrain[{x, y}] = kind < 3 ? Terrain::floor : Terrain::rock;
        }
        ++y;
    }
    if (y < terrain.height()) {
        throw FileError(file, lines.number(),
                        fmt::format("the map ends after {} of its {} rows", y, terrain.height()));
    }
    return terrain;
}

} // namespace asterion::store
