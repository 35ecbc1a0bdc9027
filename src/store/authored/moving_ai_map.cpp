#include "asterion/store/text.hpp"
#include "labyrinth_text.hpp"

#include <fmt/format.h>

namespace asterion::store {
namespace {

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
        if ((word != "width" && word != "height") || side != 0 || size < 1 ||
            size > longest_map_side) {
            throw FileError(
                file, lines.number(),
                fmt::format("expected a height and a width, each from 1 to the limit of {}",
                            longest_map_side));
        }
        side = static_cast<int>(size);
    }
    if (next_header(lines).first != "map")
        throw FileFault(file, lines.number(), msg("expected the word \"map\""));
    return {width, height};
}

} // namespace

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
