#include "asterion/store/data_folder.hpp"
#include "scenes/screens.hpp"
#include "scenes/wording.hpp"

namespace asterion::scenes {
namespace {

/// One run is kept for each mode. The latest comes first.
class SavedRunsScene final : public MenuScene {
public:
    using MenuScene::MenuScene;

    std::string_view name() const override { return "saved-runs"; }

private:
    Page page() override {
        Context& game = context();
        Page page{.title = game.tr("Continue"), .align = Align::centre};
        for (const Mode mode : game.data.saved_modes()) {
            page.rows.push_back(button_row(
                game.tr(title_of(mode)), [&game, mode] { continue_run(game, mode); },
                run_summary(game.tr, game.data.saved_run(mode)->run)));
        }
        return page;
    }
};

} // namespace

ScenePtr make_saved_runs_scene(Context& context) {
    return std::make_unique<SavedRunsScene>(context);
}

} // namespace asterion::scenes
