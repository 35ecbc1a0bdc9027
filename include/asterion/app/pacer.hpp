#pragma once

#include <chrono>

namespace asterion::app {

/// Since any fixed moment.
using Time = std::chrono::nanoseconds;

/// The arithmetic of a fixed timestep: how many ticks each frame owes, and when the next frame is
/// due. It reads no clock, and trusts vsync for nothing.
class Pacer {
public:
    static constexpr Time tick{1'000'000'000 / 60};
    /// The most that one frame catches up. Below 15 frames a second the game slows instead.
    static constexpr int most_ticks = 4;
    /// After a gap as long as this the player can no longer be watching.
    static constexpr Time stall = std::chrono::seconds{2};

    struct Frame {
        int ticks = 0;
        float alpha = 1;      ///< How far to draw between the last two ticks.
        bool stalled = false; ///< The gap since the last frame was a `stall`.
    };

    /// With `vsync` the cap lies a little above the display's rate, so that the display sets the
    /// pace if it can, and the cap holds if it does not.
    void set_display(int refresh_rate, bool vsync);

    /// Starts a frame at `now`. At a `speed` below 100 per cent the frames come as often as ever,
    /// and the ticks less so.
    Frame begin(Time now, int speed = 100);
    /// When to start the next frame. It may have passed.
    Time next_frame() const { return next_frame_; }
    /// The loop is going to sleep on purpose: the next frame owes one tick, whenever it comes.
    void rest() { resting_ = true; }

private:
    Time period_ = tick;
    bool in_step_ = true; ///< The display's rate is the ticks' own.
    bool resting_ = true;
    Time last_frame_{};
    Time next_frame_{};
    Time owed_{};
};

} // namespace asterion::app
