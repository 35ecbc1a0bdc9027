#pragma once

#include "asterion/world/kinds.hpp"

#include <optional>

namespace asterion {

/// All that a player, bot, script or replay can say in one tick.
struct Command {
    static constexpr int full_push = 15;
    static constexpr int most_picks = 3;

    /// The way to move, each from `-full_push` to `full_push`. Only the angle matters.
    std::int8_t x = 0;
    std::int8_t y = 0;
    std::optional<Facing> face; ///< Without it, the hero faces the way he moves.

    bool sprint = false; // Held.
    bool sneak = false;
    bool thread = false;

    bool craft = false; // Pressed this tick.
    bool use = false;
    std::optional<DeviceKind> choose;
    std::int8_t cycle = 0; ///< -1 or 1 chooses the device before or after.
    /// From 1, which of an altar's relics to take. Use leaves them all.
    std::int8_t pick = 0;

    friend bool operator==(const Command&, const Command&) = default;
};

/// A command as the number that replays store. Standing still is 0.
std::uint32_t pack(const Command& command);

/// Nothing if no command packs to `bits`.
std::optional<Command> unpack(std::uint32_t bits);

} // namespace asterion
