// The ways from one screen to another that more than one of them takes.

#include "asterion/platform/desktop.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/store/labyrinth.hpp"
#include "prologue.hpp"
#include "screens.hpp"
#include "session.hpp"
#include "wording.hpp"

#include <ctime>
#include <random>

namespace asterion::scenes {

void begin_run(Context& context, Run run, Opening opening) {
    context.stack.go(opening == Opening::none ? make_play_scene(context)
                                              : make_generate_scene(context, opening),
                     [&context, run = std::move(run)]() mutable {
                         context.session.leave();
                         context.data.discard_run();
                         context.session.begin(std::move(run));
                     });
}

void offer_run(Context& context, Run run, Opening opening) {
    context.session.save();
    const store::Save* saved = context.data.saved_run();
    const bool dead = saved != nullptr && can_retry(saved->run);
    // A retry of the first depth is worth no more than a fresh start.
    if (saved == nullptr || (dead && saved->run.depth == 1)) {
        begin_run(context, std::move(run), opening);
        return;
    }
    const std::string text =
        (dead ? "You could still retry:\n*" : "You have a run in progress:\n*") +
        run_summary(saved->run) + "*\nStarting another gives it up.";
    context.stack.push(make_question(
        context, "Replace your run?", text, "Start the new run",
        [&context, run = std::move(run), opening] { begin_run(context, run, opening); }));
}

void continue_run(Context& context) {
    const store::Save* saved = context.data.saved_run();
    if (saved == nullptr) return;
    context.stack.go(make_play_scene(context), [&context, save = *saved]() mutable {
        context.session.resume(std::move(save));
        if (can_retry(context.session.run())) context.session.retry();
        const Place place = context.session.world().level.place;
        context.sound.play(sound::bed_of(place));
    });
    context.stack.push(make_pause_scene(context));
}

void begin_prologue(Context& context, Opening opening) {
    const auto make = opening == Opening::with_card ? make_foreword_scene : make_play_scene;
    context.stack.go(make(context), [&context] {
        context.session.leave();
        context.session.begin(prologue_run(), Session::Kind::prologue);
    });
}

void leave_run(Context& context) {
    context.session.leave();
    context.stack.go(make_title_scene(context));
}

void open_file(Context& context, const std::string& path) {
    try {
        const std::string bytes = store::read_file(path, store::json_size_limit);
        const store::FileKind kind = store::identify(bytes, path).kind;
        if (kind == store::FileKind::replay) {
            watch_replay(context, store::parse_replay(bytes, path));
        } else if (kind == store::FileKind::labyrinth) {
            const Labyrinth labyrinth = store::parse_labyrinth(bytes, path);
            offer_run(context, start_run(labyrinth, preferred_difficulty(context)));
        } else {
            context.toasts.warn(store::file_name(path) +
                                ": only a labyrinth or a replay can be opened here");
        }
    } catch (const FileError& error) {
        context.toasts.warn(store::brief(error, path));
    }
}

void watch_replay(Context& context, store::Replay replay) {
    if (replay.playable() == nullptr) {
        context.toasts.warn(store::other_rules_note(replay.segments.back()));
        return;
    }
    context.stack.push(make_replay_scene(context, std::move(replay), Viewing::whole));
}

Run restarted(const Run& run) {
    if (run.mode != Mode::custom) return start_run(run.seed, run.mode, run.difficulty());
    Run fresh{
        .seed = run.seed, .mode = run.mode, .title = run.title, .world = run.top, .top = run.top};
    rebuild(fresh.world);
    return fresh;
}

Seed random_seed() {
    // Short enough to read out to a friend. The clock helps where the device is not random.
    const auto now = static_cast<std::uint64_t>(store::now_in_milliseconds());
    return numbered_seed((std::random_device{}() + now) % 100'000'000);
}

Seed todays_seed() {
    return daily_seed(std::time(nullptr));
}

Difficulty preferred_difficulty(const Context& context) {
    return named<Difficulty>(context.settings.game.difficulty).value_or(Difficulty::normal);
}

void copy_seed(Context& context, const std::string& seed) {
    context.desktop.set_clipboard(seed);
    context.toasts.show("Copied seed " + shortened(seed, 40));
}

} // namespace asterion::scenes
