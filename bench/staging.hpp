#pragma once

#include "asterion/game/run.hpp"

namespace asterion::bench {

enum class Blaze : std::uint8_t {
    none,
    spreading, ///< The hall's floor is oil, lit at one corner. It burns out as in any game.
    total,     ///< All of it burns throughout.
};

/// A scene for timing frames: the hero in the great hall, which has the most light and furniture,
/// unable to die.
struct Staging {
    Place place = Place::palace;
    int side = 0;        ///< Of a square labyrinth; 0 for the last depth's own size.
    bool crowd = false;  ///< He, in all his armour, and twice the depth's shades start nearby.
    bool thread = false; ///< Held throughout.
    Blaze blaze = Blaze::none;
    bool altar = false; ///< One stands beside the hero.
};

/// Under the newest rules.
Run staged_run(const Staging& staging);

/// Runs up and down the nave, so that camera, fog and fields never rest.
Command pace(Ticks tick, bool thread);

} // namespace asterion::bench
