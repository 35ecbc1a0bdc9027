#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "scenes/replay/race.hpp"
#include "scenes/screens.hpp"
#include "scenes/ship/logbook.hpp"
#include "scenes/wording.hpp"

namespace asterion::scenes {
namespace {

using store::HistoryEntry;

std::string entry_title(const Language& tr, const HistoryEntry& entry) {
    if (entry.mode == Mode::custom) return shortened(labyrinth_words(tr, entry.labyrinth), 26);
    // Translators: a past run, such as "Hunt 4711".
    return tr("{mode} {seed}",
              {{"mode", tr(title_of(entry.mode))}, {"seed", shortened(entry.seed, 20)}});
}

std::string entry_details(const Language& tr, const HistoryEntry& entry) {
    const auto only_if = [](bool shown, std::string_view item) { return shown ? item : ""; };
    return listed({date_text(tr, entry.ended), tr(title_of(entry.difficulty)),
                   loadout_text(tr, entry.kit, entry.year),
                   only_if(entry.mode != Mode::flight, wounds_text(tr, entry.wounds)),
                   // Translators: said of a run in which the player died and tried again.
                   only_if(entry.retries > 0, tr("retried")),
                   only_if(entry.speed < 100, tr("{speed}% speed", {{"speed", entry.speed}}))});
}

/// One past run, to play or watch again.
class PastRunScene final : public MenuScene {
public:
    PastRunScene(Context& context, HistoryEntry entry)
        : MenuScene(context), entry_(std::move(entry)) {}

    std::string_view name() const override { return "past-run"; }

private:
    Page page() override {
        const bool recorded = !entry_.replay.empty();
        Page page{.title = entry_title(context().tr, entry_),
                  .text = "*" + result_text(context().tr, entry_) + "*\n" +
                          entry_details(context().tr, entry_),
                  .align = Align::centre};
        page.rows.push_back(button_row(recorded ? context().tr("Watch")
                                                : context().tr("Its replay is no longer kept"),
                                       [this] { watch(); }));
        page.rows.back().enabled = recorded;
        page.rows.push_back(button_row(context().tr("Play it again"), [this] { play(); }));
        // A hand-made labyrinth has no seed: it lives on in the replay.
        page.rows.back().enabled = recorded || entry_.mode != Mode::custom;
        page.rows.push_back(
            button_row(context().tr("Race its ghost"), [this] { race_record(context(), entry_); }));
        page.rows.back().enabled = recorded;
        if (entry_.mode != Mode::custom) {
            page.rows.push_back(button_row(context().tr("Copy seed"),
                                           [this] { copy_seed(context(), entry_.seed); }));
        }
        return page;
    }

    void watch() {
        open_record(context(), entry_, [](Context& game, store::Replay& replay) {
            watch_replay(game, std::move(replay));
        });
    }

    void play() {
        if (entry_.mode != Mode::custom) {
            offer_run(context(), new_run(context(), parse_seed(entry_.seed), true, entry_.mode,
                                         entry_.difficulty, entry_.kit, entry_.year));
            return;
        }
        open_record(context(), entry_, [](Context& game, store::Replay& replay) {
            if (const std::optional<Run> opening = store::opening_of(replay)) {
                offer_run(game, restarted(*opening));
            } else {
                game.toasts.warn(store::other_rules_phrase(replay.segments.front()).in(game.tr));
            }
        });
    }

    HistoryEntry entry_;
};

class RecordsScene final : public MenuScene {
public:
    RecordsScene(Context& context, RecordsPage shown) : MenuScene(context), shown_(shown) {}

    std::string_view name() const override { return "records"; }

private:
    Row row_of(const HistoryEntry& entry, std::string label) const {
        return {.label = std::move(label),
                .value = entry.outcome == Outcome::won
                             ? "*★ " + result_text(context().tr, entry) + "*"
                             : result_text(context().tr, entry),
                .note = entry_details(context().tr, entry),
                .choose = [&game = context(), entry] {
                    game.stack.push(std::make_unique<PastRunScene>(game, entry));
                }};
    }

    std::string label_of(std::string_view what, Difficulty difficulty) const {
        return listed({what, context().tr(title_of(difficulty))});
    }

    /// Only under the newest rules can a missing time still be set.
    void add_best_times(std::vector<Row>& rows, int rules) const {
        for (const Mode mode : {Mode::hunt, Mode::flight, Mode::daily}) {
            for (const Difficulty difficulty : every<Difficulty>) {
                const std::string label = label_of(context().tr(title_of(mode)), difficulty);
                if (const auto* best =
                        store::best_run(context().data.records(), mode, difficulty, rules)) {
                    rows.push_back(row_of(*best, label));
                } else if (rules == newest_rules) {
                    rows.push_back({.label = label,
                                    .value = "—",
                                    .note = context().tr("Win with no retry to set a time."),
                                    .choose = [] {},
                                    .enabled = false});
                }
            }
        }
    }

    void add_loadout_times(std::vector<Row>& rows, std::optional<Kit> kit) const {
        for (int year = kit ? 0 : 1; year <= last_year; ++year) {
            for (const Difficulty difficulty : every<Difficulty>) {
                if (const auto* best = store::best_run(context().data.records(), Mode::hunt,
                                                       difficulty, newest_rules, kit, year))
                    rows.push_back(
                        row_of(*best, label_of(loadout_text(context().tr, kit, year), difficulty)));
            }
        }
    }

    void add_best_times(std::vector<Row>& rows) const {
        add_best_times(rows, newest_rules);
        rows.push_back(heading_row(context().tr("With a kit or a year")));
        add_loadout_times(rows, {});
        for (const Kit kit : every<Kit>) {
            add_loadout_times(rows, kit);
        }
        if (!rows.back().selectable()) rows.pop_back();
        for (int rules = newest_rules - 1; rules >= 1; --rules) {
            rows.push_back(heading_row(context().tr("Under rules {number}", {{"number", rules}})));
            add_best_times(rows, rules);
            if (!rows.back().selectable()) rows.pop_back();
        }
    }

    /// In place of an empty list.
    void draw_aside(PixelRect area) override {
        const Context& game = context();
        const PixelPoint centre = middle(area);
        game.atlas.draw_centred(game.canvas, game.atlas["icon"], centre - PixelPoint{0, 24});
        game.ui.paragraph(
            shown_ == RecordsPage::daily
                ? context().tr("*Nothing yet.*\nEach day's best Daily will be kept here.")
                : context().tr("*Nothing yet.*\nEvery run will be here, to watch or play again."),
            {area.x, centre.y + 16, area.w, 0}, {.align = Align::centre});
    }

    Page page() override {
        const store::Records& records = context().data.records();
        Page page{.title = context().tr("Records"), .width = 320, .fills_height = true};
        page.tabs = {{context().tr("History"), context().tr("Best times"), context().tr("Daily")},
                     static_cast<int>(shown_),
                     [this](int tab) { shown_ = static_cast<RecordsPage>(tab); }};
        if (shown_ == RecordsPage::best) {
            add_best_times(page.rows);
            return page;
        }
        const bool daily = shown_ == RecordsPage::daily;
        for (const HistoryEntry& entry : daily ? records.dailies : records.history) {
            page.rows.push_back(row_of(entry, daily ? label_of(entry.seed, entry.difficulty)
                                                    : entry_title(context().tr, entry)));
        }
        return page;
    }

    RecordsPage shown_;
};

} // namespace

ScenePtr make_records_scene(Context& context, RecordsPage page) {
    return std::make_unique<RecordsScene>(context, page);
}

} // namespace asterion::scenes
