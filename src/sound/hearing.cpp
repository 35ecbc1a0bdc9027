#include "asterion/sound/hearing.hpp"

#include "asterion/world/queries.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace asterion::sound {
namespace {

float in_tiles(Length length) {
    return static_cast<float>(length) / tile_length;
}

/// A column or an amphora stands where nobody can walk, so its sound starts from beside it.
Tile floor_beside(const World& world, Tile tile) {
    Tile best = tile;
    int fewest = any_distance;
    for (const Tile way : four_ways) {
        const int steps = steps_from_hero(world, tile + way).value_or(any_distance);
        if (steps < fewest) {
            best = tile + way;
            fewest = steps;
        }
    }
    return best;
}

int steps_out_of_sight(const World& world, Tile from) {
    int steps = 0;
    for (std::optional tile = from; tile && !in_view(world, *tile); ++steps) {
        tile = world.derived.to_hero->next(*tile);
    }
    return steps;
}

} // namespace

Arrival arrival_from(const World& world, Position source) {
    const Vec straight = source - world.hero.position;
    const float range = in_tiles(length_of(straight));
    Arrival arrival{.steps = range};
    Vec direction = straight;

    Tile tile = tile_of(source);
    if (!in_view(world, tile)) {
        if (!world.level.walkable(tile)) tile = floor_beside(world, tile);
        const std::optional<int> steps = steps_from_hero(world, tile);
        arrival.steps = static_cast<float>(steps.value_or(Derived::hero_steps));
        arrival.hidden_steps = steps ? steps_out_of_sight(world, tile) : Derived::hero_steps;
        direction = bearing_of(world, centre_of(tile));
    }
    // What is underfoot must not jump from ear to ear.
    const float certainty = std::min(range / 1.5F, 1.0F);
    direction = with_length(direction, tile_length);
    arrival.east = in_tiles(direction.x) * certainty;
    arrival.south = in_tiles(direction.y) * certainty;
    return arrival;
}

platform::Placing placing_of(const Arrival& arrival, int reach) {
    // Stone corridors lose far less than open air: half at 9 steps, a third at 18.
    const float carried = 1 / (1 + arrival.steps / 9);
    const float within = std::clamp((static_cast<float>(reach) - arrival.steps) / 4, 0.0F, 1.0F);
    const auto hidden = static_cast<float>(arrival.hidden_steps);
    return {.gain = carried * within, .pan = arrival.east, .muffle = 0.9F * hidden / (hidden + 2)};
}

platform::Placing placing_in(const World& world, Arrival arrival, int reach) {
    // Past the edge of the distance field all places seem equally far, so none may be in reach.
    if (reach != any_distance && arrival.steps >= Derived::hero_steps) return {.gain = 0};
    arrival.steps *= 100.0F / static_cast<float>(std::max(omen_of(world).sound_per_cent, 1));
    return placing_of(arrival, reach);
}

Bearing compass_of(const Arrival& arrival) {
    if (std::hypot(arrival.east, arrival.south) < 0.5F) return Bearing::here;
    const float eighths = std::atan2(arrival.south, arrival.east) * 4 / std::numbers::pi_v<float>;
    return static_cast<Bearing>(1 + (std::lround(eighths) + 8) % 8);
}

Tension tension_of(const World& world) {
    Tension tension;
    if (world.outcome != Outcome::playing) return tension;
    if (world.minotaur) {
        // Far off and unheard, he must not give away through the music what he is doing.
        const bool known = world.minotaur->warning > 0 || world.hero.exposed > 0;
        using enum MinotaurState;
        switch (known ? world.minotaur->state : roam) {
        case investigate:
        case search: tension.search = 1; break;
        case hunt:
        case wind_up:
        case charge:
        case stumble:
        case slide:
        case stunned:
        case wreck:
        case rear: tension.hunt = 1; break;
        default: break;
        }
    }
    if (world.shades_woken || (world.terms.flight && world.hero.exposed > 0)) {
        tension.flight = tension.hunt > 0 ? 0.6F : 1;
    }
    return tension;
}

float dread_of(const World& world) {
    if (world.outcome != Outcome::playing || !world.minotaur || !is_at_large(world)) return 0;
    if (world.minotaur->warning == 0) return 0;
    const float steps = arrival_from(world, world.minotaur->position).steps;
    return std::clamp(1 - (steps - 2) / world.rules->fairness.unwarn_steps, 0.05F, 1.0F);
}

} // namespace asterion::sound
