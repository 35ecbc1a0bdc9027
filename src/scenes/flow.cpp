// The ways from one screen to another that more than one of them takes.

#include "asterion/scenes/menu.hpp"

#include "scenes/play/session.hpp"
#include "scenes/replay/race.hpp"
#include "scenes/teach/prologue.hpp"
#include "scenes/ui/interlude.hpp"
#include "screens.hpp"
#include "wording.hpp"

namespace asterion::scenes {
namespace {

void resume_paused(Context& context, RecalledRun recalled) {
    context.stack.go(make_play_scene(context), [&context, run = std::move(recalled)]() mutable {
        context.session.resume(std::move(run));
        context.session.race(authors_rival(context.session.replay()), context.settings.game.ghost);
        if (can_retry(context.session.run())) context.session.retry();
        const Place place = context.session.world().level.place;
        context.sound.play(sound::bed_of(place));
    });
    context.stack.push(make_pause_scene(context));
}

} // namespace

void begin_run(Context& context, Run run, Opening opening, Rival rival) {
    const Session& last = context.session;
    if (opening == Opening::none && !rival.replay && !rival.time && last.has_run() &&
        last.run().mode == run.mode &&
        (run.mode != Mode::custom || layout_digest(last.run().top) == layout_digest(run.top)))
        rival = last.rival();
    context.stack.go(opening == Opening::none ? make_play_scene(context)
                                              : make_generate_scene(context, opening),
                     [&context, run = std::move(run), rival = std::move(rival)]() mutable {
                         context.session.leave();
                         context.data.discard_run(run.mode);
                         context.session.begin(std::move(run));
                         context.session.race(std::move(rival), context.settings.game.ghost);
                     });
}

void offer_run(Context& context, Run run, Opening opening, Rival rival) {
    context.session.save();
    const store::Save* saved = context.data.saved_run(run.mode);
    const bool dead = saved != nullptr && can_retry(saved->run);
    // A retry of the first depth is worth no more than a fresh start.
    if (saved == nullptr || (dead && saved->run.depth == 1)) {
        begin_run(context, std::move(run), opening, std::move(rival));
        return;
    }
    const std::string text = context.tr(
        dead ? msg("You could still retry:\n*{run}*\nStarting another gives it up.")
             : msg("You have a run in progress:\n*{run}*\nStarting another gives it up."),
        {{"run", run_summary(context.tr, saved->run)}});
    context.stack.push(make_question(
        context, context.tr("Replace your run?"), text, context.tr("Start the new run"),
        [&context, run = std::move(run), opening, rival = std::move(rival)] {
            begin_run(context, run, opening, rival);
        }));
}

void warn_then_offer_run(Context& context, Run run, const std::vector<text::Phrase>& warnings,
                         Opening opening, Rival rival) {
    if (warnings.empty()) return offer_run(context, std::move(run), opening, std::move(rival));
    // One at a time, so that each has room at any size.
    context.stack.push(
        make_question(context, context.tr("Before you play"),
                      literal(warnings.front().in(context.tr)), context.tr("Play anyway"),
                      [&context, run = std::move(run), opening, rival = std::move(rival),
                       rest = std::vector(warnings.begin() + 1, warnings.end())] {
                          warn_then_offer_run(context, run, rest, opening, rival);
                      }));
}

void unless_unsaved(Context& context, const std::function<void()>& leave) {
    context.session.save();
    const std::optional<text::Phrase> failure = context.data.unsaved_run();
    if (!failure) return leave();
    const std::string text =
        context.tr("{failure}\nYour latest play is lost if you quit before it can be saved.",
                   {{"failure", literal(failure->in(context.tr))}});
    context.stack.push(
        make_question(context, context.tr("Not saved"), text, context.tr("Leave anyway"), leave));
}

void continue_run(Context& context, Mode mode) {
    const store::Save* saved = context.data.saved_run(mode);
    if (saved == nullptr) return;
    context.interlude.begin(context, {}, [save = *saved]() mutable -> Interlude::Sequel {
        return [recalled = recall(std::move(save))](Context& game) mutable {
            resume_paused(game, std::move(recalled));
        };
    });
}

void begin_prologue(Context& context, Opening opening) {
    const auto make = opening == Opening::with_card ? make_foreword_scene : make_play_scene;
    context.stack.go(make(context), [&context] {
        context.session.leave();
        context.session.begin(prologue_run(), Session::Kind::prologue);
    });
}

void retry_prologue(Context& context) {
    context.stack.go(make_play_scene(context), [&context] {
        context.session.begin(prologue_run_after(context.session.world()), Session::Kind::prologue);
    });
}

void leave_run(Context& context) {
    context.session.leave();
    context.stack.go(make_title_scene(context));
}

} // namespace asterion::scenes
