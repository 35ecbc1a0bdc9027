#pragma once

#include "asterion/render/options.hpp"
#include "asterion/scenes/scene.hpp"
#include "asterion/store/replay.hpp"

#include <string>

namespace asterion::scenes {

struct Context;

/// A replay, as the viewer is showing it.
struct Watched {
    store::Reel reel;
    std::string file{}; ///< Empty for one of the player's own, which the records know.
    Ticks position = 0;
    render::ViewOptions options{};
};

/// Race it, copy its path, or save a picture of it.
ScenePtr make_replay_menu_scene(Context& context, Watched watched);
/// Saves the ten seconds before `position`, and says where. In clip_scene.cpp.
ScenePtr make_clip_scene(Context& context, const Watched& watched);

void copy_replay_path(Context& context, const store::Replay& replay, const std::string& file);

} // namespace asterion::scenes
