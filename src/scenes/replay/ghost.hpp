#pragma once

#include "asterion/store/replay.hpp"

#include <optional>
#include <vector>

namespace asterion::scenes {

/// Whether a replay shows a run from its first tick, under rules that this release knows.
bool can_be_raced(const store::Replay& replay);

/// A replay that keeps pace with a run. It is played in a world of its own, so it can touch
/// nothing, and all that is kept of that world is its hero and the time of each wound.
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
    Ghost(store::Replay replay, const Run& run);

    /// Whether the two began on the same ground.
    bool suits(const Run& run) const;
    /// Call after each tick of the run.
    void follow(const Run& run);

    /// Where it is, `ago` ticks before the run's present. Null while it is on another depth or
    /// down the other stair, and once its replay is over.
    const Pose* pose(const Run& run, Ticks ago = 0) const;
    /// The latest; none for a wound that the ghost never gave.
    const std::optional<Split>& split() const { return split_; }
    /// Once the run is won, if the ghost won too.
    std::optional<Ticks> lost_in_all(const Run& run) const;

private:
    /// Enough to tell one depth from another, whatever the hero brought to it.
    struct Ground {
        Position start;
        Tile goal;
        Place place = Place::palace;
        bool operator==(const Ground&) const = default;
    };
    static Ground ground_of(const Run& run);

    void note_tick();
    bool play_on();

    store::Playback playback_;
    Events events_;
    std::vector<Pose> poses_;     ///< By tick, as far as it has been played.
    std::vector<Ticks> wounds_;   ///< When the count first came to 1, 2 and so on.
    std::vector<Ground> grounds_; ///< By depth.
    int most_wounds_;             ///< Of the run.
    std::optional<Split> split_;
};

} // namespace asterion::scenes
