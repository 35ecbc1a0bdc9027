#include "asterion/store/text.hpp"
#include "asterion/world/relics.hpp"
#include "labyrinth_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace asterion::store {
namespace {

constexpr std::size_t most_option_warnings = 4; // The window shows each by itself.
constexpr std::size_t medal_count = 3;

/// What is wrong with the value, if anything.
using OptionFault = std::optional<text::Phrase>;

template <class Enum>
std::string all_names_listed() {
    return fmt::format("{}", fmt::join(all_names<Enum>, ", "));
}

/// "Old scars" and "old-scars" are both `old_scars`.
template <class Enum>
std::optional<Enum> loosely_named(std::string_view words) {
    std::string name = lower_case(trim(words));
    std::erase(name, '\'');
    std::ranges::replace_if(
        name, [](char c) { return c == ' ' || c == '-'; }, '_');
    return named<Enum>(name);
}

/// The parts of a list, between commas.
std::vector<std::string_view> listed_parts(std::string_view list) {
    std::vector<std::string_view> parts;
    while (!list.empty()) {
        const std::size_t comma = std::min(list.find(','), list.size());
        if (!trim(list.substr(0, comma)).empty()) parts.push_back(trim(list.substr(0, comma)));
        list.remove_prefix(std::min(comma + 1, list.size()));
    }
    return parts;
}

template <class Enum>
text::Phrase no_such_name(std::string_view name) {
    return {msg("{name} is left out, as it is not one of {names}"),
            {{"name", quote(name)}, {"names", all_names_listed<Enum>()}}};
}

template <class Enum>
OptionFault read_name(std::string_view value, std::optional<Enum>& target) {
    target = loosely_named<Enum>(value);
    if (target || lower_case(value) == "none") return {};
    return no_such_name<Enum>(value);
}

OptionFault read_count(std::string_view value, int least, int most, std::int32_t& target) {
    const std::optional<std::uint64_t> count = parse_number(value);
    if (!count || std::cmp_less(*count, least) || std::cmp_greater(*count, most)) {
        return text::Phrase{msg("{name} is left out, as it is not a number from {least} to {most}"),
                            {{"name", quote(value)}, {"least", least}, {"most", most}}};
    }
    target = static_cast<std::int32_t>(*count);
    return {};
}

template <std::int32_t Materials::*Member>
OptionFault read_material(std::string_view value, LabyrinthText& split) {
    return read_count(value, 0, rules_of(newest_rules)->hero.most_materials,
                      split.options.materials.*Member);
}

OptionFault read_place(std::string_view written, LabyrinthText& split) {
    std::string value = lower_case(written);
    if (value.starts_with("the ")) value.erase(0, 4);
    Place& used = split.options.level.place;
    for (const Place place : every<Place>) {
        // Three letters tell them apart, whatever slip follows.
        if (value.starts_with(name_of(place).substr(0, 3))) used = place;
    }
    if (value == name_of(used)) return {};
    return text::Phrase{
        msg("there is no place {name}, so {used} is used; the places are {places}"),
        {{"name", quote(value)}, {"used", name_of(used)}, {"places", all_names_listed<Place>()}}};
}

OptionFault read_rules(std::string_view value, LabyrinthText& split) {
    const std::uint64_t version = parse_number(value).value_or(0);
    if (version >= 1 && version <= newest_rules) {
        split.rules = static_cast<int>(version);
        return {};
    }
    return text::Phrase{msg("there are no rules {name}; the rules are numbered from 1 to {newest}"),
                        {{"name", quote(lower_case(value))}, {"newest", newest_rules}}};
}

OptionFault add_relic(std::string_view name, std::vector<Relic>& relics) {
    const std::optional<Relic> relic = loosely_named<Relic>(name);
    if (!relic) return no_such_name<Relic>(name);
    const Satchel satchel{.relics = relics};
    if (holds(satchel, *relic)) return {};
    if (!can_take(satchel, *relic)) {
        return text::Phrase{msg("{name} is left out, as the belt has room for one relic only"),
                            {{"name", quote(name)}}};
    }
    relics.push_back(*relic);
    return {};
}

OptionFault read_relics(std::string_view value, LabyrinthText& split) {
    if (lower_case(value) == "none") return {};
    OptionFault first;
    const auto add = [&](std::string_view name) {
        OptionFault fault = add_relic(name, split.options.relics);
        if (!first) first = std::move(fault);
    };
    for (std::string_view part : listed_parts(value)) {
        if (loosely_named<Relic>(part)) {
            add(part);
            continue;
        }
        for (auto word = take_word(part); !word.empty(); word = take_word(part)) {
            add(word);
        }
    }
    return first;
}

OptionFault read_medals(std::string_view value, LabyrinthText& split) {
    std::vector<Ticks> times;
    for (std::string_view part : listed_parts(value)) {
        for (auto word = take_word(part); !word.empty(); word = take_word(part)) {
            times.push_back(parse_medal_time(word).value_or(0));
        }
    }
    if (times.size() != medal_count || times[0] == 0 || !std::ranges::is_sorted(times)) {
        return text::Phrase{msg("{name} is left out; give the times of gold, silver and bronze, "
                                "such as 0:42.50, 1:00, 1:30"),
                            {{"name", quote(value)}}};
    }
    split.options.medals = std::move(times);
    return {};
}

/// Each of these is empty where the option is not set.
std::string count_text(std::int32_t count) {
    return count > 0 ? std::to_string(count) : "";
}

template <class Enum>
std::string name_text(std::optional<Enum> value) {
    return std::string(value ? name_of(*value) : "");
}

template <class Item, class Write>
std::string list_text(const std::vector<Item>& items, Write write) {
    std::string list;
    for (const Item item : items) {
        list += fmt::format("{}{}", list.empty() ? "" : ", ", write(item));
    }
    return list;
}

struct LabyrinthOption {
    std::string_view name;
    int since; ///< The first rules that have it.
    OptionFault (*read)(std::string_view value, LabyrinthText& split);
    std::string (*write)(const Labyrinth& labyrinth);
};

constexpr LabyrinthOption labyrinth_options[] = {
    {"exact title", 1,
     [](std::string_view value, LabyrinthText& split) {
         split.title = value;
         split.exact = true;
         return OptionFault{};
     },
     nullptr},
    {"author", 1,
     [](std::string_view value, LabyrinthText& split) {
         split.options.author = printable(value, longest_author);
         return OptionFault{};
     },
     [](const Labyrinth& it) { return printable(trim(it.author), longest_author); }},
    {"place", 1, read_place,
     [](const Labyrinth& it) { return std::string(name_of(it.level.place)); }},
    {"rules", 1, read_rules, nullptr},
    {"omen", 2,
     [](std::string_view value, LabyrinthText& split) {
         return read_name(value, split.options.level.omen);
     },
     [](const Labyrinth& it) { return name_text(it.level.omen); }},
    {"temper", 2,
     [](std::string_view value, LabyrinthText& split) {
         return read_name(value, split.options.temper);
     },
     [](const Labyrinth& it) { return name_text(it.temper); }},
    {"wounds", 2,
     [](std::string_view value, LabyrinthText& split) {
         return read_count(value, 1, most_authored_wounds, split.options.wounds);
     },
     [](const Labyrinth& it) { return count_text(it.wounds); }},
    {"rope", 2, read_material<&Materials::rope>,
     [](const Labyrinth& it) { return count_text(it.materials.rope); }},
    {"scrap", 2, read_material<&Materials::scrap>,
     [](const Labyrinth& it) { return count_text(it.materials.scrap); }},
    {"relics", 2, read_relics,
     [](const Labyrinth& it) {
         return list_text(it.relics, [](Relic relic) { return name_of(relic); });
     }},
    {"medals", 2, read_medals,
     [](const Labyrinth& it) { return list_text(it.medals, format_medal_time); }},
};

} // namespace

std::string format_medal_time(Ticks ticks) {
    const Ticks whole = ticks / ticks_per_second;
    return fmt::format("{}:{:02}.{:02}", whole / 60, whole % 60,
                       ticks % ticks_per_second * 100 / ticks_per_second);
}

std::optional<Ticks> parse_medal_time(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return {};
    const std::string_view rest = text.substr(colon + 1);
    std::string fraction(rest.substr(std::min<std::size_t>(3, rest.size())));
    if (rest.size() < 2 || (rest.size() > 2 && rest[2] != '.') || fraction.size() > 2) return {};
    fraction.resize(2, '0');
    const auto minutes = parse_number(text.substr(0, colon));
    const auto whole = parse_number(rest.substr(0, 2));
    const auto hundredths = parse_number(fraction);
    if (!minutes || !whole || !hundredths || *minutes > 60 || *whole >= 60) return {};
    // The last tick that the clock shows as no later.
    const auto ticks = static_cast<Ticks>((*minutes * 60 + *whole) * ticks_per_second +
                                          ((*hundredths + 1) * ticks_per_second - 1) / 100);
    return ticks <= longest_medal ? std::optional(ticks) : std::nullopt;
}

void read_comment(std::string_view comment, int line, LabyrinthText& split) {
    const std::size_t colon = comment.find(':');
    const auto* option = std::ranges::find(
        labyrinth_options, lower_case(trim(comment.substr(0, colon))), &LabyrinthOption::name);
    if (colon == std::string_view::npos || option == std::end(labyrinth_options)) {
        if (split.about.empty()) split.about = comment;
    } else if (auto fault = option->read(trim(comment.substr(colon + 1)), split)) {
        if (split.warnings.size() < most_option_warnings)
            split.warnings.push_back({line, std::move(*fault)});
    } else if (option->since > 1 && split.later_option == 0) {
        split.later_option = line;
    }
}

void apply_options(LabyrinthText& text, Labyrinth& labyrinth) {
    Labyrinth& options = text.options;
    labyrinth.level.place = options.level.place;
    labyrinth.author = std::move(options.author);
    if (labyrinth.rules == 1) {
        if (text.later_option == 0) return;
        text.warnings.push_back(
            {text.later_option,
             msg("rules 1 has no such option; to use it, add the line \"; rules: 2\"")});
        return;
    }
    labyrinth.level.omen = options.level.omen;
    labyrinth.temper = options.temper;
    labyrinth.wounds = options.wounds;
    labyrinth.materials = options.materials;
    labyrinth.relics = std::move(options.relics);
    labyrinth.medals = std::move(options.medals);
}

std::string format_options(const Labyrinth& labyrinth) {
    std::string lines;
    for (const LabyrinthOption& option : labyrinth_options) {
        const std::string value = option.write != nullptr ? option.write(labyrinth) : "";
        if (!value.empty()) lines += fmt::format("; {}: {}\n", option.name, value);
    }
    return lines;
}

bool has_later_options(const Labyrinth& labyrinth) {
    return std::ranges::any_of(labyrinth_options, [&](const LabyrinthOption& option) {
        return option.since > 1 && !option.write(labyrinth).empty();
    });
}

} // namespace asterion::store
