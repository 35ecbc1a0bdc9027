#pragma once

#include "logbook.hpp"

#include <vector>

namespace asterion::scenes {

/// Stands for the hero, where an Athenian's number would.
inline constexpr int the_captain = athenian_count;

/// All that someone on deck has to say, the most pressing first. Never empty.
std::vector<Message> talk_of(int who, const Logbook& book);

} // namespace asterion::scenes
