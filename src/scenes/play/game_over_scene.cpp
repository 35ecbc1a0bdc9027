#include "asterion/career/daily.hpp"
#include "asterion/platform/desktop.hpp"
#include "asterion/render/parchment.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/sound/soundscape.hpp"
#include "run_figures.hpp"
#include "scenes/advice.hpp"
#include "scenes/replay/race.hpp"
#include "scenes/screens.hpp"
#include "scenes/ship/ship.hpp"
#include "scenes/ship/tally.hpp"
#include "scenes/teach/death_tips.hpp"
#include "scenes/trials/trial_screens.hpp"
#include "scenes/ui/backdrop.hpp"
#include "scenes/ui/painting.hpp"
#include "scenes/wording.hpp"
#include "session.hpp"
#include "verdict.hpp"

namespace asterion::scenes {
namespace {

/// What a winner is told in place of a tip.
std::string standing_of(const Context& context) {
    const Run& run = context.session.run();
    if (context.session.set_record()) return context.tr("*★ A new best time!*");

    if (run.retries > 0) return context.tr("A run with a retry sets no record.");
    const store::Records& records = context.data.records();
    const int rules = run.rules().version;
    const store::HistoryEntry* best =
        run.mode == Mode::custom
            ? store::best_in_labyrinth(records, layout_digest(run.top), run.difficulty(), rules)
            : store::best_run(records, run.mode, run.difficulty(), rules, run.rules().journey.kit,
                              run.rules().journey.year);
    if (best == nullptr) return {};
    return context.tr("Your best is *{time}*.", {{"time", clock_text(best->ticks)}});
}

/// Death and victory: what happened, the tally or the whole map with both trails, and what to do
/// next.
class GameOverScene final : public Scene {
public:
    GameOverScene(Context& context, std::optional<career::Summary> posed)
        : context_(context), posed_(std::move(posed)) {}

    std::string_view name() const override { return "game-over"; }
    std::string_view focus() const override { return menu_.label(); }

    void enter() override {
        context_.sound.play(won() ? sound::Music::title : sound::Music::none);
        if (age_ > 0) return;
        const Verdict verdict = verdict_on(run().world);
        // A tableau is as large as the paintings.
        painting_.emplace(context_.atlas, verdict.staged ? "ending-gored" : verdict.picture,
                          run().rules().journey.kit);
        trial_ = trial_of(run());
        medal_ = medal_won(context_);
        if (context_.session.set_record())
            context_.sound.play(medal_ ? sound::Ui::medal : sound::Ui::record);
        figures_ = context_.session.is_prologue() ? std::vector<RunFigure>{}
                                                  : figures_of(context_.tr, run());
        if (posed_ || run().mode != Mode::custom)
            tally_.emplace(context_, run(), posed_ ? *posed_ : context_.session.summary());
        // A flight has little to tally, and much to show on the map.
        shows_map_ = tally_ && run().mode == Mode::flight && tally_->summary().opened.empty();
        menu_.set_rows(rows());
        word_advice();
    }

    void tick() override {
        if (age_ == Tally::opens_at && tally_ && !tally_->summary().opened.empty())
            context_.sound.play(sound::Ui::feat);
        // Keys struck in the last panic must not answer a screen that has not been seen.
        if (++age_ < SceneStack::fade_ticks || !context_.input.active()) return;
        word_advice();
        if (context_.input.pressed(MenuKey::back)) {
            leave_run(context_);
        } else if (context_.input.pressed(MenuKey::extra) && can_look_back()) {
            look_back();
        } else if (context_.input.copy) {
            copy();
        } else if (!follow_tally()) {
            menu_.tick(context_);
        }
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        const Verdict verdict = verdict_on(run().world);
        draw_night(ui.canvas(), context_.atlas, age_);
        ui.canvas().fill(ui.canvas().bounds(), verdict.wash);
        const PixelRect room = ui.stage_area();
        const PixelRect area = centred({std::min(room.w, 520), std::min(room.h, 300)}, room);

        const PixelRect picture = placed({area.x, area.y}, Ui::framed(painting_->size()));
        if (verdict.staged) {
            draw_tableau(context_, verdict, picture, age_);
        } else {
            painting_->hang(ui, picture, age_);
        }
        if (medal_) draw_medal(ui, {picture.right() - 22, picture.bottom() - 22}, medal_, 3);
        const int menu_top = area.bottom() - menu_.height(ui);
        draw_figures(
            {picture.x + 2, picture.bottom() + 3, picture.w - 4, menu_top - picture.bottom() - 4});
        menu_.draw(ui, {area.x, menu_top, picture.w, menu_.height(ui)});

        const int left = picture.right() + 8;
        const int top = draw_verdict(verdict, {left, area.y, area.right() - left, 0}) + 3;
        if (tally_ && !shows_map_) {
            tally_->draw({left, top, area.right() - left, area.bottom() - top}, age_);
        } else {
            draw_map({left - 3, top, area.right() - left + 5, area.bottom() - top + 2});
        }

        const std::array<Prompt, 4> prompts{
            {{MenuKey::confirm, context_.tr("Select")},
             {MenuKey::back, context_.tr("Menu")},
             {MenuKey::extra, context_.tr("Last ten seconds")},
             // Translators: the page that sums up a run.
             {MenuKey::right, context_.tr(shows_map_ ? msg("Tally") : msg("Map"))}}};
        ui.prompts(std::span(prompts).first(tally_ ? 4 : can_look_back() ? 3 : 2));
    }

private:
    const Run& run() const { return context_.session.run(); }
    bool won() const { return run().outcome() == Outcome::won; }
    bool can_look_back() const { return !context_.session.is_prologue(); }

    void word_advice() {
        const Message tip = tip_for_death(run().world, context_.session.last_moments());
        advice_ = won() ? standing_of(context_) : name_keys(tip, context_);
        if (won() && !medal_times(context_).empty()) advice_ = medal_verdict(context_);
        if (const std::string race = won() ? race_verdict(context_) : ""; !race.empty())
            advice_ += (advice_.empty() ? "" : "\n") + race;
    }

    /// Returns whether a key of the tally's was pressed.
    bool follow_tally() {
        if (!tally_) return false;
        const MenuInput& input = context_.input;
        const std::optional<career::Blow>& blow = tally_->summary().best_blow;
        if (input.axis(MenuKey::left, MenuKey::right) != 0) {
            shows_map_ = !shows_map_;
            context_.sound.play(shows_map_ ? sound::Ui::map_open : sound::Ui::map_close);
        } else if (input.pressed(MenuKey::alternate) && blow) {
            context_.stack.push(make_moment_scene(context_, context_.session.reel(), blow->first));
        } else if (input.pressed(MenuKey::more)) {
            const bool dyed = won() && sail_of(run()) == Sail::scarlet;
            context_.session.leave();
            Logbook book = logbook_of(context_);
            book.sail_dyed = dyed;
            context_.stack.go(make_ship_scene(context_, book));
        } else {
            return false;
        }
        return true;
    }

    /// A Daily's seed is no news, so it gives its result.
    void copy() {
        if (run().mode != Mode::daily || !tally_) return copy_seed(context_, run().seed.text);
        context_.desktop.set_clipboard(career::lines_to_share(context_.tr, run(), tally_->summary(),
                                                              context_.data.progress()));
        context_.toasts.show(context_.tr("Copied your result. It spoils nothing."));
    }

    void look_back() {
        context_.stack.push(
            make_replay_scene(context_, context_.session.reel(), Viewing::last_moments));
    }

    std::vector<Row> rows() {
        Context& game = context_;
        if (game.session.is_prologue()) {
            return {button_row(context_.tr("Try again"), [&game] { retry_prologue(game); }),
                    button_row(context_.tr("Menu"), [&game] { leave_run(game); })};
        }
        if (trial_ != nullptr) return rows_after_trial(game, *trial_);
        std::vector<Row> rows;
        const bool one_depth = run().mode == Mode::custom || run().mode == Mode::flight;
        if (can_retry(run()) && !one_depth) {
            rows.push_back(button_row(
                context_.tr("Retry this depth"), [this] { retry_depth(); },
                context_.tr("A retry sets no record.")));
        }
        const std::string again =
            run().mode == Mode::custom ? context_.tr("Play again") : context_.tr("Same seed again");
        rows.push_back(
            button_row(again, [this] { begin_run(context_, restarted(run()), Opening::none); }));
        if (run().mode == Mode::custom) {
            rows.push_back(button_row(context_.tr("Menu"), [&game] { leave_run(game); }));
            return rows;
        }
        const Mode mode = run().mode == Mode::daily ? Mode::hunt : run().mode;
        const Row fresh = button_row(context_.tr("New seed"), [this, mode] {
            const JourneyRules& was = run().rules().journey;
            begin_run(context_,
                      new_run(context_, promising_seed(context_), false, mode, run().difficulty(),
                              was.kit, was.year),
                      Opening::brief);
        });
        rows.insert(won() ? rows.begin() : rows.end(), fresh);
        rows.push_back(button_row(
            context_.tr(run().mode == Mode::daily ? msg("Copy result") : msg("Copy seed")),
            [this] { copy(); }));
        return rows;
    }

    void retry_depth() {
        context_.stack.go(make_play_scene(context_), [&game = context_] { game.session.retry(); });
    }

    /// With the highlighted row's note at the bottom.
    void draw_figures(PixelRect area) const {
        const Ui& ui = context_.ui;
        const int longest_note = ui.measure(menu_.rows().front().note, area.w + 8).h;
        const auto overflows = [&](const RunFigure& figure) {
            return ui.small_font().width(figure.name) + ui.font().width(figure.value) + 6 > area.w;
        };
        const SmallPrint crowded(ui, std::ssize(figures_) * ui.line() + longest_note > area.h ||
                                         std::ranges::any_of(figures_, overflows));
        const PixelSize note = ui.measure(menu_.note(), area.w + 8);
        ui.paragraph(menu_.note(), placed({area.x, area.bottom() - note.h}, note), {palette::sky});
        for (const RunFigure& figure : figures_) {
            if (figure.is_title && overflows(figure)) {
                ui.text(figure.name, {area.x, area.y}, {palette::silver}, area.w);
                ui.text(figure.value, {area.right(), area.y + ui.line()}, {.align = Align::right});
                area.y += 2 * ui.line();
                continue;
            }
            const int name_room = std::max(area.w / 3, area.w - ui.font().width(figure.value) - 6);
            const int name = ui.text(figure.name, {area.x, area.y}, {palette::silver}, name_room);
            ui.text(figure.value, {area.right(), area.y}, {.align = Align::right},
                    area.w - name - 6);
            area.y += ui.line();
        }
    }

    /// The headline with the cause beside it, and the tip. Returns where they end.
    int draw_verdict(const Verdict& verdict, PixelRect area) const {
        const Ui& ui = context_.ui;
        const int height = ui.title_font().line_height(2) - 2;
        const std::string_view headline = context_.tr(verdict.headline);
        const bool is_long = ui.title_font().width(headline, 2) > area.w * 3 / 5;
        const int indent =
            8 + ui.title_font().draw(ui.canvas(), headline,
                                     {area.x, area.y + (is_long ? height / 4 - 2 : -3)},
                                     {.color = verdict.color, .scale = is_long ? 1 : 2});
        const std::string_view cause = context_.tr(cause_of_end(run().world));
        const PixelSize size = ui.balance(cause, area.w - indent);
        ui.paragraph(
            cause, placed({area.x + indent, area.y + std::max(0, height - size.h) / 2 - 1}, size));
        const int y = area.y + std::max(height, size.h);
        const PixelRect advice = placed({area.x, y}, ui.balance(advice_, area.w));
        // The longest tip's room is always kept, so that the map is of one size.
        const int kept = (context_.settings.video.large_text ? 3 : 2) * ui.line();
        return y + std::max(kept, ui.paragraph(advice_, advice, {.color = palette::sand}));
    }

    void draw_map(PixelRect area) {
        if (PixelSize{area.w, area.h} != map_.size()) {
            const World& world = run().world;
            map_ = {context_.atlas,
                    world,
                    {area.w, area.h},
                    {.whole = true,
                     .legend = false,
                     .hero_trail = world.hero_trail,
                     .minotaur_trail = world.minotaur_trail,
                     .tr = context_.tr}};
        }
        map_.draw(context_.canvas, {area.x, area.y});
    }

    Context& context_;
    Menu menu_;
    std::optional<career::Summary> posed_;
    std::optional<Painting> painting_;
    std::optional<Tally> tally_;
    bool shows_map_ = false;
    render::Parchment map_;
    std::vector<RunFigure> figures_;
    std::string advice_;
    const LoadedTrial* trial_ = nullptr;
    std::optional<career::Medal> medal_;
    int age_ = 0;
};

} // namespace

ScenePtr make_game_over_scene(Context& context) {
    return std::make_unique<GameOverScene>(context, std::nullopt);
}

ScenePtr make_game_over_scene(Context& context, career::Summary summary) {
    return std::make_unique<GameOverScene>(context, std::move(summary));
}

} // namespace asterion::scenes
