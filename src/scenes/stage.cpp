#include "asterion/scenes/stage.hpp"

#include "asterion/scenes/controls.hpp"
#include "scenes/play/session.hpp"
#include "scenes/replay/race.hpp"
#include "scenes/ui/interlude.hpp"
#include "screens.hpp"
#include "screenshot_setups.hpp"

namespace asterion::scenes {

struct Stage::Parts {
    explicit Parts(const Services& services)
        : session(services.atlas, services.data, errands),
          context(services, session, errands, interlude) {}

    Errands errands;
    Interlude interlude;
    Session session;
    Context context;
};

namespace {

/// This tick's input, with a click on a prompt turned into a press of its key.
MenuInput read_input(const Context& context) {
    MenuInput input = context.controls.menu();
    if (!input.click) return input;
    if (const auto key = context.ui.button_at(input.pointer)) {
        input.press(*key);
        input.click = false;
    }
    return input;
}

void apply_volumes(const Context& context) {
    const store::Settings::Audio& audio = context.settings.audio;
    context.sound.set_volumes(audio.master * audio.music / 100, audio.master * audio.effects / 100);
}

} // namespace

Stage::Stage(const Services& services) : parts_(std::make_unique<Parts>(services)) {
    apply_volumes(context());
    context().stack.cut(make_title_scene(context()));
    context().stack.settle();
}

Stage::~Stage() {
    parts_->errands.dismiss(); // Before the language that one may be reading.
}

void Stage::start(Run run) {
    start(std::move(run), {});
}

void Stage::start(Run run, const std::vector<text::Phrase>& warnings) {
    warn_then_offer_run(context(), std::move(run), warnings, Opening::brief);
    context().stack.hurry();
}

void Stage::set_language(text::Language language) {
    context().tr = language;
    context().controls.set_language(language);
}

void Stage::watch(store::Replay replay) {
    watch(std::move(replay), {});
}

void Stage::race(store::Replay replay) {
    race_replay(context(), std::move(replay));
    context().stack.hurry();
}

void Stage::watch(store::Replay replay, const std::string& file) {
    watch_replay(context(), std::move(replay), file);
    context().stack.settle();
}

void Stage::edit(const std::string& path) {
    context().stack.push(make_workshop_scene(context()));
    if (!path.empty()) {
        edit_file(context(), path);
        // No frame is held up yet, and the first should show the editor.
        parts_->errands.finish();
        parts_->interlude.tick(context());
    }
    context().stack.settle();
}

bool Stage::pose(std::string_view scene, Run run) {
    return set_up_screen(context(), scene, std::move(run));
}

std::span<const std::string_view> Stage::scene_names() {
    return screen_names();
}

bool Stage::has_errands() const {
    return parts_->errands.any_running();
}

void Stage::set_patient(bool patient) {
    parts_->errands.set_patient(patient);
}

void Stage::tick() {
    Context& game = context();
    if (game.errands.patient()) game.errands.wait(); // For any that were started between ticks.
    game.errands.collect();
    game.input = read_input(game);
    game.session.begin_tick();
    for (std::string& warning : game.data.take_warnings(game.tr)) {
        game.toasts.warn(std::move(warning));
    }
    if (game.interlude.tick(game)) game.stack.tick();
    game.toasts.tick();
    apply_volumes(game);
    if (game.errands.patient()) game.errands.wait();
}

void Stage::draw(float alpha) {
    Context& game = context();
    game.ui.forget_buttons();
    game.toasts.keep_off({}, 0);
    game.stack.draw(alpha);
    if (const int darkness = game.stack.darkness(); darkness > 0) {
        game.canvas.fill(game.canvas.bounds(), platform::black.with_alpha(darkness));
    }
    game.interlude.draw(game);
    game.toasts.draw(game.ui);
}

bool Stage::idle() const {
    return parts_->context.stack.idle() && parts_->context.toasts.empty() &&
           !parts_->interlude.pending();
}

bool Stage::finished() const {
    return parts_->context.quitting;
}

std::string_view Stage::scene_name() const {
    return parts_->context.stack.top().name();
}

const Run* Stage::run() const {
    return parts_->session.has_run() ? &parts_->session.run() : nullptr;
}

const Events& Stage::events() const {
    return parts_->session.events();
}

void Stage::interrupt() {
    context().stack.interrupt();
}

void Stage::drop_file(const std::string& path) {
    // Whatever comes of the file, the player's hands are not on the keys.
    interrupt();
    context().controls.set_typing(false);
    open_file(context(), path);
}

void Stage::shut_down() {
    parts_->session.save();
    context().data.flush();
    parts_->errands.dismiss();
}

Context& Stage::context() {
    return parts_->context;
}

} // namespace asterion::scenes
