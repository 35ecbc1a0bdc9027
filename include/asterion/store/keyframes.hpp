#pragma once

#include "asterion/game/run.hpp"

#include <cstddef>
#include <memory>
#include <mutex>
#include <vector>

namespace asterion::store {

/// Snapshots along one recording, so that a seek plays only the ticks since the last of them.
/// Whoever plays the recording, on any thread, may add to them and use them.
class Keyframes {
public:
    static constexpr Ticks closest = 10 * ticks_per_second;
    static constexpr std::size_t usual_budget = std::size_t{64} << 20U;

    /// Whenever they pass `budget` bytes, every other one goes and the spacing doubles.
    explicit Keyframes(std::size_t budget = usual_budget) : budget_(budget) {}

    struct Frame;
    struct Entry {
        Ticks tick = 0; ///< As `Run::ticks` counts in the recording.
        std::shared_ptr<const Frame> frame;

        /// A run that can be played.
        [[nodiscard]] Run restore() const;
    };

    /// Keeps the run as it stands at `tick`, unless one is kept from shortly before.
    void offer(Ticks tick, const Run& run);
    /// The latest at or before `tick`. Its frame is null if there is none.
    [[nodiscard]] Entry latest(Ticks tick) const;
    [[nodiscard]] std::size_t bytes() const;

private:
    // These need the lock.
    [[nodiscard]] std::vector<Entry>::const_iterator first_after(Ticks tick) const;
    [[nodiscard]] bool has_room_at(Ticks tick) const;
    [[nodiscard]] std::size_t count_bytes() const;
    void thin();

    mutable std::mutex mutex_;
    std::vector<Entry> entries_; ///< By tick.
    Ticks spacing_ = closest;
    std::size_t budget_;
};

} // namespace asterion::store
