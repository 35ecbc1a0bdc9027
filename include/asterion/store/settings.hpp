#pragma once

#include "asterion/core/button.hpp"
#include "asterion/game/key_state.hpp"
#include "asterion/text/phrase.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace asterion::store {

/// The buttons bound to each action.
struct Bindings {
    static constexpr std::size_t most_per_control = 4;
    std::array<std::vector<Button>, count_of<Action>> buttons;

    std::vector<Button>& operator[](Action action) { return buttons[index_of(action)]; }
    const std::vector<Button>& operator[](Action action) const { return buttons[index_of(action)]; }
    bool operator==(const Bindings&) const = default;
};
Bindings default_keys();
Bindings default_pad();

/// The values that a numeric setting may take, both ends included.
struct Range {
    int least;
    int most;
};
inline constexpr Range percent_range{0, 100};
inline constexpr Range dead_zone_range{5, 60};
inline constexpr Range brightness_range{50, 200};
inline constexpr Range speed_range{50, 100};
inline constexpr Range width_range{400, 16384};
inline constexpr Range height_range{240, 16384};

enum class RendererChoice : std::uint8_t { automatic, gpu, software };

/// What `settings.toml` holds. Numbers are per cent, but for the window's size in pixels.
struct Settings {
    struct Controls {
        bool four_way = false;
        bool toggle_sprint = false; ///< A press switches it on or off; otherwise it is held.
        bool toggle_sneak = false;
        bool toggle_thread = false;
        int dead_zone = 20;
        bool rumble = true;
        bool operator==(const Controls&) const = default;
    } controls;

    struct Audio {
        int master = 100;
        int music = 60;
        int effects = 100;
        bool captions = false;
        bool operator==(const Audio&) const = default;
    } audio;

    struct Video {
        bool fullscreen = false;
        int width = 1280;
        int height = 720;
        bool vsync = true;
        RendererChoice renderer = RendererChoice::automatic;
        int brightness = 100;
        bool large_text = false;
        bool shake = true;
        bool flashes = true;
        bool smooth_fog = false;
        bool maximised = false;
        std::optional<std::array<int, 2>> position{}; ///< Of the window; without one it is centred.
        bool wide_view = false;
        bool operator==(const Video&) const = default;
    } video;

    struct Game {
        int speed = 100;
        bool hints = true;
        std::string difficulty = "normal"; ///< What the menu offers first: story, normal or hard.
        bool open_everything = false;      ///< Every kit, year, relic and omen, earned or not.
        bool ghost = true;                 ///< Your best runs beside you, where there is one.
        std::string language = "auto";     ///< A tag such as "pt_BR"; "auto" follows the system.
        bool operator==(const Game&) const = default;
    } game;

    Bindings keys = default_keys(); ///< With the mouse.
    Bindings pad = default_pad();

    bool operator==(const Settings&) const = default;
};

KeyOptions key_options(const Settings& settings);

inline constexpr std::size_t settings_size_limit = std::size_t{64} * 1024;

struct LoadedSettings {
    Settings settings;
    std::vector<std::string> warnings; ///< Each reads "file:line: cause".
    bool parsed = true; ///< False if some line is not TOML; the other lines still apply.
    std::vector<text::Phrase> phrases{}; ///< `warnings`, to be translated.
};

/// Never throws for bad content: an unknown key or a bad value costs a warning and that key alone.
/// `bytes` may be UTF-8 or UTF-16; `file` is only for messages.
LoadedSettings parse_settings(std::string_view bytes, const std::string& file);

/// A whole settings file, with a comment on every key.
std::string format_settings(const Settings& settings);

/// The file `bytes` with each key that differs between `before` and `after` set to its new value.
/// Comments, unknown keys, bad values and layout stay as the player wrote them.
/// Throws FileError if the file cannot be parsed, since it must then be left alone.
std::string update_settings(std::string_view bytes, const std::string& file, const Settings& before,
                            const Settings& after);

} // namespace asterion::store
