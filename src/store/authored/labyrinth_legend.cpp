#include "asterion/world/rules.hpp"
#include "labyrinth_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace asterion::store {
namespace {

/// Such as "# rock", in the order of the tables.
std::vector<std::string> legend_items() {
    constexpr auto markers =
        names("hero", "goal", "Minotaur", "shade", "rope", "scrap", "jaw trap");
    static_assert(markers.size() == marker_symbols.size());
    std::vector<std::string> items;
    items.reserve(count_of<Terrain> + markers.size());
    for (std::size_t i = 0; i < markers.size(); ++i) {
        items.push_back(fmt::format("{} {}", marker_symbols[i], markers[i]));
    }
    for (const Terrain terrain : every<Terrain>) {
        items.push_back(fmt::format("{} {}", symbol_of(terrain), name_of(terrain)));
    }
    return items;
}

} // namespace

text::Phrase symbol_legend() {
    std::string symbols(marker_symbols.substr(3));
    for (const TerrainTraits& traits : std::span(terrain_traits).subspan(2)) {
        symbols += traits.symbol;
    }
    return {msg("draw # for rock, . for floor, @ for the hero, > for the goal and M for the "
                "Minotaur; the other symbols are {symbols}"),
            {{"symbols", symbols}}};
}

std::string labyrinth_template() {
    std::string legend;
    int column = 0;
    for (const std::string& item : legend_items()) {
        legend += fmt::format("{}{:<18}", column++ % 4 == 0 ? "\n;   " : "", item);
    }
    return fmt::format(R"(Template
; Copy this file, and draw your own. The game notices it at once.
;
; The first line is the title, and a line that starts with a semicolon is a comment.
; It needs one @ and one >. With an M, the goal opens once he is beaten.
;{}
;
; Small letters are what is left of things, and need the line "; rules: 2".
;
; The place is the look: {}.
; Other options, written the same way, are temper, wounds, rope, scrap, relics, omen,
; author and medals. Give one a wrong value, and the game lists the right ones.
; place: palace
; rules: {}
##################################
##################################
##*.....*##########*.....V.....*##
##...R...##########...O.....O...##
##.@.........+....%..........M..##
##..%..%.....+..R...............##
##WW.....##########...O..%..O..>##
###..##############==...........##
###..###################X.########
###..###################..########
###..R..%...%...R....%....########
###.......~~~~....P......Q########
##################################
)",
                       legend, fmt::join(all_names<Place>, ", "), newest_rules);
}

} // namespace asterion::store
