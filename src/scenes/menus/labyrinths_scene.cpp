#include "asterion/platform/desktop.hpp"
#include "asterion/platform/paths.hpp"
#include "asterion/render/parchment.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "asterion/store/labyrinth.hpp"
#include "codes.hpp"
#include "scenes/screens.hpp"
#include "scenes/teach/prologue.hpp"
#include "scenes/trials/trial_screens.hpp"
#include "scenes/wording.hpp"

#include <map>
#include <utility>

namespace asterion::scenes {
namespace {

/// The prologue, the labyrinths that come with the game, and the player's own.
class LabyrinthsScene final : public MenuScene {
public:
    using MenuScene::MenuScene;

    std::string_view name() const override { return "labyrinths"; }

    void enter() override {
        examples_ = store::list_labyrinths(platform::asset_path("labyrinths"));
        folder_ = store::folder_stamp(context().data.labyrinth_folder());
        own_ = store::list_labyrinths(context().data.labyrinth_folder());
        previewed_ = -1;
        MenuScene::enter();
    }

    bool idle() const override { return !changed_; }

    void tick() override {
        // A tick late, so that the loop sees that there is something to draw.
        if (std::exchange(changed_, false)) enter();
        // While nothing is pressed, ticks are half a second apart.
        if (!context().input.active() || ++busy_ticks_ % 30 == 0) {
            changed_ = folder_ != store::folder_stamp(context().data.labyrinth_folder());
        }
        const MenuInput& input = context().input;
        if (input.paste) return paste_code(context());
        if (input.copy || input.pressed(MenuKey::extra)) return share_highlighted();
        const auto row = listed_in_row_.find(menu().selected());
        if (input.pressed(MenuKey::alternate) && row != listed_in_row_.end())
            return edit_file(context(), row->second->path);
        MenuScene::tick();
    }

private:
    static constexpr PixelSize preview_size{128, 100};
    /// A larger labyrinth would make the highlight lag.
    static constexpr int most_tiles_previewed = 256 * 256;

    /// The start of the labyrinth in a row, if it has one that is quick to load.
    std::optional<Run> run_in_row(int row) const {
        if (row == 0) return prologue_run();
        const auto listed = listed_in_row_.find(row);
        if (listed == listed_in_row_.end()) return std::nullopt;
        if (listed->second->width * listed->second->height > most_tiles_previewed)
            return std::nullopt;
        try {
            return start_run(store::load_labyrinth(listed->second->path));
        } catch (const FileError&) {
            return std::nullopt; // Choosing it says why.
        }
    }

    void draw_aside(PixelRect area) override {
        if (std::exchange(previewed_, menu().selected()) != menu().selected()) {
            const std::optional<Run> run = run_in_row(previewed_);
            preview_ = run ? render::Parchment{context().atlas,
                                               run->world,
                                               preview_size,
                                               {.whole = true, .tr = context().tr}}
                           : render::Parchment{};
        }
        const PixelRect sheet = centred(preview_size, area);
        if (preview_.size().w > 0) {
            preview_.draw(context().canvas, {sheet.x, sheet.y});
        } else {
            context().atlas.draw_centred(context().canvas, context().atlas["icon"], middle(sheet));
        }
    }

    std::string best_time_or_size(const store::ListedLabyrinth& listed) const {
        const store::HistoryEntry* best = store::best_in_labyrinth(
            context().data.records(), listed.layout, preferred_difficulty(context()), listed.rules);
        return best != nullptr ? "*★ " + clock_text(best->ticks) + "*"
                               : std::to_string(listed.width) + "×" + std::to_string(listed.height);
    }

    /// On the chosen difficulty, or else on the hardest that it was beaten on.
    const store::HistoryEntry* win_in(const store::ListedLabyrinth& listed) const {
        for (const Difficulty difficulty : {preferred_difficulty(context()), Difficulty::hard,
                                            Difficulty::normal, Difficulty::story}) {
            if (const store::HistoryEntry* best = store::best_in_labyrinth(
                    context().data.records(), listed.layout, difficulty, listed.rules))
                return best;
        }
        return nullptr;
    }

    void share_highlighted() {
        Context& game = context();
        const auto row = listed_in_row_.find(menu().selected());
        const store::HistoryEntry* win =
            row != listed_in_row_.end() ? win_in(*row->second) : nullptr;
        if (win == nullptr) {
            game.toasts.show(
                game.tr("Beat a labyrinth, and you can copy its code, with your time."));
            return;
        }
        const std::string& path = row->second->path;
        try {
            copy_code(game, {store::load_labyrinth(path),
                             store::TimeToBeat{win->ticks, win->difficulty}});
        } catch (const FileError& error) {
            game.toasts.warn(store::brief_phrase(error, path).in(game.tr));
        }
    }

    std::string note_on(const store::ListedLabyrinth& listed) const {
        const Language& tr = context().tr;
        if (!listed.problem.empty()) return tr("It cannot be played. Choose it to see why.");
        if (const auto time = store::time_in_comment(listed.about))
            return time_to_beat_text(tr, *time);
        const std::string about(labyrinth_words(tr, listed.about));
        return literal(shortened(about.empty() ? store::file_name(listed.path) : about, 130));
    }

    Row row_of(const store::ListedLabyrinth& listed) const {
        const bool bad = !listed.problem.empty();
        const std::string file = store::file_name(listed.path);
        return {.label = listed.title.empty()
                             ? file
                             : std::string(labyrinth_words(context().tr, listed.title)),
                .value = bad ? "" : best_time_or_size(listed),
                .note = note_on(listed),
                .choose = [&game = context(), path = listed.path] { open_file(game, path); },
                .alert = bad};
    }

    Page page() override {
        Context& game = context();
        Page page{.title = context().tr("Labyrinths"), .width = 370, .aside = preview_size};
        listed_in_row_.clear();
        const auto add = [&](const std::vector<store::ListedLabyrinth>& list) {
            for (const store::ListedLabyrinth& listed : list) {
                listed_in_row_[static_cast<int>(page.rows.size())] = &listed;
                page.rows.push_back(row_of(listed));
            }
        };
        page.rows.push_back(button_row(
            context().tr("Prologue"), [&game] { begin_prologue(game); },
            context().tr("Learn to play in two minutes.")));
        page.rows.push_back(button_row(
            game.tr("Trials"), [&game] { open_trials(game); },
            game.tr("Twenty-four short hunts, each with one idea and three medals.")));
        add(examples_);
        // Translators: a heading over the labyrinths that the player made.
        page.rows.push_back(heading_row(context().tr("Your own")));
        page.rows.push_back(button_row(
            game.tr("Workshop"), [&game] { game.stack.push(make_workshop_scene(game)); },
            game.tr("Draw a labyrinth, beat it, and share its code.")));
        page.rows.push_back(button_row(
            game.tr("Paste a code"), [&game] { paste_code(game); },
            game.tr("Copy a friend's whole message, and then choose this.")));
        add(own_);
        if (listed_in_row_.contains(menu().selected())) {
            page.prompts.push_back({MenuKey::alternate, game.tr("Edit")});
            page.prompts.push_back({MenuKey::extra, game.tr("Copy its code")});
        }
        page.rows.push_back(button_row(
            context().tr("Copy the folder's path"), [this] { copy_folder(); },
            context().tr("Put a .txt labyrinth there, or drop one on this window.")));
        page.rows.back().enabled = !game.data.path().empty();
        page.rows.push_back(heading_row(context().tr("Options")));
        page.rows.push_back(difficulty_row(game));
        return page;
    }

    void copy_folder() {
        const std::string folder = context().data.labyrinth_folder();
        context().desktop.set_clipboard(folder);
        context().toasts.show(context().tr("Copied {path}", {{"path", folder}}));
    }

    std::vector<store::ListedLabyrinth> examples_;
    std::vector<store::ListedLabyrinth> own_;
    std::map<int, const store::ListedLabyrinth*> listed_in_row_;
    render::Parchment preview_;
    int previewed_ = -1; ///< The row that `preview_` shows.
    std::string folder_; ///< As it was when it was listed.
    bool changed_ = false;
    unsigned busy_ticks_ = 0;
};

} // namespace

ScenePtr make_labyrinths_scene(Context& context) {
    return std::make_unique<LabyrinthsScene>(context);
}

} // namespace asterion::scenes
