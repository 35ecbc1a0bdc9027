#pragma once

#include "json.hpp"

namespace asterion::store {

Json write_snapshot(const Run& run);

/// A snapshot that was written under `rules`, which are no newer than this release's, as this
/// release would hold it. Throws Mismatch if it is malformed or impossible.
std::shared_ptr<const Run> read_snapshot(const Json& json, int rules);

} // namespace asterion::store
