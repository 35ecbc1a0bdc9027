// What progress owes to recordings and records.

#include "asterion/store/progress.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace asterion::store {

std::string run_id(const Run& run, const Recorder& recorder) {
    return fmt::format("{}-{}-{}", recorder.started(), name_of(run.mode), run.seed.value);
}

career::Chronicle chronicle_of(const Save& save) {
    return chronicle_of(save, nullptr);
}

career::Chronicle chronicle_of(const Save& save, std::shared_ptr<Keyframes> keyframes) {
    Replay replay = save.recorder.replay(save.run);
    if (replay.playable() == nullptr) return career::Chronicle(save.run);
    Playback playback({std::make_shared<const Replay>(std::move(replay)), std::move(keyframes)}, 0);
    career::Chronicle chronicle(playback.run());
    Events events;
    while (!playback.at_end() && !playback.divergence()) {
        playback.step(events);
        chronicle.observe(playback.run(), events);
    }
    const bool arrived = !playback.divergence() && playback.run().ticks == save.run.ticks;
    return arrived ? chronicle : career::Chronicle(save.run);
}

career::Earnings proved_by(const Records& records) {
    career::Earnings proved;
    for (const auto* entries : {&records.best, &records.dailies, &records.history}) {
        for (const HistoryEntry& entry : *entries) {
            const bool hunted = entry.mode == Mode::hunt || entry.mode == Mode::daily;
            if (entry.aided || !hunted || entry.outcome == Outcome::playing) continue;
            if (entry.mode == Mode::daily && entry.seed.size() <= longest_progress_name)
                proved.days.insert(entry.seed);
            if (entry.outcome != Outcome::won) continue;
            for (const auto& [name, high] : career::highs_of_win(entry.year, entry.kit)) {
                proved.highs[name] = std::max(proved.highs[name], high);
            }
        }
    }
    return proved;
}

} // namespace asterion::store
