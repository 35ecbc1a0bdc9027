#include "heap.hpp"

#include <SDL_stdinc.h>

#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <new>

namespace asterion::heap {
namespace {

/// Each block starts with its size, in a header that keeps the alignment.
constexpr std::size_t header = alignof(std::max_align_t);

std::int64_t& thread_count() {
    thread_local std::int64_t count = 0;
    return count;
}

std::atomic<std::int64_t>& byte_count() {
    static std::atomic<std::int64_t> bytes = 0;
    return bytes;
}

void* obtain(std::size_t size) noexcept {
    auto* const block = static_cast<std::byte*>(std::malloc(header + size));
    if (block == nullptr) return nullptr;
    std::memcpy(block, &size, sizeof size);
    ++thread_count();
    byte_count() += static_cast<std::int64_t>(size);
    return block + header;
}

void* obtain_or_throw(std::size_t size) {
    void* const memory = obtain(size);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}

// Once inlined, g++ sees a pointer from `new` go to `free`, and warns.
[[gnu::noinline]] void release(void* memory) noexcept {
    if (memory == nullptr) return;
    std::byte* const block = static_cast<std::byte*>(memory) - header;
    std::size_t size = 0;
    std::memcpy(&size, block, sizeof size);
    byte_count() -= static_cast<std::int64_t>(size);
    std::free(block);
}

} // namespace

void watch_sdl() {
    SDL_SetMemoryFunctions(
        [](std::size_t size) { return ++thread_count(), std::malloc(size); },
        [](std::size_t count, std::size_t size) {
            return ++thread_count(), std::calloc(count, size);
        },
        [](void* memory, std::size_t size) { return ++thread_count(), std::realloc(memory, size); },
        [](void* memory) { std::free(memory); });
}

std::int64_t allocations() {
    return thread_count();
}

std::int64_t live_bytes() {
    return byte_count();
}

} // namespace asterion::heap

// Every form is replaced, because under a sanitizer none falls back on another.
// clang-format off
void* operator new(std::size_t size) { return asterion::heap::obtain_or_throw(size); }
void* operator new[](std::size_t size) { return asterion::heap::obtain_or_throw(size); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return asterion::heap::obtain(size); }
void* operator new[](std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return asterion::heap::obtain(size); }
void operator delete(void* memory) noexcept { asterion::heap::release(memory); }
void operator delete[](void* memory) noexcept { asterion::heap::release(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { asterion::heap::release(memory); }
void operator delete[](void* memory, std::size_t /*size*/) noexcept { asterion::heap::release(memory); }
// clang-format on
