#pragma once

#include "asterion/world/world.hpp"

namespace asterion::scenes {

struct Rumble {
    int strength = 0; ///< Per cent; 0 for none.
    int milliseconds = 0;

    friend bool operator==(Rumble, Rumble) = default;
};

/// What the pad does for the weightiest of one tick's events.
Rumble rumble_for(const World& world, const Events& events);

} // namespace asterion::scenes
