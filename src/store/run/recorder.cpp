#include "asterion/store/replay.hpp"
#include "pulse.hpp"
#include "snapshot.hpp"

#include <algorithm>

namespace asterion::store {
namespace {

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

} // namespace asterion::store
