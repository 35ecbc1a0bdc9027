#include "asterion/platform/desktop.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "scenes/play/race.hpp"
#include "scenes/screens.hpp"
#include "scenes/ui/text_entry.hpp"
#include "scenes/wording.hpp"

namespace asterion::scenes {
namespace {

constexpr std::array mode_notes{
    msg("*Hunt.* Go down, depth by depth. On each, wound the Minotaur "
        "until he is beaten, then find the way out."),
    msg("*Flight.* One great labyrinth, full of shades. No traps, and "
        "the gate stands open: outrun him, against the clock."),
    msg("*Daily.* A hunt through the same labyrinths for everyone. "
        "There are new ones at midnight UTC.")};

class NewRunScene final : public MenuScene {
public:
    using MenuScene::MenuScene;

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
        seed_ = text.find_first_not_of(' ') == std::string::npos ? random_seed() : parse_seed(text);
    }

    void paste() {
        const std::string text = pasted_line(context().desktop.clipboard());
        if (!text.empty()) set_seed(text);
    }

    /// What there is to beat.
    std::string standing() const {
        const store::Records& records = context().data.records();
        const Language& tr = context().tr;
        const Difficulty difficulty = preferred_difficulty(context());
        if (mode_ == Mode::daily) {
            const auto* today = store::daily_result(records, seed().text, difficulty, newest_rules);
            if (today == nullptr) return tr("Not yet played today.");
            return tr("Today: *{result}*", {{"result", result_text(tr, *today)}});
        }
        const store::HistoryEntry* best = store::best_run(records, mode_, difficulty, newest_rules);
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
                        context().stack.push(make_text_entry_scene(
                            context(), context().tr("Seed"), seed_.text,
                            [this](const std::string& text) { set_seed(text); }));
                    },
                .enabled = mode_ != Mode::daily};
    }

    void draw_aside(PixelRect area) override {
        constexpr auto pictures = names("card-lair", "card-magazines", "card-garden");
        const render::Sprite& picture = context().atlas[pictures[index_of(mode_)]];
        area.h = std::min(area.h, Ui::framed(picture.size).h);
        context().ui.picture(picture, area, 0);
    }

    Page page() override {
        Context& game = context();
        shown_seed_ = seed().text;
        const std::string about = game.tr(mode_notes[index_of(mode_)]);
        Page page{.title = context().tr("New run"),
                  .text = about,
                  .width = 340,
                  .text_lines = 2,
                  .aside = {136, 80}};
        page.rows = {
            button_row(
                context().tr("Begin"),
                [this, &game] {
                    offer_run(game, new_run(seed(), mode_, preferred_difficulty(game)));
                },
                standing()),
            {.label = context().tr("Mode"),
             .value = game.tr(title_of(mode_)),
             .note = standing(),
             .adjust = [this](int step) { mode_ = cycled(mode_, step, mode_notes.size()); }},
            difficulty_row(game),
            seed_row(),
            button_row(
                context().tr("Copy seed"), [this, &game] { copy_seed(game, seed().text); },
                context().tr("Give it to a friend, and race them.")),
        };
        if (mode_ == Mode::flight) add_best_flight_row(game, page.rows);
        return page;
    }

    Mode mode_ = Mode::hunt;
    Seed seed_ = random_seed();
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
    return std::make_unique<NewRunScene>(context);
}

} // namespace asterion::scenes
