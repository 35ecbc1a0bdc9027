#include "asterion/scenes/menu.hpp"
#include "asterion/scenes/settings_scene.hpp"
#include "asterion/store/data_folder.hpp"
#include "codes.hpp"
#include "scenes/screens.hpp"
#include "scenes/ship/ship.hpp"
#include "scenes/teach/prologue.hpp"
#include "scenes/ui/backdrop.hpp"
#include "scenes/wording.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

/// A friend's labyrinth may be the first thing that someone plays, and it teaches nothing.
bool is_newcomer(const store::DataFolder& data) {
    const auto hand_made = [](Mode mode) { return mode == Mode::custom; };
    return !store::has_seen(data.records(), prologue_name) &&
           std::ranges::all_of(data.records().history, hand_made, &store::HistoryEntry::mode) &&
           std::ranges::all_of(data.saved_modes(), hand_made);
}

class TitleScene final : public Scene {
public:
    explicit TitleScene(Context& context) : context_(context), logo_(context.atlas["logo"]) {}

    std::string_view name() const override { return "menu"; }
    std::string_view focus() const override { return menu_.label(); }
    /// Nobody is watching a title that has lost the focus, so it need not move.
    bool idle() const override { return resting_; }
    void interrupt() override { resting_ = true; }

    void enter() override {
        context_.sound.play(sound::Music::title);
        menu_.set_rows(rows());
    }

    void tick() override {
        if (context_.input.active()) resting_ = false;
        if (!resting_) ++age_;
        if (context_.input.paste) return paste_code(context_);
        if (context_.input.pressed(MenuKey::back)) {
            menu_.select(static_cast<int>(menu_.rows().size()) - 1);
        }
        menu_.tick(context_);
    }

    void draw_backdrop() override { draw_title_picture(context_.canvas, context_.atlas, age_); }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        draw_backdrop();
        const PixelRect edge = inset(ui.canvas().bounds(), 5);
        const PixelRect room{edge.x, edge.y, edge.w, edge.h - 2 * ui.line()};
        const int x = title_column(ui.canvas().size());
        const int spare = std::max(0, room.h - logo_.size.h - menu_.height(ui));
        const int logo_bottom = room.y + spare / 2 + logo_.size.h;
        context_.atlas.draw(ui.canvas(), logo_, {x, logo_bottom}, logo_.frame_at(age_));

        const int width = std::max(ui.line() * 10, menu_.width(ui));
        const int top = logo_bottom + spare / 4;
        menu_.draw(ui, {x - width / 2, top, width, room.bottom() - top}, Align::centre);

        const bool is_long = ui.measure(menu_.note(), logo_.size.w).h > 2 * ui.line();
        const PixelSize note = ui.balance(menu_.note(), is_long ? 2 * (x - edge.x) : logo_.size.w);
        ui.paragraph(menu_.note(), centred(note, {x, room.bottom(), 0, 2 * ui.line()}),
                     {palette::sky, Align::centre, render::Relief::outline});
        ui.small_font().draw(ui.canvas(), store::release(),
                             {edge.right(), edge.bottom() - ui.small_font().line_height() + 2},
                             {palette::ash, Align::right, render::Relief::outline});
    }

private:
    Row opening_row(std::string label, ScenePtr (*make)(Context&), std::string note) {
        return button_row(
            std::move(label), [this, make] { context_.stack.push(make(context_)); },
            std::move(note));
    }

    std::vector<Row> rows() {
        Context& game = context_;
        std::vector<Row> rows;
        if (const std::vector<Mode> modes = game.data.saved_modes(); modes.size() > 1) {
            rows.push_back(
                opening_row(game.tr("Continue"), make_saved_runs_scene,
                            game.tr(plural("{count} run is saved.", "{count} runs are saved."),
                                    {{"count", std::ssize(modes)}})));
        } else if (const store::Save* saved = game.data.saved_run()) {
            rows.push_back(button_row(
                can_retry(saved->run) ? game.tr("Retry") : game.tr("Continue"),
                [&game, mode = saved->run.mode] { continue_run(game, mode); },
                run_summary(game.tr, saved->run)));
        }
        if (is_newcomer(game.data)) {
            rows.push_back(button_row(
                game.tr("Prologue"), [&game] { begin_prologue(game); },
                game.tr("New here? Learn to play in two minutes.")));
        }
        rows.push_back(opening_row(game.tr("New run"), make_new_run_scene,
                                   game.tr("Hunt, Flight, or today's Daily.")));
        if (logbook_of(game).has_begun()) {
            rows.push_back(button_row(
                game.tr("The ship"),
                [&game] { game.stack.go(make_ship_scene(game, logbook_of(game))); },
                game.tr("Those you have saved, and all you have earned.")));
        }
        rows.push_back(opening_row(game.tr("Labyrinths"), make_labyrinths_scene,
                                   game.tr("Trials, the workshop, and mazes made by hand.")));
        rows.push_back(opening_row(
            game.tr("Records"), [](Context& context) { return make_records_scene(context); },
            game.tr("Best times, past runs and replays.")));
        rows.push_back(opening_row(
            game.tr("Help"), [](Context& context) { return make_help_scene(context); },
            game.tr("Controls, recipes and his signs.")));
        rows.push_back(opening_row(game.tr("Settings"), make_settings_scene,
                                   game.tr("Sound, picture and controls.")));
        rows.push_back(button_row(
            game.tr("Quit"), [&game] { unless_unsaved(game, [&game] { game.quitting = true; }); },
            game.tr("He will wait.")));
        return rows;
    }

    Context& context_;
    const render::Sprite& logo_;
    Menu menu_;
    int age_ = 0;
    bool resting_ = false;
};

} // namespace

ScenePtr make_title_scene(Context& context) {
    return std::make_unique<TitleScene>(context);
}

} // namespace asterion::scenes
