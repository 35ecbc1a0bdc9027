#pragma once

#include "asterion/world/collision.hpp"
#include "asterion/world/queries.hpp"
#include "asterion/world/relics.hpp"

/// The parts of `step`, and what they share.
namespace asterion {

/// Stops short of overflow, since a game can be left running for ever.
constexpr void count_up(Ticks& timer) {
    if (timer < (1 << 30)) ++timer;
}

constexpr Vec direction_of(Tile step) {
    return {step.x * tile_length, step.y * tile_length};
}

// derived.cpp
void follow_hero(World& world);
void lay_thread(World& world);

/// A tile out of the hero's sight and `steps` from him, or the best that the labyrinth offers.
Tile far_tile(World& world, int steps);

// terrain.cpp

void age_tiles(World& world);
/// Whether a body, a pickup, a device or the goal is on a tile.
bool is_occupied(const World& world, Tile tile);

// hero/hero.cpp
void move_hero(World& world, const Command& command, Events& events);

void update_hiding(World& world, bool uses, Events& events);

// hero/materials.cpp
void collect_pickups(World& world, Events& events);
void smash_amphora(World& world, Tile tile, Events& events);
void restock(World& world);
/// The nearest pickup that brings a trap closer, when the hero has no trap and cannot make one.
std::optional<Tile> nearest_lacking(const World& world);

/// Leaves materials on the ground, where the map shows them.
void drop(World& world, Materials materials, Tile tile);

// hero/leaps.cpp
/// Whether he has just sprung over a pit.
bool glide(World& world, Events& events);
/// Whether he clears the Minotaur, who is upon him.
bool vaults(World& world, const Minotaur& him, Events& events);
void dance(World& world, const Minotaur& him, Events& events);

// hero/crafting.cpp
void work_devices(World& world, const Command& command, Events& events);

// things/placement.cpp
/// Where a jaw trap set on this tile lies: in a passage two wide, the middle.
Position jaw_position(const World& world, Tile tile);

// things/devices.cpp
void run_devices(World& world, Events& events);
/// Destroys the jaw trap under the Minotaur, if it is still there.
void wreck_trap(World& world, const Minotaur& him, Events& events);
/// Lets fall the deadfall on a column that he has charged, if there is one.
void drop_deadfall(World& world, Minotaur& him, Tile column, Events& events);

// shades.cpp
void move_shades(World& world, Events& events);
void dissolve(World& world, Shade& shade, Events& events);
void dissolve_within(World& world, Position at, Length reach, Events& events);
void wake_shades(World& world, Events& events);

// contact.cpp
void update_warning(World& world);
void resolve_contact(World& world, Events& events);
/// Takes a heart for a thing or a fire. False if the hero cannot be hurt now.
bool hurt_hero(World& world, Outcome outcome, Events& events);
void open_goal(World& world, Events& events);
/// Gives the hero a heart, up to one more than he began with. False if he has that many.
bool heal(World& world);

// journey/altars.cpp
/// What Use would do to an altar or a cell that the hero faces.
std::optional<Plan> plan_visit(const World& world);
void open_offer(World& world, Tile altar, Events& events);
void choose_relic(World& world, const Command& command, Events& events);

// journey/relics.cpp
inline void show(const World& world, Relic relic, Events& events) {
    events.add(EventKind::relic_acted, world.hero.position, relic);
}
/// Shows each relic whose moment is among the events from `first` on.
void show_relics(const World& world, std::size_t first, Events& events);

// journey/captives.cpp
void lock_up_captives(World& world);
void open_cell(World& world, Tile cell, Events& events);
void lead_captives(World& world, Events& events);
/// Shuts cells and altars for good, at a depth's last wound.
void seal_depth(World& world, Events& events);

// journey/omens.cpp
void heed_omen(World& world);
void run_rockfalls(World& world, Events& events);
/// How many steps a sound of this loudness goes here.
int carry_of(const World& world, int steps);

} // namespace asterion
