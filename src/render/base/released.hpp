#pragma once

#include "asterion/world/foresight.hpp"

#include <algorithm>

namespace asterion::render {

/// Whether an armed thing has been let go, so that there is nothing left to decide about it.
inline bool is_released(const World& world, const Snare& snare) {
    return std::ranges::any_of(world.rigs, [&](const Rig& rig) {
        return rig.loosed > 0 && rig.weapon == snare.weapon && rig.position == snare.position;
    });
}

} // namespace asterion::render
