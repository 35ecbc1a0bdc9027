#pragma once

#include "asterion/scenes/context.hpp"
#include "asterion/store/replay.hpp"
#include "scenes/play/world_display.hpp"
#include "scenes/ui/errands.hpp"

#include <atomic>
#include <memory>

namespace asterion::scenes {

// Translators: shown while a replay is wound to another moment.
inline constexpr Message seeking_label = msg("Seeking…");

/// A moment of a replay, ready to be drawn and played on.
struct Projection {
    /// Slow in a large labyrinth, so errands make them.
    Projection(const render::Atlas& atlas, store::Playback found);

    const World& world() const { return playback.run().world; }

    store::Playback playback;
    WorldDisplay display;
};

/// Shows a replay, and seeks in it by errands. The last moment stays until the next is ready.
class Projector {
public:
    /// The reel must be `playable`. It sets out for `position` at once.
    Projector(const Context& context, store::Reel reel, Ticks position);

    const store::Reel& reel() const { return reel_; }
    /// Where it is, or is going.
    Ticks position() const { return position_; }
    bool seeking() const { return !shown_ || shown_->playback.position() != position_; }
    /// Null until the first seek has ended.
    Projection* shown() const { return shown_.get(); }

    /// Goes to any position, clamped, from the next `tick`.
    void seek(Ticks position);
    /// Call once a tick, after any seeks.
    void tick();
    /// Plays and shows one tick; but a retry, which makes the world anew, is a seek with no events.
    /// Needs `!seeking()`.
    void step(Events& events);

    /// Says so, if a seek is taking long.
    void draw_progress() const;

private:
    /// Shared with the errand, which can be turned toward another position on its way.
    struct Course {
        std::atomic<Ticks> target{0};
        std::atomic<int> per_cent{0};
    };

    void set_out();

    const Context& context_;
    store::Reel reel_;
    Ticks position_ = 0;
    std::unique_ptr<Projection> shown_;
    std::shared_ptr<Course> course_;
    Errand<std::unique_ptr<Projection>> errand_;
};

} // namespace asterion::scenes
