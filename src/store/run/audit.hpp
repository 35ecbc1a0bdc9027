#pragma once

#include "asterion/world/world.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace asterion::store {

inline constexpr int most_wounds_to_beat = 16;

/// Remembers the first thing that cannot be.
struct Audit {
    std::optional<std::string> cause;

    void require(bool holds, std::string_view otherwise) {
        if (!holds && !cause) cause = otherwise;
    }

    void range(std::string_view name, std::int64_t value, std::int64_t least, std::int64_t most) {
        if ((value < least || value > most) && !cause) {
            cause = fmt::format("{} is {}, not from {} to {}", name, value, least, most);
        }
    }
};

/// A file's rules are a stranger's input. Within these limits a tick cannot overflow, divide by
/// zero or take long; they are far wider than any tuning.
void audit_rules(const Rules& rules, Audit& audit);

/// Rigs, flames, armour and the blow. Every tile and count in the world must be in range already.
void audit_things(const World& world, Audit& audit);

/// Relics, the offer, captives, stones, Talos and the heart, on the same terms.
void audit_journey(const World& world, Audit& audit);

template <class Item>
bool has_repeats(std::vector<Item> items) {
    std::ranges::sort(items);
    return std::ranges::adjacent_find(items) != items.end();
}

} // namespace asterion::store
