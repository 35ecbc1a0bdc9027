#include "asterion/career/daily.hpp"
#include "asterion/render/journey_words.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/world/things.hpp"
#include "scenes/wording.hpp"
#include "ship.hpp"

#include <algorithm>
#include <functional>

namespace asterion::scenes {
namespace {

constexpr Table<Harm, Color> chart_colors{{
    {Harm::bite, palette::red},
    {Harm::crush, palette::ochre},
    {Harm::blade, palette::sky},
    {Harm::burn, palette::ember},
}};

/// A lifetime in numbers, and a chart of his wounds by their source.
class FiguresScene final : public MenuScene {
public:
    FiguresScene(Context& context, const career::Progress& progress)
        : MenuScene(context), figures_(career::figures_of(progress)),
          streak_(career::longest_streak(progress)) {
        std::ranges::stable_sort(sources_, std::greater{},
                                 [this](Weapon weapon) { return wounds_by(weapon); });
    }

    std::string_view name() const override { return "figures"; }

private:
    std::int64_t wounds_by(Weapon weapon) const { return figures_.wounds[index_of(weapon)]; }

    Page page() override {
        const int lines = static_cast<int>(count_of<Weapon>) + 1;
        // Translators: statistics.
        return {.title = context().tr("Figures"),
                .width = 390,
                .aside = {0, lines * context().ui.line() + 4}};
    }

    void draw_aside(PixelRect area) override {
        const int split = area.w * 2 / 5;
        draw_numbers({area.x, area.y, split - 12, area.h});
        context().canvas.fill({area.x + split - 6, area.y, 1, area.h}, palette::slate);
        draw_chart({area.x + split, area.y, area.w - split, area.h});
    }

    void draw_numbers(PixelRect area) const {
        const Ui& ui = context().ui;
        const Language& tr = context().tr;
        ui.text(tr("You"), {area.x, area.y}, {palette::sky});
        area.y += 3;
        const auto line = [&](std::string_view label, const std::string& value) {
            area.y += ui.line();
            const int width = ui.text(value, {area.right(), area.y}, {.align = Align::right});
            ui.text(label, {area.x, area.y}, {palette::silver}, area.w - width - 4);
        };
        line(tr("Runs"), std::to_string(figures_.runs));
        line(tr("Wins"), std::to_string(figures_.wins));
        line(tr("Time"), clock_text(figures_.ticks));
        line(tr("Best chain"), std::to_string(figures_.best_chain));
        line(tr("Best streak"), std::to_string(streak_));
        for (const Outcome outcome : every<Outcome>) {
            if (is_death(outcome))
                line(tr(title_of(outcome)), std::to_string(figures_.deaths[index_of(outcome)]));
        }
    }

    void draw_chart(PixelRect area) const {
        const Context& game = context();
        const Ui& ui = game.ui;
        ui.text(game.tr("His wounds, by source"), {area.x, area.y}, {palette::sky}, area.w);
        const std::int64_t most = std::max<std::int64_t>(1, wounds_by(sources_.front()));
        int bars = area.x + area.w / 2 + 4;
        for (const Weapon weapon : sources_) {
            bars = std::max(bars, area.x + 17 +
                                      ui.small_font().width(game.tr(render::weapon_name(weapon))));
        }
        const int longest = area.right() - bars - ui.font().width(std::to_string(most)) - 4;
        area.y += 3;
        for (const Weapon weapon : sources_) {
            area.y += ui.line();
            const Harm harm = weapon_traits[weapon].harm;
            const std::int64_t wounds = wounds_by(weapon);
            const auto length = static_cast<int>((wounds * longest + most - 1) / most);
            game.atlas.draw_centred(game.canvas, game.atlas[render::harm_icon(harm)],
                                    {area.x + 5, area.y + ui.line() / 2 + 1});
            ui.text(game.tr(render::weapon_name(weapon)), {area.x + 14, area.y},
                    {wounds > 0 ? palette::silver : palette::ash}, bars - area.x - 16);
            game.canvas.fill({bars, area.y + 3, length, ui.line() - 4}, chart_colors[harm]);
            ui.text(std::to_string(wounds), {bars + length + 3, area.y},
                    {wounds > 0 ? palette::ivory : palette::ash});
        }
    }

    career::Figures figures_;
    int streak_;
    std::array<Weapon, count_of<Weapon>> sources_ = every<Weapon>; ///< The most used first.
};

} // namespace

ScenePtr make_figures_scene(Context& context, const Logbook& book) {
    return std::make_unique<FiguresScene>(context, book.progress);
}

} // namespace asterion::scenes
