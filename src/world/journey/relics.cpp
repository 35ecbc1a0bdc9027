#include "world/step_parts.hpp"

#include <algorithm>

namespace asterion {
namespace {

void chart_things(World& world) {
    world.level.terrain.each_tile([&](Tile tile) {
        const Terrain terrain = world.level.at(tile);
        const TerrainTraits& traits = terrain_traits[terrain];
        if (weapon_of(terrain) || traits.sealed || traits.bench || world.level.is_goal(tile))
            world.visited[tile] = 1;
    });
    for (Pickup& pickup : world.pickups) {
        pickup.seen = true;
    }
}

/// What relics do at once: as they are taken, and again as each depth begins.
void feel_relics(World& world) {
    if (holds(world, Relic::compass)) chart_things(world);
    if (holds(world, Relic::lethe_water) && world.minotaur) world.minotaur->scars.clear();
}

} // namespace

std::optional<DeviceKind> relic_device(const Satchel& satchel) {
    for (const Relic relic : satchel.relics) {
        if (relic_traits[relic].device) return relic_traits[relic].device;
    }
    return std::nullopt;
}

bool can_take(const Satchel& satchel, Relic relic) {
    return !holds(satchel, relic) && !(relic_traits[relic].device && relic_device(satchel));
}

bool offers_cover(const Level& level, const Satchel& satchel, Tile tile) {
    const auto is_wall = [&](Tile way) { return !is_clear(level.at(tile + way)); };
    return terrain_traits[level.at(tile)].trampled ||
           (holds(satchel, Relic::grey_mantle) && std::ranges::any_of(four_ways, is_wall));
}

Belt::Belt(const Rules& rules, const Satchel& satchel) : size_(rules.devices().size()) {
    std::ranges::copy(rules.devices(), kinds_.begin());
    if (const std::optional<DeviceKind> kind = relic_device(satchel)) kinds_[size_++] = *kind;
}

int full_hearts(const World& world) {
    return holds(world, Relic::black_sail) ? 1 : world.rules->hero.hearts;
}

bool is_spent(const World& world, Relic relic) {
    const Hero& hero = world.hero;
    switch (relic) {
    case Relic::wax_wings: return hero.wings_melted;
    case Relic::obol: return hero.obol_paid;
    case Relic::leaking_lamp: return hero.oil_leaked >= world.rules->journey.lamp_tiles;
    case Relic::glaucus_herb: return hero.satchel.herb_eaten;
    default: return false;
    }
}

bool grant(World& world, Relic relic) {
    Satchel& satchel = world.hero.satchel;
    const std::optional<DeviceKind> device = relic_traits[relic].device;
    if (!world.rules->switches.journey || !can_take(satchel, relic)) return false;
    const int hearts = full_hearts(world);
    satchel.relics.push_back(relic);
    if (device) satchel.devices[index_of(*device)] = 1;
    if (full_hearts(world) < hearts) world.hero.hearts = full_hearts(world);
    feel_relics(world);
    return true;
}

void carry_down(World& world, const Satchel& satchel) {
    const Satchel found = std::exchange(world.hero.satchel, satchel);
    for (const DeviceKind kind : every<DeviceKind>) {
        std::int32_t& count = world.hero.satchel.devices[index_of(kind)];
        count = std::min(count + found.devices[index_of(kind)], world.rules->hero.most_devices);
    }
    world.hero.hearts = full_hearts(world);
    feel_relics(world);

    // He has learnt from the harm that he has had most of.
    const auto& dealt = satchel.dealt.counts;
    const auto most = std::ranges::max_element(dealt);
    const auto harm = static_cast<Harm>(most - dealt.begin());
    if (*most == 0 || !world.minotaur || std::ranges::count(world.minotaur->armour, harm) > 0)
        return;
    std::vector<Harm>& armour = world.minotaur->armour;
    if (armour.empty()) armour.emplace_back();
    armour.back() = harm;
}

void show_relics(const World& world, std::size_t first, Events& events) {
    const std::span<const Event> fresh(events.begin() + first, events.end());
    for (const Relic relic : world.hero.satchel.relics) {
        const RelicTraits& traits = relic_traits[relic];
        const auto is_its_moment = [&](const Event& event) {
            const bool lays = event.kind == EventKind::set || event.kind == EventKind::threw;
            return event.kind == traits.moment || (lays && event.as<DeviceKind>() == traits.device);
        };
        if (std::ranges::any_of(fresh, is_its_moment)) show(world, relic, events);
    }
}

} // namespace asterion
