// The kits and the years. Choosing one leads to a new run with it.

#include "asterion/render/journey_words.hpp"
#include "asterion/text/language.hpp"
#include "ship.hpp"
#include "showcase.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

class KitsScene final : public ShowcaseScene {
public:
    using ShowcaseScene::ShowcaseScene;

    std::string_view name() const override { return "kits"; }

private:
    /// The plain hero comes first.
    static std::optional<Kit> kit_in(int row) {
        if (row == 0) return {};
        return every<Kit>[static_cast<std::size_t>(row - 1)];
    }

    Row row_for(std::optional<Kit> kit) {
        const text::Language& tr = context().tr;
        Row row = button_row(
            tr(hero_name(kit)),
            [this, kit] {
                Logbook chosen = book();
                chosen.choices.kit = kit;
                context().stack.push(make_new_run_scene(context(), chosen));
            },
            tr(hero_sentence(kit)));
        if (!kit) return row;
        const std::string_view who = tr(render::athenian_name(career::athenian_of(*kit)));
        row.value = who;
        if (career::has_won_as(book().progress, *kit)) row.value += " *★*";
        row.enabled = book().may_play(*kit);
        if (!row.enabled) {
            row.note = tr("Save *{name}*, who is still in a cell.", {{"name", who}});
        }
        return row;
    }

    Page page() override {
        Page page{.title = context().tr("Kits"),
                  .width = 340,
                  .aside = {104, 88},
                  .confirm_label = context().tr("Play")};
        for (int row = 0; row <= static_cast<int>(count_of<Kit>); ++row) {
            page.rows.push_back(row_for(kit_in(row)));
        }
        return page;
    }

    void draw_aside(PixelRect area) override {
        const std::optional<Kit> kit = kit_in(menu().selected());
        const bool open = !kit || book().may_play(*kit);
        const bool walks = open && age() / seconds(2) % 2 == 1;
        draw_exhibit(area, render::hero_figure_name(kit) + (walks ? "-walk-right" : "-idle-down"),
                     open);
    }
};

class YearsScene final : public ShowcaseScene {
public:
    using ShowcaseScene::ShowcaseScene;

    std::string_view name() const override { return "years"; }

private:
    Row row_for(int year) {
        const text::Language& tr = context().tr;
        const Year which = year_numbered(year);
        const bool open = year <= book().years();
        const bool won = std::ranges::all_of(career::highs_of_win(year, {}), [&](const auto& high) {
            return career::count_in(book().progress.highs, high.first) >= high.second;
        });
        return {.label = std::to_string(year) + ". " + std::string(tr(career::year_name(which))),
                .value = won ? "*★*" : "",
                .note = tr(open ? career::year_sentence(which) : msg("Win in the year before it.")),
                .choose =
                    [this, year] {
                        Logbook chosen = book();
                        chosen.choices.year = year;
                        context().stack.push(make_new_run_scene(context(), chosen));
                    },
                .enabled = open};
    }

    Page page() override {
        Page page{.title = context().tr("The Nine Years"),
                  .text = context().tr("Each adds its rule to all those before."),
                  .width = 340,
                  .aside = {104, 88},
                  .confirm_label = context().tr("Play")};
        for (int year = 1; year <= last_year; ++year) {
            page.rows.push_back(row_for(year));
        }
        return page;
    }

    void draw_aside(PixelRect area) override {
        static constexpr Table<Year, std::string_view> pictures{{
            {Year::armoured, "hud-bull"},
            {Year::long_echo, "omen-echoes"},
            {Year::crowded, "shade-drift-right"},
            {Year::lean, "omen-famine"},
            {Year::two_relics, "altar"},
            {Year::no_rest, "heart"},
            {Year::swift, "minotaur-proud-run-right"},
            {Year::wary_host, "minotaur-wary-idle-down"},
            {Year::last_stand, "minotaur-raging-idle-down"},
        }};
        const int row = menu().selected();
        draw_exhibit(area, pictures[year_numbered(row + 1)], row < book().years());
    }
};

} // namespace

ScenePtr make_kits_scene(Context& context, const Logbook& book) {
    return std::make_unique<KitsScene>(context, book);
}

ScenePtr make_years_scene(Context& context, const Logbook& book) {
    return std::make_unique<YearsScene>(context, book);
}

} // namespace asterion::scenes
