#include "asterion/store/code.hpp"
#include "asterion/store/data_folder.hpp"
#include "asterion/store/save.hpp"
#include "scenes/menus/codes.hpp"
#include "scenes/ui/interlude.hpp"
#include "screens.hpp"

#include <utility>

namespace asterion::scenes {
namespace {

Interlude::Sequel read_chosen_file(const std::string& path, Difficulty difficulty) {
    const std::string bytes = store::read_file(path, store::json_size_limit);
    const store::FileKind kind = store::identify(bytes, path).kind;
    if (kind == store::FileKind::replay) {
        return [path, replay = store::parse_replay(bytes, path)](Context& context) mutable {
            watch_replay(context, std::move(replay), path);
        };
    }
    if (kind != store::FileKind::labyrinth) {
        return [path](Context& context) {
            context.toasts.warn(
                context.tr("{file}: only a labyrinth or a replay can be opened here",
                           {{"file", store::file_name(path)}}));
        };
    }
    if (store::holds_code(bytes)) {
        return [shared = store::decode_code(bytes, path)](Context& context) {
            context.stack.push(make_code_scene(context, shared));
        };
    }
    const store::LoadedLabyrinth loaded = store::read_labyrinth(bytes, path);
    const Rival rival{.time = store::time_in_file(bytes), .medals = loaded.labyrinth.medals};
    return [run = start_run(loaded.labyrinth, difficulty), rival,
            warnings =
                store::located_warnings(loaded, store::file_name(path))](Context& context) mutable {
        warn_then_offer_run(context, std::move(run), warnings, Opening::with_card, rival);
    };
}

} // namespace

void open_file(Context& context, const std::string& path) {
    context.interlude.begin(context, path, [path, difficulty = preferred_difficulty(context)] {
        return read_chosen_file(path, difficulty);
    });
}

void open_record(Context& context, const store::HistoryEntry& entry,
                 void (*use)(Context&, store::Replay&)) {
    const std::string path = context.data.replay_path(entry);
    if (path.empty()) return;
    context.interlude.begin(context, path,
                            [&data = context.data, path, use]() -> Interlude::Sequel {
                                data.flush();
                                return [use, replay = store::load_replay(path)](
                                           Context& game) mutable { use(game, replay); };
                            });
}

void watch_replay(Context& context, store::Replay replay, std::string file) {
    if (replay.playable() == nullptr) {
        context.toasts.warn(store::other_rules_phrase(replay.segments.back()).in(context.tr));
        return;
    }
    context.stack.push(
        make_replay_scene(context, std::move(replay), Viewing::whole, std::move(file)));
}

} // namespace asterion::scenes
