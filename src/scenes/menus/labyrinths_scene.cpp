#include "asterion/platform/paths.hpp"
#include "asterion/render/parchment.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "asterion/store/labyrinth.hpp"
#include "codes.hpp"
#include "scenes/screens.hpp"
#include "scenes/teach/prologue.hpp"
#include "scenes/trials/trial_screens.hpp"
#include "scenes/ui/interlude.hpp"
#include "scenes/ui/notices.hpp"
#include "scenes/wording.hpp"
#include "shelf.hpp"

#include <map>
#include <utility>

namespace asterion::scenes {
namespace {

constexpr PixelSize labyrinth_preview_size{128, 100};

/// Of the labyrinth in a file, or with no path, of the prologue. Empty if it cannot be played.
render::Parchment labyrinth_preview(const render::Atlas& atlas, const std::string& path) {
    try {
        const Run run = path.empty() ? prologue_run() : start_run(store::load_labyrinth(path));
        return {atlas, run.world, labyrinth_preview_size, {.whole = true, .legend = false}};
    } catch (const FileError&) {
        return {}; // Choosing it says why.
    }
}

/// The prologue, the labyrinths that come with the game, and the player's own.
class LabyrinthsScene final : public MenuScene {
public:
    using MenuScene::MenuScene;

    std::string_view name() const override { return "labyrinths"; }

    void enter() override {
        folder_ = store::folder_stamp(context().data.labyrinth_folder());
        examples_.list();
        own_.list();
        MenuScene::enter();
        previewed_ = -1;
        inking_ = {};
        follow_highlight();
    }

    bool idle() const override {
        return !changed_ && !examples_.reading() && !own_.reading() && !inking_.pending();
    }

    void tick() override {
        for (Shelf* shelf : {&examples_, &own_}) {
            if (shelf->tick()) refresh();
        }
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
            return edit_file(context(), row->second->listed.path);
        MenuScene::tick();
        follow_highlight();
    }

private:
    bool has_map(int row) const { return row == 0 || listed_in_row_.contains(row); }

    /// One errand at a time, however fast the highlight moves.
    void follow_highlight() {
        const int row = menu().selected();
        if (auto inked = inking_.take(); inked && row == previewed_) preview_ = std::move(*inked);
        if (inking_.slow()) preview_ = {}; // Until then the last stays, or each move would flicker.
        if (!has_map(row)) {
            preview_ = {};
            previewed_ = -1;
        }
        if (row == previewed_ || inking_.pending() || !has_map(row)) return;
        previewed_ = row;
        const std::string path = row == 0 ? "" : listed_in_row_.at(row)->listed.path;
        inking_ =
            context().errands.start([&atlas = context().atlas, path](const Unwanted& /*unwanted*/) {
                return labyrinth_preview(atlas, path);
            });
    }

    void draw_aside(PixelRect area) override {
        const PixelRect sheet = centred(labyrinth_preview_size, area);
        if (preview_.size().w > 0) {
            preview_.draw(context().canvas, {sheet.x, sheet.y});
        } else if (!inking_.pending() || !has_map(menu().selected())) {
            context().atlas.draw_centred(context().canvas, context().atlas["icon"], middle(sheet));
        } else if (inking_.slow()) {
            draw_pending(context().ui, context().tr(reading_label), middle(sheet));
        }
    }

    std::string best_time_or_size(const store::ListedLabyrinth& listed) const {
        const store::HistoryEntry* best = store::best_in_labyrinth(
            context().data.records(), listed.layout, preferred_difficulty(context()), listed.rules);
        return best != nullptr ? "*★ " + clock_text(best->ticks) + "*"
                               : size_text(listed.width, listed.height);
    }

    void share_highlighted() {
        Context& game = context();
        const auto row = listed_in_row_.find(menu().selected());
        if (row != listed_in_row_.end() && !row->second->read)
            return game.toasts.show(game.tr(reading_label));
        const std::optional<store::TimeToBeat> win =
            row != listed_in_row_.end()
                ? time_to_share(game, row->second->listed.layout, row->second->listed.rules)
                : std::nullopt;
        if (!win) {
            game.toasts.show(
                game.tr("Beat a labyrinth, and you can copy its code, with your time."));
            return;
        }
        const std::string& path = row->second->listed.path;
        try {
            copy_code(game, {store::load_labyrinth(path), win});
        } catch (const FileError& error) {
            warn_of(game, error, path);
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

    Row row_of(const Shelf::Item& item) const {
        const store::ListedLabyrinth& listed = item.listed;
        const bool bad = !listed.problem.empty();
        const std::string file = store::file_name(listed.path);
        return {.label = listed.title.empty()
                             ? file
                             : std::string(labyrinth_words(context().tr, listed.title)),
                .value = !item.read ? std::string(context().tr(reading_label))
                         : bad      ? ""
                                    : best_time_or_size(listed),
                .note = note_on(listed),
                .choose = [&game = context(), path = listed.path] { open_file(game, path); },
                .alert = bad};
    }

    Page page() override {
        Context& game = context();
        Page page{
            .title = context().tr("Labyrinths"), .width = 370, .aside = labyrinth_preview_size};
        listed_in_row_.clear();
        const auto add = [&](const Shelf& shelf) {
            for (const Shelf::Item& item : shelf.items()) {
                listed_in_row_[static_cast<int>(page.rows.size())] = &item;
                page.rows.push_back(row_of(item));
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

    void copy_folder() { copy_path(context(), context().data.labyrinth_folder()); }

    Shelf examples_{context().errands, platform::asset_path("labyrinths")};
    Shelf own_{context().errands, context().data.labyrinth_folder()};
    std::map<int, const Shelf::Item*> listed_in_row_;
    render::Parchment preview_;
    Errand<render::Parchment> inking_;
    int previewed_ = -1; ///< The row that `preview_` shows, or `inking_` will.
    std::string folder_; ///< As it was when it was listed.
    bool changed_ = false;
    unsigned busy_ticks_ = 0;
};

} // namespace

ScenePtr make_labyrinths_scene(Context& context) {
    return std::make_unique<LabyrinthsScene>(context);
}

} // namespace asterion::scenes
