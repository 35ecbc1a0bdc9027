#include "event_log.hpp"

#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/stage.hpp"
#include "asterion/store/text.hpp"
#include "asterion/world/events.hpp"

#include <fmt/format.h>

#include <ostream>

namespace asterion::app {

void EventLog::write(std::string_view topic, std::string_view text) {
    // A seed or a file's name must not be able to begin a line of its own.
    if (stream_ != nullptr)
        *stream_ << topic << ' ' << store::printable(text, text.size()) << '\n' << std::flush;
}

void EventLog::note_events(const scenes::Stage& stage) {
    if (stream_ == nullptr) return;
    constexpr double tile = tile_length;
    for (const Event& event : stage.events()) {
        write("event", fmt::format("{} {:.2f} {:.2f} {}", name_of(event.kind), event.at.x / tile,
                                   event.at.y / tile, event.value));
    }
}

void EventLog::note_screen(scenes::Stage& stage) {
    if (stream_ == nullptr) return;
    if (scene_ != stage.scene_name()) {
        scene_ = stage.scene_name();
        write("scene", scene_);
        row_.clear();
    }
    note("row", stage.context().stack.top().focus(), row_);
    note("prompt", stage.context().controls.movement_prompt(), prompt_);
    note("notice", stage.context().toasts.showing(), notice_);
}

void EventLog::note(std::string_view topic, std::string_view text, std::string& last) {
    if (text == last) return;
    last = text;
    if (!text.empty()) write(topic, text);
}

void EventLog::note_canvas(platform::PixelSize size) {
    if (stream_ == nullptr || size == canvas_) return;
    canvas_ = size;
    write("canvas", fmt::format("{}x{}", size.w, size.h));
}

} // namespace asterion::app
