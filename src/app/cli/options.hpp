#pragma once

#include "asterion/bot/bot.hpp"
#include "asterion/game/loadout.hpp"
#include "asterion/store/settings.hpp"

#include <iosfwd>
#include <stdexcept>

namespace asterion::app {

/// Arguments that are wrong in themselves or together: exit code 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class Subcommand : std::uint8_t {
    play,
    generate,
    route,
    simulate,
    autoplay,
    replay,
    screenshot,
    inspect,
    settings,
    share,
    edit,
    catalogue
};
constexpr auto names_of(Subcommand /*tag*/) {
    return names("play", "generate", "route", "simulate", "autoplay", "replay", "screenshot",
                 "inspect", "settings", "share", "edit", "catalogue");
}

enum class Format : std::uint8_t { text, json };
constexpr auto names_of(Format /*tag*/) {
    return names("text", "json");
}

struct Size {
    int width = 0;
    int height = 0;
};

/// Both ends included.
struct SeedRange {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

/// Every flag of every command, parsed. A flag means the same wherever it is allowed.
struct Options {
    Subcommand subcommand = Subcommand::play;
    Format format = Format::text;
    std::optional<std::string> data_dir;
    std::optional<std::string> file;
    std::optional<std::string> settings;
    std::optional<std::string> language;

    std::optional<Seed> seed;
    std::optional<SeedRange> seeds;
    std::optional<std::string> map;
    std::optional<std::string> ghost;
    std::optional<Mode> mode;
    std::optional<Difficulty> difficulty;

    std::optional<int> rules; ///< As given, or as another flag implies.
    Loadout loadout;
    std::optional<int> depth;
    std::optional<Place> place;
    std::optional<std::optional<Omen>> omen; ///< Given as "none", it holds nothing.
    std::optional<Size> size;
    Tile goal;
    std::optional<Tile> from;
    std::string input;

    bot::Kind bot = bot::Kind::lurer;
    bot::Orders orders;
    std::optional<std::string> record;
    std::optional<int> jobs;

    std::optional<Size> window;
    std::optional<store::RendererChoice> renderer;
    bool fullscreen = false;
    bool mute = false;
    bool log = false;
    bool lockstep = false;
    bool watch = false;
    bool decode = false;

    std::string scene;
    std::string out;
    Ticks tick = 0;
    int frames = 1;
    Ticks every = 1;

    [[nodiscard]] bool has_loadout() const {
        return loadout.kit || loadout.year > 0 || !loadout.relics.empty();
    }
};

/// Nothing if the arguments asked for help or the version, which has then gone to `out`.
/// Throws UsageError.
std::optional<Options> parse_options(std::vector<std::string> arguments, std::ostream& out);

} // namespace asterion::app
