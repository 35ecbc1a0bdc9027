#pragma once

#include "asterion/career/summary.hpp"
#include "asterion/text/language.hpp"

namespace asterion::career {

/// Days in a row on which the Daily was played to a death or a win, up to the day whose seed is
/// `today`. It is not broken until that day has passed unplayed.
int streak_of(const Progress& progress, const Seed& today);
int longest_streak(const Progress& progress);

/// A few lines to paste, which name no place, omen, relic or weapon.
std::string lines_to_share(const text::Language& tr, const Run& run, const Summary& summary,
                           const Progress& progress);

} // namespace asterion::career
