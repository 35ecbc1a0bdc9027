#include "run_figures.hpp"

#include "asterion/world/queries.hpp"
#include "scenes/wording.hpp"

namespace asterion::scenes {

std::vector<RunFigure> figures_of(const Language& tr, const Run& run) {
    const bool custom = run.mode == Mode::custom;
    std::vector<RunFigure> figures{{tr(title_of(run.mode)), tr(title_of(run.difficulty()))},
                                   {tr("Time"), clock_text(run.ticks)}};
    if (custom && !run.title.empty())
        figures[0] = {std::string(labyrinth_words(tr, run.title)), figures[0].value, true};
    const World& world = run.world;
    if (has_depths(run.mode) && run.outcome() == Outcome::won) {
        figures.push_back({tr("Wounds"), std::to_string(run.wounds())});
    } else if (world.minotaur && !world.terms.flight) {
        // Beside a depth's name, only that depth's wounds.
        const int needed = wounds_to_beat(world);
        const int given = world.minotaur->wounds;
        if (has_depths(run.mode)) {
            figures.push_back({tr(depth_name(run.depth)),
                               // Translators: wounds that you dealt him, of those needed.
                               tr(plural("{given} of {count} wound", "{given} of {count} wounds"),
                                  {{"given", given}, {"count", needed}})});
        } else {
            figures.push_back(
                {tr("Wounds"), tr("{done} of {goal}", {{"done", given}, {"goal", needed}})});
        }
    }
    if (!custom) figures.push_back({tr("Seed"), run.seed.text});
    return figures;
}

} // namespace asterion::scenes
