#pragma once

#include "asterion/store/code.hpp"
#include "asterion/text/message.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace asterion::scenes {

/// What a run is measured against. Any part may be missing. See race.hpp.
struct Rival {
    std::shared_ptr<const store::Replay> replay{}; ///< Run beside the hero, as a ghost.
    Message name = msg("The ghost");               ///< Shown beside each time gained or lost.
    std::optional<store::TimeToBeat> time{};       ///< The author's, from a code.
    std::vector<Ticks> medals{};                   ///< The labyrinth's, which a run does not hold.
};

} // namespace asterion::scenes
