#pragma once

#include "asterion/bot/bot.hpp"
#include "places.hpp"
#include "steering.hpp"

namespace asterion::bot {

/// A piece of work: where to stand, which way to face, and what to have in hand.
struct Job {
    Tile stand;
    Facing face = Facing::down;
    std::optional<DeviceKind> device; ///< Without one, it arms the thing that it faces.
    int worth = 0;
};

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

    Orders orders;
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

    std::optional<Job> job;
    std::vector<Tile> refused; ///< Where it stood and found that a job could not be done.
    Ticks next_taunt = 0;
    Resolve patrol;
    Ticks next_trick = 0;     ///< With a relic's device.
    std::optional<Tile> pool; ///< Where it is emptying its lamp.
};

/// A lazy hunter stands by his things and never dodges.
enum class Manner : std::uint8_t { careful, lazy };

// Each policy gives the command for now. It is asked again a few ticks later.
Command lure(Knowledge& known, Intent& intent);
Command hunt_with_things(Knowledge& known, Intent& intent, Manner manner);
Command camp(Knowledge& known, Intent& intent);
Command circle(Knowledge& known, Intent& intent);

// journey.cpp
/// From 1, as a command names it.
std::int8_t choose_relic(const Knowledge& known);
/// The stair that it likes better, of those that it has found.
std::optional<Tile> choose_stair(const Knowledge& known, const Intent& intent);
/// Prays at altars, frees captives and finds the heart. Nothing if it has no such chore.
std::optional<Command> do_chore(Knowledge& known, Intent& intent, Manner manner);

// relic_tricks.cpp
/// What its relics let it do while it waits by an armed thing, and while it runs.
std::optional<Command> dress_ambush(Knowledge& known, Intent& intent, const Snare& ambush,
                                    Position post);
std::optional<Command> cover_retreat(Knowledge& known, Intent& intent, Position threat);
/// Sneaks round and round on open ground, until the lamp has left a pool and its wick.
std::optional<Command> pour_lamp(Knowledge& known, Intent& intent);
/// How many more steps it would walk for a weapon, or for a chain, that its relics make better.
int taste_for(const Knowledge& known, Weapon weapon);
int taste_for_chains(const Knowledge& known);
/// Whether it keeps the thread drawn while he comes, where others give one tug.
bool keeps_calling(const Knowledge& known);
/// What they let it do whatever it is about.
void add_flourishes(const Knowledge& known, Command& command);

// planner.cpp
/// Whether an armed thing would still wound him.
bool is_useful(const Knowledge& known, const Snare& snare);
/// Whether he must hurtle into the thing itself, so that its bait stands before it.
bool must_be_struck(const Knowledge& known, Weapon weapon);
/// The armed thing to wait by, if there is one.
std::optional<Snare> choose_ambush(const Knowledge& known);
/// The best thing to arm next: a first, or one that would make a chain with `ambush`.
std::optional<Job> choose_job(Knowledge& known, const Intent& intent,
                              const std::optional<Snare>& ambush, Manner manner);

// What the policies share: habits.cpp

inline bool is_leaving(const Knowledge& known) {
    return known.objective == Objective::follow || known.objective == Objective::escape;
}

bool is_shade_within(const Knowledge& known, Length reach);

int steps_from_him(const Knowledge& known);
/// How long after a wound he will neither spring a trap nor answer the thread.
Ticks sulks_for(const Knowledge& known);
/// Sends a searching Minotaur off after a rattle, thrown away from where the hero will go.
std::optional<Command> distract(Knowledge& known, Intent& intent, Position threat);
/// Leads shades off and comes back, since they forget a hero who is out of range.
std::optional<Command> shake_off_shades(Knowledge& known, Intent& intent, bool impatient);
/// Looks for materials, and for more of the labyrinth.
Command forage(Knowledge& known, Intent& intent);

/// Follows what it remembers of the thread, and takes another look when that runs out.
Command follow_thread(Knowledge& known, Intent& intent);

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

Position bait_position(const Knowledge& known, Position thing, Vec side, Length gap);
bool can_have(const Knowledge& known, DeviceKind kind);

} // namespace asterion::bot
