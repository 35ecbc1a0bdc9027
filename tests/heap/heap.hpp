#pragma once

#include <cstdint>

/// This test program replaces `operator new`, which is why it is a program of its own.
namespace asterion::heap {

/// Has SDL's own allocations counted by `allocations` too. Call it before SDL starts.
void watch_sdl();

/// Made by this thread so far. Other threads, such as the one that writes saves, hold up no frame.
std::int64_t allocations();

/// Obtained with `new` and not yet deleted, by all threads.
std::int64_t live_bytes();

/// How many allocations this thread makes in `work()`.
template <class Work>
std::int64_t allocations_in(Work work) {
    const std::int64_t before = allocations();
    work();
    return allocations() - before;
}

} // namespace asterion::heap
