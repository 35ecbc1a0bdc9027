#include "world/step_parts.hpp"

#include <algorithm>

namespace asterion {
namespace {

constexpr Ticks between_cries = seconds(5);

void call_out(const World& world, const Captive& captive, Events& events) {
    const int reach = carry_of(world, world.rules->journey.cry_steps);
    const auto is_in_earshot = [&](Tile way) {
        return steps_from_hero(world, tile_of(captive.position) + way).value_or(reach + 1) <= reach;
    };
    if (world.tick % between_cries == 0 && std::ranges::any_of(four_ways, is_in_earshot))
        events.add(EventKind::captive_called, captive.position, captive.who);
}

void get_away(World& world, Captive& captive, Events& events) {
    captive.plight = Plight::saved;
    world.hero.satchel.rescued.push_back(captive.who);
    events.add(EventKind::rescued, captive.position, captive.who);
    const bool hurt = world.hero.hearts < full_hearts(world);
    if (hurt) {
        heal(world);
    } else {
        drop(world, world.rules->journey.gift, tile_of(world.hero.position));
    }
    events.add(EventKind::gift, world.hero.position, hurt ? 1 : 0);
}

/// Toward where the hero came in. Nothing stops them, so they need no collision.
void follow_the_thread(World& world, Captive& captive, Events& events) {
    const JourneyRules& rules = world.rules->journey;
    const Tile here = tile_of(captive.position);
    const DistanceField& field = world.derived.scratch.toward(world.hero_trail.front());
    // The cell itself is off the field, so the first step is toward the hero who opened it.
    const Tile next =
        field.next(here).value_or(field.at(here) > 0 ? here : tile_of(world.hero.position));
    const Vec way = centre_of(next) - captive.position;
    if (!within(way, {}, rules.captive_speed)) {
        captive.facing = facing_of(way);
        captive.position = captive.position + with_length(way, rules.captive_speed);
    }
    if (++captive.led >= rules.rescue_for) get_away(world, captive, events);
}

} // namespace

const Captive* freed_captive(const World& world) {
    const auto freed = std::ranges::find(world.captives, Plight::freed, &Captive::plight);
    return freed == world.captives.end() ? nullptr : &*freed;
}

void lock_up_captives(World& world) {
    world.level.terrain.each_tile([&](Tile tile) {
        if (world.level.at(tile) != Terrain::cell) return;
        const auto count = static_cast<int>(world.captives.size());
        if (count < athenian_count) {
            world.captives.push_back(
                {(world.terms.athenian + count) % athenian_count, centre_of(tile)});
        } else {
            world.level.terrain[tile] = Terrain::open_cell;
        }
    });
}

void open_cell(World& world, Tile cell, Events& events) {
    change_terrain(world, cell, Terrain::open_cell);
    world.hero.noise = world.rules->journey.cell_noise;
    for (Captive& captive : world.captives) {
        if (captive.plight != Plight::shut || tile_of(captive.position) != cell) continue;
        captive.plight = Plight::freed;
        events.add(EventKind::cell_opened, captive.position, captive.who);
    }
}

void lead_captives(World& world, Events& events) {
    for (Captive& captive : world.captives) {
        if (captive.plight == Plight::shut) call_out(world, captive, events);
        if (captive.plight == Plight::freed && world.hero.holds_thread && !world.hero_trail.empty())
            follow_the_thread(world, captive, events);
    }
}

void seal_depth(World& world, Events& events) {
    if (!world.rules->switches.journey) return;
    world.level.terrain.each_tile([&](Tile tile) {
        const Terrain terrain = world.level.at(tile);
        const std::optional<Terrain> sealed = terrain_traits[terrain].sealed;
        if (!sealed) return;
        change_terrain(world, tile, *sealed);
        if (in_view(world, tile)) events.add(EventKind::sealed, centre_of(tile), terrain);
    });
    for (Captive& captive : world.captives) {
        // Whoever has been led a good part of the way finds the rest alone.
        if (captive.plight == Plight::freed && captive.led * 4 >= world.rules->journey.rescue_for)
            get_away(world, captive, events);
        if (captive.plight == Plight::saved) continue;
        captive.plight = Plight::lost;
        events.add(EventKind::captive_lost, captive.position, captive.who);
    }
}

} // namespace asterion
