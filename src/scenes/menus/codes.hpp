#pragma once

#include "asterion/scenes/scene.hpp"
#include "asterion/store/code.hpp"
#include "asterion/text/language.hpp"

#include <cstdint>
#include <optional>
#include <string>

/// Codes in the window, in code_scene.cpp.
namespace asterion::scenes {

struct Context;

/// Shows a labyrinth that came as a code, to play or keep.
ScenePtr make_code_scene(Context& context, store::SharedLabyrinth shared);
/// The same for the code on the clipboard; a warning says if there is none.
void paste_code(Context& context);
/// The player's time in a labyrinth: on the chosen difficulty, or else on the hardest that it was
/// beaten on.
std::optional<store::TimeToBeat> time_to_share(const Context& context, std::uint64_t layout,
                                               int rules);
/// Puts it on the clipboard, and says so.
void copy_code(Context& context, const store::SharedLabyrinth& shared);

/// As wrapped text.
std::string time_to_beat_text(const text::Language& tr, store::TimeToBeat time);

} // namespace asterion::scenes
