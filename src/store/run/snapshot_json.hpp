#pragma once

#include "store/json/json.hpp"

namespace asterion::store {

Json write_snapshot(const Run& run);

/// A snapshot of a run under that version of the rules. Throws Mismatch if it is malformed or
/// impossible.
std::shared_ptr<const Run> read_snapshot(const Json& json, int rules);

/// The oldest format that can hold the run.
int format_for(const Run& run);

constexpr bool can_play_rules(int version) {
    return version >= 1 && version <= newest_rules;
}

} // namespace asterion::store
