#pragma once

#include "world/step_parts.hpp"

/// The Minotaur's rules. `him` is always `*world.minotaur`.
namespace asterion {

inline void enter(Minotaur& him, MinotaurState state) {
    him.state = state;
    him.state_ticks = 0;
    him.pause = 0;
    him.waypoint = him.position;
}

inline bool can_change_his_mind(const World& world, const Minotaur& him) {
    return him.state_ticks >= world.rules->minotaur.settles_for;
}

inline void head_for(Minotaur& him, Tile target) {
    // Being at his waypoint makes him choose another.
    if (target != him.target) him.waypoint = him.position;
    him.target = target;
}

// minotaur.cpp
void move_minotaur(World& world, Minotaur& him, Events& events);
void wound(World& world, Minotaur& him, int wounds, Events& events);

// senses.cpp
void sense(World& world, Minotaur& him, Events& events);
void hear_rattle(World& world, Minotaur& him, Tile source, Events& events);

// minotaur_movement.cpp
/// Takes one tick's walk toward his target. False once he has arrived, or if there is no way.
bool walk(World& world, Minotaur& him, Length speed, Events& events);
void turn_toward(Minotaur& him, Vec direction);
void stride_to(const World& world, Minotaur& him, Position to, Length speed, Events& events);

// charge.cpp
bool try_wind_up(World& world, Minotaur& him, Events& events);
void wind_up(World& world, Minotaur& him, Events& events);
void charge(World& world, Minotaur& him, Events& events);

// director.cpp
void direct_minotaur(World& world, Minotaur& him);
Tile choose_room(World& world, const Minotaur& him);
/// A place far from the hero that can be reached without passing him, if there is one.
Tile choose_refuge(World& world, const Minotaur& him);

} // namespace asterion
