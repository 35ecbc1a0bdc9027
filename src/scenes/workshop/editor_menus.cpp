#include "scenes/wording.hpp"
#include "workshop_screens.hpp"

#include <utility>

namespace asterion::scenes {
namespace {

class PageScene final : public MenuScene {
public:
    PageScene(Context& context, std::string_view name, std::function<Page()> page)
        : MenuScene(context), name_(name), make_page_(std::move(page)) {}

    std::string_view name() const override { return name_; }

private:
    Page page() override { return make_page_(); }

    std::string_view name_;
    std::function<Page()> make_page_;
};

Row copy_code_row(Desk& desk) {
    const Language& tr = desk.context.tr;
    Row row = button_row(
        tr("Copy code"), [&desk] { desk.copy_code(); },
        desk.win() ? tr("One line to post, with your time to beat.")
                   : tr("First beat it from the start, as it is now."));
    row.enabled = desk.win().has_value();
    return row;
}

std::string best_time_text(const Language& tr, store::TimeToBeat win) {
    return tr("Your best time is *{time}*.", {{"time", fine_time_text(tr, win.ticks)}});
}

void ask_to_discard(Desk& desk) {
    Context& game = desk.context;
    game.stack.push(make_question(game, game.tr("Discard changes?"),
                                  game.tr("All that is not saved will be lost."),
                                  game.tr("Discard"), [&desk] {
                                      desk.context.stack.pop();
                                      desk.discard();
                                  }));
}

Page editor_menu_page(Desk& desk) {
    Context& game = desk.context;
    Page page{.title = game.tr("Workshop"),
              .text = literal(shortened(desk.document().options().title, 30)),
              .align = Align::centre,
              .back_label = game.tr("Resume")};
    const std::optional<store::TimeToBeat> win = desk.win();
    Row discard = button_row(game.tr("Discard changes"), [&desk] { ask_to_discard(desk); });
    discard.enabled = !desk.is_saved();
    page.rows = {
        closing_row(
            game, game.tr("Play"), [&desk] { begin_play_test(desk, std::nullopt); },
            win ? best_time_text(game.tr, *win)
                : std::string(game.tr("Beat it to get a code to share."))),
        button_row(
            game.tr("Details"), [&desk] { desk.context.stack.push(make_details_scene(desk)); },
            game.tr("Title, size, place, his temper, the starting kit.")),
        closing_row(
            game, game.tr("Save"), [&desk] { desk.save(); },
            game.tr("It joins your own labyrinths.")),
        copy_code_row(desk),
        discard,
        closing_row(
            game, game.tr("Leave"), [&desk] { desk.leave(); },
            game.tr("What is not saved is kept as a draft.")),
    };
    return page;
}

Page beaten_page(Desk& desk) {
    Context& game = desk.context;
    const store::TimeToBeat win = desk.win().value_or(store::TimeToBeat{});
    Page page{.title = game.tr("Beaten!"),
              .text = best_time_text(game.tr, win),
              .align = Align::centre,
              .back_label = game.tr("Edit")};
    const auto set_medals = [&desk, win] {
        set_medals_from(desk, win.ticks);
        desk.context.toasts.show(desk.context.tr("Your time is gold."));
    };
    // What goes into the code comes before it.
    page.rows = {
        button_row(
            game.tr("Details"), [&desk] { desk.context.stack.push(make_details_scene(desk)); },
            game.tr("Give it a title and your name first.")),
        button_row(game.tr("Set the medals"), set_medals,
                   game.tr("Your time becomes the gold to beat.")),
        copy_code_row(desk),
        closing_row(
            game, game.tr("Save"), [&desk] { desk.save(); },
            game.tr("It joins your own labyrinths.")),
    };
    return page;
}

} // namespace

Row closing_row(Context& context, std::string label, std::function<void()> act, std::string note) {
    const auto choose = [&context, act = std::move(act)] {
        context.stack.pop();
        act();
    };
    return button_row(std::move(label), choose, std::move(note));
}

ScenePtr make_page_scene(Context& context, std::string_view name, std::function<Page()> page) {
    return std::make_unique<PageScene>(context, name, std::move(page));
}

ScenePtr make_editor_menu(Desk& desk) {
    return make_page_scene(desk.context, "editor-menu", [&desk] {
        desk.keep_draft();
        return editor_menu_page(desk);
    });
}

ScenePtr make_beaten_scene(Desk& desk) {
    return make_page_scene(desk.context, "beaten", [&desk] { return beaten_page(desk); });
}

} // namespace asterion::scenes
