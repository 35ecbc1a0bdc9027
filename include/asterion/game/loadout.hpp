#pragma once

#include "asterion/world/rules.hpp"

/// Kits and years. Each is a change to the rules as a value, so a recording holds it as it holds
/// any other tuning, and play never asks who the hero is.
namespace asterion {

/// What each of the Nine Years adds to those before it.
enum class Year : std::uint8_t {
    armoured,
    long_echo,
    crowded,
    lean,
    two_relics,
    no_rest,
    swift,
    wary_host,
    last_stand
};
constexpr auto names_of(Year /*tag*/) {
    return names("armoured", "long_echo", "crowded", "lean", "two_relics", "no_rest", "swift",
                 "wary_host", "last_stand");
}

inline constexpr int last_year = count_of<Year>;

/// What a player brings to a run.
struct Loadout {
    std::optional<Kit> kit;
    int year = 0;              ///< From 1 to `last_year`, or 0 for none.
    std::vector<Relic> relics; ///< Held from the start.
    /// What altars and stairs draw from. Left empty, everything.
    std::vector<Relic> relic_pool;
    std::vector<Omen> omen_pool;
};

/// The newest rules, or any that have a journey, as a loadout changes them. Throws
/// `std::invalid_argument` for a year out of range.
SharedRules rules_for(const Loadout& loadout, const Rules& base = *rules_of(newest_rules));

} // namespace asterion
