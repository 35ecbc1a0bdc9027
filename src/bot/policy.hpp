#pragma once

#include "places.hpp"
#include "steering.hpp"

namespace asterion::bot {

/// What a bot has in mind on one depth.
struct Intent {
    struct Site {
        DeviceKind kind = DeviceKind::jaw_trap;
        Tile tile;
    };

    /// A destination that it keeps to for a while, so that it does not dither between two.
    struct Resolve {
        Tile tile;
        Ticks until = 0;

        template <class Choose>
        Tile keep_or(const Knowledge& known, Ticks duration, Choose choose) {
            if (known.tick >= until || known.steps_to(tile).value_or(0) <= 1) {
                tile = choose();
                until = known.tick + duration;
            }
            return tile;
        }
    };

    Resolve find;
    Resolve refuge;
    Ticks wary_until = 0;        ///< He was near a moment ago.
    std::optional<Site> site;    ///< Where the next trap is to go.
    std::optional<Tile> retreat; ///< Where it is going to shake off shades.
    std::optional<Tile> column;  ///< What the circler runs round.
    Ticks ambush_began = 0;
    Ticks retreat_until = 0;
    Ticks next_thread = 0; ///< Not before this tick.
    Ticks next_rattle = 0;
    Ticks next_survey = 0;
    int bells_strung = 0;
};

// Each policy gives the command for now. It is asked again a few ticks later.
Command lure(Knowledge& known, Intent& intent);
Command camp(Knowledge& known, Intent& intent);
Command circle(Knowledge& known, Intent& intent);

// What the policies share: habits.cpp

bool is_shade_within(const Knowledge& known, Length reach);

/// Looks for materials, and for more of the labyrinth.
Command forage(Knowledge& known, Intent& intent);

/// Makes for the goal, asking the thread when it does not know the way.
Command leave(Knowledge& known, Intent& intent);

/// Gets away from the Minotaur: fast if hunted, and quietly if not.
Command evade(Knowledge& known, Intent& intent, Position threat);

/// Walks to just above a site, faces it and sets its device.
Command prepare(Knowledge& known, Intent::Site site);

/// The nearest set trap or deadfall that he might still fall for.
const Device* usable_trap(const Knowledge& known);

/// Where to stand so that he meets the device on his way, or just after missing the hero.
Position bait_position(const Knowledge& known, const Device& device);

bool can_have(const Knowledge& known, DeviceKind kind);

} // namespace asterion::bot
