#pragma once

#include "asterion/core/field_lists.hpp"
#include "asterion/world/rules_fields.hpp"
#include "asterion/world/world.hpp"

/// The state of a world, by name: see `core/field_lists.hpp`. Saves and digests both walk these
/// lists, so neither can miss what the other has, and a list that lacks a member does not compile.
namespace asterion {

constexpr void each_field(Is<Tile> auto& self, auto&& visit) {
    ASTERION_FIELD(x);
    ASTERION_FIELD(y);
}

constexpr void each_field(Is<Vec> auto& self, auto&& visit) {
    ASTERION_FIELD(x);
    ASTERION_FIELD(y);
}

constexpr void each_field(Is<Rect> auto& self, auto&& visit) {
    ASTERION_FIELD(x);
    ASTERION_FIELD(y);
    ASTERION_FIELD(w);
    ASTERION_FIELD(h);
}

constexpr void each_field(Is<Random> auto& self, auto&& visit) {
    ASTERION_FIELD(state);
}

constexpr void each_field(Is<Room> auto& self, auto&& visit) {
    ASTERION_FIELD(area);
    ASTERION_FIELD(kind);
    ASTERION_ADDED_FIELD(name);
}

constexpr void each_field(Is<Link> auto& self, auto&& visit) {
    ASTERION_FIELD(a);
    ASTERION_FIELD(b);
    ASTERION_FIELD(tree);
}

constexpr void each_field(Is<Level> auto& self, auto&& visit) {
    ASTERION_FIELD(terrain);
    ASTERION_FIELD(goal);
    ASTERION_FIELD(place);
    ASTERION_FIELD(rooms);
    ASTERION_FIELD(links);
    ASTERION_ADDED_FIELD(second_goal);
    ASTERION_ADDED_FIELD(omen);
    ASTERION_ADDED_FIELD(heart);
}

constexpr void each_field(Is<Pickup> auto& self, auto&& visit) {
    ASTERION_FIELD(material);
    ASTERION_FIELD(tile);
    ASTERION_FIELD(seen);
}

constexpr void each_field(Is<Labyrinth> auto& self, auto&& visit) {
    ASTERION_FIELD(level);
    ASTERION_FIELD(title);
    ASTERION_FIELD(hero);
    ASTERION_FIELD(minotaur);
    ASTERION_FIELD(shades);
    ASTERION_FIELD(pickups);
    ASTERION_FIELD(traps);
    ASTERION_FIELD(rules);
    ASTERION_ADDED_FIELD(temper);
    ASTERION_ADDED_FIELD(wounds);
    ASTERION_ADDED_FIELD(materials);
    ASTERION_ADDED_FIELD(relics);
    ASTERION_ADDED_FIELD(author);
    ASTERION_ADDED_FIELD(medals);
}

constexpr void each_field(Is<TileState> auto& self, auto&& visit) {
    ASTERION_FIELD(tile);
    ASTERION_FIELD(left);
    ASTERION_FIELD(becomes);
}

constexpr void each_field(Is<Materials> auto& self, auto&& visit) {
    ASTERION_FIELD(rope);
    ASTERION_FIELD(scrap);
}

constexpr void each_field(Is<HarmTally> auto& self, auto&& visit) {
    ASTERION_FIELD(counts);
}

constexpr void each_field(Is<Satchel> auto& self, auto&& visit) {
    ASTERION_FIELD(materials);
    ASTERION_GROWN_FIELD(devices, 4);
    ASTERION_FIELD(chosen);
    ASTERION_ADDED_FIELD(dealt);
    ASTERION_ADDED_FIELD(relics);
    ASTERION_ADDED_FIELD(rescued);
    ASTERION_ADDED_FIELD(herb_eaten);
}

constexpr void each_field(Is<Hero> auto& self, auto&& visit) {
    ASTERION_FIELD(position);
    ASTERION_FIELD(facing);
    ASTERION_FIELD(gait);
    ASTERION_FIELD(stride);
    ASTERION_FIELD(hearts);
    ASTERION_FIELD(invincible);
    ASTERION_FIELD(stamina);
    ASTERION_FIELD(resting);
    ASTERION_FIELD(winded);
    ASTERION_FIELD(satchel);
    ASTERION_FIELD(task);
    ASTERION_FIELD(task_ticks);
    ASTERION_FIELD(craft_pressed);
    ASTERION_FIELD(use_pressed);
    ASTERION_FIELD(holds_thread);
    ASTERION_FIELD(exposed);
    ASTERION_FIELD(noise);
    ASTERION_ADDED_FIELD(taunting);
    ASTERION_ADDED_FIELD(hidden);
    ASTERION_ADDED_FIELD(spotted);
    ASTERION_ADDED_FIELD(singed);
    ASTERION_ADDED_FIELD(shoved);
    ASTERION_ADDED_FIELD(shove);
    ASTERION_ADDED_FIELD(airborne);
    ASTERION_ADDED_FIELD(leapt_from);
    ASTERION_ADDED_FIELD(wings_melted);
    ASTERION_ADDED_FIELD(obol_paid);
    ASTERION_ADDED_FIELD(oil_leaked);
}

constexpr void each_field(Is<Scar> auto& self, auto&& visit) {
    ASTERION_FIELD(position);
    ASTERION_FIELD(remembered);
}

constexpr void each_field(Is<Minotaur> auto& self, auto&& visit) {
    ASTERION_FIELD(position);
    ASTERION_FIELD(heading);
    ASTERION_FIELD(stride);
    ASTERION_FIELD(temper);
    ASTERION_FIELD(wounds);
    ASTERION_FIELD(state);
    ASTERION_FIELD(state_ticks);
    ASTERION_FIELD(pause);
    ASTERION_FIELD(target);
    ASTERION_FIELD(waypoint);
    ASTERION_FIELD(last_sensed);
    ASTERION_FIELD(sees_hero);
    ASTERION_FIELD(chase);
    ASTERION_FIELD(charge_cooldown);
    ASTERION_FIELD(on_guard);
    ASTERION_FIELD(revenge);
    ASTERION_FIELD(distracted);
    ASTERION_FIELD(scars);
    ASTERION_FIELD(warning);
    ASTERION_FIELD(marked);
    ASTERION_FIELD(last_known);
    ASTERION_ADDED_FIELD(armour);
    ASTERION_ADDED_FIELD(torn);
    ASTERION_ADDED_FIELD(blow);
    ASTERION_ADDED_FIELD(met);
    ASTERION_ADDED_FIELD(blow_left);
    ASTERION_ADDED_FIELD(saw_hero);
    ASTERION_ADDED_FIELD(hurtle_left);
    ASTERION_ADDED_FIELD(reeling);
    ASTERION_ADDED_FIELD(sure_footed);
    ASTERION_ADDED_FIELD(taunt_cooldown);
    ASTERION_ADDED_FIELD(battering);
    ASTERION_ADDED_FIELD(tramples);
    ASTERION_ADDED_FIELD(feints);
    ASTERION_ADDED_FIELD(feinted);
    ASTERION_ADDED_FIELD(detour);
    ASTERION_ADDED_FIELD(detour_cooldown);
    ASTERION_ADDED_FIELD(at_bay);
    ASTERION_ADDED_FIELD(patience);
}

constexpr void each_field(Is<Director> auto& self, auto&& visit) {
    ASTERION_FIELD(quiet);
    ASTERION_FIELD(pressure);
    ASTERION_FIELD(shortage);
}

constexpr void each_field(Is<Shade> auto& self, auto&& visit) {
    ASTERION_FIELD(position);
    ASTERION_FIELD(heading);
    ASTERION_FIELD(state);
    ASTERION_FIELD(timer);
    ASTERION_ADDED_FIELD(robbed);
    ASTERION_ADDED_FIELD(clings);
}

constexpr void each_field(Is<Device> auto& self, auto&& visit) {
    ASTERION_FIELD(kind);
    ASTERION_FIELD(position);
    ASTERION_FIELD(span);
    ASTERION_FIELD(age);
    ASTERION_FIELD(ringing);
    ASTERION_FIELD(in_view);
    ASTERION_FIELD(watched);
}

constexpr void each_field(Is<Rig> auto& self, auto&& visit) {
    ASTERION_FIELD(weapon);
    ASTERION_FIELD(tile);
    ASTERION_FIELD(position);
    ASTERION_FIELD(span);
    ASTERION_FIELD(paid);
    ASTERION_FIELD(watched);
    ASTERION_FIELD(in_view);
    ASTERION_FIELD(loosed);
}

constexpr void each_field(Is<Flame> auto& self, auto&& visit) {
    ASTERION_FIELD(tile);
    ASTERION_FIELD(age);
    ASTERION_FIELD(fed);
}

constexpr void each_field(Is<Captive> auto& self, auto&& visit) {
    ASTERION_FIELD(who);
    ASTERION_FIELD(position);
    ASTERION_FIELD(facing);
    ASTERION_FIELD(plight);
    ASTERION_FIELD(led);
}

constexpr void each_field(Is<Rockfall> auto& self, auto&& visit) {
    ASTERION_FIELD(tile);
    ASTERION_FIELD(left);
}

constexpr void each_field(Is<Way> auto& self, auto&& visit) {
    ASTERION_FIELD(place);
    ASTERION_FIELD(omen);
}

constexpr void each_field(Is<Offer> auto& self, auto&& visit) {
    ASTERION_FIELD(altar);
    ASTERION_FIELD(relics);
    ASTERION_FIELD(taken);
}

constexpr void each_field(Is<Terms> auto& self, auto&& visit) {
    ASTERION_FIELD(difficulty);
    ASTERION_FIELD(last_depth);
    ASTERION_FIELD(flight);
    ASTERION_ADDED_FIELD(wounds);
    ASTERION_ADDED_FIELD(athenian);
    ASTERION_ADDED_FIELD(ways);
}

constexpr void each_field(Is<World> auto& self, auto&& visit) {
    ASTERION_FIELD(terms);
    ASTERION_FIELD(level);
    ASTERION_FIELD(tick);
    ASTERION_FIELD(outcome);
    ASTERION_FIELD(random);
    ASTERION_FIELD(hero);
    ASTERION_FIELD(minotaur);
    ASTERION_FIELD(director);
    ASTERION_FIELD(shades);
    ASTERION_FIELD(pickups);
    ASTERION_FIELD(devices);
    ASTERION_FIELD(goal_open);
    ASTERION_FIELD(shades_woken);
    ASTERION_FIELD(visited);
    ASTERION_FIELD(hero_trail);
    ASTERION_FIELD(minotaur_trail);
    ASTERION_UNSAVED(derived);
    ASTERION_ADDED_FIELD(rules);
    ASTERION_ADDED_FIELD(tile_states);
    ASTERION_ADDED_FIELD(rigs);
    ASTERION_ADDED_FIELD(flames);
    ASTERION_ADDED_FIELD(lot);
    ASTERION_ADDED_FIELD(offer);
    ASTERION_ADDED_FIELD(captives);
    ASTERION_ADDED_FIELD(rockfalls);
}

} // namespace asterion
