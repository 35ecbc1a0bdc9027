#include "world/things/things.hpp"

#include <algorithm>
#include <cstdlib>

namespace asterion {
namespace {

/// Players pull a moment before the sign shows.
constexpr Ticks taunt_waits = seconds(0.4);

Gait gait_for(const Hero& hero, const Command& command, Terrain ground) {
    if (command.x == 0 && command.y == 0) return Gait::still;
    if (command.sprint && !hero.winded && !terrain_traits[ground].slick) return Gait::sprint;
    return command.sneak ? Gait::sneak : Gait::walk;
}

int noise_of(const NoiseRules& rules, Gait gait, Terrain ground) {
    if (gait == Gait::still) return 0;
    if (gait == Gait::sneak) return is_loud(ground) ? rules.walking : rules.sneaking;
    return std::max(gait == Gait::sprint ? rules.sprinting : rules.walking,
                    is_loud(ground) ? rules.loud_ground : 0);
}

void breathe(const HeroRules& rules, Hero& hero, Events& events) {
    if (hero.gait == Gait::sprint) {
        hero.stamina = std::max(hero.stamina - rules.stamina_drain, 0);
        hero.resting = rules.rest;
        hero.winded = hero.stamina == 0;
        if (hero.winded) events.add(EventKind::winded, hero.position);
    } else if (hero.resting > 0) {
        --hero.resting;
    } else {
        hero.stamina = std::min(hero.stamina + rules.stamina_refill, rules.full_stamina);
        if (hero.stamina * 3 >= rules.full_stamina) hero.winded = false;
    }
}

/// For a hero pushing straight at a wall, the sidestep that takes him round its nearby corner.
std::optional<Tile> way_round(const Level& level, Position at, Tile ahead) {
    const Tile here = tile_of(at);
    const Vec offset = at - centre_of(here);
    const Length across = ahead.x == 0 ? offset.x : offset.y;
    const Tile outward = Tile{std::abs(ahead.y), std::abs(ahead.x)} * (across < 0 ? -1 : 1);
    if (level.walkable(here + ahead)) return outward * -1;
    const bool opening = level.walkable(here + outward) && level.walkable(here + outward + ahead);
    if (opening && std::abs(across) >= tiles(0.2)) return outward;
    return std::nullopt;
}

Position pace(const World& world, Position from, Vec push, Length speed) {
    const Level& level = world.level;
    const Length radius = world.rules->hero.radius;
    const Vec motion = with_length(push, speed);
    const Position to = slide(level, from, motion, radius);
    const bool snagged = dot(to - from, motion) * 3 < dot(motion, motion) * 2;
    if (!snagged || (push.x != 0 && push.y != 0)) return to;
    const Tile ahead = step_of(facing_of(push));
    const std::optional<Tile> side = way_round(level, from, ahead);
    return side ? slide(level, from, with_length(direction_of(ahead + *side), speed), radius) : to;
}

void hold_thread(World& world, bool held, Events& events) {
    Hero& hero = world.hero;
    if (held != hero.holds_thread) {
        events.add(held ? EventKind::thread_drawn : EventKind::thread_dropped, hero.position);
    }
    count_down(hero.taunting);
    if (held && !hero.holds_thread && world.rules->switches.things) hero.taunting = taunt_waits;
    hero.holds_thread = held;
    count_down(hero.exposed);
    if (held) hero.exposed = world.rules->hero.thread_echo + 1;
    if (held && world.minotaur && holds(world, Relic::ariadnes_crown))
        world.minotaur->marked = std::max(world.minotaur->marked, hero.exposed);
}

void be_shoved(World& world) {
    Hero& hero = world.hero;
    if (hero.shoved == 0) return;
    const Position to = slide(world.level, hero.position, hero.shove, world.rules->hero.radius);
    if (!is_dangerous(world, to)) hero.position = to;
    if (--hero.shoved == 0) hero.shove = {};
}

void leak_oil(World& world, Tile left, Events& events) {
    if (!holds(world, Relic::leaking_lamp) || is_spent(world, Relic::leaking_lamp) ||
        !terrain_traits[world.level.at(left)].bare || world.level.is_goal(left)) {
        return;
    }
    change_terrain(world, left, Terrain::oil);
    ++world.hero.oil_leaked;
    show(world, Relic::leaking_lamp, events);
    if (!is_spent(world, Relic::leaking_lamp) || find_rig(world, left) != nullptr) return;
    lay_wick(world, left, left, sees_it_armed(world));
    events.add(EventKind::armed, centre_of(left), Weapon::fire);
}

} // namespace

void update_hiding(World& world, bool uses, Events& events) {
    Hero& hero = world.hero;
    const bool covered = offers_cover(world.level, hero.satchel, tile_of(hero.position));
    const bool hunted = world.minotaur && state_traits[world.minotaur->state].chasing;
    hero.spotted = covered && (is_watching(world) || (hero.spotted && hunted)) && !hero.hidden;
    const bool hides = covered && !hero.spotted && hero.gait == Gait::still && hero.exposed == 0 &&
                       hero.task == Task::none && !uses;
    if (hides && !hero.hidden) events.add(EventKind::hid, hero.position);
    hero.hidden = hides;
}

void move_hero(World& world, const Command& command, Events& events) {
    Hero& hero = world.hero;
    count_down(hero.invincible);
    count_down(hero.airborne);
    be_shoved(world);
    hold_thread(world, command.thread, events);
    hero.gait = gait_for(hero, command, world.level.at(tile_of(hero.position)));
    breathe(world.rules->hero, hero, events);

    const Vec push = direction_of({command.x, command.y});
    if (command.face || hero.gait != Gait::still)
        hero.facing = command.face.value_or(facing_of(push));
    if (hero.gait == Gait::still) {
        hero.noise = 0;
        return;
    }

    if (glide(world, events)) return;
    const Position from = hero.position;
    hero.position = pace(world, from, push, world.rules->hero.speed_of(hero.gait));
    const Terrain ground = world.level.at(tile_of(hero.position));
    hero.noise = noise_of(world.rules->noise, hero.gait, ground);
    const bool winged = hero.gait == Gait::sprint && has_wings(hero);
    if (winged) hero.noise = world.rules->noise.sneaking;
    if (tile_of(from) != tile_of(hero.position)) {
        if (hero.gait == Gait::sneak) leak_oil(world, tile_of(from), events);
        if (winged && is_loud(ground)) show(world, Relic::wax_wings, events);
    }

    const Length step_length = world.rules->hero.step_length;
    const Length stride = hero.stride + distance(from, hero.position);
    if (stride / step_length != hero.stride / step_length) {
        events.add(EventKind::footstep, hero.position, ground);
    }
    hero.stride = stride % (2 * step_length);
}

bool is_lit(const World& world) {
    const int reach = world.rules->minotaur.brazier_reach;
    const Tile here = tile_of(world.hero.position);
    for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
            const Tile tile = here + Tile{dx, dy};
            const bool shines =
                terrain_traits[world.level.at(tile)].lamp || is_burning(world, tile);
            if (shines && in_view(world, tile)) return true;
        }
    }
    return false;
}

} // namespace asterion
