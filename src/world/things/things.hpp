#pragma once

#include "asterion/world/foresight.hpp"
#include "world/minotaur/minotaur.hpp"

/// The rules of things, and what they share.
namespace asterion {

/// An axe or a jar must come nearer to hurt the hero than to hurt him.
inline constexpr Length hero_hit_reach = tiles(0.5);

/// The Minotaur, while things can still act on him.
inline Minotaur* quarry_of(World& world) {
    return world.minotaur && is_at_large(world) ? &*world.minotaur : nullptr;
}

/// Whether a point is in the box from `middle - span` to `middle + span`, grown by `margin`.
constexpr bool is_in_box(Position at, Position middle, Vec span, Length margin) {
    const auto size = [](Length value) { return value < 0 ? -value : value; };
    return size(at.x - middle.x) <= size(span.x) + margin &&
           size(at.y - middle.y) <= size(span.y) + margin;
}

inline constexpr Length wire_reach = tiles(0.3);

constexpr bool is_on_wire(const Device& device, Position at) {
    return is_wire(device.kind) && is_in_box(at, device.position, device.span, wire_reach);
}

/// Calls `visit(tile)` for a tile and the eight round it.
template <class Visit>
void each_tile_about(Tile middle, Visit visit) {
    for (int i = 0; i < 9; ++i) {
        visit(middle + Tile{i % 3 - 1, i / 3 - 1});
    }
}

/// The walkable ground through a tile along one axis, from wall to wall.
struct Crossing {
    int width = 0;
    Position middle;
    Vec span;
};

// placement.cpp
Crossing narrowest_crossing(const World& world, Tile tile);

/// The device that arms what the hero faces, or else the chosen one.
DeviceKind device_in_hand(const World& world);

// devices.cpp
/// A knot that is calling.
const Device* find_knot(const World& world);

// arming.cpp
/// The rig that the thing on a tile would make.
Rig rig_at(const World& world, Tile tile, Weapon weapon);
/// The rig of the thing on a tile, if it has one.
const Rig* find_rig(const World& world, Tile tile);
std::optional<Plan> plan_release(const World& world);
std::optional<Plan> plan_arming(const World& world);
void carry_out(World& world, const Plan& plan, Events& events);
bool is_watching(const World& world);
/// Whether what the hero arms now is spoilt by that.
bool sees_it_armed(const World& world);
/// Where to stand by the nearest thing that is worth arming, or is armed.
std::optional<Tile> nearest_weapon(const World& world);

// rigs.cpp
/// The way that a jar would roll if it were released now.
Vec aim_of_jar(const World& world, const Rig& jar);
void release(World& world, Rig& rig, Events& events);
/// Releases all that is tied near a crash or a tripwire.
void jolt(World& world, Position at, Events& events);
void jolt(World& world, Position at, Length reach, Events& events);
void run_rigs(World& world, Events& events);
/// Counts how long he has had a thing in view.
void keep_in_view(const World& world, const Minotaur& him, Position at, Ticks& in_view);

// talos.cpp
void raise_talos(World& world);
/// One whose nail the hero could loosen from where he stands.
const Rig* talos_in_reach(const World& world);
/// False once he has fallen.
bool run_talos(World& world, Rig& talos, Events& events);

// gates.cpp
/// The tiles of the gate that this tile is part of.
Rect gate_at(const Level& level, Tile tile);
/// Changes a whole gate, or nothing if a body is under it.
bool change_gate(World& world, Tile tile, Terrain terrain, Events& events);
void batter_gate(World& world, Minotaur& him, Tile tile, Events& events);

// fire.cpp
/// Lights a tile that can burn and is not burning. Coals burn on bare ground too.
void ignite(World& world, Tile tile, bool fed = false, bool coals = false);
/// Arms the fuel about `middle`, by a wick on `tile`.
void lay_wick(World& world, Tile tile, Tile middle, bool watched);
void spill_oil(World& world, Tile middle, bool paid, bool watched);
void run_fire(World& world, Events& events);
/// What would burn on a tile, for this hero.
Fuel fuel_at(const World& world, Tile tile);
void chart_fire(World& world);
/// Whether he knows better than to step on a tile.
bool is_ablaze(const World& world, Tile tile);
/// Whether fire or a released thing could soon hurt a hero here.
bool is_dangerous(const World& world, Position at);

// free_deeds.cpp
void do_free_deed(World& world, FreeDeed deed, Events& events);
/// What a heavy body does to the thing that it runs into, going this way.
void topple(World& world, Tile tile, Vec heading, Events& events);

} // namespace asterion
