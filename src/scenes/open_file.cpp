#include "asterion/store/code.hpp"
#include "asterion/store/save.hpp"
#include "scenes/menus/codes.hpp"
#include "screens.hpp"

namespace asterion::scenes {

void open_file(Context& context, const std::string& path) {
    try {
        const std::string bytes = store::read_file(path, store::json_size_limit);
        const store::FileKind kind = store::identify(bytes, path).kind;
        if (kind == store::FileKind::replay) {
            watch_replay(context, store::parse_replay(bytes, path), path);
        } else if (kind == store::FileKind::labyrinth && store::holds_code(bytes)) {
            context.stack.push(make_code_scene(context, store::decode_code(bytes, path)));
        } else if (kind == store::FileKind::labyrinth) {
            const store::LoadedLabyrinth loaded = store::read_labyrinth(bytes, path);
            warn_then_offer_run(
                context, start_run(loaded.labyrinth, preferred_difficulty(context)),
                store::located_warnings(loaded, store::file_name(path)), Opening::with_card,
                {.time = store::time_in_file(bytes), .medals = loaded.labyrinth.medals});
        } else {
            context.toasts.warn(
                context.tr("{file}: only a labyrinth or a replay can be opened here",
                           {{"file", store::file_name(path)}}));
        }
    } catch (const FileError& error) {
        context.toasts.warn(store::brief_phrase(error, path).in(context.tr));
    }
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
