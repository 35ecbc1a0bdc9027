#pragma once

#include "asterion/text/message.hpp"
#include "asterion/world/world.hpp"

namespace asterion::scenes {

/// How a run ended, in one sentence.
Message cause_of_end(const World& world);

/// One tip that fits how the hero died. It may name controls: see `name_keys`.
Message tip_for_death(const World& world);

} // namespace asterion::scenes
