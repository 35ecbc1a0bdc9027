#pragma once

#include "asterion/game/run.hpp"
#include "asterion/world/fields.hpp"

/// The state of a run, by name: see `world/fields.hpp`. After filling one, `rebuild` its `world`;
/// `retry` does so for `top`.
namespace asterion {

constexpr void each_field(Is<Seed> auto& self, auto&& visit) {
    ASTERION_FIELD(value);
    ASTERION_FIELD(text);
}

constexpr void each_field(Is<Run> auto& self, auto&& visit) {
    ASTERION_FIELD(seed);
    ASTERION_FIELD(mode);
    ASTERION_FIELD(title);
    ASTERION_FIELD(depth);
    ASTERION_FIELD(ticks);
    ASTERION_FIELD(retries);
    ASTERION_FIELD(earlier_wounds);
    ASTERION_FIELD(world);
    ASTERION_FIELD(top);
    ASTERION_ADDED_FIELD(below);
    ASTERION_ADDED_FIELD(path);
}

} // namespace asterion
