#include "asterion/store/keyframes.hpp"
#include "asterion/store/replay.hpp"
#include "pulse.hpp"
#include "snapshot.hpp"

#include <algorithm>
#include <stdexcept>

namespace asterion::store {

Reel::Reel(Replay recorded)
    : Reel(std::make_shared<const Replay>(std::move(recorded)), std::make_shared<Keyframes>()) {}

Playback::Playback(Replay replay)
    : Playback({std::make_shared<const Replay>(std::move(replay)), nullptr}, 0) {}

Playback::Playback(Reel reel, Ticks from)
    : reel_(std::move(reel)), segment_(reel_.replay->playable()) {
    if (segment_ == nullptr)
        throw std::invalid_argument(other_rules_note(replay().segments.back()));
    position_ = length() + 1; // From here every position lies behind.
    jump_toward(std::clamp(from, 0, length()));
}

bool Playback::jump_toward(Ticks position) {
    const Ticks first = segment().first_tick;
    const Keyframes::Entry keyframe =
        reel_.keyframes ? reel_.keyframes->latest(first + position) : Keyframes::Entry{};
    const Ticks landing = std::max(0, keyframe.tick - first);
    if (landing <= position_ && position_ <= position) return false;

    run_ = landing > 0 ? keyframe.restore() : restore_snapshot(*segment().start);
    position_ = landing;
    const std::vector<Stretch>& commands = segment().commands;
    into_stretch_ = position_;
    for (stretch_ = 0; stretch_ < commands.size() && into_stretch_ >= commands[stretch_].ticks;
         ++stretch_) {
        into_stretch_ -= commands[stretch_].ticks;
    }
    return true;
}

void Playback::step(Events& events) {
    events.clear();
    if (at_end()) return;
    if (can_retry(run_)) retry(run_);
    const Stretch stretch = segment().commands[stretch_];
    advance(run_, unpack(stretch.command).value_or(Command{}), events);
    ++position_;
    if (++into_stretch_ == stretch.ticks) {
        ++stretch_;
        into_stretch_ = 0;
    }
    compare();
    if (reel_.keyframes && position_ % Keyframes::closest == 0)
        reel_.keyframes->offer(segment().first_tick + position_, run_);
}

void Playback::compare() {
    if (divergence_) return;
    const Segment& recorded = segment();
    const auto index = static_cast<std::size_t>(position_ - 1);
    const std::size_t digests_passed = index / Segment::digest_every;
    const Ticks tick = recorded.first_tick + position_;
    if (run_.ticks == tick && recorded.pulse[index] == pulse_of(run_) &&
        (position_ % Segment::digest_every != 0 ||
         recorded.digests[digests_passed] == digest(run_))) {
        return;
    }
    divergence_ = {tick, recorded.first_tick +
                             static_cast<Ticks>(digests_passed) * Segment::digest_every};
}

void Playback::seek(Ticks position) {
    // One that is never sought has no use for them.
    if (!reel_.keyframes) reel_.keyframes = std::make_shared<Keyframes>();
    while (!approach(position)) {
    }
}

bool Playback::approach(Ticks position) {
    position = std::clamp(position, 0, length());
    if (position != position_ && !jump_toward(position)) {
        Events events;
        step(events);
    }
    return position == position_;
}

std::optional<Divergence> verify(const Replay& replay) {
    Playback playback(replay);
    Events events;
    while (!playback.at_end() && !playback.divergence()) {
        playback.step(events);
    }
    if (playback.divergence() || replay.playable() != &replay.segments.back()) {
        return playback.divergence();
    }
    Run end = playback.run();
    if (end.retries < replay.result.retries && can_retry(end)) retry(end);
    Result result = result_of(end);
    if (replay.result.outcome == Outcome::timeout && result.outcome == Outcome::playing) {
        result.outcome = Outcome::timeout; // A bot's verdict, which the rules know nothing of.
    }
    if (result == replay.result) return {};
    return Divergence{end.ticks, end.ticks - playback.length() % Segment::digest_every};
}

} // namespace asterion::store
