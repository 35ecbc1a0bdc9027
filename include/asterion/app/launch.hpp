#pragma once

#include "asterion/game/run.hpp"
#include "asterion/platform/pixels.hpp"
#include "asterion/store/replay.hpp"
#include "asterion/store/settings.hpp"

#include <iosfwd>
#include <optional>
#include <span>
#include <string>

namespace asterion::app {

/// How to open the game. What is given here lasts for this launch, and is not saved as a setting.
struct Launch {
    std::string data_folder; ///< UTF-8. If empty, nothing is saved and the player is told so.
    std::optional<platform::PixelSize> window;
    bool fullscreen = false;
    bool mute = false;
    std::optional<store::RendererChoice> renderer;
    std::optional<Run> start;             ///< Play this at once, instead of opening the menu.
    std::optional<store::Replay> watch;   ///< Or show this.
    std::ostream* log = nullptr;          ///< Gets a line for each change of scene and game event.
    std::vector<text::Phrase> warnings{}; ///< About `start`, shown before it is played.
    /// With it, each frame waits for a line from here, and time passes only with the frames.
    std::istream* lockstep = nullptr;
    std::string watched_file{};           ///< Where `watch` came from.
    std::optional<store::Replay> ghost{}; ///< Race this at once, in its own labyrinth.
    /// Opens the editor on this file; if it is empty, the Workshop.
    std::optional<std::string> edit{};
    std::optional<std::string> language{}; ///< As the setting `game.language`.
};

/// Opens the window, and returns when the player has quit and the run is saved.
/// Throws FileError for a missing asset, and std::runtime_error if there is no display, or if the
/// run could not be saved at the end.
void run_game(Launch launch);

/// A picture of one scene, or a series of them.
struct Shot {
    std::string scene = "play"; ///< One of `shot_scenes()`.
    Run run;
    Ticks tick = 0; ///< How long the default bot plays first.
    platform::PixelSize window{1280, 720};
    store::Settings settings;
    std::string out; ///< UTF-8.
    /// With more than one the scene runs on, the bot playing, and "a.png" becomes "a-0000.png",
    /// "a-0001.png" and so on.
    int frames = 1;
    Ticks every = 1;                          ///< Ticks from one frame to the next.
    std::optional<text::Language> language{}; ///< In place of the one that `settings` names.
};

std::span<const std::string_view> shot_scenes();

/// Draws with the software renderer. Needs no display, and touches no data folder.
/// Throws FileError for a missing asset or a picture that cannot be written.
void screenshot(Shot shot);

} // namespace asterion::app
