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
void settings_command(const Options& options, Console console);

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
const SharedRules& rules_for(const Options& options, Console console);

/// Starts the runs that the flags ask for. Any labyrinth file is read once.
class RunStarter {
public:
    RunStarter(const Options& options, Console console);
    [[nodiscard]] Run start(const Seed& seed) const;

    /// What is amiss with the labyrinth file. It has been printed already.
    [[nodiscard]] const std::vector<text::Phrase>& warnings() const { return warnings_; }

private:
    std::optional<Labyrinth> labyrinth_;
    Mode mode_;
    Difficulty difficulty_;
    SharedRules rules_;
    std::vector<text::Phrase> warnings_;
};

/// "asterion: " and the text, on one line whatever names are in it.
void complain(std::string_view text, std::ostream& err);

/// `--data-dir`, or else the user's own; empty if there is none.
std::string data_folder_of(const Options& options);

/// Reads a settings file, and prints its warnings.
store::LoadedSettings read_settings(const std::string& path, Console console);

/// `--settings`, or else the defaults: a script must play the same for everyone.
store::Settings given_settings(const Options& options, Console console);

using Line = nlohmann::ordered_json;
void print_json(const Line& line, Console console);

Line seed_fields(const Seed& seed);
/// The fields that `autoplay` and `replay` have in common, and the same in words.
Line result_fields(const Seed& seed, const store::Result& result);
std::string result_words(const Seed& seed, const store::Result& result);

/// Such as "12:07".
std::string minutes_and_seconds(std::int64_t ticks);

} // namespace asterion::app
