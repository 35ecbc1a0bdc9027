#pragma once

#include "asterion/store/code.hpp"
#include "asterion/text/message.hpp"

#include <memory>
#include <optional>

namespace asterion::scenes {

/// What a run is measured against. Either part may be missing. See race.hpp.
struct Rival {
    std::shared_ptr<const store::Replay> replay{}; ///< Run beside the hero, as a ghost.
    Message name = msg("The ghost");               ///< Shown beside each time gained or lost.
    std::optional<store::TimeToBeat> time{};       ///< The author's, from a code.
};

} // namespace asterion::scenes
