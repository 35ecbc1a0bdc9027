#include "asterion/store/replay.hpp"

#include "asterion/store/save.hpp"
#include "asterion/store/text.hpp"

#include <algorithm>
#include <chrono>

namespace asterion::store {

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

} // namespace asterion::store
