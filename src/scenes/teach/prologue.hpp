#pragma once

#include "asterion/game/run.hpp"
#include "scenes/advice.hpp"
#include "scenes/wording.hpp"

#include <array>
#include <optional>
#include <string_view>

/// A small labyrinth that teaches moving, gathering, shades, sneaking and the lure, and then his
/// armour, the taunt and the charge. What it says follows from the world alone, so nothing that the
/// player does can put it out of step.
namespace asterion::scenes {

/// What the records remember a finished prologue by.
inline constexpr std::string_view prologue_name = "prologue";
/// The hints that it makes needless.
inline constexpr auto taught_by_prologue =
    names("move", "gather", "shade", "set", "behind", "armour", "horns", "struck");

Run prologue_run();
/// The prologue from the start of the lesson in which this hero died.
Run prologue_run_after(const World& death);

/// In the order of a first game in which nothing goes wrong, and then the rest.
enum class Lesson : std::uint8_t {
    walk,
    gather,
    craft,
    go_on,
    shade,
    sneak,
    go_to_passage,
    set,
    get_behind,
    call,
    hold_ground,
    wounded,
    armour,
    arm,
    await,
    taunt,
    stand,
    dodge,
    beaten,
    leave,

    choose_trap,
    move_trap,
    run,
    find_scrap,
    line_up,
    missed,
    go_back,
};
constexpr auto names_of(Lesson /*tag*/) {
    return names("walk", "gather", "craft", "go_on", "shade", "sneak", "go_to_passage", "set",
                 "get_behind", "call", "hold_ground", "wounded", "armour", "arm", "await", "taunt",
                 "stand", "dodge", "beaten", "leave", "choose_trap", "move_trap", "run",
                 "find_scrap", "line_up", "missed", "go_back");
}

Advice words_of(Lesson lesson);

struct Instruction {
    Lesson lesson = Lesson::walk;
    std::optional<Tile> marker{}; ///< Where to go.
};
Instruction prologue_instruction(const World& world);

/// Call before each step, with its command. It has him wait for each lesson, and keeps the makings
/// of it within reach.
void direct_prologue(World& world, Command& command);

} // namespace asterion::scenes
