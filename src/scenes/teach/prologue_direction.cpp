// The prologue's stage directions: where it begins, and how he waits for the player.

#include "asterion/store/labyrinth.hpp"
#include "asterion/world/queries.hpp"
#include "prologue.hpp"
#include "prologue_set.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

namespace set = prologue_set;

/// A timer set to this before each step never runs out.
constexpr Ticks kept_running = 2;
/// With no ambush to run into, he gives up a chase this far from his den.
constexpr Length tether = tiles(7);

SharedRules prologue_rules() {
    Rules rules = *rules_of(newest_rules);
    rules.minotaur.wounds_per_depth = 2;
    // A first lane must last long enough to be read about. The lesson owns up to it.
    rules.minotaur.wind_up_for *= 2;
    rules.minotaur.locked_for *= 2;
    // Nobody should wait for him to reach his next place.
    rules.minotaur.roam_speed = tiles_per_second(6);
    rules.minotaur.on_guard_for = seconds(2);
    rules.things.wakes_for = 0;
    return SharedRules(std::move(rules));
}

/// He walks there heeding nothing, since no state this young can be changed. A hero who is in the
/// way is only knocked aside.
void send(const World& world, Minotaur& him, Tile place, MinotaurState state) {
    if (him.target != place) him.waypoint = him.position;
    him.target = place;
    him.state = state;
    him.state_ticks = 0;
    him.revenge = 0;
    him.pause = 0;
    if (within(world.hero.position, him.position, tiles(1))) him.reeling = kept_running;
}

bool has_reached(const Minotaur& him, Tile place) {
    return within(him.position, centre_of(place), tiles(0.2));
}

void keep_in_den(const World& world, Minotaur& him, MinotaurState gait) {
    if (!has_reached(him, set::den)) return send(world, him, set::den, gait);
    him.state = MinotaurState::roam;
    him.pause = kept_running;
    him.heading = {0, -tile_length};
}

void supply(World& world, Materials cost, Tile place) {
    const Materials held = world.hero.satchel.materials;
    const auto drop = [&](bool lacking, Material material, Tile tile) {
        const bool lies_near = std::ranges::any_of(world.pickups, [&](const Pickup& pickup) {
            return pickup.material == material &&
                   within(centre_of(pickup.tile), centre_of(tile), tiles(4));
        });
        if (lacking && !lies_near) world.pickups.push_back({material, tile});
    };
    drop(held.rope < cost.rope, Material::rope, place - Tile{2, 0});
    drop(held.scrap < cost.scrap, Material::scrap, place);
}

/// It keeps to its hall, and is gone for good once it has struck or been left behind.
void direct_shades(World& world) {
    const bool passed = tile_of(world.hero.position).x >= set::earshot.x;
    const Length west = centre_of(Tile{set::shade_hall.x + 3, 0}).x;
    const Length east = centre_of(Tile{set::shade_hall.x + set::shade_hall.w - 1, 0}).x;
    for (Shade& shade : world.shades) {
        if (passed && !within(shade.position, world.hero.position, tiles(14)))
            shade.state = ShadeState::dissolved;
        if (world.shades_woken) shade.state = ShadeState::dissolved;
        if (shade.state == ShadeState::dissolved) {
            shade.timer = kept_running;
        } else {
            shade.position.x = std::clamp(shade.position.x, west, east);
        }
    }
}

void direct_trapping(World& world, Minotaur& him, Command& command) {
    // The horns are for later, and so is the charge.
    if (command.use && plan_use(world).rig) command.use = false;
    him.taunt_cooldown = him.charge_cooldown = kept_running;
    const bool laid = set::is_ambush_laid(world);
    // Trying out the thread too early should not be the end of a first game.
    if (!laid) command.thread = false;
    const bool strayed = !laid && !within(him.position, centre_of(set::den), tether) &&
                         him.state != MinotaurState::wreck;
    if (strayed || him.state == MinotaurState::roam || him.state == MinotaurState::search)
        keep_in_den(world, him, MinotaurState::roam);

    // Nobody is sent back past him for a trap that was left in the wrong place.
    std::erase_if(world.devices, [&](const Device& device) {
        return is_trodden(device.kind) && !set::trap_passage.contains(tile_of(device.position)) &&
               !within(device.position, world.hero.position, tiles(14));
    });
    const bool holds_one = world.hero.satchel.devices[index_of(DeviceKind::jaw_trap)] > 0;
    if (holds_one || set::set_trap(world) != nullptr) return;
    const bool past_him = tile_of(world.hero.position).x >= set::shade_hall.x + set::shade_hall.w;
    supply(world, world.rules->of(DeviceKind::jaw_trap).cost,
           past_him ? set::trap_spot : Tile{set::shade_hall.x - 5, set::start.y});
}

void direct_taunting(World& world, Minotaur& him, Command& command) {
    him.scars.clear();
    for (Rig& rig : world.rigs) {
        rig.watched = false;
    }
    const bool armed = set::are_horns_armed(world);
    if (!armed) supply(world, world.rules->cost_of(Weapon::horns), set::before_horns - Tile{2, 0});
    const StateTraits& state = state_traits[him.state];
    if (state.held || state.aiming || state.hurtling || him.blow_left > 0) return;
    if (!armed) {
        command.thread = false;
        keep_in_den(world, him, MinotaurState::withdraw);
        him.state_ticks = 0;
    } else if (!has_reached(him, set::his_mark)) {
        send(world, him, set::his_mark, MinotaurState::roam);
    } else {
        // Once bitten, he glares from the doorway until he is taunted.
        him.state = MinotaurState::hunt;
        him.pause = kept_running;
        him.last_sensed = tile_of(world.hero.position);
    }
    if (!has_reached(him, set::his_mark)) him.taunt_cooldown = kept_running;
}

void place_hero(Run& run, Tile tile) {
    World& world = run.world;
    world.hero.position = centre_of(tile);
    world.hero.facing = Facing::right;
    world.hero_trail = {tile};
    world.pickups.clear();
    world.shades.clear();
    rebuild(world);
    run.top = world;
}

} // namespace

Run prologue_run() {
    Run run = start_run(prologue_rules(), store::parse_labyrinth(set::picture, "prologue"),
                        Difficulty::story);
    // He flees from the last wound, and the run ends at the stair.
    run.depth = run.rules().depth_count();
    run.world.terms.last_depth = false;
    run.top = run.world;
    run.title = "Prologue";
    return run;
}

Run prologue_run_after(const World& death) {
    Run run = prologue_run();
    const int reached = tile_of(death.hero.position).x;
    if (death.minotaur && death.minotaur->wounds > 0) {
        Minotaur& him = run.world.minotaur.value();
        him.wounds = 1;
        him.armour = {Harm::bite};
        place_hero(run, set::his_mark);
    } else if (reached >= set::shade_hall.x + set::shade_hall.w) {
        run.world.hero.satchel.devices[index_of(DeviceKind::jaw_trap)] = 1;
        place_hero(run, {set::earshot.x, set::start.y});
    }
    return run;
}

void direct_prologue(World& world, Command& command) {
    direct_shades(world);
    if (!world.minotaur || !is_at_large(world)) return;
    world.director = {};
    Minotaur& him = *world.minotaur;
    if (him.wounds == 0) {
        direct_trapping(world, him, command);
    } else {
        direct_taunting(world, him, command);
    }
}

} // namespace asterion::scenes
