#pragma once

#include "asterion/world/kinds.hpp"
#include "asterion/world/tuning.hpp"

#include <optional>
#include <vector>

namespace asterion {

enum class Gait : std::uint8_t { still, sneak, walk, sprint };
constexpr auto names_of(Gait /*tag*/) {
    return names("still", "sneak", "walk", "sprint");
}

/// Work that the hero does standing still. `craft_to_use` goes on to set or throw what it makes.
enum class Task : std::uint8_t { none, craft, craft_to_use, set, take_back, arm, raise, unbar };
constexpr auto names_of(Task /*tag*/) {
    return names("none", "craft", "craft_to_use", "set", "take_back", "arm", "raise", "unbar");
}

/// A count for each harm.
struct HarmTally {
    std::array<std::int32_t, count_of<Harm>> counts{};

    friend bool operator==(const HarmTally&, const HarmTally&) = default;
};

/// What the hero carries from depth to depth.
struct Satchel {
    Materials materials;
    std::array<std::int32_t, count_of<DeviceKind>> devices{};
    DeviceKind chosen = DeviceKind::jaw_trap;
    HarmTally dealt;                     ///< The wounds given so far, which he learns from.
    std::vector<Relic> relics{};         ///< In the order taken.
    std::vector<std::int32_t> rescued{}; ///< Which of the fourteen.
    bool herb_eaten = false;
};

struct Hero {
    Position position;
    Facing facing = Facing::down;
    Gait gait = Gait::still;
    Length stride = 0; ///< Distance into a cycle of two steps.

    std::int32_t hearts = tuning::hero::hearts;
    Ticks invincible = 0;

    std::int32_t stamina = tuning::hero::full_stamina;
    Ticks resting = 0;
    bool winded = false; ///< Ran dry, and cannot sprint yet.

    Satchel satchel;
    Task task = Task::none;
    Ticks task_ticks = 0;    ///< Spent on it so far, out of `duration_of(task)`.
    Ticks craft_pressed = 0; ///< A press waits a moment for the hero to stop.
    Ticks use_pressed = 0;

    bool holds_thread = false;
    Ticks exposed = 0;      ///< While above 0, every monster knows where he is.
    std::int32_t noise = 0; ///< How many steps away he can be heard this tick.

    Ticks taunting = 0;   ///< A fresh pull of the thread waits a moment for him to answer.
    bool hidden = false;  ///< In reeds: he is found only by being walked into.
    bool spotted = false; ///< Seen going into these reeds, so they hide nothing.
    bool singed = false;  ///< This fire has had its heart.
    Ticks shoved = 0;     ///< Being knocked aside, by `shove` each tick.
    Vec shove;

    Ticks airborne = 0; ///< Leaping him or a pit, from `leapt_from`.
    Position leapt_from;
    bool wings_melted = false; // These three last for a depth.
    bool obol_paid = false;
    std::int32_t oil_leaked = 0;
};

enum class MinotaurState : std::uint8_t {
    roam,
    investigate,
    hunt,
    search,
    wind_up,
    charge,
    stunned,
    caught,
    withdraw,
    wreck, ///< Stamping on a trap.
    rear,  ///< Roaring on the spot, because a kill would be unfair.
    flee,  ///< Beaten, and running to break open the stair.
    gone,  ///< Down the stair.
    dead,
    stumble, ///< Thrown forward by a tripwire.
    slide,   ///< Carried on by oil.
    waking,  ///< As a depth begins.
    retire,  ///< Making for the middle of the heart.
    kneel,
    rise,
};
constexpr auto names_of(MinotaurState /*tag*/) {
    return names("roam", "investigate", "hunt", "search", "wind_up", "charge", "stunned", "caught",
                 "withdraw", "wreck", "rear", "flee", "gone", "dead", "stumble", "slide", "waking",
                 "retire", "kneel", "rise");
}

/// A place where he was wounded. He wrecks any trap near it until the memory fades.
struct Scar {
    Position position;
    Ticks remembered = 0;
};

struct Minotaur {
    Position position;
    Vec heading{0, tile_length}; ///< Where he looks, and where a charge goes.
    Length stride = 0;           ///< Distance into a cycle of two steps.
    Temper temper = Temper::proud;
    std::int32_t wounds = 0; ///< On this depth.

    MinotaurState state = MinotaurState::roam;
    Ticks state_ticks = 0; ///< Since the state began.
    Ticks pause = 0;       ///< He stands this long: to roar, sniff or recover from a charge.
    Tile target;           ///< Where he is going.
    Position waypoint;     ///< The end of the straight line that he is walking.
    Tile last_sensed;      ///< The place that he searches about.
    bool sees_hero = false;

    Ticks chase = 0; ///< How long this hunt has lasted, which quickens him.
    Ticks charge_cooldown = 0;
    Ticks on_guard = 0;   ///< Just wounded: he springs nothing.
    Ticks revenge = 0;    ///< Just wounded: he hunts this long, then withdraws.
    Ticks distracted = 0; ///< Drawn by a rattle, and deaf to footsteps.
    std::vector<Scar> scars;

    Ticks warning = 0; ///< How long the hero has had unbroken warning of him; 0 for none now.
    Ticks marked = 0;  ///< A bell shows him wherever he goes.
    std::optional<Tile> last_known; ///< Where the hero last saw him, or a bell showed him.

    std::vector<Harm> armour; ///< Oldest first.
    std::int32_t torn = 0;    ///< Pieces lost on this depth.
    std::vector<Weapon> blow; ///< What has wounded him in the blow that is still falling.
    HarmTally met;            ///< The harms of that blow, whether they wounded or tore armour.
    Ticks blow_left = 0;
    Ticks saw_hero = 0;     ///< Above 0 for a little while after he last did.
    Length hurtle_left = 0; ///< Of a stumble, a slide, or the lane of a charge.
    Ticks reeling = 0;      ///< From one of those: he only knocks the hero aside.
    Ticks sure_footed = 0;  ///< He has just slid, and treads carefully on oil.
    Ticks taunt_cooldown = 0;
    Ticks battering = 0;          ///< How long he has been at a shut gate.
    std::optional<Tile> tramples; ///< The hiding place that he is about to search.

    bool feints = false;        ///< This wind-up is a pretence, and its lane never locks.
    bool feinted = false;       ///< So the next is meant.
    std::optional<Tile> detour; ///< Halfway along the other way round to the hero.
    Ticks detour_cooldown = 0;
    bool at_bay = false; ///< In the heart, which he never leaves.
    Ticks patience = 0;  ///< How much longer he will kneel while the hero works there.
};

/// Paces the Minotaur.
struct Director {
    Ticks quiet = 0;    ///< Since the hero last had warning of him.
    Ticks pressure = 0; ///< Since he came near, or was last called away.
    Ticks shortage = 0; ///< Since one more trap became impossible.
};

enum class ShadeState : std::uint8_t { drift, chase, blunder, dissolved };
constexpr auto names_of(ShadeState /*tag*/) {
    return names("drift", "chase", "blunder", "dissolved");
}

struct Shade {
    Position position;
    Vec heading;
    ShadeState state = ShadeState::drift;
    Ticks timer = 0;     ///< Until it changes its mind, or forms again.
    bool robbed = false; ///< It has left its scrap.
    bool clings = false; ///< To the Minotaur, and so leaves the hero alone.
};

/// A device that has been set or thrown.
struct Device {
    DeviceKind kind = DeviceKind::jaw_trap;
    /// The middle of a jaw trap or of a wire, a rattle's landing place, or a deadfall's column.
    Position position;
    /// A bell's wire runs from `position - span` to `position + span`. A rattle was thrown from
    /// `position - span`.
    Vec span;
    Ticks age = 0;        ///< Since it was thrown, or a knot was tied.
    Ticks ringing = 0;    ///< A bell swings this much longer.
    Ticks in_view = 0;    ///< How long he has had a jaw trap in view.
    bool watched = false; ///< He saw it being set.
};

inline constexpr int athenian_count = 14;

enum class Plight : std::uint8_t {
    shut,
    freed,
    saved,
    lost,
};
constexpr auto names_of(Plight /*tag*/) {
    return names("shut", "freed", "saved", "lost");
}

/// One of the Athenians.
struct Captive {
    std::int32_t who = 0; ///< Of the fourteen.
    Position position;
    Facing facing = Facing::down;
    Plight plight = Plight::shut;
    Ticks led = 0; ///< How long the thread has led them.
};

/// A stone that is about to fall, on a marked tile.
struct Rockfall {
    Tile tile;
    Ticks left = 0;
};

} // namespace asterion
