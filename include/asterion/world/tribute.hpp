#pragma once

#include "asterion/world/world.hpp"

namespace asterion {

/// How many Athenians a whole run has in its cells.
inline int tribute_of(const Rules& rules) {
    int cells = 0;
    for (const auto& depth : rules.depths) {
        cells += depth.cells;
    }
    return cells;
}

inline bool is_last_rescue(const Rules& rules, const Satchel& satchel) {
    return std::ssize(satchel.rescued) + 1 == tribute_of(rules);
}

/// Whether the hero has saved them all, which angers him for the rest of the run.
inline bool is_robbed(const World& world) {
    const auto saved = std::ssize(world.hero.satchel.rescued);
    return saved > 0 && saved >= tribute_of(*world.rules);
}

} // namespace asterion
