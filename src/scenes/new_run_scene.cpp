#include "asterion/platform/desktop.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "screens.hpp"
#include "text_entry.hpp"
#include "wording.hpp"

namespace asterion::scenes {
namespace {

constexpr auto mode_notes = names("*Hunt.* Go down three depths. On each, lure the Minotaur into "
                                  "three traps, then find the way out.",
                                  "*Flight.* One great labyrinth, full of shades. No traps, and "
                                  "the gate stands open: outrun him, against the clock.",
                                  "*Daily.* A hunt through the same three labyrinths for everyone. "
                                  "There are new ones at midnight UTC.");

class NewRunScene final : public MenuScene {
public:
    using MenuScene::MenuScene;

    std::string_view name() const override { return "new-run"; }

    void tick() override {
        if (context().input.paste && mode_ != Mode::daily) paste();
        if (context().input.copy) copy_seed(context(), seed().text);
        MenuScene::tick();
    }

private:
    Seed seed() const { return mode_ == Mode::daily ? todays_seed() : seed_; }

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
        if (mode_ == Mode::daily) {
            const store::HistoryEntry* today = store::daily_result(records, seed().text);
            return today != nullptr ? "Today: *" + result_text(*today) + "*"
                                    : "Not yet played today.";
        }
        const store::HistoryEntry* best =
            store::best_run(records, mode_, preferred_difficulty(context()));
        return best != nullptr ? "Best time: *" + clock_text(best->ticks) + "*"
                               : "No best time yet.";
    }

    Row seed_row() {
        return {.label = "Seed",
                .value = literal(shortened(seed().text, 12)),
                .note = mode_ == Mode::daily
                            ? "The Daily's seed is the date."
                            : "One seed, one set of labyrinths. Type or paste one.",
                .choose =
                    [this] {
                        context().stack.push(make_text_entry_scene(
                            context(), "Seed", seed_.text,
                            [this](const std::string& text) { set_seed(text); }));
                    },
                .enabled = mode_ != Mode::daily};
    }

    void draw_aside(PixelRect area) override {
        constexpr auto pictures = names("card-lair", "card-cisterns", "card-palace");
        const render::Sprite& picture = context().atlas[pictures[index_of(mode_)]];
        area.h = std::min(area.h, Ui::framed(picture.size).h);
        context().ui.picture(picture, area, 0);
    }

    Page page() override {
        Context& game = context();
        const std::string about(mode_notes[index_of(mode_)]);
        Page page{
            .title = "New run", .text = about, .width = 340, .text_lines = 2, .aside = {136, 80}};
        page.rows = {
            button_row(
                "Begin",
                [this, &game] {
                    offer_run(game, start_run(seed(), mode_, preferred_difficulty(game)));
                },
                standing()),
            {.label = "Mode",
             .value = std::string(title_of(mode_)),
             .note = standing(),
             .adjust = [this](int step) { mode_ = cycled(mode_, step, mode_notes.size()); }},
            difficulty_row(game),
            seed_row(),
            button_row(
                "Copy seed", [this, &game] { copy_seed(game, seed().text); },
                "Give it to a friend, and race them."),
        };
        return page;
    }

    Mode mode_ = Mode::hunt;
    Seed seed_ = random_seed();
};

} // namespace

Row difficulty_row(Context& context) {
    constexpr auto notes = names("Slower foes. If you die, you may retry the depth.",
                                 "The true hunt. If you die, you may retry the depth.",
                                 "Faster foes, and death is the end.");
    const Difficulty now = preferred_difficulty(context);
    return {.label = "Difficulty",
            .value = std::string(title_of(now)),
            .note = std::string(notes[index_of(now)]),
            .adjust = [&context, now](int step) {
                context.settings.game.difficulty = name_of(cycled(now, step, count_of<Difficulty>));
            }};
}

ScenePtr make_new_run_scene(Context& context) {
    return std::make_unique<NewRunScene>(context);
}

} // namespace asterion::scenes
