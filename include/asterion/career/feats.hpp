#pragma once

#include "asterion/career/progress.hpp"
#include "asterion/text/message.hpp"

#include <span>

namespace asterion::career {

inline constexpr std::size_t feat_count = 40;

struct Feat {
    std::string_view name; ///< In files and output.
    Message title;
    Message sentence;
    int goal = 1; ///< The m of "n of m".
};

/// In the order to show them.
std::span<const Feat, feat_count> feats();

/// The n of "n of m": the nearest that the player has come, and never more than the goal.
int progress_of(const Progress& progress, const Feat& feat);

inline bool is_earned(const Progress& progress, const Feat& feat) {
    return progress_of(progress, feat) == feat.goal;
}

} // namespace asterion::career
