#include "ghost.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

/// It is played ahead at this pace, so that its wounds are known by the time they are wanted.
constexpr int ghost_ticks_a_tick = 8;

} // namespace

bool can_be_raced(const store::Replay& replay) {
    const store::Segment& first = replay.segments.front();
    return replay.playable() == &first && first.start->ticks == 0 && first.start->depth == 1 &&
           first.start->outcome() == Outcome::playing && first.length() > 0;
}

Ghost::Ghost(store::Replay replay, const Run& run)
    : playback_(std::move(replay)), most_wounds_(run.wounds()) {
    poses_.reserve(static_cast<std::size_t>(playback_.length()) + 1);
    note_tick();
    while (playback_.position() < run.ticks && play_on()) {
    }
}

Ghost::Ground Ghost::ground_of(const Run& run) {
    return {run.top.hero.position, run.top.level.goal, run.top.level.place};
}

bool Ghost::suits(const Run& run) const {
    const Run& start = *playback_.replay().segments.front().start;
    if (start.mode != run.mode || start.difficulty() != run.difficulty()) return false;
    if (run.mode == Mode::custom) return layout_digest(start.top) == layout_digest(run.top);
    return start.seed.value == run.seed.value &&
           (run.depth > 1 || start.top.level.terrain == run.top.level.terrain);
}

void Ghost::note_tick() {
    const Run& run = playback_.run();
    const Hero& hero = run.world.hero;
    poses_.push_back({hero.position, hero.stride, hero.facing, hero.gait, hero.task != Task::none,
                      static_cast<std::uint8_t>(run.depth)});
    while (std::ssize(wounds_) < run.wounds()) {
        wounds_.push_back(run.ticks);
    }
    if (std::ssize(grounds_) < run.depth) grounds_.push_back(ground_of(run));
}

bool Ghost::play_on() {
    if (playback_.at_end() || playback_.divergence()) return false;
    playback_.step(events_);
    note_tick();
    return true;
}

void Ghost::follow(const Run& run) {
    for (int tick = 0; tick < ghost_ticks_a_tick && play_on(); ++tick) {
    }
    if (const std::optional<Ticks> lost = lost_in_all(run)) split_ = {run.ticks, *lost};
    if (run.wounds() <= most_wounds_) return;

    most_wounds_ = run.wounds();
    while (std::ssize(wounds_) < most_wounds_ && play_on()) {
    }
    if (std::ssize(wounds_) < most_wounds_) return;
    split_ = {run.ticks, run.ticks - wounds_[static_cast<std::size_t>(most_wounds_ - 1)]};
}

const Ghost::Pose* Ghost::pose(const Run& run, Ticks ago) const {
    const auto tick = static_cast<std::size_t>(std::max(0, run.ticks - ago));
    if (tick >= poses_.size() || poses_[tick].depth != run.depth) return nullptr;
    const bool same = grounds_[static_cast<std::size_t>(run.depth - 1)] == ground_of(run);
    return same ? &poses_[tick] : nullptr;
}

std::optional<Ticks> Ghost::lost_in_all(const Run& run) const {
    const store::Result& result = playback_.replay().result;
    if (run.outcome() != Outcome::won || result.outcome != Outcome::won) return std::nullopt;
    return run.ticks - result.ticks;
}

} // namespace asterion::scenes
