#include "asterion/store/code.hpp"
#include "asterion/store/save.hpp"
#include "commands.hpp"

#include <ostream>

namespace asterion::app {
namespace {

store::SharedLabyrinth to_share(std::string_view bytes, const std::string& file, Console console) {
    const store::FileKind kind = store::identify(bytes, file).kind;
    if (kind == store::FileKind::replay)
        return store::shared_from(store::parse_replay(bytes, file), file);
    if (kind != store::FileKind::labyrinth)
        throw FileError(file, "only a labyrinth or a winning replay has a code");
    if (store::holds_code(bytes)) return store::decode_code(bytes, file);

    store::LoadedLabyrinth loaded = store::read_labyrinth(bytes, file);
    warn_of_each(store::located_warnings(loaded, file), console);
    return {std::move(loaded.labyrinth)};
}

} // namespace

void share_command(const Options& options, Console console) {
    const std::string file = options.file.value_or("");
    const std::string bytes = store::read_file(file, store::json_size_limit);
    if (options.decode) {
        console.out << store::format_shared(store::decode_code(bytes, file));
        return;
    }
    const store::SharedLabyrinth shared = to_share(bytes, file, console);
    console.out << store::encode_code(shared.labyrinth, shared.time) << '\n';
}

} // namespace asterion::app
