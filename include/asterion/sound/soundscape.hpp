#pragma once

#include "asterion/sound/caption.hpp"
#include "asterion/world/events.hpp"
#include "asterion/world/level.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace asterion {
struct World;
}

namespace asterion::sound {

/// Sounds of menus and screens. They come from no place, and have no caption.
enum class Ui : std::uint8_t {
    move,      ///< The highlight moves, or another device is chosen.
    confirm,   ///< An entry is chosen.
    back,      ///< A screen closes.
    refuse,    ///< An entry is disabled, or a key conflicts.
    adjust,    ///< A value changes, or a letter is typed.
    map_open,  ///< The parchment unrolls.
    map_close, ///< The parchment rolls up.
    star,      ///< A link of the constellation is drawn. Each one is the next note of a tune.
    hint,      ///< A hint or a notice appears.
    record,    ///< A best time falls.
    feat,      ///< A feat is done, or something is newly opened.
    medal,     ///< A medal is won.
    brush,     ///< The editor paints a tile.
};

/// Music for screens outside play. During play, `Soundscape::hear` chooses the music.
enum class Music : std::uint8_t {
    none,
    title,
    palace,
    cisterns,
    lair,
    magazines,
    garden,
    foundry,
    vigil, ///< He makes for the heart of the Lair, or kneels there.
    heart, ///< He has risen.
    ship,  ///< At sea, between runs.
};

/// What plays in a place, under the layers of the hunt.
Music bed_of(Place place);

/// What plays now: the place's bed, or the music of his last stand, or none once it is over.
Music music_of(const World& world);

/// Everything that the player hears. It never changes the world or draws on its random numbers.
///
/// With no sound device, or with one that goes away, every call still works and captions still
/// come. No call waits for a file to be decoded, and none allocates.
class Soundscape {
public:
    /// A soundscape that opens no device and reads no file: for `--mute`, screenshots and tests.
    Soundscape();
    /// Plays the files in `folder` (UTF-8; the game's is `assets/sound`) on the default device.
    /// Throws FileError if one is missing.
    explicit Soundscape(const std::string& folder);
    Soundscape(Soundscape&&) noexcept;
    Soundscape& operator=(Soundscape&&) noexcept;
    ~Soundscape();

    /// Call after each step of the world, with that step's events. It plays them, and keeps the
    /// depth's music, its layers and the heartbeat in step. It also ends a pause. A new run, a new
    /// depth or a seek in a replay needs no notice.
    void hear(const World& world, const Events& events);

    /// The world stands still (pause menu, map): its lasting sounds stop and the music recedes,
    /// until the next `hear` or `play(Music)`.
    void pause();

    /// Leaves the world, and fades to `music`. Asking for what already plays does not restart it.
    /// Effects ring out, so the notes of death and victory carry into `Music::none`.
    void play(Music music);

    void play(Ui sound);

    /// In per cent, from 0 to 100. Takes effect at once; cheap enough to call on every tick.
    void set_volumes(int music_volume, int effects_volume);

    /// What was heard lately, oldest first: at most four lines. They age only in `hear`.
    [[nodiscard]] std::span<const Caption> captions() const;

    /// Whether a device is open and the effects have been decoded, so that a sound would be heard.
    [[nodiscard]] bool audible() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace asterion::sound
