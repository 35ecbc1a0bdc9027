#pragma once

#include "asterion/scenes/ui.hpp"
#include "asterion/store/replay.hpp"
#include "scenes/ui/errands.hpp"

#include <memory>
#include <utility>
#include <vector>

namespace asterion::scenes {

/// The track along the bottom of the replay viewer, with the moments of the run marked on it.
class Timeline {
public:
    struct Moment {
        Ticks position;
        EventKind kind; ///< A wound, a hit, a death or a descent.
    };

    Timeline(Errands& errands, store::Reel reel) : errands_(errands), reel_(std::move(reel)) {}

    /// Call each tick. Errands look through the replay a stretch at a time, and leave keyframes.
    void survey();
    bool surveyed() const { return surveyed_ == reel_.length(); }
    const std::vector<Moment>& moments() const { return moments_; }

    void draw(const Ui& ui, PixelRect track, Ticks position);
    /// Whether a point is on the track as it was last drawn.
    bool holds(PixelPoint point) const {
        return !track_.empty() && inset(track_, -6).contains(point);
    }
    /// The position that a column of the canvas stands for. Needs a track that was drawn.
    Ticks position_at(int x) const;

private:
    /// The scout goes out with each errand, and comes back with what it saw.
    struct Leg {
        std::unique_ptr<store::Playback> scout;
        std::vector<Moment> moments;
    };

    void send(std::unique_ptr<store::Playback> scout);
    int column_of(Ticks position) const;

    Errands& errands_;
    store::Reel reel_;
    Errand<Leg> leg_;
    Ticks surveyed_ = 0;
    std::vector<Moment> moments_;
    PixelRect track_;
};

} // namespace asterion::scenes
