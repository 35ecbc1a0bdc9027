#include "prologue.hpp"

#include "asterion/store/labyrinth.hpp"
#include "asterion/world/queries.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

// The only way from his den to the hero is the narrow passage, so he must cross the trap.
constexpr std::string_view prologue_labyrinth = R"(Prologue
################################################################
################################################################
#######################.........################################
##*.....*##############.O..*..O.################################
##.......##############.........################################
##...@.......R....%.........%...................################
##..............................................################
##.......##############.........##############..################
##U.....U##############.O.....O.##############..################
#######################U........##############..################
##############################################..################
##############################################..#####*.......*##
##############################################..#####..O...O..##
##############################################...........M....##
##############################################..............>.##
#####################################################..O...O..##
#####################################################.........##
################################################################
)";

constexpr Tile prologue_start{5, 5};
constexpr Rect trap_passage{33, 5, 13, 2};
constexpr Tile trap_spot{37, 5};
constexpr int safe_distance = 3;

const Device* set_trap(const World& world) {
    const auto trap = std::ranges::find(world.devices, DeviceKind::jaw_trap, &Device::kind);
    return trap == world.devices.end() ? nullptr : &*trap;
}

std::optional<Tile> nearest_pickup(const World& world) {
    const auto nearest = std::ranges::min_element(world.pickups, {}, [&](const Pickup& pickup) {
        return distance(centre_of(pickup.tile), world.hero.position);
    });
    return nearest == world.pickups.end() ? std::nullopt : std::optional(nearest->tile);
}

Instruction teach_making(const World& world) {
    const Satchel& satchel = world.hero.satchel;
    if (objective_of(world) == Objective::gather) {
        if (world.hero_trail.size() < 4 &&
            within(world.hero.position, centre_of(prologue_start), tiles(3))) {
            return {"Explore", "You are shut in the labyrinth, unarmed. Walk with {move}."};
        }
        return {"Gather rope and scrap", "A jaw trap takes *1 rope* and *2 scrap*. Walk over them.",
                nearest_pickup(world)};
    }
    if (satchel.chosen != DeviceKind::jaw_trap) {
        return {"Choose the jaw trap", "Choose the *jaw trap* again with {next_device}."};
    }
    if (satchel.devices[index_of(DeviceKind::jaw_trap)] == 0) {
        return {"Craft a jaw trap", "Stand still, and craft the trap with {craft}."};
    }
    if (!trap_passage.contains(tile_of(world.hero.position))) {
        return {"Set the trap", "Take it to the *narrow passage*, where he cannot go round it.",
                trap_spot};
    }
    return {"Set the trap", "Stand still, and set it with {use}."};
}

Instruction teach_luring(const World& world, const Device& trap) {
    const Tile at = tile_of(trap.position);
    if (!trap_passage.contains(at) && at.x > trap_passage.x + trap_passage.w + 1) {
        return {"Move the trap", "Too near his den. Take it back with {use}.", at};
    }
    if (tile_of(world.hero.position).x > at.x - safe_distance) {
        return {"Get behind the trap", "Step back, so that the trap lies between you and him.",
                Tile{at.x - safe_distance - 1, at.y}};
    }
    if (world.minotaur && world.minotaur->state == MinotaurState::hunt) {
        return {"Lure him", "He is coming. Keep holding {thread}, and hold your nerve."};
    }
    return {"Lure him", "He springs traps only when he runs at you. Hold {thread} to call him."};
}

} // namespace

Run prologue_run() {
    Run run = start_run(store::parse_labyrinth(prologue_labyrinth, "prologue"), Difficulty::story);
    // One wound is lesson enough. He flees from it, and the run ends at the stair.
    run.depth = tuning::depth_count;
    run.world.terms.last_depth = false;
    run.world.minotaur.value().wounds = tuning::minotaur::wounds_per_depth - 1;
    run.top = run.world;
    return run;
}

Instruction prologue_instruction(const World& world) {
    if (world.goal_open) {
        return {"Follow the thread",
                "Hold {thread} and the thread shows the way. Sprint with {sprint}."};
    }
    if (!is_at_large(world))
        return {"Follow him", "*Wounded!* Only traps can hurt him. Let him run."};
    const Device* trap = set_trap(world);
    if (trap != nullptr) return teach_luring(world, *trap);
    if (world.minotaur && world.minotaur->state == MinotaurState::hunt) {
        return {"Run", "He kills at a touch, and you have set no trap. Run with {sprint}!"};
    }
    return teach_making(world);
}

void direct_prologue(World& world) {
    if (!world.minotaur || !is_at_large(world)) return;
    Minotaur& him = *world.minotaur;
    // Trying out the thread too early should not be the end of a first game.
    if (set_trap(world) == nullptr && him.warning == 0) world.hero.exposed = 0;
    if (him.state == MinotaurState::roam) him.pause = seconds(1);
    world.director.quiet = 0;
}

} // namespace asterion::scenes
