#include "ghost.hpp"

#include <algorithm>
#include <mutex>
#include <vector>

namespace asterion::scenes {

bool can_be_raced(const store::Replay& replay) {
    const store::Segment& first = replay.segments.front();
    return replay.playable() == &first && first.start->ticks == 0 && first.start->depth == 1 &&
           first.start->outcome() == Outcome::playing && first.length() > 0;
}

bool began_alike(const store::Replay& replay, const Run& run) {
    const Run& start = *replay.segments.front().start;
    if (start.mode != run.mode || start.difficulty() != run.difficulty()) return false;
    if (run.mode == Mode::custom) return layout_digest(start.top) == layout_digest(run.top);
    return start.seed.value == run.seed.value &&
           (run.depth > 1 || start.top.level.terrain == run.top.level.terrain);
}

/// What the errand has found so far. The window's thread reads it as it grows.
class Ghost::Track {
public:
    explicit Track(Ticks length) { poses_.reserve(static_cast<std::size_t>(length) + 1); }

    void note(const Run& run) {
        const Hero& hero = run.world.hero;
        const std::lock_guard lock(mutex_);
        poses_.push_back({hero.position, hero.stride, hero.facing, hero.gait,
                          hero.task != Task::none, static_cast<std::uint8_t>(run.depth)});
        while (std::ssize(wounds_) < run.wounds()) {
            wounds_.push_back(run.ticks);
        }
        if (std::ssize(grounds_) < run.depth) grounds_.push_back(ground_of(run));
    }

    std::optional<Pose> pose(const Run& run, std::size_t tick) const {
        const std::lock_guard lock(mutex_);
        if (tick >= poses_.size() || poses_[tick].depth != run.depth ||
            grounds_[static_cast<std::size_t>(run.depth - 1)] != ground_of(run))
            return std::nullopt;
        return poses_[tick];
    }

    std::optional<Ticks> time_of_wound(int count) const {
        const std::lock_guard lock(mutex_);
        if (std::ssize(wounds_) < count) return std::nullopt;
        return wounds_[static_cast<std::size_t>(count - 1)];
    }

private:
    /// Enough to tell one depth from another, whatever the hero brought to it.
    struct Ground {
        Position start;
        Tile goal;
        Place place = Place::palace;
        bool operator==(const Ground&) const = default;
    };
    static Ground ground_of(const Run& run) {
        return {run.top.hero.position, run.top.level.goal, run.top.level.place};
    }

    mutable std::mutex mutex_;
    std::vector<Pose> poses_;     ///< By tick.
    std::vector<Ticks> wounds_;   ///< When the count first came to 1, 2 and so on.
    std::vector<Ground> grounds_; ///< By depth.
};

Ghost::Ghost(Errands& errands, std::shared_ptr<const store::Replay> replay, const Run& run)
    : result_(replay->result), track_(std::make_shared<Track>(replay->playable()->length())),
      most_wounds_(run.wounds()) {
    playing_ = errands.start(
        [track = track_, reel = store::Reel{std::move(replay), nullptr}](const Unwanted& unwanted) {
            store::Playback playback(reel, 0);
            track->note(playback.run());
            for (Events events; !unwanted && !playback.at_end() && !playback.divergence();) {
                playback.step(events);
                track->note(playback.run());
            }
            return playback.at_end();
        });
}

void Ghost::follow(const Run& run) {
    if (const std::optional<Ticks> lost = lost_in_all(run)) split_ = {run.ticks, *lost};
    if (run.wounds() > most_wounds_) {
        most_wounds_ = run.wounds();
        untimed_wound_ = run.ticks;
    }
    if (!untimed_wound_) return;
    if (const std::optional<Ticks> theirs = track_->time_of_wound(most_wounds_)) {
        split_ = {run.ticks, *untimed_wound_ - *theirs};
        untimed_wound_.reset();
    }
}

std::optional<Ghost::Pose> Ghost::pose(const Run& run, Ticks ago) const {
    return track_->pose(run, static_cast<std::size_t>(std::max(0, run.ticks - ago)));
}

std::optional<Ticks> Ghost::lost_in_all(const Run& run) const {
    if (run.outcome() != Outcome::won || result_.outcome != Outcome::won) return std::nullopt;
    return run.ticks - result_.ticks;
}

} // namespace asterion::scenes
