#pragma once

#include "knowledge.hpp"

namespace asterion::bot {

/// Where a bot wants to be, and how.
struct Destination {
    Position place;
    Gait gait = Gait::walk;
    bool dodges_him =
        true; ///< Steers round the Minotaur and out of his lane, as well as round shades.
    bool stands_to_him = false; ///< Lets him come: a trap lies between.
};

/// The direction keys and gait that serve a destination best over the next moments.
Command steer(Knowledge& known, const Destination& destination);

} // namespace asterion::bot
