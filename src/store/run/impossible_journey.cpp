#include "asterion/world/queries.hpp"
#include "asterion/world/relics.hpp"
#include "audit.hpp"

#include <algorithm>

namespace asterion::store {
namespace {

bool is_staged_in_heart(const Minotaur& him) {
    return has_left_for_heart(him) || him.state == MinotaurState::kneel ||
           him.state == MinotaurState::rise;
}

bool holds_journey(const World& world) {
    const Level& level = world.level;
    const Hero& hero = world.hero;
    return level.second_goal || level.omen || level.heart || world.offer ||
           !world.captives.empty() || !world.rockfalls.empty() || !hero.satchel.relics.empty() ||
           !hero.satchel.rescued.empty() || hero.task == Task::unbar ||
           std::ranges::count(world.rigs, Weapon::talos, &Rig::weapon) > 0 ||
           (world.minotaur && (world.minotaur->detour || world.minotaur->feints));
}

void audit_relics(const World& world, Audit& audit) {
    const Satchel& satchel = world.hero.satchel;
    audit.require(!has_repeats(satchel.relics), "a relic is held twice");
    const auto on_belt = [](Relic relic) { return relic_traits[relic].device.has_value(); };
    audit.range("the relics on the belt", std::ranges::count_if(satchel.relics, on_belt), 0, 1);

    const auto is_stray = [&](DeviceKind kind) {
        return is_relic(kind) && kind != relic_device(satchel);
    };
    const auto is_carried_astray = [&](DeviceKind kind) {
        return is_stray(kind) && satchel.devices[index_of(kind)] > 0;
    };
    audit.require(!is_stray(satchel.chosen) &&
                      std::ranges::none_of(every<DeviceKind>, is_carried_astray) &&
                      std::ranges::none_of(world.devices, is_stray, &Device::kind),
                  "the hero has a relic's device without the relic");
    audit.range("airborne", world.hero.airborne, 0, world.rules->journey.leap_for);
    audit.require(world.level.terrain.contains(tile_of(world.hero.leapt_from)),
                  "the hero leapt from off the grid");
}

void audit_offer(const World& world, const Offer& offer, Audit& audit) {
    // The last wound can seal an altar in the tick in which it opens.
    const Terrain ground = world.level.at(offer.altar);
    audit.require(ground == Terrain::altar || ground == Terrain::spent_altar,
                  "relics are offered where there is no altar");
    audit.range("the relics offered", std::ssize(offer.relics), 1, world.rules->journey.offered);
    audit.range("the relics taken", offer.taken, 0, 1);
    const auto is_open = [&](Relic relic) { return can_take(world.hero.satchel, relic); };
    audit.require(!has_repeats(offer.relics) && std::ranges::all_of(offer.relics, is_open),
                  "an altar offers a relic that cannot be taken");
}

void audit_athenians(const World& world, Audit& audit) {
    constexpr int last = athenian_count - 1;
    audit.range("the first Athenian", world.terms.athenian, 0, last);
    audit.range("the number of captives", std::ssize(world.captives), 0, athenian_count);
    for (const Captive& captive : world.captives) {
        audit.range("an Athenian", captive.who, 0, last);
        audit.range("the time that a captive was led", captive.led, 0,
                    world.rules->journey.rescue_for);
        audit.require(world.level.terrain.contains(tile_of(captive.position)),
                      "a captive is off the grid");
    }
    const std::vector<std::int32_t>& rescued = world.hero.satchel.rescued;
    audit.range("the number rescued", std::ssize(rescued), 0, athenian_count);
    for (const std::int32_t who : rescued) {
        audit.range("an Athenian", who, 0, last);
    }
}

void audit_hazards(const World& world, Audit& audit) {
    const Ticks warning = world.rules->journey.rockfall_warning;
    // No more than one comes loose in a tick.
    audit.range("the number of falling stones", std::ssize(world.rockfalls), 0, warning);
    for (const Rockfall& stone : world.rockfalls) {
        audit.range("a stone's time to fall", stone.left, 1, warning);
    }
    for (const Rig& rig : world.rigs) {
        if (rig.weapon != Weapon::talos) continue;
        audit.require(within(rig.position, centre_of(rig.tile), tiles(1.5)),
                      "Talos is more than a step from where he is going");
    }
}

void audit_heart(const World& world, Audit& audit) {
    const Level& level = world.level;
    if (const std::optional<Rect> heart = level.heart) {
        audit.range("the heart's width", heart->w, 1, level.terrain.width() - heart->x);
        audit.range("the heart's height", heart->h, 1, level.terrain.height() - heart->y);
    }
    audit.require(level.heart || !world.minotaur || !is_staged_in_heart(*world.minotaur),
                  "he keeps to a heart that is not there");
}

} // namespace

void audit_journey(const World& world, Audit& audit) {
    audit.require(world.rules->switches.journey || !holds_journey(world),
                  "it holds parts of a journey that its rules lack");
    audit_relics(world, audit);
    if (world.offer) audit_offer(world, *world.offer, audit);
    audit_athenians(world, audit);
    audit_hazards(world, audit);
    audit_heart(world, audit);
}

} // namespace asterion::store
