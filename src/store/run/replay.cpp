#include "asterion/store/replay.hpp"

#include "asterion/store/keyframes.hpp"
#include "asterion/store/save.hpp"
#include "asterion/store/text.hpp"
#include "snapshot.hpp"

#include <algorithm>
#include <chrono>

namespace asterion::store {
namespace {

/// Six bits of what moves. A digest each tick would cost more than the tick.
char pulse_of(const Run& run) {
    const World& world = run.world;
    const Hero& hero = world.hero;
    std::uint64_t hash = world.random.state;
    const auto add = [&](auto... values) {
        ((hash = mix(hash + static_cast<std::uint64_t>(values))), ...);
    };
    add(run.ticks); // Or a match by chance would last for as long as nothing moved.
    add(hero.position.x, hero.position.y, hero.facing, hero.hearts, hero.stamina, hero.task,
        hero.exposed, hero.satchel.chosen, world.pickups.size(), world.devices.size());
    if (const auto& minotaur = world.minotaur) {
        add(minotaur->position.x, minotaur->position.y, minotaur->state, minotaur->wounds);
    }
    std::int64_t shades = 0; // One sum, since there may be thousands.
    for (const Shade& shade : world.shades) {
        shades += shade.position.x + std::int64_t{3} * shade.position.y;
    }
    add(shades);
    constexpr std::string_view letters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    return letters[hash % letters.size()];
}

/// Room for an hour more, whenever any runs out. Pages that are never touched cost nothing.
void make_room(Segment& segment) {
    constexpr std::size_t hour = std::size_t{60} * 60 * ticks_per_second;
    const auto widen = [](auto& items, std::size_t more) {
        // An empty string has a little room of its own, which would put this off to a later tick.
        if (items.empty() || items.size() == items.capacity()) items.reserve(items.size() + more);
    };
    widen(segment.commands, hour / 8);
    widen(segment.digests, hour / Segment::digest_every);
    widen(segment.pulse, hour);
}

} // namespace

std::string_view release() {
    return ASTERION_RELEASE;
}

std::int64_t now_in_milliseconds() {
    const auto since = std::chrono::system_clock::now().time_since_epoch();
    // A wrong clock must not make a save impossible.
    return std::clamp<std::int64_t>(
        std::chrono::duration_cast<std::chrono::milliseconds>(since).count(), 0,
        latest_time * 1000);
}

Result result_of(const Run& run) {
    return {run.outcome(), run.depth, run.wounds(), run.ticks, run.retries, digest(run)};
}

const Segment* Replay::playable() const {
    const auto found = std::find_if(segments.rbegin(), segments.rend(), [](const Segment& segment) {
        return segment.start != nullptr;
    });
    return found == segments.rend() ? nullptr : &*found;
}

text::Phrase other_rules_phrase(const Segment& segment) {
    return {msg("recorded under rules {rules}, which Asterion {other} plays; this is {release}, "
                "with rules {newest}"),
            {{"rules", segment.rules},
             {"other", printable(segment.release, 20)},
             {"release", release()},
             {"newest", newest_rules}}};
}

std::string other_rules_note(const Segment& segment) {
    return other_rules_phrase(segment).english();
}

Recorder::Recorder(const Run& run, std::int64_t started)
    : replay_{.seed = run.seed,
              .mode = run.mode,
              .difficulty = run.difficulty(),
              .title = run.title,
              .started = started} {
    begin_segment(run);
}

Recorder::Recorder(Replay so_far, const Run& run) : replay_(std::move(so_far)) {
    const Segment& last = replay_.segments.back();
    if (last.rules != run.rules().version || last.first_tick + last.length() != run.ticks) {
        begin_segment(run);
    }
}

void Recorder::begin_segment(const Run& run) {
    std::erase_if(replay_.segments,
                  [&](const Segment& old) { return old.rules == run.rules().version; });
    replay_.segments.push_back({.rules = run.rules().version,
                                .release = std::string(release()),
                                .first_tick = run.ticks,
                                .start = take_snapshot(run)});
}

void Recorder::record(const Command& command, const Run& after) {
    Segment& segment = replay_.segments.back();
    const Ticks played = after.ticks - segment.first_tick;
    if (played == segment.length()) return; // A finished run stands still.
    if (played != segment.length() + 1 || played > Segment::longest) {
        begin_segment(after);
        return;
    }
    make_room(segment);
    const std::uint32_t bits = pack(command);
    if (segment.commands.empty() || segment.commands.back().command != bits) {
        segment.commands.push_back({0, bits});
    }
    ++segment.commands.back().ticks;
    segment.pulse += pulse_of(after);
    if (played % Segment::digest_every == 0) segment.digests.push_back(digest(after));
}

void Recorder::note_speed(int per_cent) {
    replay_.speed = std::min(replay_.speed, per_cent);
}

void Recorder::note_targets(std::vector<Ticks> medals, Ticks time_to_beat) {
    replay_.medals = std::move(medals);
    replay_.time_to_beat = time_to_beat;
}

Replay Recorder::replay(const Run& now) const {
    Replay replay = replay_;
    replay.result = result_of(now);
    return replay;
}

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
