#include "asterion/platform/desktop.hpp"
#include "asterion/render/parchment.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "codes.hpp"
#include "scenes/screens.hpp"
#include "scenes/ui/notices.hpp"
#include "scenes/wording.hpp"

namespace asterion::scenes {
namespace {

class CodeScene final : public MenuScene {
public:
    CodeScene(Context& context, store::SharedLabyrinth shared)
        : MenuScene(context), shared_(std::move(shared)),
          preview_(context.atlas, start_run(shared_.labyrinth).world, preview_size,
                   {.whole = true, .legend = false, .tr = context.tr}) {}

    std::string_view name() const override { return "code"; }

private:
    static constexpr PixelSize preview_size{160, 104};

    /// A time means little on any difficulty but its own.
    Difficulty difficulty() const {
        return shared_.time ? shared_.time->difficulty : preferred_difficulty(context());
    }

    void play() {
        offer_run(context(), start_run(shared_.labyrinth, difficulty()), Opening::with_card,
                  {.time = shared_.time, .medals = shared_.labyrinth.medals});
    }

    bool keep() {
        const std::string folder = context().data.labyrinth_folder();
        try {
            const std::string path = store::keep_shared(shared_, folder);
            context().toasts.show(
                context().tr("Kept among your own, as {file}", {{"file", store::file_name(path)}}));
            kept_ = true;
            menu().select(0);
        } catch (const FileError& error) {
            warn_of(context(), error, folder);
        }
        return kept_;
    }

    /// A stranger chose the title and the name, so both are cut short and shown just as they are.
    std::string about() const {
        const Language& tr = context().tr;
        const Labyrinth& labyrinth = shared_.labyrinth;
        const Grid<Terrain>& terrain = labyrinth.level.terrain;
        const std::string author =
            labyrinth.author.empty()
                ? std::string()
                : std::string(
                      tr("by {author}", {{"author", literal(shortened(labyrinth.author, 20))}}));
        const std::string title =
            labyrinth.title.empty() ? "" : "*" + literal(shortened(labyrinth.title, 36)) + "*";
        return listed({title, author, size_text(terrain.width(), terrain.height())}) + "\n" +
               (shared_.time
                    ? time_to_beat_text(tr, *shared_.time)
                    : std::string(tr("It comes with no time, so it may never have been won.")));
    }

    void draw_aside(PixelRect area) override {
        const PixelRect sheet = centred(preview_size, area);
        preview_.draw(context().canvas, {sheet.x, sheet.y});
    }

    Page page() override {
        const Language& tr = context().tr;
        Page page{.title = tr("A shared labyrinth"),
                  .text = about(),
                  .width = 350,
                  .aside = preview_size};
        const bool has_folder = !context().data.path().empty();
        // It comes first, since no way leads back here from the game.
        if (has_folder && !kept_) {
            page.rows.push_back(button_row(tr("Keep and play"), [this] {
                if (keep()) play();
            }));
        }
        page.rows.push_back(button_row(tr("Play"), [this] { play(); }));
        if (!has_folder) return page;
        page.rows.push_back(button_row(kept_ ? tr("Kept") : tr("Keep"), [this] { keep(); }));
        page.rows.back().enabled = !kept_;
        return page;
    }

    store::SharedLabyrinth shared_;
    render::Parchment preview_;
    bool kept_ = false;
};

} // namespace

ScenePtr make_code_scene(Context& context, store::SharedLabyrinth shared) {
    return std::make_unique<CodeScene>(context, std::move(shared));
}

void paste_code(Context& context) {
    const std::string pasted = context.desktop.clipboard();
    context.toasts.clear(); // What was wrong with the last try is no longer so.
    try {
        context.stack.push(make_code_scene(context, store::decode_code(pasted, "")));
    } catch (const store::FileFault& error) {
        context.toasts.warn(
            store::holds_code(pasted)
                ? context.tr("The clipboard: {cause}", {{"cause", error.cause().in(context.tr)}})
                : std::string(context.tr(
                      "No code is on the clipboard. Copy your friend's message first.")));
    }
}

std::optional<store::TimeToBeat> time_to_share(const Context& context, std::uint64_t layout,
                                               int rules) {
    for (const Difficulty difficulty :
         {preferred_difficulty(context), Difficulty::hard, Difficulty::normal, Difficulty::story}) {
        if (const store::HistoryEntry* best =
                store::best_in_labyrinth(context.data.records(), layout, difficulty, rules))
            return store::TimeToBeat{best->ticks, difficulty};
    }
    return std::nullopt;
}

void copy_code(Context& context, const store::SharedLabyrinth& shared) {
    const std::string code = store::encode_code(shared.labyrinth, shared.time);
    context.desktop.set_clipboard(code);
    context.toasts.show(
        context.tr(plural("Copied its code: {count} character, to paste to a friend.",
                          "Copied its code: {count} characters, to paste to a friend."),
                   {{"count", static_cast<int>(code.size())}}));
}

std::string time_to_beat_text(const Language& tr, store::TimeToBeat time) {
    return tr(
        "The author's time to beat: *{time}* ({difficulty})",
        {{"time", fine_time_text(tr, time.ticks)}, {"difficulty", tr(title_of(time.difficulty))}});
}

} // namespace asterion::scenes
