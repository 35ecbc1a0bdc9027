#pragma once

#include "asterion/core/table.hpp"
#include "asterion/text/message.hpp"
#include "asterion/world/kinds.hpp"

namespace asterion::render {

/// How a device is drawn, and every sentence about it. The sprites `icon-NAME` and `ink-NAME` go
/// by its name.
struct DeviceLook {
    std::string_view sprite; ///< As it lies in the labyrinth.
    Message title;
    Message summary; ///< For Help, which stresses what lies between asterisks.
    Message use;
    Message craft_and_use;
    Message needs;
    Message no_room;
    Message take_back{}; ///< Unless it is thrown.
    Message wrecked{};   ///< If it wounds.
};

inline constexpr Table<DeviceKind, DeviceLook> device_looks{{
    {DeviceKind::jaw_trap,
     {.sprite = "trap-set",
      .title = msg("Jaw trap"),
      .summary = msg(
          "*Jaw trap.* One wound. It spans a narrow passage, and is slack while you stand on it."),
      .use = msg("Set jaw trap"),
      .craft_and_use = msg("Craft and set jaw trap"),
      .needs = msg("Jaw trap needs {materials}"),
      .no_room = msg("No room for a jaw trap there"),
      .take_back = msg("Take back jaw trap"),
      .wrecked = msg("He wrecked your jaw trap")}},
    {DeviceKind::bell,
     {.sprite = "bell-swing",
      .title = msg("Bell"),
      .summary = msg("*Tripwire bell.* String it across a passage. When he crosses, you can see "
                     "where he goes."),
      .use = msg("Set bell"),
      .craft_and_use = msg("Craft and set bell"),
      .needs = msg("Bell needs {materials}"),
      .no_room = msg("No room for a bell there"),
      .take_back = msg("Take back bell")}},
    {DeviceKind::rattle,
     {.sprite = "rattle-spin",
      .title = msg("Rattle"),
      .summary =
          msg("*Rattle.* Thrown the way you face. He goes to the noise, unless he sees you."),
      .use = msg("Throw rattle"),
      .craft_and_use = msg("Craft and throw rattle"),
      .needs = msg("Rattle needs {materials}"),
      .no_room = msg("No room for a rattle there")}},
    {DeviceKind::deadfall,
     {.sprite = "deadfall",
      .title = msg("Deadfall"),
      .summary =
          msg("*Deadfall.* Rig it on a column, and make him charge that column: two wounds."),
      .use = msg("Set deadfall"),
      .craft_and_use = msg("Craft and set deadfall"),
      .needs = msg("Deadfall needs {materials}"),
      .no_room = msg("No room for a deadfall there"),
      .take_back = msg("Take back deadfall"),
      .wrecked = msg("He wrecked your deadfall")}},
    {DeviceKind::flask,
     {.sprite = "flask-spin",
      .title = msg("Oil flask"),
      .summary = msg("*Oil flask.* Thrown, it makes a pool with a wick. He slides on it, and "
                     "burns if you light it."),
      .use = msg("Throw oil flask"),
      .craft_and_use = msg("Craft and throw oil flask"),
      .needs = msg("Oil flask needs {materials}"),
      .no_room = msg("No room for an oil flask there"),
      .wrecked = msg("He wrecked your oil flask")}},
    {DeviceKind::knot,
     {.sprite = "knot",
      .title = msg("Knot"),
      .summary = msg("*Knot.* It calls him and the shades, as the thread does, for a while."),
      .use = msg("Set knot"),
      .craft_and_use = msg("Tie and set knot"),
      .needs = msg("Knot needs {materials}"),
      .no_room = msg("No room for a knot there"),
      .take_back = msg("Take back knot")}},
    {DeviceKind::cow,
     {.sprite = "cow",
      .title = msg("Wooden cow"),
      .summary = msg("*Wooden cow.* He takes it for you, and charges it."),
      .use = msg("Set wooden cow"),
      .craft_and_use = msg("Craft and set wooden cow"),
      .needs = msg("Wooden cow needs {materials}"),
      .no_room = msg("No room for a wooden cow there"),
      .take_back = msg("Take back wooden cow")}},
    {DeviceKind::net,
     {.sprite = "net",
      .title = msg("Net"),
      .summary = msg("*Net.* It holds him for a moment, without a wound."),
      .use = msg("Set net"),
      .craft_and_use = msg("Craft and set net"),
      .needs = msg("Net needs {materials}"),
      .no_room = msg("No room for a net there"),
      .take_back = msg("Take back net")}},
    {DeviceKind::ember,
     {.sprite = "ember-thrown",
      .title = msg("Ember"),
      .summary = msg("*Ember.* Thrown, it starts a fire where it lands."),
      .use = msg("Throw ember"),
      .craft_and_use = msg("Kindle and throw ember"),
      .needs = msg("Ember needs {materials}"),
      .no_room = msg("No room for an ember there")}},
}};

} // namespace asterion::render
