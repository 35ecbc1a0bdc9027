#pragma once

#include "asterion/app/launch.hpp"
#include "asterion/app/pacer.hpp"

#include <memory>

namespace asterion::platform {
class Window;
}
namespace asterion::scenes {
class Stage;
}

namespace asterion::app {

/// Real time. A test overrides it, and plays minutes in a moment.
class Clock {
public:
    Clock() = default;
    Clock(const Clock&) = delete;
    Clock& operator=(const Clock&) = delete;
    virtual ~Clock() = default;

    virtual Time now();
    virtual void sleep_until(Time time);
    /// Sleeps until the window has an event, or for `limit` at most.
    virtual void await_event(platform::Window& window, Time limit);
};

/// The window, all that is played in it, and the loop that drives them.
class Game {
public:
    /// Throws as `run_game` does. `clock` must outlive it.
    Game(Launch launch, Clock& clock);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    /// Saves the run and the settings.
    ~Game();

    /// One turn of the loop: events, ticks, a picture, and sleep until the next is due.
    /// Returns false when it is time to quit.
    bool turn();

    /// Saves the run and the settings now, and touches no window. Says why, if the run could not
    /// be saved.
    std::optional<text::Phrase> save();

    scenes::Stage& stage();
    platform::Window& window();
    std::int64_t frames_drawn() const;

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

} // namespace asterion::app
