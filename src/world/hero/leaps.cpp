#include "world/step_parts.hpp"

/// What relics let the hero's feet do.
namespace asterion {
namespace {

void take_off(World& world, Relic relic, Events& events) {
    Hero& hero = world.hero;
    hero.airborne = world.rules->journey.leap_for;
    hero.leapt_from = hero.position;
    events.add(EventKind::leapt, hero.position);
    show(world, relic, events);
}

} // namespace

bool glide(World& world, Events& events) {
    Hero& hero = world.hero;
    if (!has_wings(hero) || hero.gait != Gait::sprint || hero.airborne > 0) return false;
    const Tile way = step_of(hero.facing);
    const Tile pit = tile_of(hero.position) + way;
    if (!terrain_traits[world.level.at(pit)].hollow || !world.level.walkable(pit + way) ||
        !within(hero.position, centre_of(pit), tiles(1))) {
        return false;
    }
    // He is put down at once, so that he is never where the fields cannot find him.
    take_off(world, Relic::wax_wings, events);
    hero.position = centre_of(pit + way);
    return true;
}

bool vaults(World& world, const Minotaur& him, Events& events) {
    const Hero& hero = world.hero;
    if (him.state != MinotaurState::charge || !holds(world, Relic::leapers_belt)) return false;
    if (hero.airborne > 0) return true;
    // Any sprint will do but one straight away from him, so that a near thing is forgiven.
    const bool flees = facing_of(him.heading) == hero.facing;
    if (hero.gait != Gait::sprint || flees) return false;
    take_off(world, Relic::leapers_belt, events);
    return true;
}

void dance(World& world, const Minotaur& him, Events& events) {
    Hero& hero = world.hero;
    const int full = world.rules->hero.full_stamina;
    const bool passed = dot(hero.position - him.position, him.heading) < 0;
    if (!holds(world, Relic::crane_dance) || !state_traits[him.state].hurtling || !passed ||
        hero.stamina * 10 > full * 9 ||
        !within(him.position, hero.position, world.rules->journey.near_miss)) {
        return;
    }
    hero.stamina = full;
    hero.winded = false;
    show(world, Relic::crane_dance, events);
}

} // namespace asterion
