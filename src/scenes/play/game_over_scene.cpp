#include "asterion/career/daily.hpp"
#include "asterion/platform/desktop.hpp"
#include "asterion/render/journey_words.hpp"
#include "asterion/render/parchment.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/sound/soundscape.hpp"
#include "asterion/world/queries.hpp"
#include "scenes/replay/race.hpp"
#include "scenes/screens.hpp"
#include "scenes/ship/ship.hpp"
#include "scenes/ship/tally.hpp"
#include "scenes/teach/death_tips.hpp"
#include "scenes/trials/trial_screens.hpp"
#include "scenes/ui/backdrop.hpp"
#include "scenes/wording.hpp"
#include "session.hpp"

namespace asterion::scenes {
namespace {

/// How an outcome is shown.
struct Verdict {
    Message headline;
    std::string_view picture;
    Color color;
    Color wash;          ///< Over the night.
    bool staged = false; ///< The picture is only of what killed him, and he is drawn beside it.
};

Verdict verdict_on(const World& world) {
    const Outcome outcome = world.outcome;
    if (outcome == Outcome::won)
        return {msg("Victory"), "ending-victory", palette::gold, palette::night.with_alpha(70)};
    if (outcome == Outcome::haunted) {
        return {msg("Haunted"), "ending-haunted", palette::sky, palette::night.with_alpha(130)};
    }
    constexpr Color dried_blood = platform::rgb(0x1e0810).with_alpha(200);
    switch (outcome) {
    case Outcome::burnt: return {title_of(outcome), "fire", palette::ember, dried_blood, true};
    case Outcome::crushed:
        return {title_of(outcome), picture_of_crusher(world), palette::ochre, dried_blood, true};
    case Outcome::cut: return {title_of(outcome), "axe-hung", palette::silver, dried_blood, true};
    default: return {msg("Gored"), "ending-gored", palette::scarlet, dried_blood};
    }
}

/// The fallen hero and what felled him, in a pool of light.
void draw_tableau(const Context& context, const Verdict& verdict, PixelRect area, int ticks) {
    Canvas& canvas = context.canvas;
    {
        const platform::ClipScope inside(canvas, inset(area, Ui::border_width));
        canvas.fill(area, palette::coal);
        const PixelPoint ground{middle(area).x, area.bottom() - 20};
        for (int ring = 1; ring <= 4; ++ring) {
            for (int row = -4 * ring; row <= 4 * ring; ++row) {
                const int half = 14 * ring - 14 * row * row / (20 * ring);
                canvas.fill({ground.x - half, ground.y + row, 2 * half, 1},
                            verdict.color.with_alpha(28));
            }
        }
        const render::Sprite& culprit = context.atlas[verdict.picture];
        // A giant steps forward, so that his head is in the frame.
        const int feet = std::max(ground.y + 3, area.y + Ui::border_width + 2 + culprit.size.h);
        context.atlas.draw_centred(canvas, culprit, {ground.x + 17, feet - culprit.size.h / 2},
                                   culprit.frame_at(ticks));
        const std::optional<Kit> kit = context.session.run().rules().journey.kit;
        const render::Sprite& hero = context.atlas[render::hero_figure_name(kit) + "-death"];
        context.atlas.draw(canvas, hero, ground + PixelPoint{-14, 6}, hero.frame_at(seconds(10)));
    }
    context.ui.border(area);
}

/// One line of the table under the picture.
struct Figure {
    std::string name;
    std::string value;
    bool is_title = false; ///< A labyrinth's, which may take a line of its own.
};

std::vector<Figure> figures_of(const Language& tr, const Run& run) {
    const bool custom = run.mode == Mode::custom;
    std::vector<Figure> figures{{tr(title_of(run.mode)), tr(title_of(run.difficulty()))},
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
        trial_ = trial_of(run());
        medal_ = medal_won(context_);
        if (context_.session.set_record())
            context_.sound.play(medal_ ? sound::Ui::medal : sound::Ui::record);
        figures_ =
            context_.session.is_prologue() ? std::vector<Figure>{} : figures_of(context_.tr, run());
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

        const render::Sprite& sprite =
            context_.atlas[verdict.staged ? "ending-gored" : verdict.picture];
        const PixelRect picture = placed({area.x, area.y}, Ui::framed(sprite.size));
        if (verdict.staged) {
            draw_tableau(context_, verdict, picture, age_);
        } else {
            ui.picture(sprite, picture, age_);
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
            context_.session.leave();
            context_.stack.go(make_ship_scene(context_, logbook_of(context_)));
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
        const auto overflows = [&](const Figure& figure) {
            return ui.small_font().width(figure.name) + ui.font().width(figure.value) + 6 > area.w;
        };
        const SmallPrint crowded(ui, std::ssize(figures_) * ui.line() + longest_note > area.h ||
                                         std::ranges::any_of(figures_, overflows));
        const PixelSize note = ui.measure(menu_.note(), area.w + 8);
        ui.paragraph(menu_.note(), placed({area.x, area.bottom() - note.h}, note), {palette::sky});
        for (const Figure& figure : figures_) {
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
    std::optional<Tally> tally_;
    bool shows_map_ = false;
    render::Parchment map_;
    std::vector<Figure> figures_;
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
