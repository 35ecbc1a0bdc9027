// The way into a trial, and what is said and offered after it.

#include "asterion/platform/paths.hpp"
#include "asterion/store/labyrinth.hpp"
#include "scenes/play/session.hpp"
#include "scenes/replay/race.hpp"
#include "scenes/wording.hpp"
#include "trial_screens.hpp"

#include <algorithm>
#include <array>

namespace asterion::scenes {
namespace {

/// These two are in the order of `career::Medal`.
constexpr std::array medal_news{msg("*Gold*, in {time}!"), msg("*Silver*, in {time}."),
                                msg("*Bronze*, in {time}.")};
constexpr std::array medal_goals{msg("Gold takes *{time}*."), msg("Silver takes *{time}*."),
                                 msg("Bronze takes *{time}*.")};

Rival rival_for_trial(Context& context, const LoadedTrial& trial) {
    const store::Records& records = context.data.records();
    if (!context.settings.game.ghost ||
        best_medal(records, trial).value_or(career::Medal::bronze) == career::Medal::bronze)
        return {};
    Rival proof =
        rival_in_file(context, platform::asset_path(trial.words().proof()), msg("Daedalus"));
    return proof.replay && proof.replay->result.ticks < best_time(records, trial).value_or(0)
               ? proof
               : Rival{};
}

} // namespace

int wins_lacking(const Context& context, std::size_t chapter) {
    if (chapter == 0 || context.settings.game.open_everything) return 0;
    return std::max(0,
                    career::wins_to_open_a_chapter - wins_in(context.data.records(), chapter - 1));
}

void offer_trial(Context& context, const LoadedTrial& trial, Opening opening) {
    offer_run(context, start_run(trial.labyrinth, trial_difficulty), opening,
              rival_for_trial(context, trial));
}

std::span<const Ticks> medal_times(const Context& context) {
    const Run& run = context.session.run();
    if (const LoadedTrial* trial = trial_of(run)) return trial->labyrinth.medals;
    return context.session.rival().medals;
}

std::optional<career::Medal> medal_won(const Context& context) {
    const Run& run = context.session.run();
    if (run.outcome() != Outcome::won || run.retries > 0) return std::nullopt;
    return career::medal_for(medal_times(context), run.ticks);
}

std::string medal_verdict(const Context& context) {
    const Language& tr = context.tr;
    const Run& run = context.session.run();
    const Ticks ticks = run.ticks;
    const std::optional<career::Medal> medal = medal_won(context);
    const std::string news =
        tr(medal ? medal_news[static_cast<std::size_t>(*medal)] : msg("Won, in {time}."),
           {{"time", fine_time_text(tr, ticks)}});

    const std::span<const Ticks> times = medal_times(context);
    const store::HistoryEntry* record = store::best_in_labyrinth(
        context.data.records(), layout_digest(run.top), run.difficulty(), run.rules().version);
    const Ticks best = record != nullptr ? std::min(ticks, record->ticks) : ticks;
    const std::optional<career::Medal> held = career::medal_for(times, best);
    const std::size_t better = held ? static_cast<std::size_t>(*held) : times.size();
    const std::string next =
        better > 0 ? tr(medal_goals[better - 1], {{"time", clock_text(times[better - 1])}})
        : context.session.set_record()
            ? tr(msg("*★ A new best time!*"), {})
            : tr("Your best is *{time}*.", {{"time", fine_time_text(tr, best)}});
    return news + " " + next;
}

std::vector<Row> rows_after_trial(Context& context, const LoadedTrial& trial) {
    std::vector<Row> rows{button_row(context.tr("Play again"), [&context, &trial] {
        offer_trial(context, trial, Opening::none);
    })};
    const std::span<const LoadedTrial> later = course().subspan(trial.index + 1);
    if (context.session.run().outcome() == Outcome::won && !later.empty() &&
        wins_lacking(context, later.front().chapter()) == 0) {
        rows.push_back(button_row(context.tr("Next trial"), [&context, &next = later.front()] {
            offer_trial(context, next, Opening::with_card);
        }));
    }
    rows.push_back(button_row(context.tr("Trials"), [&context, &trial] {
        leave_run(context);
        context.stack.push(make_trials_scene(context, &trial));
    }));
    return rows;
}

} // namespace asterion::scenes
