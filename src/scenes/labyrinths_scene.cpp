#include "asterion/platform/desktop.hpp"
#include "asterion/platform/paths.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "asterion/store/labyrinth.hpp"
#include "screens.hpp"
#include "wording.hpp"

namespace asterion::scenes {
namespace {

/// The prologue, the labyrinths that come with the game, and the player's own.
class LabyrinthsScene final : public MenuScene {
public:
    using MenuScene::MenuScene;

    std::string_view name() const override { return "labyrinths"; }

    void enter() override {
        examples_ = store::list_labyrinths(platform::asset_path("labyrinths"));
        own_ = store::list_labyrinths(context().data.labyrinth_folder());
        MenuScene::enter();
    }

private:
    Row row_of(const store::ListedLabyrinth& listed) const {
        const bool bad = !listed.problem.empty();
        const std::string file = store::file_name(listed.path);
        return {.label = listed.title.empty() ? file : listed.title,
                .value =
                    bad ? "" : std::to_string(listed.width) + "×" + std::to_string(listed.height),
                .note = bad ? "It cannot be played. Choose it to see why."
                            : literal(shortened(file, 40)),
                .choose = [&game = context(), path = listed.path] { open_file(game, path); },
                .alert = bad};
    }

    Page page() override {
        Context& game = context();
        Page page{.title = "Labyrinths", .width = 280};
        page.rows.push_back(button_row(
            "Prologue", [&game] { begin_prologue(game); }, "Learn to play in two minutes."));
        for (const store::ListedLabyrinth& listed : examples_) {
            page.rows.push_back(row_of(listed));
        }
        page.rows.push_back(difficulty_row(game));
        page.rows.push_back(heading_row("Your own"));
        for (const store::ListedLabyrinth& listed : own_) {
            page.rows.push_back(row_of(listed));
        }
        page.rows.push_back(button_row(
            "Copy the folder's path", [this] { copy_folder(); },
            "Put a labyrinth's .txt file in that folder, or drop it on this window."));
        page.rows.back().enabled = !game.data.path().empty();
        return page;
    }

    void copy_folder() {
        const std::string folder = context().data.labyrinth_folder();
        context().desktop.set_clipboard(folder);
        context().toasts.show("Copied " + folder);
    }

    std::vector<store::ListedLabyrinth> examples_;
    std::vector<store::ListedLabyrinth> own_;
};

} // namespace

ScenePtr make_labyrinths_scene(Context& context) {
    return std::make_unique<LabyrinthsScene>(context);
}

} // namespace asterion::scenes
