#include "options.hpp"

#include "asterion/app/launch.hpp"
#include "asterion/generate/generate.hpp"
#include "option_values.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace asterion::app {
namespace {

/// Declares flags on one command. Each stores its value in `options`.
class Flags {
public:
    Flags(CLI::App& command, Options& options) : command_(command), options_(options) {}

    Flags subcommand(Subcommand subcommand, const std::string& description) const {
        CLI::App& command = *command_.add_subcommand(std::string(name_of(subcommand)), description);
        command.callback([&options = options_, subcommand] { options.subcommand = subcommand; });
        command.footer("");
        const Flags flags(command, options_);
        flags.data_dir();
        return flags;
    }

    template <class Target, class Parse>
    CLI::Option* value(const std::string& name, const std::string& shape, Target& target,
                       Parse parse, const std::string& description) const {
        return add(
            name, shape, [&target, parse](const std::string& text) { target = parse(text); },
            description);
    }

    template <class Target>
    CLI::Option* path(const std::string& name, const std::string& shape, Target& target,
                      const std::string& description) const {
        return value(name, shape, target, path_value, description);
    }

    template <class Target>
    void number(const std::string& name, Target& target, store::Range range,
                const std::string& description) const {
        const auto parse = [range](std::string_view text) {
            return number_value(text, range.least, range.most);
        };
        value(name, "N", target, parse, description);
    }

    template <class Enum, class Target>
    void choice(const std::string& name, Target& target, std::span<const std::string_view> words,
                const std::string& description) const {
        const auto parse = [words](std::string_view text) {
            return static_cast<Enum>(choice_value(text, words));
        };
        value(name, fmt::format("{}", fmt::join(words, "|")), target, parse, description);
    }

    void size(const std::string& name, std::optional<Size>& target, store::Range width,
              store::Range height, const std::string& description) const {
        const auto parse = [=](std::string_view text) { return size_value(text, width, height); };
        value(name, "WxH", target, parse, description);
    }

    void flag(const std::string& name, bool& target, const std::string& description) const {
        command_.add_flag(name, target, description);
    }

    // Flags that several commands share.

    void data_dir() const {
        path("--data-dir", "DIR", options_.data_dir, "Use this in place of your data folder");
    }
    void format() const {
        choice<Format>("--format", options_.format, all_names<Format>, "JSON is one object a line");
    }
    void seed() const {
        value("--seed", "S", options_.seed, seed_value, "A 64-bit number, or any text");
    }
    void seeds() const {
        value("--seeds", "A..B", options_.seeds, seed_range_value, "Each seed from A to B");
    }
    void settings() const {
        path("--settings", "FILE", options_.settings, "Apply these settings, not the defaults");
    }
    void window() const {
        size("--window", options_.window, store::width_range, store::height_range, "In pixels");
    }

    void mode() const {
        const auto generated = std::span(all_names<Mode>).first(index_of(Mode::custom));
        choice<Mode>("--mode", options_.mode, generated, "Default: hunt");
    }

    void rules() const {
        const auto parse = [](std::string_view text) {
            static constexpr auto versions = names("1", "2", "latest");
            static_assert(versions.size() == newest_rules + 1);
            return std::min(static_cast<int>(choice_value(text, versions)) + 1, newest_rules);
        };
        value("--rules", "1|2|latest", options_.rules, parse,
              "Default: the latest in the window, else 1");
    }

    void run() const {
        seed();
        rules();
        path("--map", "FILE", options_.map, "Play this labyrinth file");
        mode();
        choice<Difficulty>("--difficulty", options_.difficulty, all_names<Difficulty>,
                           "Default: normal");
    }

    void desktop() const {
        static constexpr auto renderers = names("auto", "gpu", "software");
        window();
        flag("--fullscreen", options_.fullscreen, "Fill the screen");
        flag("--mute", options_.mute, "Make no sound");
        choice<store::RendererChoice>("--renderer", options_.renderer, renderers,
                                      "auto avoids emulated OpenGL");
        flag("--log", options_.log, "Print each change of scene and each event");
        flag("--lockstep", options_.lockstep, "Play one frame for each line of input");
    }

private:
    CLI::Option* add(const std::string& name, const std::string& shape,
                     const std::function<void(const std::string&)>& store,
                     const std::string& description) const {
        const auto named_store = [name, store](const std::string& text) {
            try {
                store(text);
            } catch (const UsageError& error) {
                throw UsageError(name + ": " + error.what());
            }
        };
        return command_.add_option_function<std::string>(name, named_store, description)
            ->type_name(shape);
    }

    CLI::App& command_;
    Options& options_;
};

void declare_labyrinth_commands(const Flags& root, Options& options) {

    const Flags generate = root.subcommand(Subcommand::generate, "Print a labyrinth file");
    generate.seed();
    generate.seeds();
    generate.rules();
    generate.number("--depth", options.depth, {1, tuning::depth_count}, "1 to 3; default: 1");
    generate.size("--size", options.size, {least_generated_width, largest_generated_side},
                  {least_generated_height, largest_generated_side},
                  "In tiles; default: that of the depth");
    generate.mode();
    generate.format();

    const Flags route = root.subcommand(Subcommand::route, "Print a distance field, and a path");
    route.path("FILE", "", options.file, "A labyrinth file or a Moving AI map")->required();
    route.value("--goal", "X,Y", options.goal, tile_value, "Measure from this tile")->required();
    route.value("--from", "X,Y", options.from, tile_value, "Also print the path from this tile");
    route.format();
}

void declare_run_commands(const Flags& root, Options& options) {
    const Flags simulate =
        root.subcommand(Subcommand::simulate, "Play an input script, and print the state after it");
    simulate.run();
    simulate.path("--input", "FILE", options.input, "The script")->required();
    simulate.settings();
    simulate.format();

    const Flags autoplay = root.subcommand(Subcommand::autoplay, "Let a bot play whole runs");
    autoplay.seeds();
    autoplay.run();
    autoplay.choice<bot::Kind>("--bot", options.bot, all_names<bot::Kind>, "Default: lurer");
    autoplay.path("--record", "DIR", options.record, "Write each run's replay here");
    autoplay.number("--jobs", options.jobs, {1, 256}, "Runs at once; default: one for each core");
    autoplay.format();

    const Flags replay =
        root.subcommand(Subcommand::replay, "Check a replay and print its result, or show it");
    replay.path("FILE", "", options.file, "A replay")->required();
    replay.flag("--watch", options.watch, "Show it in a window");
    replay.desktop();
    replay.format();
}

void declare_screenshot(const Flags& root, Options& options) {
    const auto scene = [](std::string_view text) {
        return shot_scenes()[choice_value(text, shot_scenes())];
    };
    const Flags shot = root.subcommand(Subcommand::screenshot, "Draw a scene into a PNG file");
    shot.value("--scene", "NAME", options.scene, scene,
               fmt::format("{}", fmt::join(shot_scenes(), ", ")))
        ->required();
    shot.run();
    shot.number("--tick", options.tick, {0, bot::time_limit},
                "Let the default bot play this long first");
    shot.window();
    shot.path("--out", "FILE", options.out, "The picture")->required();
    shot.number("--frames", options.frames, {1, 9999},
                "Draw a numbered series as the scene runs on");
    shot.number("--every", options.every, {1, bot::time_limit}, "Ticks between frames; default: 1");
    shot.settings();
}

void declare_file_commands(const Flags& root, Options& options) {
    const Flags inspect = root.subcommand(Subcommand::inspect, "Validate and summarise a file");
    inspect.path("FILE", "", options.file, "A save, a replay, a labyrinth or the records")
        ->required();
    inspect.format();

    const Flags settings =
        root.subcommand(Subcommand::settings, "Print the settings in effect, as TOML");
    settings.path("FILE", "", options.file, "Default: settings.toml in your data folder");
}

void forbid(bool happened, const std::string& message) {
    if (happened) throw UsageError(message);
}

/// The rules that tie one flag to another.
void check_together(const Options& o) {
    const bool daily = o.mode == Mode::daily;
    const bool chosen = o.seed || o.seeds || o.map || daily;
    forbid(o.seed && o.seeds, "give --seed or --seeds, not both");
    forbid(o.map && o.mode.value_or(Mode::hunt) != Mode::hunt,
           "--map can only be played with --mode hunt");
    switch (o.subcommand) {
    case Subcommand::play:
        forbid(daily && o.seed, "--mode daily takes its seed from the date, so leave out --seed");
        break;
    case Subcommand::generate:
        forbid(!chosen || o.map, "generate needs --seed or --seeds");
        forbid(o.mode == Mode::flight && (o.size || o.depth != 1),
               "--mode flight has one depth, of one size");
        break;
    case Subcommand::simulate:
        forbid(!chosen || (o.map && o.seed), "simulate needs either --map or --seed");
        break;
    case Subcommand::autoplay:
        forbid(!chosen, "autoplay needs --seeds, such as --seeds 1..100");
        break;
    default: break;
    }
}

} // namespace

std::optional<Options> parse_options(std::vector<std::string> arguments, std::ostream& out) {
    Options options;
    CLI::App app(
        "Trap the Minotaur, and follow the thread out. With no subcommand, opens the game.",
        "asterion");
    app.get_formatter()->column_width(36);
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", fmt::format("asterion {}", store::release()));
    app.footer("Exit codes: 0 done, 1 a bad file or a failed check, 2 bad usage.");
    app.require_subcommand(0, 1);
    const Flags root(app, options);
    root.run();
    root.desktop();
    root.data_dir();
    declare_labyrinth_commands(root, options);
    declare_run_commands(root, options);
    declare_screenshot(root, options);
    declare_file_commands(root, options);

    try {
        std::ranges::reverse(arguments); // As CLI11 wants them.
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request, out, out);
        return {};
    } catch (const CLI::ParseError& error) {
        // A misspelt flag is also a missing one, and the spelling is what the user needs to hear
        // of.
        const std::vector<std::string> unknown = app.remaining(true);
        if (!unknown.empty()) throw UsageError("unknown argument " + store::quote(unknown[0]));
        throw UsageError(store::printable(error.what(), 200));
    }
    check_together(options);
    return options;
}

} // namespace asterion::app
