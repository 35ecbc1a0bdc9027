#include "asterion/world/rules.hpp"

namespace asterion {
namespace {

ThingRules thing_rules() {
    ThingRules things{
        .arm_for = seconds(1),
        .raise_for = seconds(2),
        .beside = tiles(1.6),
        .after_steps = 10,
        .after_for = seconds(2),
        .blow_for = seconds(2),
        .armours_for = seconds(1),
        .rage_for = seconds(6),
        .rage_per_cent = 13,
        .jolt_reach = tiles(4),
        .cover_reach = tiles(1.15),
        .hit_reach = tiles(1.25),
        .gate_hangs = seconds(1),
        .gate_holds = seconds(3),
        .sweep_for = seconds(2),
        .jar_speed = tiles_per_second(7),
        .jar_aim = tiles(8),
        .flask_tiles = 3,
        .oil_catches = 10,
        .plant_catches = 20,
        .burns_for = seconds(4),
        .hurt_warning = seconds(0.75),
        .tumble_speed = tiles_per_second(7),
        .stumble_length = tiles(3),
        .slide_beyond = tiles(2),
        .bend = tiles(1),
        .reel_for = seconds(0.75),
        .sure_footed_for = seconds(6),
        .taunt_from = tiles(2),
        .taunt_to = tiles(7),
        .between_taunts = seconds(3),
        .trample_warning = seconds(1.5),
        .hurry_speed = tiles_per_second(16),
        .wakes_for = seconds(15),
        .anvil_noise = 16,
        .hoard_per_cent = 50,
    };
    for (const WeaponTraits& weapon : weapon_traits) {
        things.costs.push_back(weapon.cost);
    }
    return things;
}

constexpr Table<Omen, OmenRules> omen_rules{{
    {Omen::flood, {.strewn = Terrain::water, .wading_per_cent = 70}},
    {Omen::eclipse, {.dark = true, .sight_per_cent = 80}},
    {Omen::tremors, {.strewn = Terrain::cracked_wall, .between_rockfalls = seconds(7)}},
    {Omen::famine, {.materials_per_cent = 70, .altars = 1}},
    {Omen::festival, {.strewn = Terrain::oil, .starts_near = true, .gift = DeviceKind::flask}},
    {Omen::restless_dead, {.shades_per_cent = 150, .shades_leave_scrap = true}},
    {Omen::old_scars, {.wounds = 1}},
    {Omen::echoes, {.sound_per_cent = 200}},
}};

JourneyRules journey_rules() {
    return {
        .places = {Place::cisterns, Place::magazines, Place::garden, Place::foundry},
        .omens = {omen_rules.begin(), omen_rules.end()},
        .relics = {every<Relic>.begin(), every<Relic>.end()},
        .omen_pool = {every<Omen>.begin(), every<Omen>.end()},
        .stairs_heal = true,
        .offered = 3,
        .altar_noise = 16,
        .cell_noise = 24,
        .cry_steps = 24,
        .rescue_for = seconds(8),
        .captive_speed = tiles_per_second(3),
        .gift = {.rope = 1, .scrap = 2},
        .ring_reach = tiles(2.5),
        .kneels_for = seconds(30),
        .kneels_again_for = seconds(10),
        .rise_for = seconds(1.5),
        .between_detours = seconds(20),
        .detour_steps = 48,
        .detour_per_cent = 130,
        .talos_speed = tiles_per_second(1.2),
        .nail_reach = tiles(2),
        .talos_reach = tiles(2.5),
        .rockfall_warning = seconds(1.5),
        .knot_lasts = seconds(8),
        .knot_reach = tiles(12),
        .net_holds = seconds(2),
        .leap_for = seconds(0.35),
        .near_miss = tiles(2.5),
        .cloak_per_cent = 135,
        .lamp_tiles = 12,
        .goddess_reach = tiles(2),
        .libation_per_cent = 89,
        .sail_per_cent = 55,
        .quake_reach = tiles(10),
        .gut_rests = seconds(5),
        .tongs = {.rope = 1, .scrap = 2},
    };
}

Rules second_rules() {
    Rules rules{.version = 2, .belt = {}, .tempers = {}};
    for (const DeviceTraits& device : device_traits) {
        rules.belt.push_back(device.numbers);
    }
    for (const TemperTraits& temper : temper_traits) {
        rules.tempers.push_back(temper.numbers);
    }
    rules.switches = {
        .corners_block_sight = true, .holds_its_depths = true, .things = true, .journey = true};
    rules.things = thing_rules();
    rules.journey = journey_rules();
    rules.difficulties[index_of(Difficulty::story)] = {
        .minotaur_per_cent = 64, .shade_per_cent = 60, .respite_for = seconds(0.3)};
    rules.minotaur.withdraw_for = seconds(6);
    rules.minotaur.flee_speed = tiles_per_second(10);
    rules.flight.shades = 22;
    // The places of the middle two are those of `journey`.
    rules.depths = {{64, 44, 10, 13, 4, 17, 17, Place::palace, Temper::proud, 3, 2, 1},
                    {80, 52, 14, 18, 4, 20, 20, Place::cisterns, Temper::wary, 3, 2, 1},
                    {80, 52, 14, 18, 5, 22, 22, Place::cisterns, Temper::cunning, 4, 2, 1},
                    {80, 52, 14, 18, 5, 22, 22, Place::lair, Temper::raging, 4}};
    return rules;
}

} // namespace

SharedRules::SharedRules() : SharedRules(rules_of(1)) {}

const SharedRules& rules_of(int version) {
    static const std::array<SharedRules, newest_rules> all{SharedRules(Rules{}),
                                                           SharedRules(second_rules())};
    return all.at(static_cast<std::size_t>(version - 1));
}

} // namespace asterion
