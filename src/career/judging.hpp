#pragma once

#include "asterion/career/chronicle.hpp"

/// How feats and meetings are read from the rules' events.
namespace asterion::career {

/// Raises each feat that this event bears on. `notes` already holds the event.
void judge_feats(const Run& run, const Notes& notes, const Event& event,
                 std::array<int, feat_count>& nearest);

/// Whether the event is this meeting.
bool is_meeting(Meeting meeting, const Run& run, const Notes& notes, const Event& event);

inline bool happened_within(Ticks ticks, EventKind kind, const Run& run, const Notes& notes) {
    const std::optional<Ticks> latest = notes.latest[index_of(kind)];
    return latest && run.ticks - *latest <= ticks;
}

} // namespace asterion::career
