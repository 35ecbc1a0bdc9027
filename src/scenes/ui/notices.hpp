#pragma once

#include "asterion/scenes/context.hpp"

#include <exception>
#include <string>

/// What many screens tell the player about files.
namespace asterion::scenes {

/// Says in brief what went wrong with the file at `path`, which may be empty.
void warn_of(Context& context, const std::exception& error, const std::string& path);

/// Puts it on the clipboard, and says so.
void copy_path(Context& context, const std::string& path);

} // namespace asterion::scenes
