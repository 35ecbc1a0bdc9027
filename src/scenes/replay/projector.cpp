#include "projector.hpp"

#include "scenes/ui/interlude.hpp"

#include <algorithm>
#include <utility>

namespace asterion::scenes {

Projection::Projection(const render::Atlas& atlas, store::Playback found)
    : playback(std::move(found)), display(atlas) {
    display.reset(world());
}

Projector::Projector(const Context& context, store::Reel reel, Ticks position)
    : context_(context), reel_(std::move(reel)) {
    seek(position);
    set_out();
}

void Projector::seek(Ticks position) {
    position_ = std::clamp(position, 0, reel_.length());
}

void Projector::set_out() {
    course_ = std::make_shared<Course>();
    course_->target = position_;
    errand_ = context_.errands.start([&atlas = context_.atlas, reel = reel_, course = course_](
                                         const Unwanted& unwanted) -> std::unique_ptr<Projection> {
        store::Playback playback(reel, course->target);
        const Ticks from = playback.position();
        while (!unwanted && !playback.approach(course->target)) {
            const int done =
                100 * (playback.position() - from) / std::max(1, course->target - from);
            course->per_cent = std::clamp(done, 0, 100);
        }
        if (unwanted) return nullptr;
        course->per_cent = 100;
        return std::make_unique<Projection>(atlas, std::move(playback));
    });
}

void Projector::tick() {
    if (!seeking()) {
        errand_ = {}; // The player may have come back to what is shown.
        return;
    }
    // One that comes too late for a dragging mouse is still worth showing.
    if (auto found = errand_.take()) shown_ = std::move(*found);
    if (errand_.pending()) {
        course_->target = position_;
    } else if (seeking()) {
        set_out();
    }
}

void Projector::step(Events& events) {
    events.clear();
    store::Playback& playback = shown_->playback;
    if (!playback.at_end() && can_retry(playback.run())) return seek(position_ + 1);
    playback.step(events);
    position_ = playback.position();
    shown_->display.observe(shown_->world(), events);
}

void Projector::draw_progress() const {
    if (!errand_.slow()) return;
    const PixelRect area = context_.ui.stage_area();
    // Above the middle, where the hero is.
    draw_pending(context_.ui, context_.tr(seeking_label), {middle(area).x, area.y + area.h / 3},
                 course_->per_cent.load());
}

} // namespace asterion::scenes
