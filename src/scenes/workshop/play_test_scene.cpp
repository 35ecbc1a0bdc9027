#include "asterion/scenes/controls.hpp"
#include "scenes/play/session.hpp"
#include "scenes/screens.hpp"
#include "scenes/ui/notices.hpp"
#include "scenes/wording.hpp"
#include "workshop_screens.hpp"

namespace asterion::scenes {
namespace {

/// The game's own play scene, but that every way out of it leads back to the editor below.
class PlayTestScene final : public Scene {
public:
    PlayTestScene(Desk& desk, bool from_start)
        : desk_(desk), context_(desk.context), play_(make_play_scene(context_)),
          from_start_(from_start) {}

    std::string_view name() const override { return play_->name(); }

    void enter() override {
        play_->enter();
        context_.sound.play(sound::bed_of(context_.session.world().level.place));
        if (std::exchange(entered_, true)) return;
        context_.toasts.show(context_.tr("{key} returns to the editor.",
                                         {{"key", context_.controls.prompt(MenuKey::pause)}}));
    }

    void tick() override {
        Session& session = context_.session;
        const bool over = session.run().outcome() != Outcome::playing;
        if (context_.input.pressed(MenuKey::pause) || (over && ++lingered_ > lingers_for)) {
            finish();
        } else if (over) {
            session.display().observe(session.world(), {});
        } else {
            play_->tick();
        }
    }

    void interrupt() override { play_->interrupt(); }

    void draw(float alpha) override {
        play_->draw(lingered_ > 0 ? 1 : alpha);
        // Between the line that gives the goal and the belt.
        const PixelRect screen = context_.canvas.bounds();
        context_.toasts.keep_off(screen, screen.h * 3 / 4);
    }

    void draw_backdrop() override { play_->draw_backdrop(); }

private:
    static constexpr Ticks lingers_for = seconds(1);

    void finish() {
        const Run& run = context_.session.run();
        context_.toasts.clear();
        context_.stack.pop();
        if (run.outcome() != Outcome::won) return;
        if (!from_start_) {
            context_.toasts.show(context_.tr("Won. Beat it from the start to get its code."));
            return;
        }
        context_.data.keep_labyrinth_win(run, {context_.session.replay(), run});
        desk_.note_win({run.ticks, run.difficulty()});
        context_.stack.push(make_beaten_scene(desk_));
    }

    Desk& desk_;
    Context& context_;
    ScenePtr play_;
    bool from_start_;
    bool entered_ = false;
    Ticks lingered_ = 0;
};

/// Nothing, with a notice, if it cannot be played.
std::optional<Labyrinth> labyrinth_from(Desk& desk, std::optional<Tile> start) {
    workshop::Document moved{desk.document().sheet()};
    if (start) moved.paint(*start, workshop::symbol::hero);
    const workshop::Document& played = start ? moved : desk.document();
    workshop::Inspector inspector;
    inspector.finish(played);
    if (inspector.problems().empty() || !inspector.problems().front().stops_play())
        return played.labyrinth();
    const workshop::Problem& problem = inspector.problems().front();
    desk.context.toasts.show(problem.words().in(desk.context.tr));
    if (problem.tile && !start) desk.board.reveal(*problem.tile);
    return std::nullopt;
}

} // namespace

bool begin_play_test(Desk& desk, std::optional<Tile> from) {
    Context& context = desk.context;
    desk.bench.release();
    desk.keep_draft();
    const char under = from ? desk.document().at(*from) : workshop::symbol::hero;
    if (under == workshop::symbol::hero) from.reset();
    const std::optional<Terrain> ground = store::terrain_of(under);
    if (from && (workshop::is_unique(under) || (ground && !is_walkable(*ground)))) {
        context.toasts.show(context.tr("The hero cannot start there."));
        return false;
    }
    try {
        const std::optional<Labyrinth> labyrinth = labyrinth_from(desk, from);
        if (!labyrinth) return false;
        context.session.leave();
        context.session.begin(start_run(*labyrinth, preferred_difficulty(context)),
                              Session::Kind::test);
    } catch (const FileError& error) {
        warn_of(context, error, "");
        return false;
    }
    context.stack.push(std::make_unique<PlayTestScene>(desk, !from));
    return true;
}

} // namespace asterion::scenes
