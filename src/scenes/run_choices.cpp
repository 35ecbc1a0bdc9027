#include "asterion/career/athenians.hpp"
#include "asterion/platform/desktop.hpp"
#include "asterion/scenes/random_seed.hpp"
#include "asterion/store/data_folder.hpp"
#include "asterion/store/replay.hpp"
#include "asterion/store/settings.hpp"
#include "screens.hpp"
#include "wording.hpp"

#include <random>

namespace asterion::scenes {

Run new_run(const Context& context, const Seed& seed, bool typed_seed, Mode mode,
            Difficulty difficulty, std::optional<Kit> kit, int year) {
    return career::start_run_for(context.data.progress(), seed, typed_seed, mode, difficulty,
                                 {kit, year, context.settings.game.open_everything});
}

Seed promising_seed(const Context& context) {
    return career::seed_for(context.data.progress(), random_seed());
}

Run restarted(const Run& run) {
    if (run.mode != Mode::custom) {
        // Its rules hold its kit, its year and its pool.
        const SharedRules& rules =
            run.rules().switches.journey ? run.world.rules : rules_of(newest_rules);
        return start_run(rules, run.seed, run.mode, run.difficulty());
    }
    Run fresh{
        .seed = run.seed, .mode = run.mode, .title = run.title, .world = run.top, .top = run.top};
    fresh.path = run.path;
    rebuild(fresh.world);
    return fresh;
}

Seed random_seed() {
    // The clock helps where the device is not random.
    const auto now = static_cast<std::uint64_t>(store::now_in_milliseconds());
    return numbered_seed((std::random_device{}() + now) % 100'000'000);
}

Difficulty preferred_difficulty(const Context& context) {
    return named<Difficulty>(context.settings.game.difficulty).value_or(Difficulty::normal);
}

void copy_seed(Context& context, const std::string& seed) {
    context.desktop.set_clipboard(seed);
    context.toasts.show(context.tr("Copied seed {seed}", {{"seed", shortened(seed, 40)}}));
}

} // namespace asterion::scenes
