#include "commands.hpp"

#include "asterion/generate/generate.hpp"
#include "asterion/platform/paths.hpp"
#include "asterion/store/code.hpp"
#include "asterion/store/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace asterion::app {

Seeds::Seeds(const Options& options) {
    if (options.seeds) {
        first_ = numbered_seed(options.seeds->first);
        last_index_ = options.seeds->last - options.seeds->first;
    } else if (options.seed) {
        first_ = *options.seed;
    } else if (options.mode == Mode::daily) {
        first_ = daily_seed(store::now_in_milliseconds() / 1000);
    }
}

const SharedRules& flagged_rules(const Options& options, Console console) {
    if (options.rules) return rules_of(*options.rules);
    if (options.subcommand == Subcommand::play) return rules_of(newest_rules);
    if (store::standard_error_is_terminal()) {
        console.err << "asterion: using rules 1; add --rules latest for those of the window\n";
    }
    return rules_of(1);
}

Landing landing_for(const Options& options, const Rules& rules, const Seed& seed) {
    int usual_depth = 1;
    if (options.place && options.place != rules.depths.front().place)
        usual_depth = options.place == rules.depths.back().place ? rules.depth_count() : 2;
    const int depth = options.depth.value_or(usual_depth);
    Way way = options.place ? Way{*options.place, {}} : ways_to(rules, seed.value, depth).front();
    if (options.omen) way.omen = *options.omen;
    return {depth, way};
}

RunStarter::RunStarter(const Options& options, Console console)
    : options_(options), mode_(options.mode.value_or(Mode::hunt)),
      difficulty_(options.difficulty.value_or(Difficulty::normal)) {
    if (options.map) {
        const std::string& path = *options.map;
        store::LoadedLabyrinth loaded = store::read_labyrinth_or_code(
            store::read_file(path, store::labyrinth_size_limit), path, options.rules);
        warn_of_each(store::located_warnings(loaded, path), console);
        warnings_ = store::located_warnings(loaded, store::file_name(path));
        labyrinth_ = std::move(loaded.labyrinth);
        Level& level = labyrinth_->level;
        level.place = options.place.value_or(level.place);
        if (options.omen) level.omen = *options.omen;
    }
    const bool file_decides =
        labyrinth_ && (labyrinth_->rules > 1 || options.subcommand == Subcommand::play);
    rules_ = file_decides ? rules_of(labyrinth_->rules) : flagged_rules(options, console);
    if (options.has_loadout()) rules_ = rules_for(options.loadout, *rules_);
}

Run RunStarter::start(const Seed& seed) const {
    if (labyrinth_) return start_run(rules_, *labyrinth_, difficulty_, seed);
    if (options_.depth.value_or(1) == 1 && !options_.place && !options_.omen)
        return start_run(rules_, seed, mode_, difficulty_);
    const Landing landing = landing_for(options_, *rules_, seed);
    return start_run_at(rules_, seed, landing.depth, landing.way, difficulty_);
}

void complain(std::string_view text, std::ostream& err) {
    err << "asterion: " << store::printable(text, text.size()) << '\n';
}

void warn(const std::string& text, Console console) {
    complain("warning: " + text, console.err);
}

void warn_of_each(const std::vector<text::Phrase>& warnings, Console console) {
    for (const text::Phrase& warning : warnings) {
        warn(warning.english(), console);
    }
}

std::string data_folder_of(const Options& options) {
    return options.data_dir ? *options.data_dir : platform::user_data_folder().value_or("");
}

store::LoadedSettings read_settings(const std::string& path, Console console) {
    auto loaded = store::parse_settings(store::read_file(path, store::settings_size_limit), path);
    for (const std::string& warning : loaded.warnings) {
        warn(warning, console);
    }
    return loaded;
}

store::Settings given_settings(const Options& options, Console console) {
    if (!options.settings) return {};
    store::LoadedSettings loaded = read_settings(*options.settings, console);
    if (!loaded.parsed) throw FileError(*options.settings, "it cannot be parsed");
    return std::move(loaded.settings);
}

void print_json(const Line& line, Console console) {
    console.out << line.dump(-1, ' ', false, Line::error_handler_t::replace) << '\n';
}

Line seed_fields(const Seed& seed) {
    return {{"seed", seed.value}, {"seed_text", seed.text}};
}

Line result_fields(const Seed& seed, const store::Result& result) {
    Line line = seed_fields(seed);
    line["outcome"] = name_of(result.outcome);
    line["depth"] = result.depth;
    line["wounds"] = result.wounds;
    line["ticks"] = result.ticks;
    line["digest"] = store::digest_text(result.digest);
    return line;
}

std::string result_words(const Seed& seed, const store::Result& result) {
    return fmt::format("seed {}: {} on depth {} after {} ({} ticks), wounds {}, digest {}",
                       store::printable(seed.text, 60), name_of(result.outcome), result.depth,
                       minutes_and_seconds(result.ticks), result.ticks, result.wounds,
                       store::digest_text(result.digest));
}

std::string minutes_and_seconds(std::int64_t ticks) {
    const std::int64_t whole = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

} // namespace asterion::app
