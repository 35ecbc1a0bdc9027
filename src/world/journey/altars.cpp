#include "world/step_parts.hpp"

#include <algorithm>

namespace asterion {
namespace {

void close_offer(World& world) {
    if (world.offer && world.offer->taken > 0) {
        change_terrain(world, world.offer->altar, Terrain::spent_altar);
        world.hero.noise = world.rules->journey.altar_noise;
    }
    world.offer.reset();
}

} // namespace

std::optional<Plan> plan_visit(const World& world) {
    if (!world.rules->switches.journey) return std::nullopt;
    const Tile here = tile_of(world.hero.position);
    // A press that is meant for it counts from any side, as nothing else is ever done to it.
    for (const Tile way : four_ways) {
        const Terrain terrain = world.level.at(here + way);
        if (terrain_traits[terrain].sealed) {
            return Plan{.deed = terrain == Terrain::altar ? Deed::pray : Deed::unbar,
                        .device = {.position = centre_of(here + way)}};
        }
    }
    return std::nullopt;
}

void open_offer(World& world, Tile altar, Events& events) {
    const JourneyRules& rules = world.rules->journey;
    // Drawn from the place, so that leaving and coming back gives the same ones.
    std::vector<Relic> relics = rules.relics;
    Random::stream(world.lot, altar.x + 1024 * altar.y).shuffle(relics);
    std::erase_if(relics, [&](Relic relic) { return !can_take(world.hero.satchel, relic); });
    relics.resize(std::min<std::size_t>(relics.size(), rules.offered));
    if (relics.empty()) {
        change_terrain(world, altar, Terrain::spent_altar);
        return;
    }
    world.offer = {altar, std::move(relics)};
    events.add(EventKind::offered, centre_of(altar));
}

void choose_relic(World& world, const Command& command, Events& events) {
    if (!world.offer) return;
    Offer& offer = *world.offer;
    if (command.pick < 1 || command.pick > std::ssize(offer.relics)) {
        if (command.use) close_offer(world);
        return;
    }
    const Relic relic = offer.relics[command.pick - 1];
    grant(world, relic);
    events.add(EventKind::relic_taken, centre_of(offer.altar), relic);
    std::erase_if(offer.relics, [&](Relic left) { return !can_take(world.hero.satchel, left); });
    const int allowed = holds(world, Relic::black_sail) ? 2 : 1;
    if (++offer.taken >= allowed || offer.relics.empty()) close_offer(world);
}

} // namespace asterion
