#pragma once

#include "screens.hpp"

#include <span>

/// Every screen by name, set up to have its picture taken.
namespace asterion::scenes {

std::span<const std::string_view> screen_names();

/// Makes `run` the session's, never to be saved, and shows the named screen.
/// Returns false, and changes nothing, if there is none of that name.
bool set_up_screen(Context& context, std::string_view name, Run run);

} // namespace asterion::scenes
