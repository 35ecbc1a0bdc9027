#pragma once

#include "asterion/store/replay.hpp"
#include "scenes/ui/errands.hpp"

#include <memory>
#include <optional>

namespace asterion::scenes {

/// Whether a replay shows a run from its first tick, under rules that this release knows.
bool can_be_raced(const store::Replay& replay);
/// Whether the two began on the same ground. Needs `can_be_raced(replay)`.
bool began_alike(const store::Replay& replay, const Run& run);

/// A replay that keeps pace with a run. An errand plays it ahead in a world of its own, so it can
/// touch nothing, and all that is kept of that world is its hero and the time of each wound.
class Ghost {
public:
    struct Pose {
        Position position;
        Length stride = 0;
        Facing facing = Facing::down;
        Gait gait = Gait::still;
        bool kneels = false;
        std::uint8_t depth = 1;
    };

    /// How the run stood against the ghost at a wound, or at the way out.
    struct Split {
        Ticks at = 0;   ///< As `Run::ticks` counts.
        Ticks lost = 0; ///< Negative if time was gained.
    };

    /// Needs `can_be_raced(replay)`. The run may be under way.
    Ghost(Errands& errands, std::shared_ptr<const store::Replay> replay, const Run& run);

    /// Call after each tick of the run.
    void follow(const Run& run);

    /// Where it is, `ago` ticks before the run's present. Nowhere while it is on another depth or
    /// down the other stair, until it has been played that far, and once its replay is over.
    std::optional<Pose> pose(const Run& run, Ticks ago = 0) const;
    /// The latest; none for a wound that the ghost never gave.
    const std::optional<Split>& split() const { return split_; }
    /// Once the run is won, if the ghost won too.
    std::optional<Ticks> lost_in_all(const Run& run) const;

private:
    class Track;

    store::Result result_;
    std::shared_ptr<Track> track_;
    Errand<bool> playing_;               ///< Held only to call it off.
    int most_wounds_;                    ///< Of the run.
    std::optional<Ticks> untimed_wound_; ///< The run's latest, until the ghost's is known.
    std::optional<Split> split_;
};

} // namespace asterion::scenes
