#include "desk.hpp"

#include "asterion/store/data_folder.hpp"
#include "scenes/menus/codes.hpp"
#include "scenes/ui/notices.hpp"
#include "workshop_screens.hpp"

#include <utility>

namespace asterion::scenes {
namespace {

constexpr Ticks draft_within = seconds(2);

/// "maze.txt" gives "maze-2.txt", or the first number after that which is free.
std::string free_path_like(const std::string& path) {
    const std::string stem = path.ends_with(".txt") ? path.substr(0, path.size() - 4) : path;
    for (int number = 2;; ++number) {
        std::string other = stem + "-" + std::to_string(number) + ".txt";
        if (!store::file_exists(other)) return other;
    }
}

std::optional<std::string> contents_of(const std::string& path) {
    try {
        return store::read_file(path, store::labyrinth_size_limit);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

Desk::Desk(Context& game, workshop::Document opened, Provenance provenance)
    : context(game), bench(std::move(opened)), board(game.atlas),
      provenance_(std::move(provenance)) {
    if (provenance_.draft.empty()) saved_version_ = 0;
    const std::vector<Tile> heroes = document().find(workshop::symbol::hero);
    if (!heroes.empty()) bench.move_to(heroes[0]);
    recall_win();
}

void Desk::recall_win() {
    if (context.data.records().labyrinths.empty()) return;
    try {
        const Run run = start_run(document().labyrinth());
        if (const auto time = time_to_share(context, layout_digest(run.top), run.rules().version))
            note_win(*time);
    } catch (const FileError&) {
        return; // What cannot be played has not been won.
    }
}

Desk::~Desk() {
    bench.release();
    keep_draft();
}

void Desk::change_options(const std::function<void(Labyrinth&)>& change) {
    Labyrinth options = document().options();
    change(options);
    document().set_options(std::move(options));
}

void Desk::tick() {
    inspector.work(document());
    if (drafted_version_ == document().version()) return;
    if (++undrafted_for_ >= draft_within && !bench.anchor()) keep_draft();
}

void Desk::keep_draft() {
    undrafted_for_ = 0;
    if (std::exchange(drafted_version_, document().version()) == document().version()) return;
    if (provenance_.draft.empty()) provenance_.draft = new_draft_name(context.data);
    if (is_saved()) {
        context.data.discard_draft(provenance_.draft);
    } else {
        context.data.save_draft(provenance_.draft, draft_text(document(), provenance_.path));
    }
}

std::string Desk::path_by_title() const {
    return context.data.labyrinth_folder() + "/" + store::safe_name(document().options().title) +
           ".txt";
}

void Desk::save() {
    bench.release();
    std::string path = provenance_.path;
    if (path.empty() && context.data.path().empty()) {
        context.toasts.warn(context.tr("There is no data folder to save it in."));
        return;
    }
    if (path.empty()) path = path_by_title();
    const bool ours = provenance_.contents && contents_of(path) == provenance_.contents;
    if (ours || !store::file_exists(path)) return write(path);
    ask_to_replace(path);
}

void Desk::ask_to_replace(const std::string& path) {
    const auto answer = [this](std::string label, const std::string& target) {
        return closing_row(context, std::move(label), [this, target] { write(target); });
    };
    const Message why = provenance_.contents ? msg("{file} has changed since it was opened.")
                                             : msg("There is a file called {file} already.");
    Page page{.title = context.tr("Replace it?"),
              .text = context.tr(why, {{"file", literal(store::file_name(path))}}),
              .rows = {answer(context.tr("Keep both"), free_path_like(path)),
                       answer(context.tr("Replace it"), path)},
              .align = Align::centre,
              .back_label = context.tr("Cancel")};
    context.stack.push(make_page_scene(context, "question", [page] { return page; }));
}

void Desk::write(const std::string& path) {
    std::string text = document().text();
    try {
        store::write_file(path, text);
    } catch (const FileError& error) {
        warn_of(context, error, path);
        return;
    }
    provenance_.path = path;
    provenance_.contents = std::move(text);
    saved_version_ = drafted_version_ = document().version();
    if (!provenance_.draft.empty()) context.data.discard_draft(provenance_.draft);
    context.toasts.show(context.tr("Saved as {file}", {{"file", store::file_name(path)}}));
}

void Desk::leave() {
    if (is_saved()) return context.stack.pop();
    keep_draft();
    const std::optional<text::Phrase> failure = context.data.unsaved_draft();
    if (!failure) {
        context.toasts.show(context.tr("Kept as a draft in the Workshop."));
        return context.stack.pop();
    }
    drafted_version_ = ~std::uint64_t{0}; // So that it is tried again.
    context.stack.push(make_question(context, context.tr("Not saved"),
                                     literal(failure->in(context.tr)), context.tr("Leave anyway"),
                                     [&game = context] { game.stack.pop(); }));
}

void Desk::discard() {
    drafted_version_ = document().version();
    if (!provenance_.draft.empty()) context.data.discard_draft(provenance_.draft);
    context.stack.pop();
}

void Desk::note_win(store::TimeToBeat time) {
    const std::optional<store::TimeToBeat> before = win();
    if (before && before->difficulty == time.difficulty && before->ticks <= time.ticks) return;
    proof_ = {time, document().play_revision(), document().rules()};
}

std::optional<store::TimeToBeat> Desk::win() const {
    const bool stands = proof_ && proof_->revision == document().play_revision() &&
                        proof_->rules == document().rules();
    return stands ? std::optional(proof_->time) : std::nullopt;
}

void Desk::copy_code() {
    if (provenance_.path.empty() && !is_saved() && !context.data.path().empty()) {
        const std::string path = path_by_title();
        write(store::file_exists(path) ? free_path_like(path) : path);
    }
    try {
        scenes::copy_code(context, {document().labyrinth(), win()});
    } catch (const FileError& error) {
        warn_of(context, error, "");
    }
}

} // namespace asterion::scenes
