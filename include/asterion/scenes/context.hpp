#pragma once

#include "asterion/scenes/scene_stack.hpp"
#include "asterion/scenes/toasts.hpp"
#include "asterion/scenes/ui.hpp"
#include "asterion/store/languages.hpp"
#include "asterion/text/language.hpp"

namespace asterion::platform {
class Desktop;
}
namespace asterion::sound {
class Soundscape;
}
namespace asterion::store {
class DataFolder;
}

namespace asterion::scenes {

class Errands;
class Interlude;
class Session;

/// What the application lends to the scenes. All of it must outlive the Stage.
struct Services {
    Canvas& canvas;
    const render::Atlas& atlas;
    platform::Desktop& desktop;
    Controls& controls;
    sound::Soundscape& sound;
    store::DataFolder& data;
    /// Scenes change it in place. Whoever lends it applies it to the window and saves it.
    store::Settings& settings;
};

/// All that scenes share.
struct Context : Services {
    Context(const Services& services, Session& shared_session, Errands& shared_errands,
            Interlude& shared_interlude);

    /// Takes up the language that the settings name, and warns of what is wrong with its file.
    void apply_language();

    Session& session;     ///< The run being played: the one shared world.
    Errands& errands;     ///< For work that would hold up a frame.
    Interlude& interlude; ///< For a file that the player must wait for.
    Ui ui;
    MenuInput input; ///< This tick's, with clicks on prompts turned into their keys.
    Toasts toasts;
    store::Languages languages;
    text::Language tr;     ///< Every word on a screen goes through it.
    bool debug = false;    ///< Shows frame times; in a replay, the field and his senses too.
    bool quitting = false; ///< Set it to end the program.
    SceneStack stack;      ///< Last, so that scenes are destroyed before what they use.
};

} // namespace asterion::scenes
