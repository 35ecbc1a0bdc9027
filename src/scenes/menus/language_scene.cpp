#include "asterion/scenes/menu.hpp"
#include "asterion/scenes/settings_scene.hpp"
#include "asterion/store/data_folder.hpp"
#include "asterion/store/files.hpp"
#include "scenes/ui/notices.hpp"
#include "scenes/wording.hpp"

namespace asterion::scenes {
namespace {

/// Each language under its own name. Choosing one again reads its file again.
class LanguageScene final : public MenuScene {
public:
    explicit LanguageScene(Context& context) : MenuScene(context) {
        for (const std::string& tag : context.languages.tags()) {
            offered_.push_back({tag, context.languages.name_of(tag)});
        }
    }

    std::string_view name() const override { return "settings-language"; }

    void enter() override {
        MenuScene::enter();
        const auto found = std::ranges::find(offered_, chosen(), &Offered::tag);
        if (found != offered_.end()) menu().select(static_cast<int>(found - offered_.begin()) + 1);
    }

private:
    struct Offered {
        std::string tag;
        std::string name;
    };

    std::string spoken() const {
        return context().languages.resolve(context().settings.game.language).value_or("en");
    }
    std::string chosen() const {
        return context().settings.game.language == "auto" ? "auto" : spoken();
    }

    Row row_for(const std::string& choice, std::string label) const {
        return {.label = std::move(label),
                .value = choice == chosen() ? "*★*" : "",
                .choose = [&game = context(), choice] {
                    game.settings.game.language = choice;
                    game.apply_language();
                }};
    }

    void copy_out() const {
        Context& game = context();
        try {
            copy_path(game, game.languages.copy_out(spoken()));
        } catch (const FileError& error) {
            warn_of(game, error, game.data.path());
        }
    }

    Page page() override {
        const Language& tr = context().tr;
        Page page{.title = tr("Language"), .width = 330};
        // Translators: the language that the computer is set to.
        page.rows.push_back(row_for("auto", tr("Follow the system")));
        for (const Offered& language : offered_) {
            page.rows.push_back(row_for(language.tag, language.name));
        }
        for (Row& row : page.rows) {
            row.note = tr("Translations are machine-made. The last row lets you correct one.");
        }
        page.rows.push_back(button_row(
            tr("Correct a translation"), [this] { copy_out(); },
            tr("Puts its file in your data folder. Edit it, and choose the language again.")));
        page.rows.back().enabled = !context().data.path().empty();
        return page;
    }

    std::vector<Offered> offered_;
};

} // namespace

ScenePtr make_language_scene(Context& context) {
    return std::make_unique<LanguageScene>(context);
}

} // namespace asterion::scenes
