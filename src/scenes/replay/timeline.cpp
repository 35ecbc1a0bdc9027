#include "timeline.hpp"

#include <algorithm>

namespace asterion::scenes {

void Timeline::survey() {
    std::unique_ptr<store::Playback> scout;
    if (std::optional<Leg> leg = leg_.take()) {
        moments_.insert(moments_.end(), leg->moments.begin(), leg->moments.end());
        scout = std::move(leg->scout);
        surveyed_ = scout->position();
    }
    if (!leg_.pending() && !surveyed()) send(std::move(scout));
}

void Timeline::send(std::unique_ptr<store::Playback> scout) {
    constexpr Ticks stride = seconds(60);
    leg_ =
        errands_.start([reel = reel_, sent = std::move(scout)](const Unwanted& unwanted) mutable {
            Leg leg{sent ? std::move(sent) : std::make_unique<store::Playback>(reel, 0), {}};
            Events events;
            for (Ticks tick = 0; tick < stride && !leg.scout->at_end() && !unwanted; ++tick) {
                leg.scout->step(events);
                for (const EventKind kind : {EventKind::hero_died, EventKind::hero_hit,
                                             EventKind::wounded, EventKind::descended}) {
                    if (!events.has(kind)) continue;
                    leg.moments.push_back({leg.scout->position(), kind});
                    break;
                }
            }
            return leg;
        });
}

int Timeline::column_of(Ticks position) const {
    return track_.x +
           static_cast<int>(std::int64_t{track_.w} * position / std::max(1, reel_.length()));
}

Ticks Timeline::position_at(int x) const {
    const std::int64_t along = std::clamp(x - track_.x, 0, track_.w);
    return static_cast<Ticks>(along * reel_.length() / track_.w);
}

void Timeline::draw(const Ui& ui, PixelRect track, Ticks position) {
    track_ = track;
    Canvas& canvas = ui.canvas();
    // It is thin where its marks are still to come.
    canvas.fill({track.x, track.y + 1, track.w, track.h - 2}, palette::iron);
    canvas.fill({track.x, track.y, column_of(surveyed_) - track.x, track.h}, palette::iron);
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
