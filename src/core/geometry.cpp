#include "asterion/core/geometry.hpp"

#include <cmath>

namespace asterion {

std::int64_t integer_sqrt(std::int64_t value) {
    if (value <= 0) return 0;
    // The processor's root is only a first guess, so how it rounds decides nothing.
    const auto square = static_cast<std::uint64_t>(value);
    const auto guess = static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
    auto root = static_cast<std::uint64_t>(guess);
    while (root * root > square) {
        --root;
    }
    while ((root + 1) * (root + 1) <= square) {
        ++root;
    }
    return static_cast<std::int64_t>(root);
}

} // namespace asterion
