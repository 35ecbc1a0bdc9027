#include "asterion/core/geometry.hpp"

#include <bit>

namespace asterion {

std::int64_t integer_sqrt(std::int64_t value) {
    if (value <= 0) return 0;
    // Newton's method falls steadily to the floor of the root from any start above it.
    const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value)));
    const int shift = (bits + 1) / 2;
    std::int64_t root = std::int64_t{1} << shift;
    std::int64_t next = (root + (value >> shift)) / 2;
    while (next < root) {
        root = next;
        next = (root + value / root) / 2;
    }
    return root;
}

} // namespace asterion
