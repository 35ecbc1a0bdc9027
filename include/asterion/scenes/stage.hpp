#pragma once

#include "asterion/scenes/context.hpp"
#include "asterion/text/phrase.hpp"

#include <span>
#include <string>

namespace asterion {
struct Run;
class Events;
} // namespace asterion
namespace asterion::store {
struct Replay;
}

namespace asterion::scenes {

/// The whole game, as the application's loop sees it. It opens on the menu.
class Stage {
public:
    /// Throws FileError if the atlas lacks a picture.
    explicit Stage(const Services& services);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage();

    /// Starts a run at once; but if that would replace a saved one, it asks first.
    void start(Run run);
    /// The same, but shows what is amiss with its labyrinth first, if anything is.
    void start(Run run, const std::vector<text::Phrase>& warnings);
    void watch(store::Replay replay);
    /// Opens the editor on a file; with an empty path, the Workshop.
    void edit(const std::string& path);
    void watch(store::Replay replay, const std::string& file);
    /// Starts the run that the replay began with, against its ghost.
    void race(store::Replay replay);

    /// For the screens that are opened from now on.
    void set_language(text::Language language);
    /// Shows one of `scene_names()` about `run`, with no fade, ready to be drawn for a screenshot.
    /// Returns false if there is no such scene.
    bool pose(std::string_view scene, Run run);
    static std::span<const std::string_view> scene_names();

    /// A patient stage waits in each tick for the work on other threads, so that what it shows
    /// never depends on the machine's speed.
    void set_patient(bool patient);
    /// Whether another thread is at work for it, and so may be drawing from the atlas.
    bool has_errands() const;

    /// Call 60 times a second; or fewer in "play", if the game speed is set lower.
    void tick();
    /// Draws the whole canvas. `alpha` is how far the frame lies between two ticks, from 0 to 1.
    void draw(float alpha);

    /// Nothing moves, so the loop may sleep until the next event.
    bool idle() const;
    /// The player chose to quit.
    bool finished() const;
    std::string_view scene_name() const;
    /// The run being played; null if there is none.
    const Run* run() const;
    /// What happened to it in the last tick; nothing if it did not step.
    const Events& events() const;

    /// Focus lost, minimised, or the pad unplugged: play pauses.
    void interrupt();
    /// Offers to play a labyrinth, or shows a replay.
    void drop_file(const std::string& path);
    /// Saves the run, and waits until it is written. Call it once, before the program ends.
    void shut_down();

    Context& context();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace asterion::scenes
