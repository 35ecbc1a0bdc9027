#pragma once

#include "asterion/career/summary.hpp"

/// The names that progress is kept under. They are part of the file's format.
namespace asterion::career::keys {

// Totals.
inline constexpr const char* runs = "runs";
inline constexpr const char* wins = "wins";
inline constexpr const char* ticks = "ticks";
// Highs.
inline constexpr const char* best_chain = "best_chain";
inline constexpr const char* years = "years";

inline std::string joined(std::string_view group, std::string_view name) {
    return std::string(group).append(".").append(name);
}

inline std::string deaths(Outcome outcome) {
    return joined("deaths", name_of(outcome));
}

inline std::string wounds(Weapon weapon) {
    return joined("wounds", name_of(weapon));
}

inline std::string won_as(Kit kit) {
    return joined("won_as", name_of(kit));
}

inline std::string saved(int who) {
    return key_of({Prize::athenian, who});
}

inline std::string of(const Feat& feat) {
    return joined(name_of(Prize::feat), feat.name);
}

inline std::string of(const Tablet& tablet) {
    return joined(name_of(Prize::tablet), tablet.name);
}

} // namespace asterion::career::keys
