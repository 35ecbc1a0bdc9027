#include "prologue.hpp"

#include "asterion/store/labyrinth.hpp"
#include "asterion/world/queries.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

// The only way from his den to the hero is the narrow passage, so he must cross the trap.
constexpr std::string_view prologue_labyrinth = R"(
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
constexpr Rect first_passage{12, 5, 11, 2};
constexpr Rect trap_passage{33, 5, 13, 2};
constexpr Tile trap_spot{37, 5};
/// Where materials turn up again if they were spent on something else.
constexpr Tile spare_rope{26, 6};
constexpr Tile spare_scrap{28, 6};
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

bool is_fit_for_a_trap(Tile tile) {
    return first_passage.contains(tile) || trap_passage.contains(tile);
}

void restock(World& world) {
    if (objective_of(world) != Objective::gather) return;
    const Materials cost = world.rules->of(DeviceKind::jaw_trap).cost;
    const Materials held = world.hero.satchel.materials;
    const auto supply = [&world](bool lacking, Material material, Tile tile) {
        if (lacking && std::ranges::count(world.pickups, material, &Pickup::material) == 0) {
            world.pickups.push_back({material, tile});
        }
    };
    supply(held.rope < cost.rope, Material::rope, spare_rope);
    supply(held.scrap < cost.scrap, Material::scrap, spare_scrap);
}

Instruction teach_making(const World& world) {
    const Satchel& satchel = world.hero.satchel;
    if (objective_of(world) == Objective::gather) {
        if (world.hero_trail.size() < 4 &&
            within(world.hero.position, centre_of(prologue_start), tiles(3))) {
            return {msg("Explore"), msg("Walk with {move}."), nearest_pickup(world)};
        }
        return {msg("Gather rope and scrap"),
                msg("A jaw trap takes *1 rope* and *2 scrap*. Walk over them."),
                nearest_pickup(world)};
    }
    if (satchel.chosen != DeviceKind::jaw_trap) {
        return {msg("Choose the jaw trap"),
                msg("Press {next_device} until the *jaw trap* is chosen again.")};
    }
    if (satchel.devices[index_of(DeviceKind::jaw_trap)] == 0) {
        return {msg("Craft a jaw trap"), msg("Stand still, and craft the trap with {craft}.")};
    }
    if (!trap_passage.contains(tile_of(world.hero.position))) {
        return {msg("Go to the passage"),
                msg("Take it to the arrow, in the passage to the Minotaur's den."), trap_spot};
    }
    return {msg("Set the trap"),
            msg("He cannot go round it here. Stand still, and set it with {use}.")};
}

Instruction teach_luring(const World& world, const Device& trap) {
    const Tile at = tile_of(trap.position);
    if (!is_fit_for_a_trap(at)) {
        return {msg("Move the trap"),
                msg("He could miss it there. Stand by it, and take it back with {use}."), at};
    }
    if (tile_of(world.hero.position).x > at.x - safe_distance) {
        return {msg("Get behind the trap"),
                msg("Step back to the arrow, so that the trap lies between you and him."),
                Tile{at.x - safe_distance - 1, at.y}};
    }
    if (world.minotaur && world.minotaur->state == MinotaurState::hunt) {
        return {msg("Lure him"), msg("He is coming! Stay behind the trap, and keep calling him.")};
    }
    return {msg("Lure him"),
            {msg("The thread calls him. Hold {thread}, and he will run at you."),
             msg("The thread calls him. Press {thread}, and he will run at you.")}};
}

} // namespace

Run prologue_run(const Language& tr) {
    Run run = start_run(store::parse_labyrinth(prologue_labyrinth, "prologue"), Difficulty::story);
    // One wound is lesson enough. He flees from it, and the run ends at the stair.
    run.depth = run.rules().depth_count();
    run.world.terms.last_depth = false;
    run.world.minotaur.value().wounds = run.rules().minotaur.wounds_per_depth - 1;
    run.top = run.world;
    run.title = tr("Prologue");
    return run;
}

Instruction prologue_instruction(const World& world) {
    const bool held = world.minotaur && world.minotaur->state == MinotaurState::caught;
    if (!is_at_large(world) && !held) {
        return {
            msg("Follow the thread"),
            {msg("The thread also shows the way out. Hold {thread}, and sprint with {sprint}."),
             msg("The thread also shows the way out. Press {thread}, and sprint with {sprint}.")}};
    }
    if (held) {
        return {msg("Let him go"),
                msg("*You wounded him!* He will flee, and break open the stair.")};
    }
    const Device* trap = set_trap(world);
    if (trap != nullptr) return teach_luring(world, *trap);
    if (world.minotaur && world.minotaur->state == MinotaurState::hunt) {
        return {msg("Run"),
                msg("He kills at a touch, and you have set no trap. Run with {sprint}!")};
    }
    if (tile_of(world.hero.position).x >= trap_passage.x + trap_passage.w) {
        return {msg("Turn back"),
                msg("His den is just ahead, and you have set no trap. Turn back!"), trap_spot};
    }
    return teach_making(world);
}

void direct_prologue(World& world, Command& command) {
    if (!world.minotaur || !is_at_large(world)) return;
    Minotaur& him = *world.minotaur;
    // Trying out the thread too early should not be the end of a first game.
    if (set_trap(world) == nullptr && him.state != MinotaurState::hunt) command.thread = false;
    if (him.state == MinotaurState::roam) him.pause = seconds(1);
    world.director.quiet = 0;
    restock(world);
}

} // namespace asterion::scenes
