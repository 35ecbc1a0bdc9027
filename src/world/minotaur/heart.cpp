#include "minotaur.hpp"

/// The end of the last depth: he withdraws to the heart, kneels, and fights only there.
namespace asterion {
namespace {

void begin_retiring(Minotaur& him, Rect heart) {
    enter(him, MinotaurState::retire);
    him.revenge = 0;
    him.chase = 0;
    him.sees_hero = false;
    head_for(him, heart.middle());
}

} // namespace

bool is_due_in_heart(const World& world, const Minotaur& him) {
    return world.level.heart && !him.at_bay && him.wounds + 1 == wounds_to_beat(world);
}

void keep_to_heart(World& world, Minotaur& him, Events& events) {
    const bool free = state_traits[him.state].on_foot || him.state == MinotaurState::withdraw;
    if (!world.level.heart || !free) return;
    if (is_due_in_heart(world, him)) {
        events.add(EventKind::retired, him.position);
    } else if (!him.at_bay || (him.state == MinotaurState::hunt && is_in_heart(world))) {
        return;
    }
    begin_retiring(him, *world.level.heart);
}

void retire(World& world, Minotaur& him, Events& events) {
    const Rules& rules = *world.rules;
    if (walk(world, him, him.at_bay ? rules.minotaur.withdraw_speed : rules.minotaur.flee_speed,
             events))
        return;
    enter(him, MinotaurState::kneel);
    him.patience = him.at_bay ? rules.journey.kneels_again_for : rules.journey.kneels_for;
    him.at_bay = true;
    him.heading = {0, tile_length};
    him.scars.clear();
    events.add(EventKind::knelt, him.position);
}

void kneel(World& world, Minotaur& him, Events& events) {
    if (!is_in_heart(world)) return;
    count_down(him.patience);
    const bool crossed = within(world.hero.position, him.position, world.rules->journey.ring_reach);
    if (him.patience > 0 && !crossed && !world.hero.holds_thread) return;
    enter(him, MinotaurState::rise);
    him.patience = 0;
    events.add(EventKind::rose, him.position);
}

bool would_leave_heart(const World& world, const Minotaur& him, Position next) {
    const std::optional<Rect>& heart = world.level.heart;
    return him.at_bay && heart && heart->contains(tile_of(him.position)) &&
           !heart->contains(tile_of(next));
}

} // namespace asterion
