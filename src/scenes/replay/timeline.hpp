#pragma once

#include "asterion/scenes/ui.hpp"
#include "asterion/store/replay.hpp"

#include <vector>

namespace asterion::scenes {

/// The track along the bottom of the replay viewer, with the moments of the run marked on it.
class Timeline {
public:
    struct Moment {
        Ticks position;
        EventKind kind; ///< A wound, a hit, a death or a descent.
    };

    explicit Timeline(const store::Replay& replay) : scout_(replay) {}

    /// Looks through a little more of the replay, so that opening a long one takes no time.
    void survey();
    bool surveyed() const { return scout_.at_end(); }
    const std::vector<Moment>& moments() const { return moments_; }

    void draw(const Ui& ui, PixelRect track, Ticks position);
    /// Whether a point is on the track as it was last drawn.
    bool holds(PixelPoint point) const {
        return !track_.empty() && inset(track_, -6).contains(point);
    }
    /// The position that a column of the canvas stands for. Needs a track that was drawn.
    Ticks position_at(int x) const;

private:
    int column_of(Ticks position) const;

    store::Playback scout_;
    std::vector<Moment> moments_;
    PixelRect track_;
};

} // namespace asterion::scenes
