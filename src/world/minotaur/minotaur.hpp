#pragma once

#include "asterion/world/foresight.hpp"
#include "world/step_parts.hpp"

/// The Minotaur's rules. `him` is always `*world.minotaur`.
namespace asterion {

inline void enter(Minotaur& him, MinotaurState state) {
    him.state = state;
    him.state_ticks = 0;
    him.pause = 0;
    him.feints = false;
    him.detour.reset();
    him.waypoint = him.position;
}

/// The end of a hurtle that hit nothing. A blow that is falling brings him down.
inline void come_to_rest(Minotaur& him, Ticks pause) {
    enter(him, him.blow_left > 0 ? MinotaurState::stunned : MinotaurState::hunt);
    if (him.blow_left == 0) him.pause = pause;
}

/// Whether he is going fast enough to spring what he treads on.
inline bool is_running(const Minotaur& him) {
    return state_traits[him.state].hurtling || (him.state == MinotaurState::hunt && him.pause == 0);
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
/// Wounds him at once, under rules that have no blows.
void wound(World& world, Minotaur& him, int wounds, Events& events);
void remember_wound(const World& world, Minotaur& him);
/// After the last wound of a depth.
void succumb(World& world, Minotaur& him, Events& events);

// senses.cpp
void sense(World& world, Minotaur& him, Events& events);
void hear_rattle(World& world, Minotaur& him, Tile source, Events& events);

// minotaur_movement.cpp
/// Takes one tick's walk toward his target. False once he has arrived, or if there is no way.
bool walk(World& world, Minotaur& him, Length speed, Events& events);
/// Of the neighbours that are one step nearer, the one most in line with the target.
std::optional<Tile> straightest_step(const DistanceField& field, Tile from, Tile target);
void turn_toward(Minotaur& him, Vec direction);
void stride_to(const World& world, Minotaur& him, Position to, Length speed, Events& events);

// charge.cpp
bool try_wind_up(World& world, Minotaur& him, Events& events);
void answer_taunt(World& world, Minotaur& him, Events& events);
void wind_up(World& world, Minotaur& him, Events& events);
void charge(World& world, Minotaur& him, Events& events);

/// How far a charge goes, against this hero.
Length charge_length_of(const World& world);

// blows.cpp
/// Whether it would harm him now, if it met him.
bool falls_for(const World& world, const Minotaur& him, const Snare& snare);
/// Whether he is after the hero, or can be heard chasing him.
bool is_coming(const World& world);
bool has_met(const Minotaur& him, Weapon weapon);
/// Wounds him or tears his armour, as part of the blow that is falling.
void strike(World& world, Minotaur& him, Weapon weapon, Events& events);
void run_blow(World& world, Minotaur& him, Events& events);

// hurtle.cpp
std::optional<Tile> obstacle_at(const Level& level, Position at, Length radius);
/// Takes one tick of any hurtle. False if he has crashed.
bool hurtle_on(World& world, Minotaur& him, Length speed, Events& events);
void begin_tumble(World& world, Minotaur& him, MinotaurState state, Events& events);
void tumble(World& world, Minotaur& him, Events& events);
/// What the ground does to him and he to it, wherever he has got to.
void tread(World& world, Minotaur& him, Events& events);
void fall_into_pit(World& world, Minotaur& him, Tile pit, Events& events);
/// How far a stumble or a slide has still to go, after a tick that ends here.
Length left_to_tumble(const Arena& arena, Position at, Length left);

// detour.cpp
/// Takes one tick of the other way round. False if he is not on it.
bool take_detour(World& world, Minotaur& him, Events& events);

// heart.cpp
/// Whether only the last wound is left, and he has yet to go where it can fall.
bool is_due_in_heart(const World& world, const Minotaur& him);
void keep_to_heart(World& world, Minotaur& him, Events& events);
void retire(World& world, Minotaur& him, Events& events);
void kneel(World& world, Minotaur& him, Events& events);
bool would_leave_heart(const World& world, const Minotaur& him, Position next);

// director.cpp
/// Whether he is hurrying, unheard, to stand between the hero and the gate of Flight.
bool is_heading_hero_off(const World& world, const Minotaur& him);
void direct_minotaur(World& world, Minotaur& him);
Tile choose_room(World& world, const Minotaur& him);
/// A place far from the hero that can be reached without passing him, if there is one.
Tile choose_refuge(World& world, const Minotaur& him);

} // namespace asterion
