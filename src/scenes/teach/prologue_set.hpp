#pragma once

#include "asterion/world/foresight.hpp"

#include <algorithm>
#include <string_view>

/// The prologue's labyrinth, and the places in it that its words and its stage directions share.
namespace asterion::scenes::prologue_set {

// One way leads from each lesson to the next, so he must cross the trap and face the horns.
inline constexpr std::string_view picture = R"(
; rules: 2
############################################################################
############################################################################
###################*.........*########*.....*##################*.........*##
##*.....*##########...........########...M...##################...........##
##.......##########...........########.......##################...........##
##...@.....R.....%.........S..........................................V...##
##............%...........................................................##
##.......##########...........#################################...........##
##.......##########...........#################################...........##
###################...........#################################*..........##
########################################################################..##
########################################################################..##
########################################################################..##
##################################################################*.......##
##################################################################..>.....##
##################################################################........##
############################################################################
)";

inline constexpr Tile start{5, 5};
inline constexpr Rect shade_hall{19, 2, 11, 8};
inline constexpr Tile den{41, 3};
/// Where he would hear a walk, and a little to spare.
inline constexpr Rect earshot{32, 2, 15, 5};
inline constexpr Rect trap_passage{50, 5, 8, 2};
inline constexpr Tile trap_spot{53, 5};
inline constexpr Tile horns{70, 5};
inline constexpr Tile before_horns{69, 5};
/// Where he stands to be taunted.
inline constexpr Tile his_mark{64, 5};

/// How far behind a trap the hero is safe, and from how far he is still seen in time.
inline constexpr int least_behind = 2;
inline constexpr int most_behind = 6;

inline const Device* set_trap(const World& world) {
    const auto trap = std::ranges::find(world.devices, DeviceKind::jaw_trap, &Device::kind);
    return trap == world.devices.end() ? nullptr : &*trap;
}

/// The trap lies where it should, and the hero waits behind it.
inline bool is_ambush_laid(const World& world) {
    const Device* trap = set_trap(world);
    if (trap == nullptr || !trap_passage.contains(tile_of(trap->position))) return false;
    const int behind = tile_of(world.hero.position).x - tile_of(trap->position).x;
    return behind >= least_behind && behind <= most_behind;
}

inline bool are_horns_armed(const World& world) {
    return std::ranges::count(world.rigs, Weapon::horns, &Rig::weapon) > 0;
}

/// A charge from his mark at the hero would end on the horns.
inline bool is_lined_up(const World& world) {
    const Position hero = world.hero.position;
    if (!within(hero, centre_of(before_horns), tiles(1.8)) || tile_of(hero).x >= horns.x)
        return false;
    const Position from = world.minotaur && tile_of(world.minotaur->position) == his_mark
                              ? world.minotaur->position
                              : centre_of(his_mark);
    return course_of(arena_of(world), charge_at(*world.rules, from, hero)).obstacle == horns;
}

} // namespace asterion::scenes::prologue_set
