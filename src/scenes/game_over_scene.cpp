#include "asterion/render/parchment.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/sound/soundscape.hpp"
#include "screens.hpp"
#include "session.hpp"
#include "sky.hpp"
#include "wording.hpp"

namespace asterion::scenes {
namespace {

std::string run_figures(const Run& run) {
    std::string text = "*" + clock_text(run.ticks) + "*";
    if (has_depths(run.mode)) text += " · " + depth_title(run.depth);
    if (run.world.minotaur && !run.world.terms.flight) {
        text += " · " + counted(run.wounds(), "wound");
    }
    return text;
}

/// What a winner is told in place of a tip.
std::string standing_of(const Context& context) {
    const Run& run = context.session.run();
    if (context.session.set_record()) return "*★ A new best time!*";
    if (run.mode == Mode::custom) return {};
    if (run.retries > 0) return "A run with a retry sets no record.";
    const store::HistoryEntry* best =
        store::best_run(context.data.records(), run.mode, run.difficulty());
    return best != nullptr ? "Your best is *" + clock_text(best->ticks) + "*." : "";
}

/// Death and victory: what happened, the whole map with both trails, and what to do next.
class GameOverScene final : public Scene {
public:
    explicit GameOverScene(Context& context) : context_(context) {}

    std::string_view name() const override { return "game-over"; }

    void enter() override {
        context_.sound.play(won() ? sound::Music::title : sound::Music::none);
        if (age_ > 0) return;
        if (context_.session.set_record()) context_.sound.play(sound::Ui::record);
        picture_ = &context_.atlas[won()                                 ? "ending-victory"
                                   : run().outcome() == Outcome::haunted ? "ending-haunted"
                                                                         : "ending-gored"];
        figures_ = run_figures(run()) + "\n" + run_title(run());
        if (run().mode != Mode::custom) {
            figures_ += "\nSeed " + literal(shortened(run().seed.text, 20));
        }
        menu_.set_rows(rows());
        word_advice();
    }

    void tick() override {
        // Keys struck in the last panic must not answer a screen that has not been seen.
        if (++age_ < SceneStack::fade_ticks || !context_.input.active()) return;
        word_advice();
        if (context_.input.pressed(MenuKey::back)) {
            leave_run(context_);
        } else if (context_.input.pressed(MenuKey::extra) && can_look_back()) {
            look_back();
        } else if (context_.input.copy) {
            copy_seed(context_, run().seed.text);
        } else {
            menu_.tick(context_);
        }
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        draw_sky(ui.canvas(), age_);
        if (run().outcome() == Outcome::gored) {
            ui.canvas().fill(ui.canvas().bounds(), palette::gore.with_alpha(70));
        }
        const PixelRect room = ui.stage_area();
        const PixelRect area = centred({std::min(room.w - 4, 460), room.h}, room);
        const int top = draw_verdict(area) + 3;
        const int column = std::max(Ui::framed_size(*picture_).w + 12, ui.line() * 12);
        const int menu_top = area.bottom() - menu_.height(ui);

        const PixelRect figures{area.x + 2, top + 2, column - 2, menu_top - top - 2};
        {
            const platform::ClipScope above_menu(ui.canvas(), figures);
            ui.paragraph(figures_, figures, {.color = palette::silver});
        }
        menu_.draw(ui, {area.x, menu_top, column, menu_.height(ui)});
        draw_map({area.x + column + 4, top, area.w - column - 4, area.bottom() - top + 2});

        const std::array<Prompt, 3> prompts{{{MenuKey::confirm, "Select"},
                                             {MenuKey::back, "Menu"},
                                             {MenuKey::extra, "Last ten seconds"}}};
        ui.prompts(std::span(prompts).first(can_look_back() ? 3 : 2));
    }

private:
    const Run& run() const { return context_.session.run(); }
    bool won() const { return run().outcome() == Outcome::won; }
    bool can_look_back() const { return !context_.session.is_prologue(); }

    void word_advice() {
        advice_ = won() ? standing_of(context_)
                        : name_keys(tip_for_death(run().world), context_.controls);
    }

    void look_back() {
        context_.stack.push(
            make_replay_scene(context_, context_.session.replay(), Viewing::last_moments));
    }

    std::vector<Row> rows() {
        Context& game = context_;
        if (game.session.is_prologue()) {
            return {button_row("Try again", [&game] { begin_prologue(game); }),
                    button_row("Menu", [&game] { leave_run(game); })};
        }
        std::vector<Row> rows;
        const bool one_depth = run().mode == Mode::custom || run().mode == Mode::flight;
        if (can_retry(run()) && !one_depth) {
            rows.push_back(button_row("Retry this depth", [this] { retry_depth(); }));
        }
        const std::string again = run().mode == Mode::custom ? "Play again" : "Same seed again";
        rows.push_back(
            button_row(again, [this] { begin_run(context_, restarted(run()), Opening::none); }));
        if (run().mode == Mode::custom) {
            rows.push_back(button_row("Menu", [&game] { leave_run(game); }));
            return rows;
        }
        const Mode mode = run().mode == Mode::daily ? Mode::hunt : run().mode;
        const Row fresh = button_row("New seed", [this, mode] {
            begin_run(context_, start_run(random_seed(), mode, run().difficulty()), Opening::brief);
        });
        rows.insert(won() ? rows.begin() : rows.end(), fresh);
        rows.push_back(button_row("Copy seed", [this] { copy_seed(context_, run().seed.text); }));
        return rows;
    }

    void retry_depth() {
        context_.stack.go(make_play_scene(context_), [&game = context_] { game.session.retry(); });
    }

    /// The picture, the headline and the tip. Returns where they end.
    int draw_verdict(PixelRect area) const {
        const Ui& ui = context_.ui;
        int bottom = area.y;
        // Larger text needs the picture's room, unless the canvas is tall.
        if (!context_.settings.video.large_text || area.w >= 450) {
            const PixelSize frame = Ui::framed_size(*picture_);
            ui.picture(*picture_, {area.x, area.y}, age_);
            bottom += frame.h;
            area = {area.x + frame.w + 10, area.y, area.w - frame.w - 10, area.h};
        }
        const std::string_view headline = won()                                 ? "Victory"
                                          : run().outcome() == Outcome::haunted ? "Haunted"
                                                                                : "Gored";
        const Color color = won()                                 ? palette::gold
                            : run().outcome() == Outcome::haunted ? palette::sky
                                                                  : palette::scarlet;
        const int scale = context_.settings.video.large_text ? 1 : 2;
        int y = area.y - 2 * scale;
        const int width = ui.title_font().draw(ui.canvas(), headline, {area.x, y},
                                               {.color = color, .scale = scale});
        ui.meander({area.x + width + 6, y + 7 * scale - 2}, area.w - width - 6, palette::iron);
        y += ui.title_font().line_height(scale) + 1;
        y += ui.paragraph(cause_of_end(run().world), {area.x, y, area.w, 0}) + 3;
        y += ui.paragraph(advice_, {area.x, y, area.w, 0}, {.color = palette::sand});
        return std::max(bottom, y);
    }

    void draw_map(PixelRect area) {
        if (PixelSize{area.w, area.h} != map_.size()) {
            const World& world = run().world;
            map_ = {context_.atlas,
                    world,
                    {area.w, area.h},
                    {.whole = true,
                     .hero_trail = world.hero_trail,
                     .minotaur_trail = world.minotaur_trail}};
        }
        map_.draw(context_.canvas, {area.x, area.y});
    }

    Context& context_;
    Menu menu_;
    const render::Sprite* picture_ = nullptr;
    render::Parchment map_;
    std::string figures_;
    std::string advice_;
    int age_ = 0;
};

} // namespace

ScenePtr make_game_over_scene(Context& context) {
    return std::make_unique<GameOverScene>(context);
}

} // namespace asterion::scenes
