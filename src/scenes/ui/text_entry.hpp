#pragma once

#include "asterion/scenes/context.hpp"

#include <functional>
#include <string>

namespace asterion::scenes {

/// The first line of a clipboard that is not blank, trimmed, and safe to show and to save.
std::string pasted_line(std::string_view clipboard);

/// Asks for a line of text: typed, pasted, or picked from a grid of letters by pad or mouse. The
/// first thing entered replaces `text`. `on_done` is not called if the player backs out.
ScenePtr make_text_entry_scene(Context& context, std::string title, std::string text,
                               std::function<void(const std::string&)> on_done);
/// The same for a seed, which may be left empty for a random one.
ScenePtr make_seed_entry_scene(Context& context, std::string seed,
                               std::function<void(const std::string&)> on_done);

} // namespace asterion::scenes
