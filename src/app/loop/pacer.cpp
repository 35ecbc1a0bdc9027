#include "asterion/app/pacer.hpp"

#include <algorithm>
#include <utility>

namespace asterion::app {

void Pacer::set_display(int refresh_rate, bool vsync) {
    in_step_ = refresh_rate >= 59 && refresh_rate <= 61;
    const int rate = in_step_ ? 60 : std::clamp(refresh_rate, 30, 360);
    period_ = Time{std::chrono::seconds{1}} / (vsync ? rate + 2 : rate);
}

Pacer::Frame Pacer::begin(Time now, int speed) {
    const Time gap = now - std::exchange(last_frame_, now);
    // Counting from the last deadline keeps oversleeping from adding up.
    next_frame_ = (now - next_frame_ < period_ / 2 && !resting_ ? next_frame_ : now) + period_;

    const bool in_step = in_step_ && speed == 100;
    const bool rested = std::exchange(resting_, false);
    if (rested || gap >= stall) {
        owed_ = {};
        return {.ticks = 1, .alpha = in_step ? 1.0F : 0.0F, .stalled = !rested};
    }
    owed_ += std::clamp(gap, Time{}, most_ticks * tick) * speed / 100;

    if (in_step) {
        // One tick a frame, shown whole, unless the clocks have drifted well apart: jitter then
        // causes no judder, and a key shows in the very next picture.
        const auto whole = static_cast<int>((owed_ + tick / 4) / tick);
        const int ticks = owed_ < tick / 4 ? 0 : std::clamp(whole, 1, most_ticks);
        owed_ -= ticks * tick;
        return {.ticks = ticks};
    }
    const auto ticks = static_cast<int>(std::max(owed_, Time{}) / tick);
    owed_ -= ticks * tick;
    const float alpha = static_cast<float>(owed_.count()) / static_cast<float>(tick.count());
    return {.ticks = ticks, .alpha = std::max(alpha, 0.0F)};
}

} // namespace asterion::app
