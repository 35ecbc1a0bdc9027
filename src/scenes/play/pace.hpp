#pragma once

#include "asterion/world/events.hpp"

namespace asterion::scenes {

/// Slows the game for a moment when a blow becomes a chain. It only spaces the world's steps out,
/// so the rules and the recording know nothing of it.
class Pace {
public:
    /// Call after each step. A player who has turned screen shake off is not `slowed`.
    void observe(const Events& events, bool slowed) {
        for (const Event& event : events) {
            if (event.kind == EventKind::harmed && ++harms_ > 1 && slowed)
                slow_steps_ = steps_slowed;
            if (event.kind == EventKind::blow_ended) harms_ = 0;
        }
        length_ = slow_steps_ > 0 ? ticks_a_slow_step : 1;
        if (slow_steps_ > 0) --slow_steps_;
        waited_ = 0;
    }

    /// Call once a tick: whether the world must let this one pass.
    bool waits() {
        if (waited_ + 1 >= length_) return false;
        ++waited_;
        return true;
    }

    /// The picture has been shown at the last step, and must not slide there again.
    void settle() { waited_ = length_ - 1; }

    /// How far between the last two steps a frame lies, given how far between two ticks it does.
    float blend(float alpha) const {
        return (static_cast<float>(waited_) + alpha) / static_cast<float>(length_);
    }

private:
    static constexpr int steps_slowed = 24;
    static constexpr int ticks_a_slow_step = 3;

    int harms_ = 0; ///< In the blow that is falling.
    int slow_steps_ = 0;
    int length_ = 1; ///< Of the last step, in ticks.
    int waited_ = 0;
};

} // namespace asterion::scenes
