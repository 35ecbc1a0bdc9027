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
        .rage_per_cent = 11,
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

Rules second_rules() {
    Rules rules{.version = 2, .belt = {}, .tempers = {}};
    for (const DeviceTraits& device : device_traits) {
        rules.belt.push_back(device.numbers);
    }
    for (const TemperTraits& temper : temper_traits) {
        rules.tempers.push_back(temper.numbers);
    }
    rules.switches = {.corners_block_sight = true, .holds_its_depths = true, .things = true};
    rules.things = thing_rules();
    rules.difficulties[index_of(Difficulty::story)].minotaur_per_cent = 70;
    rules.minotaur.withdraw_for = seconds(6);
    rules.minotaur.flee_speed = tiles_per_second(10);
    rules.depths = {{64, 44, 10, 13, 4, 17, 17, Place::palace, Temper::proud},
                    {80, 52, 14, 18, 5, 20, 20, Place::cisterns, Temper::wary},
                    {80, 52, 14, 18, 6, 20, 20, Place::lair, Temper::raging}};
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
