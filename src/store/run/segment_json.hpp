#pragma once

#include "store/json/json.hpp"

namespace asterion::store {

Json write_value(const Segment& segment);

/// Checks all that holds under any rules; and under those that it knows, the snapshot and the
/// commands.
void read_value(const Json& json, Segment& segment);

} // namespace asterion::store
