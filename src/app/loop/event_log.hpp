#pragma once

#include "asterion/platform/pixels.hpp"

#include <iosfwd>
#include <string>
#include <string_view>

namespace asterion::scenes {
class Stage;
}

namespace asterion::app {

/// What `--log` prints: one line for each thing that happens, so that a script can wait for it.
///
///     renderer software        scene play        event wounded 12.50 4.50 1
///     canvas 427x240           notice TEXT       window minimised
///     prompt WASD              row New run
class EventLog {
public:
    /// With no stream it does nothing.
    explicit EventLog(std::ostream* stream) : stream_(stream) {}

    void write(std::string_view topic, std::string_view text);
    /// Call once after each tick.
    void note_events(const scenes::Stage& stage);
    /// Writes what is new of the scene, its highlighted row, the movement keys and the notice.
    void note_screen(scenes::Stage& stage);
    /// Writes the size, if it is new.
    void note_canvas(platform::PixelSize size);

private:
    void note(std::string_view topic, std::string_view text, std::string& last);

    std::ostream* stream_;
    std::string scene_;
    std::string row_;
    std::string prompt_;
    std::string notice_;
    platform::PixelSize canvas_;
};

} // namespace asterion::app
