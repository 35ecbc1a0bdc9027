#pragma once

#include "asterion/world/traits.hpp"

/// The things in a room that can be turned against him.
namespace asterion {

/// How an armed thing comes to meet him.
enum class Mechanism : std::uint8_t {
    trodden, ///< He runs onto it.
    struck,  ///< He hurtles into it.
    drops,   ///< Tied, as are the rest. It falls across its tiles.
    sweeps,
    rolls,
    burns,
    walks, ///< Not tied: it goes its round, and falls when they meet.
};

struct WeaponTraits {
    Harm harm = Harm::bite;
    Mechanism mechanism = Mechanism::trodden;
    std::optional<DeviceKind> device; ///< What arms it, if that is on the belt.
    std::optional<Terrain> stands;    ///< What it is in a room.
    std::optional<Terrain> broken;    ///< What is left once it has wounded him.
    Materials cost;                   ///< In the newest rules, where no device arms it.
};

inline constexpr Table<Weapon, WeaponTraits> weapon_traits{{
    {Weapon::jaw_trap, {Harm::bite, Mechanism::trodden, DeviceKind::jaw_trap}},
    {Weapon::pit,
     {Harm::bite, Mechanism::trodden, {}, Terrain::pit, Terrain::filled_pit, {.rope = 1}}},
    {Weapon::deadfall,
     {Harm::crush, Mechanism::struck, DeviceKind::deadfall, Terrain::column, Terrain::rubble}},
    {Weapon::gate,
     {Harm::crush, Mechanism::drops, {}, Terrain::gate, Terrain::broken_gate, {.rope = 1}}},
    {Weapon::great_jar, {Harm::crush, Mechanism::rolls, {}, Terrain::great_jar, {}, {.scrap = 1}}},
    {Weapon::horns,
     {Harm::blade, Mechanism::struck, {}, Terrain::horns, Terrain::broken_horns, {.scrap = 1}}},
    {Weapon::axe,
     {Harm::blade,
      Mechanism::sweeps,
      {},
      Terrain::axe,
      Terrain::broken_axe,
      {.rope = 1, .scrap = 1}}},
    {Weapon::fire, {Harm::burn, Mechanism::burns, DeviceKind::flask}},
    {Weapon::molten,
     {Harm::burn, Mechanism::struck, {}, Terrain::molten, Terrain::slag, {.rope = 1}}},
    {Weapon::talos, {Harm::crush, Mechanism::walks, {}, {}, Terrain::fallen_talos, {.scrap = 1}}},
}};

constexpr Harm harm_of(Weapon weapon) {
    return weapon_traits[weapon].harm;
}

constexpr bool is_tied(Weapon weapon) {
    const Mechanism mechanism = weapon_traits[weapon].mechanism;
    return mechanism >= Mechanism::drops && mechanism <= Mechanism::burns;
}

/// What this ground would be if it were armed.
constexpr std::optional<Weapon> weapon_of(Terrain terrain) {
    for (const Weapon weapon : every<Weapon>) {
        if (weapon_traits[weapon].stands == terrain) return weapon;
    }
    return std::nullopt;
}

constexpr std::optional<Weapon> weapon_of(DeviceKind kind) {
    for (const Weapon weapon : every<Weapon>) {
        if (weapon_traits[weapon].device == kind) return weapon;
    }
    return std::nullopt;
}

/// A thing that has been armed or set going. A pool's wick is a rig of `Weapon::fire`.
struct Rig {
    Weapon weapon = Weapon::pit;
    Tile tile;         ///< Where it stands, or stood; where Talos is stepping to.
    Position position; ///< The middle of a gate or of a sweep; where a jar has rolled to.
    /// A gate, a sweep or a pool reaches from `position - span` to `position + span`. A jar rolls,
    /// and Talos walks, this way.
    Vec span;
    bool paid = true; ///< What was set going for nothing cannot wound him.
    bool watched = false;
    Ticks in_view = 0; ///< How long he has had it in view.
    Ticks loosed = 0;  ///< Since it was released; 0 while it waits.
};

/// A burning tile. Its ground stays as it was until it has burnt out.
struct Flame {
    Tile tile;
    Ticks age = 0;
    bool fed = false; ///< By oil that was paid for, so it can wound him.
};

} // namespace asterion
