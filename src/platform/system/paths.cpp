#include "asterion/platform/paths.hpp"

#include "asterion/core/error.hpp"
#include "platform/sdl.hpp"

#include <cstdlib>
#include <filesystem>

namespace asterion::platform {
namespace {

bool is_folder(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(std::u8string(path.begin(), path.end()), ignored);
}

/// SDL's folders end in a separator.
std::string take_folder(char* path) {
    std::string folder = take_string(path);
    if (!folder.empty()) folder.pop_back();
    return folder;
}

} // namespace

std::string assets_folder_near(const std::string& executable_folder) {
    std::string beside = executable_folder + "/assets";
    if (is_folder(beside)) return beside;
    std::string installed = executable_folder + "/../share/asterion";
    if (is_folder(installed)) return installed;
    throw FileError(beside, "the game's assets are not here, nor in " + installed);
}

std::string assets_folder() {
    const char* chosen = SDL_getenv("ASTERION_ASSETS");
    if (chosen == nullptr || *chosen == '\0')
        return assets_folder_near(take_folder(SDL_GetBasePath()));
    if (!is_folder(chosen)) throw FileError(chosen, "ASTERION_ASSETS does not name a folder");
    return chosen;
}

std::string asset_path(std::string_view name) {
    return assets_folder().append("/").append(name);
}

std::string read_asset(const std::string& path) {
    std::size_t size = 0;
    const SdlOwned<char> bytes{static_cast<char*>(SDL_LoadFile(path.c_str(), &size))};
    if (!bytes) throw FileError(path, "this asset is missing or cannot be read");
    return {bytes.get(), size};
}

std::optional<std::string> user_data_folder() {
#if defined(__unix__)
    // SDL would use an empty or a relative XDG_DATA_HOME, which the standard says to ignore.
    const auto absolute = [](const char* name) {
        const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe)
        return std::string(value != nullptr && *value == '/' ? value : "");
    };
    const std::string chosen = absolute("XDG_DATA_HOME");
    const std::string home = absolute("HOME");
    if (chosen.empty() && home.empty()) return std::nullopt;
    std::string folder =
        (std::filesystem::path(chosen.empty() ? home + "/.local/share" : chosen) / "asterion")
            .string();
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
#else
    std::string folder = take_folder(SDL_GetPrefPath(nullptr, "asterion"));
#endif
    if (!is_folder(folder)) return std::nullopt;
    return folder;
}

} // namespace asterion::platform
