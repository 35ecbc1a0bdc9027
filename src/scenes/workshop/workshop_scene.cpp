// The ways into the editor.

#include "asterion/generate/generate.hpp"
#include "asterion/platform/paths.hpp"
#include "asterion/scenes/random_seed.hpp"
#include "asterion/store/text.hpp"
#include "scenes/menus/shelf.hpp"
#include "scenes/play/session.hpp"
#include "scenes/screens.hpp"
#include "scenes/ui/interlude.hpp"
#include "scenes/ui/notices.hpp"
#include "scenes/ui/text_entry.hpp"
#include "scenes/wording.hpp"
#include "workshop_screens.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

constexpr PixelSize small_blank{24, 11}; // All in view in the smallest window.
constexpr PixelSize large_blank{48, 32};

void open_editor(Context& context, workshop::Document document, Provenance provenance = {},
                 char ink = workshop::symbol::rock) {
    if (!context.toasts.warning()) context.toasts.clear(); // They were about another screen.
    auto desk = std::make_unique<Desk>(context, std::move(document), std::move(provenance));
    desk->bench.set_ink(ink);
    context.stack.push(make_editor_scene(std::move(desk)));
}

workshop::Document blank_document(const Context& context, PixelSize size) {
    store::Sheet sheet = workshop::blank_sheet(size.w, size.h);
    sheet.options.title = context.tr("My labyrinth");
    return workshop::Document{std::move(sheet)};
}

void open_draft(Context& context, const Draft& draft) {
    open_editor(context, {draft.text, draft.name}, {.path = draft.path, .draft = draft.name});
}

void open_seed(Context& context, const std::string& typed) {
    const std::string_view words = store::trim(typed);
    const Seed seed = words.empty() ? random_seed() : parse_seed(words);
    Labyrinth labyrinth = generate_depth(*rules_of(newest_rules), seed.value, 1);
    labyrinth.title = store::printable(seed.text, store::longest_title);
    open_editor(context, workshop::Document{store::sheet_of(labyrinth)});
}

void open_as_saved(Context& context, const std::string& path) {
    try {
        std::string bytes = store::read_file(path, store::labyrinth_size_limit);
        if (store::holds_code(bytes)) {
            const Labyrinth shared = store::decode_code(bytes, path).labyrinth;
            return open_editor(context, {store::format_labyrinth(shared), path});
        }
        // What comes with the game is saved as a copy.
        const bool shipped = path.starts_with(platform::asset_path(""));
        Provenance provenance = shipped ? Provenance{} : Provenance{path, bytes};
        open_editor(context, {std::move(bytes), path}, std::move(provenance));
    } catch (const FileError& error) {
        warn_of(context, error, path);
    }
}

void open_file_or_draft(Context& context, const std::string& path,
                        const std::vector<Draft>& drafts) {
    const auto open_the_file = [&context, path] {
        if (store::file_exists(path)) return open_as_saved(context, path);
        open_editor(context, blank_document(context, small_blank), {.path = path});
    };
    const auto draft = std::ranges::find(drafts, path, &Draft::path);
    if (draft == drafts.end()) return open_the_file();
    Page page{.title = context.tr("There is a draft"),
              .text = context.tr("It has changes that are not in the file."),
              .rows = {closing_row(context, context.tr("Go on with the draft"),
                                   [&context, kept = *draft] { open_draft(context, kept); }),
                       closing_row(context, context.tr("Open the file"), open_the_file)},
              .align = Align::centre};
    context.stack.push(make_page_scene(context, "question", [page] { return page; }));
}

workshop::Document posed_document(const Context& context) {
    const Run& run = context.session.run();
    const std::optional<Labyrinth> played = store::labyrinth_played(run);
    return workshop::Document{store::sheet_of(
        played ? *played : generate_depth(*rules_of(newest_rules), run.seed.value, 1))};
}

class WorkshopScene final : public MenuScene {
public:
    using MenuScene::MenuScene;

    std::string_view name() const override { return "workshop"; }

    void enter() override {
        finding_drafts_ = context().errands.start(
            [&data = context().data](const Unwanted& /*unwanted*/) { return list_drafts(data); });
        own_.list();
        examples_.list();
        MenuScene::enter();
    }

    bool idle() const override {
        return !finding_drafts_.pending() && !own_.reading() && !examples_.reading();
    }

    void tick() override {
        if (auto found = finding_drafts_.take()) show_drafts(std::move(*found));
        for (Shelf* shelf : {&own_, &examples_}) {
            if (shelf->tick()) refresh();
        }
        MenuScene::tick();
    }

private:
    void show_drafts(std::vector<Draft> found) {
        if (found.size() > drafts_.size()) menu().select(0);
        drafts_ = std::move(found);
        refresh();
    }

    Row row_of(const Shelf::Item& item) const {
        Context& game = context();
        const store::ListedLabyrinth& file = item.listed;
        const std::string size = file.width > 0 ? size_text(file.width, file.height) : "";
        return {.label = shortened(labyrinth_words(game.tr, file.title), 28),
                .value = item.read ? size : std::string(game.tr(reading_label)),
                .note = literal(shortened(store::file_name(file.path), 40)),
                .choose = [&game, path = file.path] { edit_file(game, path); }};
    }

    Page page() override {
        Context& game = context();
        Page page{.title = game.tr("Workshop"), .width = 330};
        for (const Draft& draft : drafts_) {
            page.rows.push_back({.label = shortened(draft.title, 28),
                                 .value = game.tr("Draft"),
                                 .note = game.tr("Go on where you left off."),
                                 .choose = [&game, &draft] { open_draft(game, draft); }});
        }
        const auto add_blank = [&](std::string label, PixelSize size, char ink) {
            page.rows.push_back({.label = std::move(label),
                                 .value = size_text(size.w, size.h),
                                 .note = game.tr("Draw a labyrinth, beat it, and share its code."),
                                 .choose = [&game, size, ink] {
                                     open_editor(game, blank_document(game, size), {}, ink);
                                 }});
        };
        add_blank(game.tr("An empty room"), small_blank, workshop::symbol::rock);
        add_blank(game.tr("A room, and rock to dig"), large_blank, workshop::symbol::floor);
        const auto ask_for_seed = [&game] {
            game.stack.push(
                make_seed_entry_scene(game, random_seed().text,
                                      [&game](const std::string& seed) { open_seed(game, seed); }));
        };
        page.rows.push_back(button_row(game.tr("From a seed"), ask_for_seed,
                                       game.tr("Begin with a generated labyrinth.")));
        page.rows.push_back(heading_row(game.tr("From a labyrinth")));
        for (const Shelf* shelf : {&own_, &examples_}) {
            for (const Shelf::Item& item : shelf->items()) {
                page.rows.push_back(row_of(item));
            }
        }
        return page;
    }

    std::vector<Draft> drafts_;
    Errand<std::vector<Draft>> finding_drafts_;
    Shelf own_{context().errands, context().data.labyrinth_folder()};
    Shelf examples_{context().errands, platform::asset_path("labyrinths")};
};

} // namespace

ScenePtr make_workshop_scene(Context& context) {
    return std::make_unique<WorkshopScene>(context);
}

void edit_file(Context& context, const std::string& path) {
    context.interlude.begin(context, path, [&data = context.data, path]() -> Interlude::Sequel {
        return [path, drafts = list_drafts(data)](Context& game) {
            open_file_or_draft(game, path, drafts);
        };
    });
}

ScenePtr pose_editor(Context& context, EditorPart part) {
    auto desk = std::make_unique<Desk>(
        context,
        part == EditorPart::board ? posed_document(context) : blank_document(context, small_blank),
        Provenance{});
    desk->inspector.finish(desk->document());
    if (part == EditorPart::beaten) desk->note_win({seconds(42.5)});
    constexpr std::array makers{make_toolbox_scene, make_editor_menu,           make_details_scene,
                                make_size_scene,    make_starting_relics_scene, make_beaten_scene};
    ScenePtr above =
        part == EditorPart::board ? nullptr : makers.at(static_cast<std::size_t>(part) - 1)(*desk);
    if (!above) return make_editor_scene(std::move(desk));
    context.stack.push(make_editor_scene(std::move(desk)));
    return above;
}

} // namespace asterion::scenes
