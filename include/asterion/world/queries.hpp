#pragma once

#include "asterion/world/world.hpp"

/// Questions about a world, answered by the same code that the rules use, so that what the
/// screen, the speakers and the bots are told is true.
namespace asterion {

/// Steps of walking from the hero; nothing if there is no way, or it is beyond `to_hero`.
inline std::optional<int> steps_from_hero(const World& world, Tile tile) {
    const int value = world.derived.to_hero->at(tile);
    return value == 0 ? std::nullopt : std::optional(value - 1);
}

/// Whether the tile is in the hero's line of sight and within `sight_radius`.
inline bool in_view(const World& world, Tile tile) {
    return world.derived.view.sees(tile);
}

/// Casts `view` from a tile, as the world's rules have sight work.
void look_from(const World& world, Tile origin, int radius, FieldOfView& view);

/// Whether sight passes from one point to the other, under the world's rules.
bool has_line_of_sight(const World& world, Position from, Position to);

/// The direction from which a sound made at `source` reaches the hero along the corridors.
Vec bearing_of(const World& world, Position source);

/// Whether the Minotaur is still on this depth and unbeaten.
bool is_at_large(const World& world);

/// How many wounds beat him on this depth.
inline int wounds_to_beat(const World& world) {
    return world.terms.wounds > 0 ? world.terms.wounds : world.rules->minotaur.wounds_per_depth;
}

/// What hangs over this depth. With no omen, it changes nothing.
const OmenRules& omen_of(const World& world);

/// How far the hero sees here, in tiles.
int sight_radius_of(const World& world);

/// Whether the hero stands in the heart of the Lair.
inline bool is_in_heart(const World& world) {
    return world.level.heart && world.level.heart->contains(tile_of(world.hero.position));
}

/// Whether he keeps to the heart, or is on his way there.
inline bool has_left_for_heart(const Minotaur& him) {
    return him.at_bay || him.state == MinotaurState::retire;
}

/// What he has done to a gate outlasts a stumble or a change of mind, until he walks away.
inline bool is_battering(const Minotaur& him) {
    return him.battering > 0 && state_traits[him.state].on_foot;
}

/// Whether he can fall only in the heart, and the hero is elsewhere.
inline bool is_awaited_in_heart(const World& world) {
    return is_at_large(world) && !is_in_heart(world) && has_left_for_heart(*world.minotaur);
}

/// The Athenian who is out of a cell, and waits for the thread.
const Captive* freed_captive(const World& world);

/// Whether his touch kills in this state.
bool is_deadly(MinotaurState state);

/// Whether a point is within his cone and range. Walls are the caller's concern.
bool is_before_him(const Rules& rules, const Minotaur& him, Position at, Length range);
bool is_before_him(const Minotaur& him, Position at, Length range); ///< Under rules 1.

/// Whether the hero stands by a brazier, and so can be seen from farther off.
bool is_lit(const World& world);

/// Where a charge along his heading goes, during a wind-up or the charge itself.
struct Lane {
    Position from;
    Position to;
    bool locked = false;
    std::optional<Tile> obstacle; ///< What he will crash into at `to`.
};
std::optional<Lane> charge_lane(const World& world);

/// Whether the hero stands so near a jaw trap that it cannot spring.
bool is_slack(const World& world, const Device& trap);

/// Why he would wreck a jaw trap rather than spring it, whatever his temper.
enum class Suspicion : std::uint8_t { none, watched, blood };
Suspicion suspicion_of(const World& world, const Device& trap);

enum class Refusal : std::uint8_t {
    none,
    no_crafting, ///< Flight has no devices.
    no_materials,
    satchel_full,
    no_room,    ///< Another device or the goal is in the way, or a wall stops the throw.
    no_passage, ///< A wire needs a wall at each end.
    no_column,  ///< A deadfall needs a column within reach.
};
constexpr auto names_of(Refusal /*tag*/) {
    return names("none", "no_crafting", "no_materials", "satchel_full", "no_room", "no_passage",
                 "no_column");
}

enum class Deed : std::uint8_t {
    set,
    throw_it,
    take_back,
    smash,
    arm,
    disarm,
    release,
    pray,
    unbar
};

/// What the use key would do now.
struct Plan {
    Deed deed = Deed::set;
    /// The device as it would lie, or the one to take back. For `smash`, `pray` and `unbar`,
    /// the position of the amphora, the altar or the cell.
    Device device;
    bool crafts_first = false;
    Refusal refusal = Refusal::none;
    std::optional<Rig> rig; ///< The thing to arm, as it would be, or to disarm or release.
    Materials cost;         ///< Of arming it. Nothing, where he only watched it being armed.
};
Plan plan_use(const World& world);

/// What the Craft key would do in place of crafting.
struct FreeDeed {
    Verb verb = Verb::none;
    Tile tile;
};
std::optional<FreeDeed> plan_free_deed(const World& world);

/// Whether the hero stands by an anvil, and what a device costs where he stands.
bool is_at_anvil(const World& world);
Materials craft_cost(const World& world, DeviceKind kind);

/// What it costs this hero to arm a thing.
Materials arming_cost(const Rules& rules, const Satchel& satchel, Weapon weapon);

/// Whether he hunts or hurtles near a hero that he has just seen, or a blow is falling. Nothing
/// else can wound him.
bool is_after_hero(const World& world);

/// Whether a fresh pull of the thread would make him wind up now.
bool would_answer_taunt(const World& world);

inline bool is_burning(const World& world, Tile tile) {
    return world.derived.burning.at(tile) != 0;
}

/// Why the hero cannot craft one now.
Refusal craft_refusal(const World& world, DeviceKind kind);

Ticks duration_of(const Rules& rules, Task task);
Ticks duration_of(Task task); ///< Under rules 1.

/// Whether what is in hand, set and on the ground can give one more jaw trap.
bool can_make_a_trap(const World& world);

/// What the hero should do next.
enum class Objective : std::uint8_t {
    gather, ///< He has no trap and cannot afford one. The thread leads to what he lacks.
    set_trap,
    lure,
    follow, ///< The Minotaur is fleeing to the stair.
    escape,
    seek_heart, ///< He has withdrawn there, and the thread leads to it.
};
Objective objective_of(const World& world);

} // namespace asterion
