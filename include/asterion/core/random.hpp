#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace asterion {

/// Scrambles 64 bits one-to-one (the SplitMix64 finaliser).
constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// SplitMix64. The draws are our own because the standard's differ between libraries.
/// Never draw twice in one argument list: the order of evaluation is the compiler's choice.
struct Random {
    std::uint64_t state = 0;

    /// One of many unrelated streams from the same seed.
    static constexpr Random stream(std::uint64_t seed, std::uint64_t number) {
        return {mix(mix(seed) + number)};
    }

    constexpr std::uint64_t next() { return mix(state += 0x9e3779b97f4a7c15U); }

    /// From 0 to `bound - 1`; `bound` must be positive. The bias is under `bound` in 2^32.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }

    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    constexpr bool chance(int per_cent) { return below(100) < per_cent; }

    /// One element of a container, which must not be empty.
    template <class Items>
    constexpr const auto& pick(const Items& items) {
        return items[static_cast<std::size_t>(below(static_cast<int>(items.size())))];
    }

    template <class Items>
    constexpr void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1],
                      items[static_cast<std::size_t>(below(static_cast<int>(left)))]);
        }
    }
};

} // namespace asterion
