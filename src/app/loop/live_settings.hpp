#pragma once

#include "asterion/app/launch.hpp"
#include "asterion/app/pacer.hpp"
#include "asterion/platform/window.hpp"

namespace asterion::store {
class DataFolder;
}

namespace asterion::app {

/// The settings in effect. Keeps them, the window and the settings file in agreement, and keeps
/// what was only asked for on the command line out of the file.
class LiveSettings {
public:
    LiveSettings(store::DataFolder& data, const Launch& launch);

    store::Settings& current() { return current_; }
    const platform::WindowOptions& window_options() const { return window_; }

    /// Gives the window what has changed, and remembers the size and the place that the player gave
    /// it.
    void apply(platform::Window& window);
    /// Saves, but not for every step of a dragged slider or window.
    void save_if_due(Time now);
    void save();

private:
    store::DataFolder& data_;
    store::Settings current_;
    store::Settings saved_; ///< `current_` at the last save.
    platform::WindowOptions window_;
    std::optional<platform::Placement> last_placement_;
    bool stored_fullscreen_ = false;           ///< What the player last chose, flags aside.
    std::optional<std::string> flag_language_; ///< Until the player chooses another.
    Time next_save_{};
};

} // namespace asterion::app
