#include "minotaur.hpp"

#include <algorithm>

namespace asterion {
namespace {

constexpr Ticks between_nudges = seconds(4);

/// A place near the hero, and never his own tile.
std::optional<Tile> choose_approach(World& world) {
    const DirectorRules& rules = world.rules->director;
    const DistanceField& field = *world.derived.to_hero;
    int first = 0;
    int count = 0;
    for (int i = 0; i < field.reached_count(); ++i) {
        const int steps = field.at(field.reached(i)) - 1;
        if (steps > rules.farthest_steps) break;
        if (steps < rules.nearest_steps) {
            first = i + 1;
        } else {
            ++count;
        }
    }
    if (count == 0) return std::nullopt;
    return field.reached(first + world.random.below(count));
}

/// In Flight he knows where the hero must go, and waits on the shortest way there.
void head_him_off(World& world, Minotaur& him) {
    const DistanceField& field = *world.derived.to_goal;
    Tile tile = tile_of(world.hero.position);
    for (int i = 0; i < world.rules->director.away_steps; ++i) {
        tile = field.next(tile).value_or(tile);
    }
    head_for(him, tile);
}

bool can_be_called_away(const World& world, const Minotaur& him) {
    return state_traits[him.state].on_foot && can_change_his_mind(world, him) && !him.sees_hero &&
           world.hero.exposed == 0 && him.revenge == 0;
}

} // namespace

bool is_heading_hero_off(const World& world, const Minotaur& him) {
    return world.terms.flight && world.rules->switches.journey &&
           him.state == MinotaurState::roam && him.warning == 0 && him.distracted == 0;
}

void direct_minotaur(World& world, Minotaur& him) {
    const DirectorRules& rules = world.rules->director;
    Director& director = world.director;
    if (!is_at_large(world)) return;
    if (him.warning > 0) {
        director.quiet = 0;
        count_up(director.pressure);
    } else {
        director.pressure = 0;
        count_up(director.quiet);
    }

    if (is_heading_hero_off(world, him)) {
        if (world.tick % between_nudges == 0) head_him_off(world, him);
        return;
    }
    const Ticks overdue = director.quiet - rules.patience;
    if (overdue >= 0 && overdue % between_nudges == 0 && him.state == MinotaurState::roam) {
        head_for(him, choose_approach(world).value_or(him.target));
    } else if (director.pressure >= rules.mercy && can_be_called_away(world, him)) {
        director.pressure = 0;
        enter(him, MinotaurState::roam);
        head_for(him, choose_refuge(world, him));
        // Otherwise the hero's next step would bring him straight back.
        him.distracted = rules.deaf_for;
    }
}

Tile choose_room(World& world, const Minotaur& him) {
    constexpr int tries = 16;
    const Tile here = tile_of(him.position);
    const DistanceField& field =
        world.derived.scratch.toward(here, world.rules->director.roam_steps);
    const auto is_in_a_room = [&](Tile tile) {
        return std::any_of(world.level.rooms.begin(), world.level.rooms.end(),
                           [&](const Room& room) {
                               return room.area.contains(tile) && !room.area.contains(here);
                           });
    };
    Tile tile = here;
    for (int i = 0; i < tries && field.reached_count() > 0; ++i) {
        tile = field.reached(world.random.below(field.reached_count()));
        if (world.level.rooms.empty() || is_in_a_room(tile)) break;
    }
    return tile;
}

Tile choose_refuge(World& world, const Minotaur& him) {
    const Tile here = tile_of(him.position);
    const DistanceField& field =
        world.derived.scratch.toward(here, world.rules->director.away_steps);
    const auto from_hero = [&](Tile tile) {
        return steps_from_hero(world, tile).value_or(Derived::hero_steps);
    };
    // A way that leads straight from the hero gains a step on him with each step taken. One that
    // passes him gains less, and scores less.
    Tile best = here;
    int best_score = 0;
    for (int i = 0; i < field.reached_count(); ++i) {
        const Tile tile = field.reached(i);
        const int gained = from_hero(tile) - from_hero(here);
        const int walked = field.at(tile) - 1;
        const bool passes_hero = walked >= from_hero(here) + from_hero(tile);
        const int score = 3 * gained - 2 * walked;
        if (!passes_hero && score > best_score) {
            best = tile;
            best_score = score;
        }
    }
    return best;
}

} // namespace asterion
