#include "asterion/core/geometry.hpp"

#include <algorithm>
#include <bit>

namespace asterion {
namespace {

constexpr int leading_bits = 10;
constexpr int fraction_bits = 8;

/// The root of one more than each index, in fixed point and rounded up.
constexpr auto roots_above = [] {
    std::array<std::uint16_t, 1U << leading_bits> roots{};
    std::uint32_t root = 0;
    for (std::uint32_t i = 0; i < roots.size(); ++i) {
        while (root * root < (i + 1) << (2 * fraction_bits)) {
            ++root;
        }
        roots[i] = static_cast<std::uint16_t>(root);
    }
    return roots;
}();

} // namespace

std::int64_t integer_sqrt(std::int64_t value) {
    if (value <= 0) return 0;
    const auto square = static_cast<std::uint64_t>(value);
    const int shift = std::max(static_cast<int>(std::bit_width(square)) - leading_bits + 1, 0) / 2;
    // Newton's method falls steadily to the floor of the root from any start above it. From this
    // one, a distance on screen takes a single step.
    std::uint64_t root =
        (std::uint64_t{roots_above[square >> (2 * shift)]} << shift >> fraction_bits) + 1;
    do {
        root = (root + square / root) / 2;
    } while (root * root > square);
    return static_cast<std::int64_t>(root);
}

} // namespace asterion
