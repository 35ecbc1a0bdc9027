#include "world/things/things.hpp"

#include <algorithm>

namespace asterion {
namespace {

void kill_hero(World& world, Outcome outcome, Events& events) {
    world.hero.hearts = 0;
    world.outcome = outcome;
    world.offer.reset();
    events.add(EventKind::hero_died, world.hero.position, outcome);
}

void lose_heart(World& world, Outcome outcome, Events& events) {
    Hero& hero = world.hero;
    --hero.hearts;
    events.add(EventKind::hero_hit, hero.position, hero.hearts);
    if (hero.hearts <= 0) {
        kill_hero(world, outcome, events);
    } else {
        hero.invincible = world.rules->hero.invincibility;
    }
}

void knock_aside(World& world, const Minotaur& him, Events& events) {
    Hero& hero = world.hero;
    if (hero.shoved > 0 || !within(him.position, hero.position, world.rules->minotaur.touch))
        return;
    const Vec left{him.heading.y, -him.heading.x};
    hero.shove = with_length(dot(hero.position - him.position, left) >= 0 ? left : -left,
                             tiles_per_second(6));
    hero.shoved = seconds(0.2);
    hero.task = Task::none;
    events.add(EventKind::knocked, hero.position);
}

/// Helpless, he is still in the way. A corridor leaves just room to squeeze by.
void keep_out_of(World& world, const Minotaur& him) {
    Hero& hero = world.hero;
    const Length bulk = world.rules->minotaur.touch + tiles(0.05);
    const Vec out = hero.position - him.position;
    if (!within(out, {}, bulk)) return;
    const Length push = std::min(bulk - length_of(out), world.rules->hero.sprint_speed);
    hero.position =
        slide(world.level, hero.position, with_length(out, push), world.rules->hero.radius);
    follow_hero(world);
}

bool is_on_goal(const World& world) {
    const Position hero = world.hero.position;
    // A foot on the edge of the stair is enough.
    const auto touches = [&](Tile goal) {
        return is_in_box(hero, centre_of(goal), {}, tiles(0.75));
    };
    if (!world.rules->switches.journey) return tile_of(hero) == world.level.goal;
    return touches(world.level.goal) || touches(world.level.second_goal.value_or(world.level.goal));
}

void touch_minotaur(World& world, Minotaur& him, Events& events) {
    dance(world, him, events);
    if (world.rules->switches.things &&
        (state_traits[him.state].held || him.state == MinotaurState::kneel))
        keep_out_of(world, him);
    if (him.reeling > 0) {
        knock_aside(world, him, events);
        return;
    }
    if (!is_deadly(him.state) ||
        !within(him.position, world.hero.position, world.rules->minotaur.touch)) {
        return;
    }
    if (vaults(world, him, events)) return;
    if (him.warning < world.rules->fairness.least_warning) {
        enter(him, MinotaurState::rear);
        events.add(EventKind::roared, him.position);
    } else if (holds(world, Relic::glaucus_herb) && !world.hero.satchel.herb_eaten) {
        world.hero.satchel.herb_eaten = true;
        world.hero.hearts = 1;
        world.hero.invincible = world.rules->hero.invincibility;
        knock_aside(world, him, events);
        show(world, Relic::glaucus_herb, events);
    } else {
        kill_hero(world, Outcome::gored, events);
    }
}

void touch_shades(World& world, Events& events) {
    Hero& hero = world.hero;
    const auto touches = [&](const Shade& shade) {
        return shade.state != ShadeState::dissolved && !shade.clings &&
               within(shade.position, hero.position, world.rules->shade.touch);
    };
    if (std::ranges::none_of(world.shades, touches)) return;
    dissolve_within(world, hero.position, world.rules->shade.dissolve_reach, events);
    if (holds(world, Relic::obol) && !std::exchange(hero.obol_paid, true)) {
        show(world, Relic::obol, events);
    } else {
        lose_heart(world, Outcome::haunted, events);
    }
}

} // namespace

bool is_at_large(const World& world) {
    return world.minotaur && world.minotaur->wounds < wounds_to_beat(world);
}

bool is_deadly(MinotaurState state) {
    return state_traits[state].deadly;
}

void update_warning(World& world) {
    if (!world.minotaur) return;
    const FairnessRules& rules = world.rules->fairness;
    Minotaur& him = *world.minotaur;
    const Tile tile = tile_of(him.position);
    const int reach =
        std::min(carry_of(world, him.warning > 0 ? rules.unwarn_steps : rules.warn_steps),
                 std::max(Derived::hero_steps, rules.unwarn_steps));
    if (is_at_large(world) && steps_from_hero(world, tile).value_or(reach + 1) <= reach) {
        count_up(him.warning);
    } else {
        him.warning = 0;
    }
    if (him.marked > 0 || in_view(world, tile)) him.last_known = tile;
    if (him.state == MinotaurState::gone) him.last_known.reset();
}

bool hurt_hero(World& world, Outcome outcome, Events& events) {
    if (world.hero.invincible > 0 || world.outcome != Outcome::playing) return false;
    events.add(EventKind::hero_hurt, world.hero.position, outcome);
    lose_heart(world, outcome, events);
    return true;
}

bool heal(World& world) {
    if (world.hero.hearts > full_hearts(world)) return false;
    ++world.hero.hearts;
    return true;
}

void resolve_contact(World& world, Events& events) {
    if (world.outcome != Outcome::playing) return;
    if (world.goal_open && is_on_goal(world)) {
        world.outcome = Outcome::won;
        events.add(EventKind::escaped, world.hero.position);
        return;
    }
    if (world.hero.invincible > 0) return;
    if (world.minotaur && is_at_large(world)) touch_minotaur(world, *world.minotaur, events);
    if (world.outcome == Outcome::playing) touch_shades(world, events);
}

void open_goal(World& world, Events& events) {
    if (world.goal_open) return;
    world.goal_open = true;
    events.add(EventKind::goal_opened, centre_of(world.level.goal));
    wake_shades(world, events);
}

} // namespace asterion
