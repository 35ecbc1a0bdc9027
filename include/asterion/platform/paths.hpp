#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Where the game's files are. Every path is UTF-8, and a folder has no separator at its end.
namespace asterion::platform {

/// The folder that holds atlas.png and the other assets, whatever the working directory, and
/// through symbolic links: $ASTERION_ASSETS if set, else `assets` beside the executable (a build
/// tree or the Windows zip), else `../share/asterion` (an installation under any prefix).
/// Throws FileError, naming where it looked.
std::string assets_folder();

/// The same search for an executable in `executable_folder`, with no regard to the environment.
std::string assets_folder_near(const std::string& executable_folder);

/// `assets_folder()` joined with `name`, such as "sound/roar.ogg". The file may not exist.
std::string asset_path(std::string_view name);

/// The bytes of the file at `path`. Throws FileError.
std::string read_asset(const std::string& path);

/// The user's data folder, made if need be; none if there is no home or it cannot be made.
std::optional<std::string> user_data_folder();

} // namespace asterion::platform
