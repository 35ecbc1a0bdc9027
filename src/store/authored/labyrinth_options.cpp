#include "asterion/store/text.hpp"
#include "asterion/world/rules.hpp"
#include "labyrinth_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace asterion::store {
namespace {

constexpr std::size_t most_option_warnings = 4; // The window shows each by itself.

/// What is wrong with the value, if anything.
using OptionFault = std::optional<text::Phrase>;

OptionFault read_place(std::string_view value, LabyrinthText& split) {
    if (value.starts_with("the ")) value.remove_prefix(4);
    for (const Place place : every<Place>) {
        // Three letters tell them apart, whatever slip follows.
        if (value.substr(0, 3) == name_of(place).substr(0, 3)) split.place = place;
    }
    if (value == name_of(split.place)) return {};
    return text::Phrase{msg("there is no place {name}, so {used} is used; the places are {places}"),
                        {{"name", quote(value)},
                         {"used", name_of(split.place)},
                         {"places", fmt::format("{}", fmt::join(all_names<Place>, ", "))}}};
}

OptionFault read_rules(std::string_view value, LabyrinthText& split) {
    const std::uint64_t version = parse_number(value).value_or(0);
    if (version >= 1 && version <= newest_rules) {
        split.rules = static_cast<int>(version);
        return {};
    }
    return text::Phrase{msg("there are no rules {name}; the rules are numbered from 1 to {newest}"),
                        {{"name", quote(value)}, {"newest", newest_rules}}};
}

struct LabyrinthOption {
    std::string_view name;
    OptionFault (*read)(std::string_view value, LabyrinthText& split);
};

constexpr LabyrinthOption labyrinth_options[] = {{"place", read_place}, {"rules", read_rules}};

} // namespace

void read_comment(std::string_view comment, int line, LabyrinthText& split) {
    const std::size_t colon = comment.find(':');
    const auto* option = std::ranges::find(
        labyrinth_options, lower_case(trim(comment.substr(0, colon))), &LabyrinthOption::name);
    if (colon == std::string_view::npos || option == std::end(labyrinth_options)) {
        if (split.about.empty()) split.about = comment;
    } else if (auto fault = option->read(lower_case(trim(comment.substr(colon + 1))), split)) {
        if (split.warnings.size() < most_option_warnings)
            split.warnings.push_back({line, std::move(*fault)});
    }
}

} // namespace asterion::store
