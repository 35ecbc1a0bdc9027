// What the prologue says.

#include "prologue.hpp"

#include "asterion/world/queries.hpp"
#include "prologue_set.hpp"
#include "scenes/advice.hpp"

#include <algorithm>
#include <utility>

namespace asterion::scenes {
namespace {

namespace set = prologue_set;

constexpr Table<Lesson, Advice> lesson_words{{
    {Lesson::walk, msg("Walk with {move}.")},
    {Lesson::gather, msg("A jaw trap takes *1 rope* and *2 scrap*. Walk over them.")},
    {Lesson::craft, msg("Stand still, and craft the trap with {craft}.")},
    {Lesson::go_on, msg("Carry the trap on, the way of the arrow.")},
    {Lesson::shade, msg("A *shade* takes a heart, but is slow to turn. Go round it.")},
    {Lesson::sneak, msg("He has his back to you, but he would hear a walk. *Sneak* with {sneak}.")},
    {Lesson::go_to_passage, msg("Now take the trap to the arrow.")},
    {Lesson::set, msg("He cannot go round it here. Stand still, and set it with {use}.")},
    {Lesson::get_behind, msg("Go to the arrow, so that the trap lies between you and him.")},
    {Lesson::call,
     {msg("The *thread* calls him. Hold {thread}, and he will run at you."),
      msg("The *thread* calls him. Press {thread}, and he will run at you.")}},
    {Lesson::hold_ground,
     msg("He comes by the gold *hoofprints*! Stay behind the trap, in his sight.")},
    {Lesson::wounded, msg("*A wound!* The trap holds him only for a moment.")},
    {Lesson::armour, msg("He has put on *armour* against bites. Find a *different harm*.")},
    {Lesson::arm, msg("His armour stops no *blade*. Face the horns, and arm them with {use}.")},
    {Lesson::await, msg("He must *charge* into them. Stay in front of them: here he comes.")},
    {Lesson::taunt, msg("*Taunt* him: press {thread} afresh. Step aside when his lane is *red*.")},
    {Lesson::stand, msg("Gold: he aims, slowly for this lesson. *Stand still*…")},
    {Lesson::dodge, msg("*Red! Step aside!*")},
    {Lesson::beaten, msg("*He is beaten,* and flees. In a real hunt he aims *twice as fast*.")},
    {Lesson::leave,
     {msg("Hold {thread}: the thread leads to what you need, now the stair. {sprint} sprints."),
      msg("Press {thread}: the thread leads to what you need, now the stair. {sprint} sprints.")}},

    {Lesson::choose_trap, msg("Press {next_device} until the *jaw trap* is chosen again.")},
    {Lesson::move_trap, msg("That is no place for it. Stand by it, and take it back with {use}.")},
    {Lesson::run, msg("He has noticed you, and kills at a touch. Run to the arrow with {sprint}!")},
    {Lesson::find_scrap, msg("His armour stops no *blade*. The horns take *1 scrap*.")},
    {Lesson::line_up, msg("Stand at the arrow, with the horns right behind you.")},
    {Lesson::missed, msg("He missed the horns. Keep out of his way, and try again.")},
    {Lesson::go_back,
     msg("He has given up: the *bull's head* is only his sound. Go back to the arrow.")},
}};

/// The nearest piece of what the hero lacks.
std::optional<Tile> nearest_toward(const World& world, Materials cost) {
    const Materials held = world.hero.satchel.materials;
    const auto nearest = std::ranges::min_element(world.pickups, {}, [&](const Pickup& pickup) {
        const bool enough =
            pickup.material == Material::rope ? held.rope >= cost.rope : held.scrap >= cost.scrap;
        return std::pair(enough, distance(centre_of(pickup.tile), world.hero.position));
    });
    return nearest == world.pickups.end() ? std::nullopt : std::optional(nearest->tile);
}

bool is_haunted(const World& world) {
    return tile_of(world.hero.position).x < set::earshot.x &&
           std::ranges::any_of(world.shades, [&](const Shade& shade) {
               return shade.state != ShadeState::dissolved &&
                      within(shade.position, world.hero.position, tiles(9));
           });
}

Instruction teach_making(const World& world) {
    const Satchel& satchel = world.hero.satchel;
    const Tile here = tile_of(world.hero.position);
    const bool holds_one = satchel.devices[index_of(DeviceKind::jaw_trap)] > 0;
    const Materials cost = world.rules->of(DeviceKind::jaw_trap).cost;
    if (!holds_one && !satchel.materials.cover(cost)) {
        const bool stirred = !within(world.hero.position, centre_of(set::start), tiles(2));
        return {stirred ? Lesson::gather : Lesson::walk, nearest_toward(world, cost)};
    }
    if (satchel.chosen != DeviceKind::jaw_trap) return {Lesson::choose_trap};
    if (set::trap_passage.contains(here)) return {Lesson::set};
    if (here.x > set::trap_spot.x) return {Lesson::go_back, set::trap_spot};
    if (here.x >= set::earshot.x) return {Lesson::go_to_passage, set::trap_spot};
    if (!holds_one && here.x < set::shade_hall.x + set::shade_hall.w) return {Lesson::craft};
    return {Lesson::go_on, set::trap_spot};
}

/// Beyond his tether: onward, unless that would be past him.
Tile refuge_from(Tile him, Tile here) {
    const bool slips_by = him.y < set::start.y && here.x >= set::den.x - 2;
    if (here.x < him.x && !slips_by) return {set::earshot.x - 2, set::start.y};
    return {std::max(here.x, set::trap_spot.x), set::trap_spot.y};
}

/// Until the first wound.
Instruction teach_trapping(const World& world, const Minotaur& him) {
    const Tile here = tile_of(world.hero.position);
    const bool roused = him.state != MinotaurState::roam;
    if (set::is_ambush_laid(world)) return {roused ? Lesson::hold_ground : Lesson::call};
    const Device* trap = set::set_trap(world);
    if (trap != nullptr && set::trap_passage.contains(tile_of(trap->position))) {
        return {Lesson::get_behind, tile_of(trap->position) + Tile{set::least_behind + 2, 0}};
    }
    if (roused) return {Lesson::run, refuge_from(tile_of(him.position), here)};
    if (trap != nullptr) {
        // With something to throw in hand, Use would throw it.
        if (world.hero.satchel.chosen != DeviceKind::jaw_trap) return {Lesson::choose_trap};
        return {Lesson::move_trap, tile_of(trap->position)};
    }
    if (set::earshot.contains(here)) return {Lesson::sneak, set::trap_spot};
    if (here.x >= set::shade_hall.x && is_haunted(world)) return {Lesson::shade, set::trap_spot};
    return teach_making(world);
}

/// From the first wound to the second.
Instruction teach_taunting(const World& world, const Minotaur& him) {
    if (const std::optional<Lane> lane = charge_lane(world))
        return {lane->locked ? Lesson::dodge : Lesson::stand};
    if (him.armour.empty()) return {Lesson::wounded};
    if (!set::are_horns_armed(world)) {
        if (tile_of(world.hero.position).x <= set::his_mark.x)
            return {Lesson::armour, set::before_horns};
        const Materials cost = world.rules->cost_of(Weapon::horns);
        if (!world.hero.satchel.materials.cover(cost))
            return {Lesson::find_scrap, nearest_toward(world, cost)};
        return {Lesson::arm, set::before_horns};
    }
    if (tile_of(him.position).x > set::his_mark.x) return {Lesson::missed};
    if (!set::is_lined_up(world)) return {Lesson::line_up, set::before_horns};
    return {would_answer_taunt(world) ? Lesson::taunt : Lesson::await};
}

} // namespace

Advice words_of(Lesson lesson) {
    return lesson_words[lesson];
}

Instruction prologue_instruction(const World& world) {
    if (!world.minotaur || world.goal_open) return {Lesson::leave};
    if (!is_at_large(world)) return {Lesson::beaten};
    const Minotaur& him = *world.minotaur;
    return him.wounds == 0 ? teach_trapping(world, him) : teach_taunting(world, him);
}

} // namespace asterion::scenes
