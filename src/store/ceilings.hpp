#pragma once

#include "asterion/world/fields.hpp"

namespace asterion::store {

/// Calls `visit(name, value, most)` for each value whose ceiling is a matter of tuning. A save that
/// passes one is impossible under its own rules, and is cut down to size under later ones.
void each_ceiling(Is<World> auto& world, auto&& visit) {
    auto& hero = world.hero;
    visit("hearts", hero.hearts, tuning::hero::hearts);
    visit("invincible", hero.invincible, tuning::hero::invincibility + 1);
    visit("stamina", hero.stamina, tuning::hero::full_stamina);
    visit("stride", hero.stride, 2 * tuning::hero::step_length);
    visit("task_ticks", hero.task_ticks, seconds(10));
    visit("noise", hero.noise, Derived::hero_steps);
    visit("rope", hero.satchel.materials.rope, tuning::hero::most_materials);
    visit("scrap", hero.satchel.materials.scrap, tuning::hero::most_materials);
    for (auto& count : hero.satchel.devices) {
        visit("a count of devices", count, tuning::hero::most_devices);
    }
    if (world.minotaur) {
        visit("his stride", world.minotaur->stride, 2 * tuning::minotaur::step_length);
    }
}

} // namespace asterion::store
