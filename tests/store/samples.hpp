#pragma once

#include "asterion/store/labyrinth.hpp"
#include "asterion/store/save.hpp"

#include <gmock/gmock.h>

namespace asterion::test {

/// What `read` is refused with; "accepted" if it is not.
template <class Read>
std::string refusal(Read read) {
    try {
        read();
    } catch (const FileError& error) {
        return error.what();
    }
    return "accepted";
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// A run with its recording.
struct Played {
    Run run;
    store::Recorder recorder;

    explicit Played(Run start, std::int64_t started = 0)
        : run(std::move(start)), recorder(run, started) {}
    explicit Played(store::Save save)
        : run(std::move(save.run)), recorder(std::move(save.recorder)) {}

    Played& hold(const Command& command, int ticks) {
        Events events;
        for (int tick = 0; tick < ticks; ++tick) {
            advance(run, command, events);
            recorder.record(command, run);
        }
        return *this;
    }

    [[nodiscard]] std::string save() const { return store::format_save(run, recorder); }
    [[nodiscard]] store::Replay replay() const { return recorder.replay(run); }
};

inline constexpr Command go_right{.x = Command::full_push};
inline constexpr Command go_left{.x = -Command::full_push};

/// Walking right wins; standing still does nothing.
inline Run corridor_run() {
    return start_run(store::parse_labyrinth("#@.R.%....>#", "corridor.txt"));
}

/// The hero has died, in a cell that he shared with the Minotaur.
inline Played gored_run(Difficulty difficulty = Difficulty::normal) {
    Played played(start_run(store::parse_labyrinth("#@.M>#", "cell.txt"), difficulty));
    played.hold({.thread = true}, seconds(30));
    EXPECT_EQ(played.run.outcome(), Outcome::gored);
    return played;
}

} // namespace asterion::test
