#include "asterion/platform/desktop.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "race.hpp"
#include "replay_menu.hpp"
#include "scenes/wording.hpp"

namespace asterion::scenes {
namespace {

/// Empty if the data folder does not hold it.
std::string kept_path_of(store::DataFolder& data, const store::Replay& replay) {
    const store::Records& records = data.records();
    for (const auto* entries :
         {&records.history, &records.best, &records.dailies, &records.labyrinths}) {
        for (const store::HistoryEntry& entry : *entries) {
            if (entry.replay.empty() || entry.ticks != replay.result.ticks ||
                entry.seed != replay.seed.text || entry.labyrinth != replay.title)
                continue;
            data.flush();
            std::string path = data.path() + "/replays/" + entry.replay;
            try {
                if (store::load_replay(path).started == replay.started) return path;
            } catch (const FileError&) {
                continue; // Then there is no file to give.
            }
        }
    }
    return {};
}

class ReplayMenuScene final : public MenuScene {
public:
    ReplayMenuScene(Context& context, Watched watched)
        : MenuScene(context), watched_(std::move(watched)) {}

    std::string_view name() const override { return "replay-menu"; }

private:
    void save_clip(Ticks end) {
        Watched clipped = watched_;
        clipped.position = end;
        context().stack.pop();
        context().stack.push(make_clip_scene(context(), clipped));
    }

    Page page() override {
        const Language& tr = context().tr;
        Page page{.title = tr("This replay"), .width = 290};
        page.rows.push_back(button_row(
            tr("Race its ghost"), [this] { race_replay(context(), watched_.replay); },
            tr("Play the same labyrinth, with its hero beside you.")));
        page.rows.back().enabled = can_be_raced(watched_.replay);
        page.rows.push_back(button_row(
            tr("Copy its file's path"),
            [this] { copy_replay_path(context(), watched_.replay, watched_.file); },
            tr("A friend drops the file on their window to watch it or race it.")));
        const Ticks length = watched_.replay.playable()->length();
        const std::string note = tr("As an animated picture to post, with the fog as it is now.");
        page.rows.push_back(button_row(
            tr("Save the last ten seconds"), [this, length] { save_clip(length); }, note));
        if (watched_.position >= seconds(1) && watched_.position < length) {
            page.rows.push_back(button_row(
                tr("Save ten seconds, up to {time}", {{"time", clock_text(watched_.position)}}),
                [this] { save_clip(watched_.position); }, note));
        }
        return page;
    }

    Watched watched_;
};

} // namespace

void copy_replay_path(Context& context, const store::Replay& replay, const std::string& file) {
    const std::string path = file.empty() ? kept_path_of(context.data, replay) : file;
    if (path.empty()) {
        context.toasts.warn(context.tr("The replay of that run was not kept."));
        return;
    }
    const std::string whole = store::absolute_path(path);
    context.desktop.set_clipboard(whole);
    context.toasts.show(context.tr("Copied {path}", {{"path", whole}}));
}

ScenePtr make_replay_menu_scene(Context& context, Watched watched) {
    return std::make_unique<ReplayMenuScene>(context, std::move(watched));
}

} // namespace asterion::scenes
