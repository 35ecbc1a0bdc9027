#include "asterion/app/command_line.hpp"

#include "asterion/app/launch.hpp"
#include "asterion/platform/system.hpp"
#include "asterion/scenes/random_seed.hpp"
#include "asterion/store/code.hpp"
#include "asterion/store/languages.hpp"
#include "asterion/store/save.hpp"
#include "asterion/store/sheet.hpp"
#include "asterion/store/text.hpp"
#include "commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <iostream>

namespace asterion::app {
namespace {

/// What `--language` names. The faults in its file go to standard error.
text::Language flagged_language(store::Languages& languages, const std::string& choice,
                                Console console) {
    if (!languages.resolve(choice)) {
        throw UsageError(fmt::format("--language: {} is not one of auto, {}", store::quote(choice),
                                     fmt::join(languages.tags(), ", ")));
    }
    const store::Languages::Loaded loaded = languages.load(choice);
    warn_of_each(loaded.warnings, console);
    return loaded.tr;
}

Launch launch_for(const Options& options, Console console) {
    Launch launch;
    if (options.window) launch.window = {options.window->width, options.window->height};
    launch.data_folder = data_folder_of(options);
    if (options.language) {
        store::Languages languages(launch.data_folder, platform::system_languages());
        flagged_language(languages, *options.language, console);
        // As the settings would hold it.
        launch.language =
            options.language == "auto" ? "auto" : languages.resolve(*options.language);
    }
    launch.fullscreen = options.fullscreen;
    launch.mute = options.mute;
    launch.renderer = options.renderer;
    launch.log = options.log ? &console.out : nullptr;
    launch.lockstep = options.lockstep ? &std::cin : nullptr;
    return launch;
}

store::Replay playable_replay(const std::string& file) {
    store::Replay replay = store::load_replay(file);
    if (!replay.playable()) throw FileError(file, store::other_rules_note(replay.segments.back()));
    return replay;
}

void play_command(const Options& options, Console console) {
    Launch launch = launch_for(options, console);
    if (options.ghost) {
        launch.ghost = playable_replay(*options.ghost);
    } else if (options.seed || options.map || options.mode == Mode::daily) {
        const RunStarter starter(options, console);
        launch.start = starter.start(Seeds(options)[0]);
        launch.warnings = starter.warnings();
    } else if (options.mode || options.difficulty || options.rules) {
        launch.start = RunStarter(options, console).start(scenes::random_seed());
    }
    run_game(std::move(launch));
}

void watch_command(const Options& options, Console console) {
    const std::string file = options.file.value_or("");
    store::Replay replay = playable_replay(file);
    Launch launch = launch_for(options, console);
    launch.watch = std::move(replay);
    launch.watched_file = file;
    run_game(std::move(launch));
}

void edit_command(const Options& options, Console console) {
    Launch launch = launch_for(options, console);
    launch.edit = options.file ? store::absolute_path(*options.file) : "";
    if (options.file && store::file_exists(*options.file)) {
        // A bad file is refused before any window opens.
        const std::string bytes = store::read_file(*options.file, store::labyrinth_size_limit);
        if (store::holds_code(bytes)) {
            store::decode_code(bytes, *options.file);
        } else {
            store::read_sheet(bytes, *options.file);
        }
    }
    run_game(std::move(launch));
}

void screenshot_command(const Options& options, Console console) {
    Shot shot;
    shot.scene = options.scene;
    shot.run = RunStarter(options, console).start(Seeds(options)[0]);
    shot.tick = options.tick;
    if (options.window) shot.window = {options.window->width, options.window->height};
    shot.settings = given_settings(options, console);
    // Unless it is asked to, a picture depends on neither the system's language nor a data folder.
    std::optional<store::Languages> languages;
    if (options.language) {
        languages.emplace(data_folder_of(options), platform::system_languages());
        shot.language = flagged_language(*languages, *options.language, console);
        shot.settings.game.language = *options.language;
    }
    shot.out = options.out;
    shot.frames = options.frames;
    shot.every = options.every;
    screenshot(std::move(shot));
}

auto* command_for(const Options& options) {
    switch (options.subcommand) {
    case Subcommand::generate: return generate_command;
    case Subcommand::route: return route_command;
    case Subcommand::simulate: return simulate_command;
    case Subcommand::autoplay: return autoplay_command;
    case Subcommand::replay: return options.watch ? watch_command : replay_command;
    case Subcommand::screenshot: return screenshot_command;
    case Subcommand::inspect: return inspect_command;
    case Subcommand::share: return share_command;
    case Subcommand::settings: return settings_command;
    case Subcommand::catalogue: return catalogue_command;
    case Subcommand::edit: return edit_command;
    case Subcommand::play: break;
    }
    return play_command;
}

} // namespace

int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& err) {
    try {
        if (const auto options = parse_options(std::move(arguments), out)) {
            const auto command = command_for(*options);
            command(*options, {out, err});
        }
        if (!out.flush()) throw FileError("standard output", "cannot write");
        return 0;
    } catch (const UsageError& error) {
        complain(std::string(error.what()) + " (see --help)", err);
        return 2;
    } catch (const std::exception& error) {
        complain(error.what(), err);
        return 1;
    }
}

} // namespace asterion::app
