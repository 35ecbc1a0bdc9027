#include "options.hpp"

#include "asterion/app/launch.hpp"
#include "asterion/generate/generate.hpp"
#include "asterion/world/relics.hpp"
#include "option_values.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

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

    /// A choice among too many words to list in the help.
    template <class Enum, class Target>
    void one_of(const std::string& flag, Target& target, const std::string& description) const {
        value(flag, "NAME", target, named_value<Enum>, description);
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

    void language() const {
        const auto tag = [](std::string_view text) {
            return store::lower_case(text) == "auto" ? "auto" : std::string(text);
        };
        value("--language", "TAG", options_.language, tag,
              "Such as fr or pt_BR; auto follows the system");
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
        path("--map", "FILE", options_.map, "Play this labyrinth file, or code");
        mode();
        choice<Difficulty>("--difficulty", options_.difficulty, all_names<Difficulty>,
                           "Default: normal");
        loadout();
    }

    void loadout() const {
        Loadout& loadout = options_.loadout;
        one_of<Kit>("--kit", loadout.kit, "Play as this kit");
        number("--year", loadout.year, {0, last_year}, "One of the Nine Years; default: 0, none");
        const auto add_relic = [&relics = loadout.relics](const std::string& text) {
            const auto relic = named_value<Relic>(text);
            if (std::ranges::count(relics, relic) == 0) relics.push_back(relic);
        };
        add("--relic", "NAME", add_relic, "Start with this relic; may be repeated")
            ->trigger_on_parse();
    }

    void way() const {
        const int depths = rules_of(newest_rules)->depth_count();
        number("--depth", options_.depth, {1, depths},
               fmt::format("1 to {}; default: 1, or the first with that place", depths));
        one_of<Place>("--place", options_.place, "Default: that of the first stair");
        const auto omen = [](std::string_view text) -> std::optional<Omen> {
            if (store::lower_case(store::trim(text)) == "none") return std::nullopt;
            return named_value<Omen>(text);
        };
        add(
            "--omen", "NAME",
            [&target = options_.omen, omen](const std::string& text) {
                target.emplace(omen(text));
            },
            "Or none; `catalogue` lists the names");
    }

    void desktop() const {
        static constexpr auto renderers = names("auto", "gpu", "software");
        window();
        language();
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
    generate.way();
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
    const auto rescues = [](std::string_view text) {
        return choice_value(text, names("all", "none")) == 0;
    };
    autoplay.value("--rescue", "all|none", options.orders.rescues, rescues,
                   "Default: as the bot judges");
    const auto stair = [](std::string_view text) { return choice_value(text, names("1", "2")); };
    autoplay.value("--stair", "1|2", options.orders.stair, stair, "Default: as the bot judges");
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
    shot.way();
    shot.number("--tick", options.tick, {0, bot::time_limit},
                "Let the default bot play this long first");
    shot.window();
    shot.path("--out", "FILE", options.out, "The picture")->required();
    shot.number("--frames", options.frames, {1, 9999},
                "Draw a numbered series as the scene runs on");
    shot.number("--every", options.every, {1, bot::time_limit}, "Ticks between frames; default: 1");
    shot.settings();
    shot.language();
}

void declare_file_commands(const Flags& root, Options& options) {
    const Flags inspect = root.subcommand(Subcommand::inspect, "Validate and summarise a file");
    inspect
        .path("FILE", "", options.file,
              "A save, a replay, a labyrinth, a code, the records or the progress")
        ->required();
    inspect.format();

    const Flags edit = root.subcommand(Subcommand::edit, "Open the editor");
    edit.path("FILE", "", options.file, "A labyrinth, which need not exist yet");
    edit.desktop();

    const Flags share = root.subcommand(Subcommand::share, "Print a labyrinth's code, or read one");
    share.path("FILE", "", options.file, "A labyrinth, or a replay of a win in one")->required();
    share.flag("--decode", options.decode, "FILE holds a code: print its labyrinth");

    const Flags settings =
        root.subcommand(Subcommand::settings, "Print the settings in effect, as TOML");
    settings.path("FILE", "", options.file, "Default: settings.toml in your data folder");

    root.subcommand(Subcommand::catalogue, "List the things, relics, omens and all the rest")
        .format();
}

void forbid(bool happened, const std::string& message) {
    if (happened) throw UsageError(message);
}

bool is_scene_of_first_release(std::string_view scene) {
    static constexpr auto scenes =
        names("menu", "new-run", "seed", "labyrinths", "records", "best-times", "generate", "depth",
              "foreword", "afterword", "prologue", "play", "map", "pause", "game-over", "haunted",
              "victory", "ending", "replay", "help", "help-controls", "help-devices", "help-signs",
              "help-tempers", "settings", "settings-game", "settings-sound", "settings-picture",
              "settings-controls", "bindings");
    return std::ranges::count(scenes, scene) > 0;
}

/// What only rules 2 has implies them. No command line of release 1.0.0 has any of it.
void imply_rules(Options& o) {
    const std::pair<bool, const char*> needs[] = {
        {o.loadout.kit.has_value(), "--kit"},
        {o.loadout.year > 0, "--year"},
        {!o.loadout.relics.empty(), "--relic"},
        {o.place.has_value(), "--place"},
        {o.omen.has_value(), "--omen"},
        {o.depth > tuning::depth_count, "that --depth"},
        {o.orders.rescues.has_value(), "--rescue"},
        {o.orders.stair.has_value(), "--stair"},
    };
    for (const auto& [given, flag] : needs) {
        if (!given) continue;
        forbid(o.rules == 1, fmt::format("{} needs rules 2, so leave out --rules 1", flag));
        o.rules = o.rules.value_or(2);
    }
    // These can also be had under rules 1, by asking.
    const bool later_scene = !o.scene.empty() && !is_scene_of_first_release(o.scene);
    if (later_scene || (o.bot > bot::Kind::circler)) o.rules = o.rules.value_or(2);
}

void check_belt(const Loadout& loadout) {
    const SharedRules rules = rules_for(loadout);
    std::optional<Relic> on_belt;
    for (const Relic relic : rules->journey.first_relics) {
        if (!relic_traits[relic].device) continue;
        const Relic first = on_belt.value_or(relic);
        forbid(first != relic, fmt::format("--relic: the belt has room for {} or {}, not both",
                                           name_of(first), name_of(relic)));
        on_belt = relic;
    }
}

/// The rules that tie one flag to another.
void check_together(const Options& o) {
    const bool daily = o.mode == Mode::daily;
    const bool chosen = o.seed || o.seeds || o.map || daily;
    forbid(o.seed && o.seeds, "give --seed or --seeds, not both");
    forbid(o.map && o.mode.value_or(Mode::hunt) != Mode::hunt,
           "--map can only be played with --mode hunt");
    forbid(o.mode == Mode::flight && (o.size || o.depth > 1),
           "--mode flight has one depth, of one size");
    forbid(o.mode == Mode::flight && (o.place || o.omen),
           "--mode flight takes its place from its seed, and has no omen");
    forbid(o.map && o.depth > 1, "--map has one depth");
    if (o.has_loadout()) check_belt(o.loadout);
    switch (o.subcommand) {
    case Subcommand::play:
        forbid(
            o.ghost && (o.seed || o.mode || o.difficulty || o.rules || o.has_loadout()),
            "--ghost is raced on the replay's own terms, so leave out the flags that choose a run");
        forbid(o.ghost && o.map, "--ghost is raced in its own labyrinth, so leave out --map");
        forbid(daily && o.seed, "--mode daily takes its seed from the date, so leave out --seed");
        break;
    case Subcommand::generate: forbid(!chosen || o.map, "generate needs --seed or --seeds"); break;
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
    root.path("--ghost", "FILE", options.ghost, "Race this replay, in its own labyrinth");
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
    imply_rules(options);
    return options;
}

} // namespace asterion::app
