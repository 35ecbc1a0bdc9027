#pragma once

#include "asterion/world/collision.hpp"
#include "asterion/world/queries.hpp"

/// The parts of `step`, and what they share.
namespace asterion {

constexpr void count_down(Ticks& timer) {
    if (timer > 0) --timer;
}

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
void dissolve(const World& world, Shade& shade, Events& events);
void wake_shades(World& world, Events& events);

// contact.cpp
void update_warning(World& world);
void resolve_contact(World& world, Events& events);
/// Takes a heart for a thing or a fire. False if the hero cannot be hurt now.
bool hurt_hero(World& world, Outcome outcome, Events& events);
void open_goal(World& world, Events& events);

} // namespace asterion
