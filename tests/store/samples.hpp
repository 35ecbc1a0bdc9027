#pragma once

#include "asterion/store/labyrinth.hpp"
#include "asterion/store/save.hpp"
#include "asterion/store/text.hpp"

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

inline std::string repeated(std::string_view text, std::size_t count) {
    std::string all;
    for (std::size_t i = 0; i < count; ++i) {
        all += text;
    }
    return all;
}

inline std::string as_utf16(std::string_view ascii, bool big_endian) {
    std::string bytes;
    for (const char c : ascii) {
        bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    }
    return bytes;
}

/// The same text as editors, shells and people would save it.
inline std::vector<std::string> ways_to_save(const std::string& text) {
    const std::string crlf = replaced(text, "\n", "\r\n");
    std::string upper = text;
    for (char& c : upper) {
        c = static_cast<char>(std::toupper(c));
    }
    return {crlf,
            replaced(text, "\n", "\r"),
            replaced(text, "\n", "\r\r\n"),
            "\xef\xbb\xbf" + text,
            "\xff\xfe" + as_utf16(crlf, false),
            "\xfe\xff" + as_utf16(text, true),
            as_utf16(text, false),
            as_utf16(text, true),
            replaced(text, "\n", " \t\n"),
            replaced(text, "\n", "\u00a0\n"),
            "\n \n" + text + "\n\n",
            text.substr(0, text.size() - 1),
            text + "\x1a",
            store::lower_case(text),
            upper};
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

/// Plays like a cat on the keys, and retries when it dies.
inline void mash(Played& played, Random& random, int ticks) {
    while (ticks > 0) {
        if (can_retry(played.run)) retry(played.run);
        Command command;
        command.x = static_cast<std::int8_t>(random.between(-1, 1) * Command::full_push);
        command.y = static_cast<std::int8_t>(random.between(-1, 1) * Command::full_push);
        command.sprint = random.chance(30);
        command.thread = random.chance(40);
        command.use = random.chance(20);
        const int held = std::min(ticks, random.between(1, 50));
        played.hold(command, held);
        ticks -= held;
    }
}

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
