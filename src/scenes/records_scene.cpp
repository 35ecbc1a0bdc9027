#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "screens.hpp"
#include "wording.hpp"

namespace asterion::scenes {
namespace {

using store::HistoryEntry;

std::string entry_title(const HistoryEntry& entry) {
    if (entry.mode == Mode::custom) return shortened(entry.labyrinth, 24);
    return std::string(title_of(entry.mode)) + " " + shortened(entry.seed, 20);
}

std::string entry_details(const HistoryEntry& entry) {
    // A day's seed is its date.
    std::string text =
        daily_seed(entry.ended).text + " · " + std::string(title_of(entry.difficulty));
    if (entry.mode != Mode::flight) text += " · " + counted(entry.wounds, "wound");
    if (entry.retries > 0) text += " · retried";
    if (entry.speed < 100) text += " · " + std::to_string(entry.speed) + "% speed";
    return text;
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
        Page page{.title = entry_title(entry_),
                  .text = "*" + result_text(entry_) + "*\n" + entry_details(entry_),
                  .align = Align::centre};
        page.rows.push_back(
            button_row(recorded ? "Watch" : "Its replay is no longer kept", [this] { watch(); }));
        page.rows.back().enabled = recorded;
        page.rows.push_back(button_row("Play it again", [this] { play(); }));
        // A hand-made labyrinth has no seed: it lives on in the replay.
        page.rows.back().enabled = recorded || entry_.mode != Mode::custom;
        if (entry_.mode != Mode::custom) {
            page.rows.push_back(
                button_row("Copy seed", [this] { copy_seed(context(), entry_.seed); }));
        }
        return page;
    }

    void watch() {
        if (auto replay = context().data.load_replay(entry_)) {
            watch_replay(context(), std::move(*replay));
        }
    }

    void play() {
        if (entry_.mode != Mode::custom) {
            offer_run(context(),
                      start_run(parse_seed(entry_.seed), entry_.mode, entry_.difficulty));
        } else if (const auto replay = context().data.load_replay(entry_)) {
            if (const std::optional<Run> opening = store::opening_of(*replay)) {
                offer_run(context(), restarted(*opening));
            } else {
                context().toasts.warn(store::other_rules_note(replay->segments.front()));
            }
        }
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
                .value = entry.outcome == Outcome::won ? "*★ " + result_text(entry) + "*"
                                                       : result_text(entry),
                .note = entry_details(entry),
                .choose = [&game = context(), entry] {
                    game.stack.push(std::make_unique<PastRunScene>(game, entry));
                }};
    }

    void add_best_times(std::vector<Row>& rows) const {
        for (const Mode mode : {Mode::hunt, Mode::flight, Mode::daily}) {
            for (const Difficulty difficulty :
                 {Difficulty::story, Difficulty::normal, Difficulty::hard}) {
                const std::string label =
                    std::string(title_of(mode)) + " · " + std::string(title_of(difficulty));
                const HistoryEntry* best =
                    store::best_run(context().data.records(), mode, difficulty);
                rows.push_back(best != nullptr ? row_of(*best, label)
                                               : Row{.label = label,
                                                     .value = "—",
                                                     .note = "Win with no retry to set a time.",
                                                     .choose = [] {},
                                                     .enabled = false});
            }
        }
    }

    /// In place of an empty list.
    void draw_aside(PixelRect area) override {
        const Context& game = context();
        const PixelPoint centre = middle(area);
        game.atlas.draw_centred(game.canvas, game.atlas["icon"], centre - PixelPoint{0, 24});
        game.ui.paragraph(shown_ == RecordsPage::daily
                              ? "*Nothing yet.*\nEach day's best Daily will be kept here."
                              : "*Nothing yet.*\nEvery run will be here, to watch or play again.",
                          {area.x, centre.y + 16, area.w, 0}, {.align = Align::centre});
    }

    Page page() override {
        const store::Records& records = context().data.records();
        Page page{.title = "Records", .width = 320, .fills_height = true};
        page.tabs = {{"History", "Best times", "Daily"}, static_cast<int>(shown_), [this](int tab) {
                         shown_ = static_cast<RecordsPage>(tab);
                     }};
        if (shown_ == RecordsPage::best) {
            add_best_times(page.rows);
            return page;
        }
        const bool daily = shown_ == RecordsPage::daily;
        for (const HistoryEntry& entry : daily ? records.dailies : records.history) {
            page.rows.push_back(row_of(entry, daily ? entry.seed : entry_title(entry)));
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
