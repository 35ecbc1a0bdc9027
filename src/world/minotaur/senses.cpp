#include "world/things/things.hpp"

namespace asterion {
namespace {

/// Whether reeds stand between the two. Those that either is in do not count.
bool is_screened(const World& world, const Minotaur& him) {
    const Position hero = world.hero.position;
    const int pieces = distance(him.position, hero) / tiles(0.25);
    for (int i = 1; i < pieces; ++i) {
        const Tile tile = tile_of(him.position + scaled(hero - him.position, i, pieces));
        if (terrain_traits[world.level.at(tile)].trampled && tile != tile_of(hero) &&
            tile != tile_of(him.position))
            return true;
    }
    return false;
}

bool sees_hero(const World& world, const Minotaur& him) {
    const MinotaurRules& rules = world.rules->minotaur;
    const Position hero = world.hero.position;
    // Sight is symmetric, so the hero's view answers for his too.
    if (!is_before_him(*world.rules, him, hero, rules.brazier_sight) ||
        !in_view(world, tile_of(him.position))) {
        return false;
    }
    if (world.rules->switches.things && (world.hero.hidden || is_screened(world, him)))
        return false;
    const Length sight = rules.sight * omen_of(world).sight_per_cent / 100;
    return within(him.position, hero, sight) || is_lit(world);
}

/// Coming at a hero who can see him, he is after him even from just beyond his own sight.
bool faces_hero(const World& world, const Minotaur& him) {
    return world.rules->switches.things && state_traits[him.state].chasing && !world.hero.hidden &&
           is_before_him(*world.rules, him, world.hero.position,
                         world.rules->minotaur.brazier_sight) &&
           in_view(world, tile_of(him.position)) && !is_screened(world, him);
}

void begin_hunt(const World& world, Minotaur& him, Events& events) {
    // Only a fresh hunt costs him a pause, or ducking in and out of sight would hold him still.
    const bool fresh = him.state != MinotaurState::search;
    enter(him, MinotaurState::hunt);
    const bool far = world.rules->switches.things && him.warning == 0;
    if (fresh && !far) him.pause = world.rules->minotaur.roar_for;
    him.distracted = 0;
    events.add(EventKind::roared, him.position);
}

void investigate_noise(Minotaur& him, Tile source, Events& events) {
    if (him.state != MinotaurState::investigate) {
        enter(him, MinotaurState::investigate);
        events.add(EventKind::snorted, him.position);
    }
    him.last_sensed = source;
    head_for(him, source);
}

} // namespace

bool is_before_him(const Minotaur& him, Position at, Length range) {
    return is_before_him(*rules_of(1), him, at, range);
}

bool is_before_him(const Rules& rules, const Minotaur& him, Position at, Length range) {
    if (!within(him.position, at, range)) return false;
    if (within(him.position, at, rules.minotaur.all_round_sight)) return true;
    // Within 60 degrees of his heading, whose cosine is a half.
    const Vec to = at - him.position;
    const std::int64_t along = dot(to, him.heading) / tile_length;
    return along > 0 && 4 * along * along >= dot(to, to);
}

void sense(World& world, Minotaur& him, Events& events) {
    if (state_traits[him.state].blind) return;
    const Hero& hero = world.hero;
    him.sees_hero = sees_hero(world, him);
    if (him.sees_hero || faces_hero(world, him)) him.saw_hero = world.rules->things.after_for;
    const std::optional<int> steps = steps_from_hero(world, tile_of(him.position));
    if (!steps || him.state == MinotaurState::withdraw) return;

    const Device* knot = him.sees_hero || hero.exposed > 0 ? nullptr : find_knot(world);
    // Having come to it he casts about, or it would start a fresh hunt four times a second.
    if (knot != nullptr && him.state == MinotaurState::search &&
        him.last_sensed == tile_of(knot->position))
        return;
    const bool knows = him.sees_hero || hero.exposed > 0 || knot != nullptr ||
                       ((him.revenge > 0 || him.at_bay) && !hero.hidden);
    const bool hears =
        hero.noise > 0 && *steps <= carry_of(world, hero.noise) && him.distracted == 0;
    if (!knows && !hears) return;

    him.last_sensed = tile_of(knot != nullptr ? knot->position : hero.position);
    if (him.state == MinotaurState::investigate) head_for(him, him.last_sensed);
    if (!state_traits[him.state].calm || !can_change_his_mind(world, him)) return;
    if (knows) {
        begin_hunt(world, him, events);
    } else {
        investigate_noise(him, him.last_sensed, events);
    }
}

void hear_rattle(World& world, Minotaur& him, Tile source, Events& events) {
    if (him.sees_hero || world.hero.exposed > 0 || him.revenge > 0) return;
    if (!state_traits[him.state].on_foot) return;
    if (!can_change_his_mind(world, him)) return;
    const DistanceField& sound =
        world.derived.scratch.toward(source, carry_of(world, world.rules->noise.rattle) + 1);
    if (sound.at(tile_of(him.position)) == 0) return;
    him.distracted = world.rules->device.rattles_for;
    him.chase = 0;
    if (him.state != MinotaurState::search || him.last_sensed != source) {
        investigate_noise(him, source, events);
    }
}

Vec bearing_of(const World& world, Position source) {
    // The sound comes from the first place on its way that the hero can see.
    const DistanceField& field = *world.derived.to_hero;
    Position heard_from = source;
    Tile tile = tile_of(source);
    while (!in_view(world, tile)) {
        const std::optional<Tile> nearer = field.next(tile);
        if (!nearer) break;
        tile = *nearer;
        heard_from = centre_of(tile);
    }
    return with_length(heard_from - world.hero.position, tile_length);
}

} // namespace asterion
