#pragma once

#include "asterion/core/table.hpp"
#include "asterion/text/message.hpp"
#include "asterion/world/actors.hpp"

namespace asterion::render {

/// How a state of the Minotaur is shown.
struct StateLook {
    std::string_view sign; ///< Over his head; none if empty.
    Message thought;       ///< In a replay with the fog lifted.
};

inline constexpr Table<MinotaurState, StateLook> state_looks{{
    {MinotaurState::roam, {"", msg("roaming")}},
    {MinotaurState::investigate, {"sign-investigate", msg("investigating")}},
    {MinotaurState::hunt, {"sign-hunt", msg("hunting")}},
    {MinotaurState::search, {"sign-search", msg("searching")}},
    {MinotaurState::wind_up, {"sign-wind-up", msg("winding up")}},
    {MinotaurState::charge, {"sign-wind-up", msg("charging")}},
    {MinotaurState::stunned, {"", msg("stunned")}},
    {MinotaurState::caught, {"sign-caught", msg("caught")}},
    {MinotaurState::withdraw, {"sign-withdraw", msg("withdrawing")}},
    {MinotaurState::wreck, {"sign-wreck", msg("wrecking a trap")}},
    {MinotaurState::rear, {"sign-rear", msg("roaring")}},
    {MinotaurState::flee, {"sign-flee", msg("fleeing")}},
    {MinotaurState::gone, {"", msg("gone")}},
    {MinotaurState::dead, {"", msg("dead")}},
    {MinotaurState::stumble, {"", msg("stumbling")}},
    {MinotaurState::slide, {"", msg("sliding")}},
    {MinotaurState::waking, {"", msg("waking")}},
    {MinotaurState::retire, {"emblem-lair", msg("making for the heart")}},
    {MinotaurState::kneel, {"", msg("kneeling")}},
    {MinotaurState::rise, {"sign-rear", msg("rising")}},
}};

} // namespace asterion::render
