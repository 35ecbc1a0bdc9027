#include "things.hpp"

#include <algorithm>
#include <cstdlib>

namespace asterion {
namespace {

constexpr std::uint8_t catching = 1;
constexpr std::uint8_t blazing = 2;
/// Farther than fire can come in the time that a charge takes.
constexpr Length fire_threatens = tiles(10);

bool is_water(const World& world, Tile tile) {
    return world.level.at(tile) == Terrain::water;
}

void chart_flame(World& world, const Flame& flame) {
    const bool blazes = flame.age >= world.rules->things.hurt_warning;
    world.derived.burning[flame.tile] = blazes ? blazing : catching;
    if (blazes) world.derived.to_target.close(flame.tile);
}

void spread(World& world, Flame flame) {
    const ThingRules& rules = world.rules->things;
    for (const Tile way : four_ways) {
        const bool oil = fuel_at(world, flame.tile + way) == Fuel::oil;
        const Ticks catches = oil ? rules.oil_catches : rules.plant_catches;
        // Water is not used up, so it gets one chance, or it would burn for ever.
        if (is_water(world, flame.tile + way) ? flame.age == catches : flame.age >= catches) {
            ignite(world, flame.tile + way, flame.fed);
        }
    }
}

void burn_out(World& world, Tile tile) {
    world.derived.burning[tile] = 0;
    if (world.level.walkable(tile)) world.derived.to_target.open(tile);
    if (!is_water(world, tile)) change_terrain(world, tile, Terrain::ash);
}

void scorch(World& world, const Flame& flame, Events& events) {
    const Position at = centre_of(flame.tile);
    Minotaur* him = quarry_of(world);
    if (him != nullptr && flame.fed && is_in_box(him->position, at, {}, tiles(0.8)) &&
        falls_for(world, *him, {Weapon::fire, at})) {
        strike(world, *him, Weapon::fire, events);
    }
    Hero& hero = world.hero;
    if (tile_of(hero.position) != flame.tile || flame.age < world.rules->things.hurt_warning)
        return;
    if (holds(world, Relic::wax_wings)) hero.wings_melted = true;
    if (hero.singed) return;
    if (holds(world, Relic::salve)) {
        hero.singed = true;
        show(world, Relic::salve, events);
    } else {
        hero.singed = hurt_hero(world, Outcome::burnt, events);
    }
}

} // namespace

Fuel fuel_at(const World& world, Tile tile) {
    return fuel_of(world.level.at(tile), world.hero.satchel);
}

void ignite(World& world, Tile tile, bool fed, bool coals) {
    const bool burns =
        fuel_at(world, tile) != Fuel::none ||
        (coals && terrain_traits[world.level.at(tile)].bare && !world.level.is_goal(tile));
    if (!burns || is_burning(world, tile)) return;
    for (Rig& wick : world.rigs) {
        if (wick.weapon != Weapon::fire || !is_in_reach(*world.rules, wick, centre_of(tile)))
            continue;
        fed |= !wick.watched;
        if (wick.tile == tile) wick.loosed = 1;
    }
    world.flames.push_back({tile, 0, fed});
    chart_flame(world, world.flames.back());
}

void lay_wick(World& world, Tile tile, Tile middle, bool watched) {
    world.rigs.push_back({.weapon = Weapon::fire,
                          .tile = tile,
                          .position = centre_of(middle),
                          .span = {tiles(1), tiles(1)},
                          .watched = watched});
    for (Flame& flame : world.flames) {
        if (flame.tile != tile) continue;
        flame.fed |= !watched;
        world.rigs.back().loosed = 1;
    }
}

void spill_oil(World& world, Tile middle, bool paid, bool watched) {
    each_tile_about(middle, [&](Tile tile) {
        // Oil does not pass between two rocks that meet at a corner.
        const bool joined =
            world.level.walkable({tile.x, middle.y}) || world.level.walkable({middle.x, tile.y});
        if (joined && terrain_traits[world.level.at(tile)].bare && !world.level.is_goal(tile)) {
            change_terrain(world, tile, Terrain::oil);
        }
    });
    if (!paid) return;
    // The wick lies in the middle, or as near it as there is oil.
    std::optional<Tile> wick;
    each_tile_about(middle, [&](Tile tile) {
        if (fuel_at(world, tile) != Fuel::none && find_rig(world, tile) == nullptr &&
            (!wick || tile == middle))
            wick = tile;
    });
    if (wick) lay_wick(world, *wick, middle, watched);
}

void run_fire(World& world, Events& events) {
    if (world.flames.empty()) {
        world.hero.singed = false;
        return;
    }
    // Those that catch now have their first tick in the next.
    for (std::size_t i = 0, count = world.flames.size(); i < count; ++i) {
        if (++world.flames[i].age == world.rules->things.hurt_warning)
            chart_flame(world, world.flames[i]);
        spread(world, world.flames[i]);
        scorch(world, world.flames[i], events);
    }
    for (Shade& shade : world.shades) {
        if (shade.state != ShadeState::dissolved && is_burning(world, tile_of(shade.position))) {
            dissolve(world, shade, events);
        }
    }
    std::erase_if(world.flames, [&](const Flame& flame) {
        const bool spent = flame.age >= world.rules->things.burns_for;
        if (spent) burn_out(world, flame.tile);
        return spent;
    });
}

void chart_fire(World& world) {
    world.derived.burning = Mask(world.level.terrain.width(), world.level.terrain.height());
    for (const Flame& flame : world.flames) {
        chart_flame(world, flame);
    }
}

bool is_ablaze(const World& world, Tile tile) {
    return world.derived.burning.at(tile) == blazing;
}

bool is_dangerous(const World& world, Position at) {
    const auto is_near = [&](const Flame& flame) {
        return within(centre_of(flame.tile), at, fire_threatens);
    };
    const auto strikes = [&](const Rig& rig) {
        const Mechanism mechanism = weapon_traits[rig.weapon].mechanism;
        if (mechanism == Mechanism::walks)
            return within(at, rig.position + rig.span, tiles(1.2)) &&
                   terrain_traits[world.level.at(tile_of(at))].trodden_by_talos;
        if (rig.loosed == 0 || mechanism == Mechanism::drops) return false;
        const bool ahead = mechanism == Mechanism::rolls && dot(at - rig.position, rig.span) > 0 &&
                           std::abs(cross(at - rig.position, rig.span)) <
                               std::int64_t{hero_hit_reach} * tile_length;
        return ahead || is_in_reach(*world.rules, rig, at);
    };
    return is_burning(world, tile_of(at)) ||
           std::ranges::count(world.rockfalls, tile_of(at), &Rockfall::tile) > 0 ||
           std::ranges::any_of(world.rigs, strikes) ||
           (fuel_at(world, tile_of(at)) != Fuel::none &&
            std::ranges::any_of(world.flames, is_near));
}

} // namespace asterion
