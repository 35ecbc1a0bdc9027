#pragma once

#include "asterion/world/world.hpp"

#include <concepts>
#include <type_traits>

/// The state of a world, by name. `each_field(value, visit)` calls `visit(name, member)` for each
/// member. Saves and digests both walk these lists, so neither can miss what the other has.
///
/// A member is an integer, a bool, a `Named` enum, a string, a `Grid`, another struct listed
/// here, or a vector, array or optional of those. The names are part of the save format.
namespace asterion {

template <class T, class Struct>
concept Is = std::same_as<std::remove_const_t<T>, Struct>;

// Spells each name once, so that it cannot differ from its member.
#define ASTERION_FIELD(member) visit(#member, self.member)

void each_field(Is<Tile> auto& self, auto&& visit) {
    ASTERION_FIELD(x);
    ASTERION_FIELD(y);
}

void each_field(Is<Vec> auto& self, auto&& visit) {
    ASTERION_FIELD(x);
    ASTERION_FIELD(y);
}

void each_field(Is<Rect> auto& self, auto&& visit) {
    ASTERION_FIELD(x);
    ASTERION_FIELD(y);
    ASTERION_FIELD(w);
    ASTERION_FIELD(h);
}

void each_field(Is<Random> auto& self, auto&& visit) {
    ASTERION_FIELD(state);
}

void each_field(Is<Room> auto& self, auto&& visit) {
    ASTERION_FIELD(area);
    ASTERION_FIELD(kind);
}

void each_field(Is<Link> auto& self, auto&& visit) {
    ASTERION_FIELD(a);
    ASTERION_FIELD(b);
    ASTERION_FIELD(tree);
}

void each_field(Is<Level> auto& self, auto&& visit) {
    ASTERION_FIELD(terrain);
    ASTERION_FIELD(goal);
    ASTERION_FIELD(place);
    ASTERION_FIELD(rooms);
    ASTERION_FIELD(links);
}

void each_field(Is<Pickup> auto& self, auto&& visit) {
    ASTERION_FIELD(material);
    ASTERION_FIELD(tile);
    ASTERION_FIELD(seen);
}

void each_field(Is<Materials> auto& self, auto&& visit) {
    ASTERION_FIELD(rope);
    ASTERION_FIELD(scrap);
}

void each_field(Is<Satchel> auto& self, auto&& visit) {
    ASTERION_FIELD(materials);
    ASTERION_FIELD(devices);
    ASTERION_FIELD(chosen);
}

void each_field(Is<Hero> auto& self, auto&& visit) {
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
}

void each_field(Is<Scar> auto& self, auto&& visit) {
    ASTERION_FIELD(position);
    ASTERION_FIELD(remembered);
}

void each_field(Is<Minotaur> auto& self, auto&& visit) {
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
}

void each_field(Is<Director> auto& self, auto&& visit) {
    ASTERION_FIELD(quiet);
    ASTERION_FIELD(pressure);
    ASTERION_FIELD(shortage);
}

void each_field(Is<Shade> auto& self, auto&& visit) {
    ASTERION_FIELD(position);
    ASTERION_FIELD(heading);
    ASTERION_FIELD(state);
    ASTERION_FIELD(timer);
}

void each_field(Is<Device> auto& self, auto&& visit) {
    ASTERION_FIELD(kind);
    ASTERION_FIELD(position);
    ASTERION_FIELD(span);
    ASTERION_FIELD(age);
    ASTERION_FIELD(ringing);
    ASTERION_FIELD(in_view);
    ASTERION_FIELD(watched);
}

void each_field(Is<Terms> auto& self, auto&& visit) {
    ASTERION_FIELD(difficulty);
    ASTERION_FIELD(last_depth);
    ASTERION_FIELD(flight);
}

void each_field(Is<World> auto& self, auto&& visit) {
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
}

struct IgnoreField {
    void operator()(const char* /*name*/, const auto& /*member*/) const {}
};

/// A struct that has a list of fields.
template <class T>
concept HasFields = requires(T& value) {
    each_field(value, IgnoreField{});
};

} // namespace asterion
