#include "timeline.hpp"

#include <algorithm>

namespace asterion::scenes {

void Timeline::survey() {
    constexpr Ticks stride = seconds(4);
    Events events;
    for (Ticks tick = 0; tick < stride && !surveyed(); ++tick) {
        scout_.step(events);
        for (const EventKind kind : {EventKind::hero_died, EventKind::hero_hit, EventKind::wounded,
                                     EventKind::descended}) {
            if (!events.has(kind)) continue;
            moments_.push_back({scout_.position(), kind});
            break;
        }
    }
}

int Timeline::column_of(Ticks position) const {
    return track_.x +
           static_cast<int>(std::int64_t{track_.w} * position / std::max(1, scout_.length()));
}

Ticks Timeline::position_at(int x) const {
    const std::int64_t along = std::clamp(x - track_.x, 0, track_.w);
    return static_cast<Ticks>(along * scout_.length() / track_.w);
}

void Timeline::draw(const Ui& ui, PixelRect track, Ticks position) {
    track_ = track;
    Canvas& canvas = ui.canvas();
    canvas.fill(track, palette::iron);
    canvas.fill({track.x, track.y, column_of(position) - track.x, track.h}, palette::red);
    // His hurts lie above the track and the hero's below, so that colour need not tell them apart.
    for (const Moment& moment : moments_) {
        const int x = column_of(moment.position);
        if (moment.kind == EventKind::descended) {
            canvas.fill({x, track.y - 3, 1, track.h + 6}, palette::sky);
        } else if (moment.kind == EventKind::wounded) {
            ui.arrow({x, track.y - 3}, {0, 1}, palette::gold);
        } else {
            ui.arrow({x, track.bottom() + 2}, {0, -1}, palette::scarlet);
        }
    }
    canvas.fill({column_of(position) - 1, track.y - 3, 3, track.h + 6}, palette::ivory);
}

} // namespace asterion::scenes
