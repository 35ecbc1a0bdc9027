#include "asterion/platform/paths.hpp"
#include "asterion/render/parchment.hpp"
#include "asterion/store/data_folder.hpp"
#include "asterion/store/labyrinth.hpp"
#include "scenes/advice.hpp"
#include "scenes/ui/notices.hpp"
#include "scenes/wording.hpp"
#include "trial_screens.hpp"

#include <algorithm>
#include <utility>

namespace asterion::scenes {
namespace {

/// A chapter to a page: each trial with its best time and medal, and the map of the chosen one.
class TrialsScene final : public MenuScene {
public:
    TrialsScene(Context& context, const LoadedTrial& first)
        : MenuScene(context), chapter_(first.chapter()),
          first_row_(static_cast<int>(first.index % career::trials_in_a_chapter)) {}

    std::string_view name() const override { return "trials"; }

    void enter() override {
        MenuScene::enter();
        if (first_row_ > 0) menu().select(std::exchange(first_row_, 0));
    }

private:
    static constexpr PixelSize preview_size{132, 86};
    static constexpr int medal_room = 14;

    Row row_of(const LoadedTrial& trial, bool open) const {
        Context& game = context();
        const std::optional<Ticks> best = best_time(game.data.records(), trial);
        return {.label = game.tr(trial.words().title),
                .value = best ? fine_time_text(game.tr, *best) : "",
                .note = name_keys(trial.words().brief, game),
                .choose = [&game, &trial] { offer_trial(game, trial, Opening::with_card); },
                .enabled = open};
    }

    std::string standing() const {
        const Language& tr = context().tr;
        if (const int lacking = wins_lacking(context(), chapter_); lacking > 0) {
            return tr(
                plural("To open: win {count} more trial in *{chapter}*.",
                       "To open: win {count} more trials in *{chapter}*."),
                {{"count", lacking}, {"chapter", tr(career::chapter_titles()[chapter_ - 1], {})}});
        }
        return tr("Trials won here: *{won}* of {all}",
                  {{"won", wins_in(context().data.records(), chapter_)},
                   {"all", static_cast<int>(career::trials_in_a_chapter)}});
    }

    Page page() override {
        const Ui& ui = context().ui;
        // Room for every row, so that they never scroll away from their medals.
        const int rows = static_cast<int>(career::trials_in_a_chapter) * Menu::row_height(ui);
        Page page{.text = standing(),
                  .width = 370,
                  .aside = {medal_room + preview_size.w,
                            std::max(rows, preview_size.h + ui.small_font().line_height() + 2)},
                  .tabs = {.shown = static_cast<int>(chapter_),
                           .show = [this](int tab) { chapter_ = static_cast<std::size_t>(tab); }}};
        for (const Message title : career::chapter_titles()) {
            page.tabs.labels.push_back(context().tr(title));
        }
        const bool open = wins_lacking(context(), chapter_) == 0;
        for (const LoadedTrial& trial : trials_in(chapter_)) {
            page.rows.push_back(row_of(trial, open));
        }
        return page;
    }

    void draw_aside(PixelRect area) override {
        Context& game = context();
        const int row = Menu::row_height(game.ui);
        PixelPoint at{area.x + 2, area.y + row / 2};
        for (const LoadedTrial& trial : trials_in(chapter_)) {
            draw_medal(game.ui, at, best_medal(game.data.records(), trial));
            at.y += row;
        }
        const LoadedTrial& chosen =
            trials_in(chapter_)[static_cast<std::size_t>(menu().selected())];
        if (std::exchange(previewed_, &chosen) != &chosen) {
            preview_ = {game.atlas,
                        start_run(chosen.labyrinth).world,
                        preview_size,
                        {.whole = true, .legend = false, .tr = game.tr}};
        }
        preview_.draw(game.canvas, {area.x + medal_room, area.y});
        draw_times(chosen, {area.x + medal_room + 4, area.y + preview_size.h + 2});
    }

    void draw_times(const LoadedTrial& trial, PixelPoint at) const {
        const Ui& ui = context().ui;
        const render::Font& font = ui.small_font();
        const std::vector<Ticks>& times = trial.labyrinth.medals;
        for (std::size_t i = 0; i < times.size(); ++i) {
            draw_medal(ui, at + PixelPoint{4, font.line_height() / 2 - 1},
                       static_cast<career::Medal>(i));
            font.draw(ui.canvas(), clock_text(times[i]), at + PixelPoint{12, 0}, {palette::silver});
            at.x += preview_size.w / 3;
        }
    }

    std::size_t chapter_;
    int first_row_;
    render::Parchment preview_;
    const LoadedTrial* previewed_ = nullptr;
};

const LoadedTrial& first_not_won(const Context& context) {
    const std::span<const LoadedTrial> all = course();
    const auto found = std::ranges::find_if(
        all, [&](const LoadedTrial& trial) { return !best_time(context.data.records(), trial); });
    return found != all.end() ? *found : all.front();
}

} // namespace

ScenePtr make_trials_scene(Context& context, const LoadedTrial* trial) {
    return std::make_unique<TrialsScene>(context,
                                         trial != nullptr ? *trial : first_not_won(context));
}

void open_trials(Context& context) {
    try {
        context.stack.push(make_trials_scene(context));
    } catch (const FileError& error) {
        warn_of(context, error, platform::asset_path("trials"));
    }
}

} // namespace asterion::scenes
