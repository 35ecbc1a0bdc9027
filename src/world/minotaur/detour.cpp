#include "world/things/things.hpp"

#include <algorithm>

/// A Cunning Minotaur, losing sight of a hero who runs, goes round the other way to meet him.
namespace asterion {
namespace {

/// A shorter difference is only the other side of a column.
constexpr int least_longer = 8;

/// The first tile of his straight way to the hero that is no wider than a corridor.
std::optional<Tile> bottleneck(const World& world, const Minotaur& him) {
    const DistanceField& field = *world.derived.to_hero;
    for (auto tile = field.next(tile_of(him.position)); tile; tile = field.next(*tile)) {
        if (field.at(*tile) > 2 && narrowest_crossing(world, *tile).width <= 3) return tile;
    }
    return std::nullopt;
}

std::optional<Tile> halfway_round(World& world, const Minotaur& him, Tile neck) {
    const Crossing crossing = narrowest_crossing(world, neck);
    const Tile across = crossing.span.x != 0 ? Tile{1, 0} : Tile{0, 1};
    const Tile first = tile_of(crossing.middle - crossing.span);
    CachedField& scratch = world.derived.scratch;
    for (int i = 0; i < crossing.width; ++i) {
        scratch.close(first + across * i);
    }
    const int direct = world.derived.to_hero->at(tile_of(him.position));
    const DistanceField& round =
        scratch.toward(tile_of(world.hero.position), direct + world.rules->journey.detour_steps);
    std::optional<Tile> tile = tile_of(him.position);
    const int length = round.at(*tile);

    // From there on, the hero is nearer by going forward than by turning back.
    while (tile && round.at(*tile) > length / 2) {
        tile = round.next(*tile);
    }
    for (int i = 0; i < crossing.width; ++i) {
        if (is_passable(world.level.at(first + across * i))) scratch.open(first + across * i);
    }
    return length >= direct + least_longer ? tile : std::nullopt;
}

} // namespace

bool take_detour(World& world, Minotaur& him, Events& events) {
    const Hero& hero = world.hero;
    // The floor shows his way while the thread calls, and it must not lie.
    if (him.sees_hero || hero.exposed > 0) him.detour.reset();
    const bool loses_him =
        !him.sees_hero && him.saw_hero > 0 && hero.gait >= Gait::walk && hero.exposed == 0;
    if (temper_traits[him.temper].flanks && loses_him && him.detour_cooldown == 0) {
        const std::optional<Tile> neck = bottleneck(world, him);
        him.detour = neck ? halfway_round(world, him, *neck) : std::nullopt;
        him.detour_cooldown = him.detour ? world.rules->journey.between_detours : seconds(0.5);
        if (him.detour) events.add(EventKind::flanked, him.position);
    }
    if (!him.detour) return false;
    head_for(him, *him.detour);
    const Length speed =
        world.rules->of(him.temper).hunt_speed * world.rules->journey.detour_per_cent / 100;
    if (walk(world, him, speed, events)) return true;
    him.detour.reset();
    him.last_sensed = tile_of(hero.position);
    return false;
}

} // namespace asterion
