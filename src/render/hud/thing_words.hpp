#pragma once

#include "asterion/text/message.hpp"
#include "asterion/world/level.hpp"
#include "asterion/world/things.hpp"

/// What the HUD says of things, harms and free deeds.
namespace asterion::render {

struct WeaponWords {
    Message title; ///< As a link in a chain.
    Message arm{}; ///< Unless a device arms it, as for the next two.
    Message disarm{};
    Message needs{};
    Message release{}; ///< If it is tied.
};

inline constexpr Table<Weapon, WeaponWords> weapon_words{{
    {Weapon::jaw_trap, {msg("Jaw trap")}},
    {Weapon::pit,
     {msg("Pit"), msg("Cover the pit"), msg("Uncover the pit"), msg("The pit needs {materials}")}},
    {Weapon::deadfall, {msg("Deadfall")}},
    {Weapon::gate,
     {msg("Portcullis"), msg("Tie the portcullis"), msg("Untie the portcullis"),
      msg("The portcullis needs {materials}"), msg("Release the portcullis!")}},
    {Weapon::great_jar,
     {msg("Great jar"), msg("Tie the jar"), msg("Untie the jar"), msg("The jar needs {materials}"),
      msg("Release the jar!")}},
    {Weapon::horns,
     {msg("Horns"), msg("Arm the horns"), msg("Disarm the horns"),
      msg("The horns need {materials}")}},
    {Weapon::axe,
     {msg("Axe"), msg("Tie the axe"), msg("Untie the axe"), msg("The axe needs {materials}"),
      msg("Release the axe!")}},
    {Weapon::fire, {.title = msg("Fire"), .release = msg("Light the wick!")}},
    {Weapon::molten,
     {msg("Molten bronze"), msg("Stoke the bronze"), msg("Damp the bronze"),
      msg("The bronze needs {materials}")}},
    {Weapon::talos,
     {msg("Talos"), msg("Loosen Talos's nail"), {}, msg("Talos's nail needs {materials}")}},
}};

/// Of the piece of armour against a harm.
struct ArmourWords {
    Message put_on;
    Message torn_off;
    Message stops; ///< Of a thing that the hero is about to arm.
};

inline constexpr Table<Harm, ArmourWords> armour_words{{
    {Harm::bite,
     {msg("He puts on greaves against bites"), msg("No wound, but his greaves are off"),
      msg("His greaves stop a bite")}},
    {Harm::crush,
     {msg("He puts on a helm against crushing"), msg("No wound, but his helm is off"),
      msg("His helm stops a crush")}},
    {Harm::blade,
     {msg("He puts on a breastplate against blades"), msg("No wound, but his breastplate is off"),
      msg("His breastplate stops a blade")}},
    {Harm::burn,
     {msg("He puts on a wet hide against burns"), msg("No wound, but his wet hide is off"),
      msg("His wet hide stops a burn")}},
}};

inline constexpr Table<Verb, Message> verb_words{{
    {Verb::none, {}},
    {Verb::drop, msg("Drop the portcullis")},
    {Verb::raise, msg("Raise the portcullis")},
    {Verb::push, msg("Push the jar")},
    {Verb::light, msg("Light the reeds")},
    {Verb::tip, msg("Tip the brazier")},
    {Verb::saw, msg("Saw it up")},
}};

constexpr Message free_deed_words(Verb verb, Terrain terrain) {
    const TerrainTraits& thing = terrain_traits[terrain];
    if (verb == Verb::light && thing.fuel == Fuel::oil) return msg("Light the oil");
    if (verb == Verb::light && terrain == Terrain::water) return msg("Light the water");
    if (verb == Verb::light && !thing.walkable) return msg("Light the hedge");
    return verb_words[verb];
}

/// Said as a device is chosen.
inline constexpr Table<DeviceKind, Message> device_purposes{{
    {DeviceKind::jaw_trap, msg("A jaw trap bites as he runs across it")},
    {DeviceKind::bell, msg("A bell's wire trips him, and marks him")},
    {DeviceKind::rattle, msg("A thrown rattle draws him to its noise")},
    {DeviceKind::deadfall, msg("A deadfall crushes him if he charges it")},
    {DeviceKind::flask, msg("A flask spills oil: he slides, or burns")},
    {DeviceKind::knot, msg("A knot calls him, as the thread does")},
    {DeviceKind::cow, msg("He charges a wooden cow in your place")},
    {DeviceKind::net, msg("A net holds him for a moment")},
    {DeviceKind::ember, msg("An ember starts a fire where it lands")},
}};

inline constexpr Table<DeviceKind, Message> crafting_words{{
    {DeviceKind::jaw_trap, msg("Craft jaw trap")},
    {DeviceKind::bell, msg("Craft bell")},
    {DeviceKind::rattle, msg("Craft rattle")},
    {DeviceKind::deadfall, msg("Craft deadfall")},
    {DeviceKind::flask, msg("Craft oil flask")},
    {DeviceKind::knot, msg("Tie knot")},
    {DeviceKind::cow, msg("Craft wooden cow")},
    {DeviceKind::net, msg("Craft net")},
    {DeviceKind::ember, msg("Kindle ember")},
}};

} // namespace asterion::render
