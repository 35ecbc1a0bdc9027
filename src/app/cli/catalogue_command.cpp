#include "asterion/career/athenians.hpp"
#include "asterion/career/feats.hpp"
#include "asterion/career/trials.hpp"
#include "asterion/generate/generate.hpp"
#include "asterion/platform/paths.hpp"
#include "asterion/render/device_words.hpp"
#include "asterion/render/journey_words.hpp"
#include "asterion/render/titles.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/text/languages.hpp"
#include "asterion/world/relics.hpp"
#include "commands.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ostream>

// What the newest rules hold, read from the tables that the game plays by.
namespace asterion::app {
namespace {

const Rules& catalogued_rules() {
    return *rules_of(newest_rules);
}

std::string in_english(Message message) {
    return text::Language{}(message);
}

double in_seconds(Ticks ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

Line materials_fields(Materials materials) {
    return {{"rope", materials.rope}, {"scrap", materials.scrap}};
}

/// An entry for each enumerator: its name, and what `Describe` adds.
template <class Enum, Line (*Describe)(Enum)>
Line entries_of() {
    Line list = Line::array();
    for (const Enum value : every<Enum>) {
        Line entry{{"name", name_of(value)}};
        entry.update(Describe(value));
        list.push_back(std::move(entry));
    }
    return list;
}

Line ground_fields(std::optional<Terrain> ground) {
    const Verb verb = ground ? terrain_traits[*ground].verb : Verb::none;
    return {{"symbol", ground ? Line(std::string(1, store::symbol_of(*ground))) : Line()},
            {"verb", verb == Verb::none ? Line() : Line(name_of(verb))}};
}

Line describe_weapon(Weapon weapon) {
    const WeaponTraits& traits = weapon_traits[weapon];
    const Rules& rules = catalogued_rules();
    // These two are not ground, though one lies on it and the other starts from it.
    Line entry = ground_fields(weapon == Weapon::fire    ? Terrain::oil
                               : weapon == Weapon::talos ? Terrain::plinth
                                                         : traits.stands);
    if (weapon == Weapon::jaw_trap) entry["symbol"] = "^";
    entry["harm"] = name_of(traits.harm);
    entry["cost"] = materials_fields(rules.cost_of(weapon));
    entry["device"] = name_field(traits.device);
    entry["tied"] = is_tied(weapon);
    return entry;
}

/// The sources of wounds, and then all other ground that does something.
Line list_things() {
    Line list = entries_of<Weapon, describe_weapon>();
    for (const Terrain terrain : every<Terrain>) {
        const TerrainTraits& traits = terrain_traits[terrain];
        const bool acts = traits.verb != Verb::none || traits.brittle || traits.bench ||
                          traits.hoard || traits.sealed;
        if (!acts || weapon_of(terrain)) continue;
        Line entry{{"name", name_of(terrain)}};
        entry.update(ground_fields(terrain));
        entry.update({{"harm", nullptr}, {"cost", nullptr}, {"device", nullptr}, {"tied", false}});
        list.push_back(std::move(entry));
    }
    return list;
}

Line describe_device(DeviceKind kind) {
    const Rules& rules = catalogued_rules();
    std::string sentence = in_english(render::device_summary(kind, rules));
    // The help screen leads with the name, between asterisks, and stresses other words so too.
    if (sentence.starts_with('*')) sentence.erase(0, sentence.find("* ") + 2);
    std::erase(sentence, '*');
    std::optional<Relic> giver;
    for (const Relic relic : every<Relic>) {
        if (relic_traits[relic].device == kind) giver = relic;
    }
    return {{"title", in_english(render::device_title(kind))},
            {"sentence", sentence},
            {"action", name_of(device_actions[index_of(kind)])},
            {"cost", materials_fields(rules.of(kind).cost)},
            {"relic", name_field(giver)}};
}

Line describe_relic(Relic relic) {
    return {{"title", in_english(render::relic_name(relic))},
            {"sentence", in_english(render::relic_sentence(relic))},
            {"family", name_of(relic_traits[relic].family)},
            {"device", name_field(relic_traits[relic].device)}};
}

Line describe_omen(Omen omen) {
    return {{"title", in_english(render::omen_name(omen))},
            {"sentence", in_english(render::omen_sentence(omen))}};
}

Line describe_place(Place place) {
    return {{"title", in_english(render::place_name(place))}};
}

Line list_set_pieces() {
    Line list = Line::array();
    for (const SetPiece& piece : set_pieces()) {
        list.push_back({{"name", piece.name},
                        {"place", name_of(piece.place)},
                        {"width", piece.terrain.width()},
                        {"height", piece.terrain.height()}});
    }
    return list;
}

Line describe_kit(Kit kit) {
    const SharedRules rules = rules_for({.kit = kit});
    Line costs = Line::object();
    for (const DeviceKind kind : every<DeviceKind>) {
        const Materials cost = rules->of(kind).cost;
        if (cost != catalogued_rules().of(kind).cost)
            costs[std::string(name_of(kind))] = materials_fields(cost);
    }
    return {{"title", in_english(career::kit_name(kit))},
            {"sentence", in_english(career::kit_sentence(kit))},
            {"hearts", rules->hero.hearts},
            {"materials", materials_fields(rules->journey.first_materials)},
            {"relics", names_in(rules->journey.first_relics)},
            {"costs", costs}};
}

Line describe_year(Year year) {
    return {{"year", index_of(year) + 1},
            {"title", in_english(career::year_name(year))},
            {"sentence", in_english(career::year_sentence(year))}};
}

Line list_feats() {
    Line list = Line::array();
    for (const career::Feat& feat : career::feats()) {
        list.push_back({{"name", feat.name},
                        {"title", in_english(feat.title)},
                        {"sentence", in_english(feat.sentence)},
                        {"goal", feat.goal}});
    }
    return list;
}

Line list_trials() {
    Line list = Line::array();
    for (const career::Trial& trial : career::trials()) {
        const std::string file = platform::asset_path(trial.file());
        list.push_back({{"name", trial.name},
                        {"title", in_english(trial.title)},
                        {"chapter", list.size() / career::trials_in_a_chapter + 1},
                        {"file", file},
                        {"proof", platform::asset_path(trial.proof())},
                        {"medals", store::load_labyrinth(file).medals}});
    }
    return list;
}

Line describe_temper(Temper temper) {
    constexpr auto springs = names("any", "unseen", "none");
    const TemperTraits& traits = temper_traits[temper];
    const tuning::TemperRules& numbers = catalogued_rules().of(temper);
    return {{"hunt_speed", static_cast<double>(numbers.hunt_speed) / tiles_per_second(1)},
            {"charges_anywhere", numbers.charges_in_corridors},
            {"seconds_before_charge", in_seconds(numbers.chase_before_charge)},
            {"seconds_between_charges", in_seconds(numbers.between_charges)},
            {"seconds_held", in_seconds(numbers.held_for)},
            {"seconds_of_revenge", in_seconds(numbers.revenge_for)},
            {"armour", numbers.armour},
            {"springs", springs[static_cast<std::size_t>(traits.springs)]},
            {"feints", traits.feints},
            {"flanks", traits.flanks}};
}

Line depth_fields(std::string name, const tuning::Depth& depth, const std::vector<Place>& places) {
    return {{"name", std::move(name)},
            {"places", names_in(places)},
            {"temper", name_of(depth.temper)},
            {"wounds", depth.wounds},
            {"width", depth.width},
            {"height", depth.height},
            {"shades", depth.shades},
            {"materials", materials_fields({depth.rope, depth.scrap})},
            {"altars", depth.altars},
            {"cells", depth.cells}};
}

Line list_depths() {
    const Rules& rules = catalogued_rules();
    Line list = Line::array();
    for (const tuning::Depth& depth : rules.depths) {
        const bool fixed = &depth == &rules.depths.front() || &depth == &rules.depths.back();
        list.push_back(depth_fields(std::to_string(list.size() + 1), depth,
                                    fixed ? std::vector{depth.place} : rules.journey.places));
    }
    list.push_back(depth_fields("flight", rules.flight, rules.journey.places));
    return list;
}

Line describe_difficulty(Difficulty difficulty) {
    const tuning::DifficultyRules& numbers = catalogued_rules().difficulties[index_of(difficulty)];
    return {{"minotaur_per_cent", numbers.minotaur_per_cent},
            {"shade_per_cent", numbers.shade_per_cent}};
}

Line list_languages() {
    Line list = Line::array();
    for (const std::string_view tag : text::language_tags()) {
        list.push_back({{"name", tag}, {"title", text::built_in_name(tag)}});
    }
    return list;
}

struct CatalogueSection {
    const char* name;
    Line (*list)(); ///< Of objects, each with a `name`.
};

constexpr CatalogueSection catalogue_sections[] = {
    {"things", list_things},
    {"devices", entries_of<DeviceKind, describe_device>},
    {"relics", entries_of<Relic, describe_relic>},
    {"omens", entries_of<Omen, describe_omen>},
    {"places", entries_of<Place, describe_place>},
    {"set_pieces", list_set_pieces},
    {"kits", entries_of<Kit, describe_kit>},
    {"years", entries_of<Year, describe_year>},
    {"feats", list_feats},
    {"trials", list_trials},
    {"tempers", entries_of<Temper, describe_temper>},
    {"depths", list_depths},
    {"difficulties", entries_of<Difficulty, describe_difficulty>},
    {"languages", list_languages},
};

/// Such as "symbol P, cost (rope 1), tied". What is nothing is left out.
std::string plain_words(const Line& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_number()) return value == 0 ? "" : fmt::format("{:.4g}", value.get<double>());
    if (!value.is_structured()) return "";
    std::string words;
    for (const auto& field : value.items()) {
        std::string item = plain_words(field.value());
        if (field.value() == true) {
            item = field.key();
        } else if (!item.empty() && value.is_object()) {
            item = field.value().is_structured() ? fmt::format("{} ({})", field.key(), item)
                                                 : fmt::format("{} {}", field.key(), item);
        }
        if (!item.empty()) words += (words.empty() ? "" : ", ") + item;
    }
    return words;
}

void print_entry(Line entry, std::ostream& out) {
    const std::string name = entry.at("name");
    std::string words = entry.value("sentence", "");
    if (words.empty()) {
        entry.erase("name");
        words = plain_words(entry);
    }
    out << (words.empty() ? "  " + name : fmt::format("  {:<20} {}", name, words)) << '\n';
}

} // namespace

void catalogue_command(const Options& options, Console console) {
    Line catalogue = Line::object();
    for (const CatalogueSection& section : catalogue_sections) {
        catalogue[section.name] = section.list();
    }
    if (options.format == Format::json) {
        print_json(catalogue, console);
        return;
    }
    for (const auto& section : catalogue.items()) {
        console.out << section.key() << '\n';
        for (const Line& entry : section.value()) {
            print_entry(entry, console.out);
        }
    }
}

} // namespace asterion::app
