#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace asterion {

struct Seed {
    std::uint64_t value = 0;
    std::string text = "0"; ///< How to show it; `parse_seed(text)` gives this seed again.
};

Seed numbered_seed(std::uint64_t value);

/// A 64-bit decimal number is itself. Any other text is trimmed, lower-cased in ASCII and hashed.
Seed parse_seed(std::string_view text);

/// The seed of the UTC day that holds a Unix time. Its text is the date, as in "2026-03-09".
Seed daily_seed(std::int64_t unix_seconds);

} // namespace asterion
