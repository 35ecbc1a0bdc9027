#include "course.hpp"

#include "asterion/platform/paths.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/store/records.hpp"

#include <algorithm>
#include <vector>

namespace asterion::scenes {
namespace {

std::vector<LoadedTrial> load_course() {
    std::vector<LoadedTrial> loaded;
    for (const career::Trial& trial : career::trials()) {
        Labyrinth labyrinth = store::load_labyrinth(platform::asset_path(trial.file()));
        const std::uint64_t layout = layout_digest(start_run(labyrinth, trial_difficulty).top);
        loaded.push_back({loaded.size(), std::move(labyrinth), layout});
    }
    return loaded;
}

} // namespace

std::span<const LoadedTrial> course() {
    static const std::vector<LoadedTrial> loaded = load_course();
    return loaded;
}

std::span<const LoadedTrial> trials_in(std::size_t chapter) {
    return course().subspan(chapter * career::trials_in_a_chapter, career::trials_in_a_chapter);
}

const LoadedTrial* trial_of(const Run& run) {
    if (run.mode != Mode::custom || run.difficulty() != trial_difficulty ||
        !run.rules().switches.journey)
        return nullptr;
    try {
        const std::span<const LoadedTrial> all = course();
        const auto found = std::ranges::find(all, layout_digest(run.top), &LoadedTrial::layout);
        return found != all.end() ? &*found : nullptr;
    } catch (const FileError&) {
        return nullptr; // Opening the trials says why.
    }
}

std::optional<Ticks> best_time(const store::Records& records, const LoadedTrial& trial) {
    const store::HistoryEntry* best =
        store::best_in_labyrinth(records, trial.layout, trial_difficulty, trial.labyrinth.rules);
    return best != nullptr ? std::optional(best->ticks) : std::nullopt;
}

std::optional<career::Medal> best_medal(const store::Records& records, const LoadedTrial& trial) {
    const std::optional<Ticks> best = best_time(records, trial);
    return best ? career::medal_for(trial.labyrinth.medals, *best) : std::nullopt;
}

int wins_in(const store::Records& records, std::size_t chapter) {
    return static_cast<int>(std::ranges::count_if(trials_in(chapter), [&](const LoadedTrial& it) {
        return best_time(records, it).has_value();
    }));
}

} // namespace asterion::scenes
