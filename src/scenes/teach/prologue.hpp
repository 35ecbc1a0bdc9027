#pragma once

#include "asterion/game/run.hpp"
#include "scenes/wording.hpp"

#include <optional>
#include <string_view>

/// A small labyrinth that teaches moving, gathering, crafting, the lure and the thread. What it
/// says follows from the world alone, so nothing that the player does can put it out of step.
namespace asterion::scenes {

/// What the records remember a finished prologue by.
inline constexpr std::string_view prologue_name = "prologue";

Run prologue_run(const Language& tr = {});

struct Instruction {
    Message objective; ///< For the HUD.
    Advice text;
    std::optional<Tile> marker; ///< Where to go.
};
Instruction prologue_instruction(const World& world);

/// Call before each step, with its command. It keeps him in his den until there is a trap to call
/// him to, and the makings of one within reach.
void direct_prologue(World& world, Command& command);

} // namespace asterion::scenes
