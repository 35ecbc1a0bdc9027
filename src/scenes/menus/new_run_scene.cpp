#include "asterion/career/daily.hpp"
#include "asterion/platform/desktop.hpp"
#include "asterion/render/journey_words.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "scenes/replay/race.hpp"
#include "scenes/screens.hpp"
#include "scenes/ship/ship.hpp"
#include "scenes/ui/text_entry.hpp"
#include "scenes/wording.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

struct ModeCard {
    std::string_view picture;
    Message about;
};

/// By `Mode`, as far as those that are generated.
constexpr std::array mode_cards{
    ModeCard{"card-lair", msg("*Hunt.* Go down, depth by depth. On each, wound the Minotaur "
                              "until he is beaten, then find the way out.")},
    ModeCard{"card-magazines", msg("*Flight.* One great labyrinth, full of shades. No traps, and "
                                   "the gate stands open: outrun him, against the clock.")},
    ModeCard{"card-garden", msg("*Daily.* A hunt through the same labyrinths for everyone. "
                                "There are new ones at midnight UTC.")},
};

class NewRunScene final : public MenuScene {
public:
    NewRunScene(Context& context, Logbook book)
        : MenuScene(context), book_(std::move(book)), seed_(promising_seed(context)) {}

    std::string_view name() const override { return "new-run"; }

    bool idle() const override { return seed().text == shown_seed_; }

    void tick() override {
        if (!idle()) refresh(); // Midnight has brought a new Daily.
        if (context().input.paste && mode_ != Mode::daily) paste();
        if (context().input.copy) copy_seed(context(), seed().text);
        MenuScene::tick();
    }

private:
    Seed seed() const {
        return mode_ == Mode::daily ? daily_seed(context().desktop.unix_time()) : seed_;
    }

    void set_seed(const std::string& text) {
        typed_ = text.find_first_not_of(' ') != std::string::npos;
        seed_ = typed_ ? parse_seed(text) : promising_seed(context());
    }

    void paste() {
        const std::string text = pasted_line(context().desktop.clipboard());
        if (!text.empty()) set_seed(text);
    }

    /// Only a Hunt takes a kit and a year.
    career::Choices choices() const {
        return mode_ == Mode::hunt ? book_.choices : career::Choices{};
    }

    void turn_kit(int step) {
        std::vector<std::optional<Kit>> open{std::nullopt};
        for (const Kit kit : every<Kit>) {
            if (book_.may_play(kit)) open.emplace_back(kit);
        }
        const auto place = std::ranges::find(open, book_.choices.kit) - open.begin();
        book_.choices.kit = open[cycled(static_cast<std::size_t>(place), step, open.size())];
    }

    /// Each shows once there is something to choose.
    void add_loadout_rows(std::vector<Row>& rows) {
        const Language& tr = context().tr;
        const bool hunt = mode_ == Mode::hunt;
        const std::string only_hunts = tr("Only a Hunt takes a kit or a year.");
        const career::Choices now = choices();
        if (book_.has_kits()) {
            rows.push_back({.label = tr("Kit"),
                            .value = tr(hero_name(now.kit)),
                            .note = hunt ? std::string(tr(hero_sentence(now.kit))) : only_hunts,
                            .adjust = [this](int step) { turn_kit(step); },
                            .enabled = hunt});
        }
        if (book_.years() > 0) {
            rows.push_back(
                {.label = tr("Year"),
                 .value = now.year > 0 ? std::to_string(now.year) : std::string(tr("None")),
                 .note = hunt ? year_note(tr, now.year) : only_hunts,
                 .adjust =
                     [this, now](int step) {
                         book_.choices.year = cycled(now.year, step, book_.years() + 1);
                     },
                 .enabled = hunt});
        }
    }

    /// What there is to beat.
    std::string standing() const {
        const store::Records& records = context().data.records();
        const Language& tr = context().tr;
        const Difficulty difficulty = preferred_difficulty(context());
        if (mode_ == Mode::daily) {
            const auto* today = store::daily_result(records, seed().text, difficulty, newest_rules);
            std::string result =
                today == nullptr
                    ? std::string(tr("Not yet played today."))
                    : std::string(tr("Today: *{result}*", {{"result", result_text(tr, *today)}}));
            const int streak = career::streak_of(book_.progress, seed());
            if (streak == 0) return result;
            return listed({result, tr(plural("{count} day running", "{count} days running"),
                                      {{"count", streak}})});
        }
        const store::HistoryEntry* best = store::best_run(records, mode_, difficulty, newest_rules,
                                                          choices().kit, choices().year);
        if (best == nullptr) return tr("No best time yet.");
        return tr("Best time: *{time}*", {{"time", clock_text(best->ticks)}});
    }

    Row seed_row() {
        return {.label = context().tr("Seed"),
                .value = literal(shortened(seed().text, 12)),
                .note = mode_ == Mode::daily
                            ? context().tr("The Daily's seed is the date.")
                            : context().tr("One seed, one set of labyrinths. Type or paste one."),
                .choose =
                    [this] {
                        context().stack.push(make_seed_entry_scene(
                            context(), seed_.text,
                            [this](const std::string& text) { set_seed(text); }));
                    },
                .enabled = mode_ != Mode::daily};
    }

    void draw_aside(PixelRect area) override {
        const render::Sprite& picture = context().atlas[mode_cards[index_of(mode_)].picture];
        area.h = std::min(area.h, Ui::framed(picture.size).h);
        context().ui.picture(picture, area, 0);
        if (mode_ != Mode::hunt || !book_.has_kits()) return;
        const PixelRect niche{area.x + 2, area.bottom() - 31, 29, 29};
        context().ui.plate(niche);
        context().atlas.draw_centred(
            context().canvas,
            context().atlas[render::hero_figure_name(choices().kit) + "-idle-down"], middle(niche));
    }

    Page page() override {
        Context& game = context();
        shown_seed_ = seed().text;
        const std::string about = game.tr(mode_cards[index_of(mode_)].about);
        Page page{.title = context().tr("New run"),
                  .text = about,
                  .width = 340,
                  .text_lines = 2,
                  .aside = {136, 80}};
        page.rows = {
            button_row(
                context().tr("Begin"),
                [this, &game] {
                    offer_run(game, new_run(game, seed(), typed_, mode_, preferred_difficulty(game),
                                            choices().kit, choices().year));
                },
                standing()),
            {.label = context().tr("Mode"),
             .value = game.tr(title_of(mode_)),
             .note = standing(),
             .adjust = [this](int step) { mode_ = cycled(mode_, step, mode_cards.size()); }},
            difficulty_row(game),
        };
        add_loadout_rows(page.rows);
        page.rows.push_back(seed_row());
        page.rows.push_back(button_row(
            context().tr("Copy seed"), [this, &game] { copy_seed(game, seed().text); },
            context().tr("Give it to a friend, and race them.")));
        if (mode_ == Mode::flight) add_best_flight_row(game, page.rows);
        return page;
    }

    Logbook book_;
    Mode mode_ = Mode::hunt;
    Seed seed_;
    bool typed_ = false;
    std::string shown_seed_;
};

} // namespace

Row difficulty_row(Context& context) {
    static constexpr Table<Difficulty, Message> notes{{
        {Difficulty::story, msg("Slower foes. If you die, you may retry the depth.")},
        {Difficulty::normal, msg("The true hunt. If you die, you may retry the depth.")},
        {Difficulty::hard, msg("Faster foes, and death is the end.")},
    }};
    const Difficulty now = preferred_difficulty(context);
    return {.label = context.tr("Difficulty"),
            .value = context.tr(title_of(now)),
            .note = context.tr(notes[now]),
            .adjust = [&context, now](int step) {
                context.settings.game.difficulty = name_of(cycled(now, step, count_of<Difficulty>));
            }};
}

ScenePtr make_new_run_scene(Context& context) {
    return make_new_run_scene(context, logbook_of(context));
}

ScenePtr make_new_run_scene(Context& context, const Logbook& book) {
    return std::make_unique<NewRunScene>(context, book);
}

} // namespace asterion::scenes
