#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "race.hpp"
#include "replay_menu.hpp"
#include "scenes/ui/interlude.hpp"
#include "scenes/ui/notices.hpp"
#include "scenes/wording.hpp"

namespace asterion::scenes {
namespace {

/// The files in the data folder that may hold it, to judge by the records.
std::vector<std::string> likely_paths_of(const store::DataFolder& data,
                                         const store::Replay& replay) {
    std::vector<std::string> paths;
    const store::Records& records = data.records();
    for (const auto* entries :
         {&records.history, &records.best, &records.dailies, &records.labyrinths}) {
        for (const store::HistoryEntry& entry : *entries) {
            if (!entry.replay.empty() && entry.ticks == replay.result.ticks &&
                entry.seed == replay.seed.text && entry.labyrinth == replay.title)
                paths.push_back(data.replay_path(entry.replay));
        }
    }
    return paths;
}

/// Empty if none holds the run that was started then.
std::string path_started_at(const std::vector<std::string>& paths, std::int64_t started) {
    for (const std::string& path : paths) {
        try {
            if (store::load_replay(path).started == started) return path;
        } catch (const FileError&) {
            continue; // Then there is no file to give.
        }
    }
    return {};
}

void copy_path_if_kept(Context& context, const std::string& path) {
    if (path.empty()) {
        context.toasts.warn(context.tr("The replay of that run was not kept."));
        return;
    }
    copy_path(context, store::absolute_path(path));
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
            tr("Race its ghost"), [this] { race_replay(context(), *watched_.reel.replay); },
            tr("Play the same labyrinth, with its hero beside you.")));
        page.rows.back().enabled = can_be_raced(*watched_.reel.replay);
        page.rows.push_back(button_row(
            tr("Copy its file's path"),
            [this] { copy_replay_path(context(), *watched_.reel.replay, watched_.file); },
            tr("A friend drops the file on their window to watch it or race it.")));
        const Ticks length = watched_.reel.length();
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
    if (!file.empty()) return copy_path_if_kept(context, file);
    const auto find = [&data = context.data, paths = likely_paths_of(context.data, replay),
                       started = replay.started]() -> Interlude::Sequel {
        data.flush();
        return [path = path_started_at(paths, started)](Context& game) {
            copy_path_if_kept(game, path);
        };
    };
    context.interlude.begin(context, {}, find);
}

ScenePtr make_replay_menu_scene(Context& context, Watched watched) {
    return std::make_unique<ReplayMenuScene>(context, std::move(watched));
}

} // namespace asterion::scenes
