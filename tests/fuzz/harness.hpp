#pragma once

#include "asterion/store/save.hpp"

#include <cstdlib>

/// A reader may refuse its input with a FileError. Anything else that goes wrong is a finding.
namespace asterion::fuzz {

inline void require(bool holds) {
    if (!holds) std::abort();
}

template <class Read>
int attempt(const std::uint8_t* data, std::size_t size, Read read) {
    try {
        read(std::string_view(reinterpret_cast<const char*>(data), size));
    } catch (const FileError& error) {
        require(std::string_view(error.what()).starts_with("file:"));
    }
    return 0;
}

/// Whatever a reader accepts must be safe to play: walking, crafting and drawing the thread.
inline void play_a_little(Run& run) {
    Events events;
    if (can_retry(run)) retry(run);
    for (int tick = 0; tick < 40; ++tick) {
        const bool walks = tick > 10;
        const Command command{.x = static_cast<std::int8_t>(walks ? Command::full_push : 0),
                              .y = static_cast<std::int8_t>(walks ? tick % 7 - 3 : 0),
                              .sprint = tick > 30,
                              .thread = tick > 20,
                              .use = tick == 2};
        advance(run, command, events);
    }
}

} // namespace asterion::fuzz
