#include "asterion/scenes/context.hpp"

#include "asterion/platform/desktop.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/store/data_folder.hpp"

namespace asterion::scenes {

Context::Context(const Services& services, Session& shared_session, Errands& shared_errands,
                 Interlude& shared_interlude)
    : Services(services), session(shared_session), errands(shared_errands),
      interlude(shared_interlude), ui(canvas, atlas, controls, settings),
      languages(data.path(), desktop.preferred_languages()) {
    apply_language();
}

void Context::apply_language() {
    const store::Languages::Loaded loaded = languages.load(settings.game.language);
    tr = loaded.tr;
    controls.set_language(tr);
    toasts.clear(); // They are in the old language.
    for (const text::Phrase& warning : loaded.warnings) {
        toasts.warn(warning.in(tr));
    }
}

} // namespace asterion::scenes
