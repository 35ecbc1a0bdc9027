#pragma once

#include "asterion/game/seed.hpp"

namespace asterion {

/// Which of the fourteen is in a depth's first cell. Different for each depth of a run.
int athenian_of(const Seed& seed, int depth);

} // namespace asterion
