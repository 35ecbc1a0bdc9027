#pragma once

#include "asterion/game/run.hpp"

#include <memory>

namespace asterion::store {

/// A copy of the run's state without what is derived from it, which is many times larger.
Run state_of(const Run& run);
/// The same, to be shared.
std::shared_ptr<const Run> take_snapshot(const Run& run);

/// A run that can be played, from a snapshot.
Run restore_snapshot(Run snapshot);

} // namespace asterion::store
