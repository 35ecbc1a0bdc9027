#pragma once

#include "asterion/career/chronicle.hpp"

/// What a run was, for its tally. `scenes::Session::summary` gives that of the run being played.
namespace asterion::career {

enum class Prize : std::uint8_t { athenian, kit, year, relic, omen, feat, tablet };
constexpr auto names_of(Prize /*tag*/) {
    return names("athenian", "kit", "year", "relic", "omen", "feat", "tablet");
}

/// Something that was once out of the player's reach.
struct Opening {
    Prize prize = Prize::athenian;
    /// By `prize`: `Captive::who`, a `Kit`, a year from 1, a `Relic`, an `Omen`, or a place in
    /// `feats()` or `tablets()`.
    int subject = 0;

    template <class Enum>
    [[nodiscard]] Enum as() const {
        return static_cast<Enum>(subject);
    }
    bool operator==(const Opening&) const = default;
};

/// All that is open, in the order of `Prize`.
std::vector<Opening> openings_of(const Progress& progress);
/// Its name in files, such as "kit.smith".
std::string key_of(Opening opening);

enum class Grade : std::uint8_t { clay, bronze, silver, gold, laurel };
constexpr auto names_of(Grade /*tag*/) {
    return names("clay", "bronze", "silver", "gold", "laurel");
}

Message grade_name(Grade grade);

struct Summary {
    std::vector<Relic> relics;
    std::optional<Blow> best_blow;
    std::vector<int> saved; ///< As `Captive::who` counts them.
    Grade grade = Grade::clay;
    std::vector<Opening> opened; ///< By this run, in any sitting; in the order of `Prize`.
    bool aided = false;          ///< See `is_aided`.
};

/// `progress` has been credited with the run, under the name `id`.
Summary summarise(const Run& run, const Chronicle& chronicle, const Progress& progress,
                  std::string_view id);

} // namespace asterion::career
