#pragma once

#include "asterion/game/seed.hpp"

namespace asterion::scenes {

/// For a player who names none. It is short enough to read out to a friend.
Seed random_seed();

} // namespace asterion::scenes
