#pragma once

#include "asterion/store/replay.hpp"
#include "options.hpp"

#include <nlohmann/json_fwd.hpp>

// The subcommands that need no window. Each throws FileError or UsageError to fail.

namespace asterion::app {

struct Console {
    std::ostream& out;
    std::ostream& err;
};

void generate_command(const Options& options, Console console);
void route_command(const Options& options, Console console);
void simulate_command(const Options& options, Console console);
void autoplay_command(const Options& options, Console console);
void replay_command(const Options& options, Console console);
void inspect_command(const Options& options, Console console);
void share_command(const Options& options, Console console);
void settings_command(const Options& options, Console console);
void catalogue_command(const Options& options, Console console);

// What they share.

/// The seeds that the flags name, which may be too many to list.
class Seeds {
public:
    explicit Seeds(const Options& options);

    [[nodiscard]] std::uint64_t last_index() const { return last_index_; }
    [[nodiscard]] Seed operator[](std::uint64_t index) const {
        return index == 0 ? first_ : numbered_seed(first_.value + index);
    }

private:
    Seed first_;
    std::uint64_t last_index_ = 0;
};

/// `--rules`; or else the newest in the window, and for a subcommand rules 1, so that a command
/// line means what it always meant. A person at a terminal is told of that.
const SharedRules& flagged_rules(const Options& options, Console console);

/// A depth, and the way that led to it.
struct Landing {
    int depth = 1;
    Way way;
};

/// What `--depth`, `--place` and `--omen` name. The rest is as down the first stair, but that a
/// place named alone has no omen.
Landing landing_for(const Options& options, const Rules& rules, const Seed& seed);

/// Starts the runs that the flags ask for. Any labyrinth file is read once. The options must
/// outlive it.
class RunStarter {
public:
    RunStarter(const Options& options, Console console);
    [[nodiscard]] Run start(const Seed& seed) const;

    /// What is amiss with the labyrinth file. It has been printed already.
    [[nodiscard]] const std::vector<text::Phrase>& warnings() const { return warnings_; }

private:
    const Options& options_;
    std::optional<Labyrinth> labyrinth_;
    Mode mode_;
    Difficulty difficulty_;
    SharedRules rules_;
    std::vector<text::Phrase> warnings_;
};

/// "asterion: " and the text, on one line whatever names are in it.
void complain(std::string_view text, std::ostream& err);
/// The same with "warning: ", for what does not stop the command.
void warn(const std::string& text, Console console);
void warn_of_each(const std::vector<text::Phrase>& warnings, Console console);

/// `--data-dir`, or else the user's own; empty if there is none.
std::string data_folder_of(const Options& options);

/// Reads a settings file, and prints its warnings.
store::LoadedSettings read_settings(const std::string& path, Console console);

/// `--settings`, or else the defaults: a script must play the same for everyone.
store::Settings given_settings(const Options& options, Console console);

using Line = nlohmann::ordered_json;
void print_json(const Line& line, Console console);

/// As JSON: a name or null, and a list of names.
template <class Enum, class Json = Line>
Json name_field(const std::optional<Enum>& value) {
    return value ? Json(name_of(*value)) : Json();
}

template <class Enum>
std::vector<std::string_view> names_in(const std::vector<Enum>& values) {
    std::vector<std::string_view> words;
    words.reserve(values.size());
    for (const Enum value : values) {
        words.push_back(name_of(value));
    }
    return words;
}

Line seed_fields(const Seed& seed);
/// The fields that `autoplay` and `replay` have in common, and the same in words.
Line result_fields(const Seed& seed, const store::Result& result);
std::string result_words(const Seed& seed, const store::Result& result);

/// Such as "12:07".
std::string minutes_and_seconds(std::int64_t ticks);

} // namespace asterion::app
