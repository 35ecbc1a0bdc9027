#pragma once

#include "asterion/core/random.hpp"
#include "asterion/platform/mixer.hpp"
#include "effects.hpp"

#include <string>

namespace asterion::sound {

/// The sounds that last for as long as the world calls for them.
struct Backdrop {
    Music music = Music::none;
    bool receded = false; ///< The world is paused.
    Tension tension;
    float thread = 0;
    platform::Placing fire{.gain = 0};
};

/// Plays effects and music by name: it knows their files, and never plays one the same way twice.
class SoundBank {
public:
    explicit SoundBank(const std::string& folder);

    void play(EffectId effect, platform::Placing placing, float speed);
    /// Moves the sounds of his voice that are still playing.
    void follow_minotaur(platform::Placing placing);
    void stop(Source source);

    void sustain(const Backdrop& backdrop);
    void set_volumes(int music_volume, int effects_volume);

    [[nodiscard]] bool ready() const { return mixer_.ready(); }

private:
    std::size_t next_take(EffectId effect);

    platform::Mixer mixer_;
    Backdrop backdrop_;
    bool music_on_ = true;
    Random random_;
    std::array<int, effects.size()> last_takes_{};
};

} // namespace asterion::sound
