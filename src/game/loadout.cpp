#include "asterion/game/loadout.hpp"

#include <stdexcept>

namespace asterion {
namespace {

using Change = void (*)(Rules&);

Materials& cost_of(Rules& rules, DeviceKind kind) {
    return rules.belt[index_of(kind)].cost;
}

Materials& cost_of(Rules& rules, Weapon weapon) {
    return rules.things.costs[index_of(weapon)];
}

/// Each is bad at one thing, so that it wins by others.
struct KitRules {
    Materials materials;
    Relic relic = Relic::saw;
    Change change = nullptr;
};

constexpr Table<Kit, KitRules> kit_rules{{
    {Kit::smith,
     {{.scrap = 6},
      Relic::smiths_hammer,
      [](Rules& rules) {
          rules.noise.sneaking = 3;
          rules.noise.walking = 9;
          cost_of(rules, DeviceKind::flask) = {.rope = 7, .scrap = 3};
      }}},
    {Kit::leaper,
     {{},
      Relic::leapers_belt,
      [](Rules& rules) { cost_of(rules, DeviceKind::jaw_trap) = {.rope = 3, .scrap = 4}; }}},
    {Kit::lamp_bearer,
     {{.rope = 2, .scrap = 2},
      Relic::fennel_stalk,
      [](Rules& rules) {
          cost_of(rules, DeviceKind::flask) = {.rope = 1};
          cost_of(rules, DeviceKind::deadfall) = {.rope = 6, .scrap = 4};
          rules.minotaur.sight += tiles(1);
      }}},
    {Kit::weaver,
     {{.rope = 6},
      Relic::pulley,
      [](Rules& rules) {
          rules.hero.full_stamina = rules.hero.full_stamina * 9 / 10;
          cost_of(rules, Weapon::horns) = {.scrap = 8};
          cost_of(rules, Weapon::axe) = {.rope = 1};
          cost_of(rules, DeviceKind::deadfall) = {.rope = 1};
      }}},
    {Kit::thief,
     {{},
      Relic::cap_of_hades,
      [](Rules& rules) {
          rules.hero.hearts = 1;
          rules.noise.sneaking = rules.noise.walking = rules.noise.crafting =
              rules.noise.loud_ground = 0;
          rules.noise.sprinting = 2;
          for (tuning::Depth& depth : rules.depths) {
              depth.shades = 1; // The rest sleep through her.
          }
          cost_of(rules, DeviceKind::jaw_trap) = {.scrap = 1};
          for (const Weapon heavy : {Weapon::gate, Weapon::great_jar, Weapon::axe}) {
              cost_of(rules, heavy) = {.rope = 8};
          }
      }}},
}};

constexpr Table<Year, Change> year_rules{{
    {Year::armoured, [](Rules& rules) { rules.journey.starts_armoured = true; }},
    {Year::long_echo, [](Rules& rules) { rules.hero.thread_echo = seconds(5); }},
    {Year::crowded,
     [](Rules& rules) {
         for (tuning::Depth& depth : rules.depths) {
             depth.shades += 2;
         }
     }},
    {Year::lean,
     [](Rules& rules) {
         for (tuning::Depth& depth : rules.depths) {
             depth.rope = depth.rope * 2 / 3;
             depth.scrap = depth.scrap * 2 / 3;
         }
     }},
    {Year::two_relics, [](Rules& rules) { rules.journey.offered = 2; }},
    {Year::no_rest, [](Rules& rules) { rules.journey.stairs_heal = false; }},
    {Year::swift,
     [](Rules& rules) {
         for (tuning::DifficultyRules& difficulty : rules.difficulties) {
             difficulty.minotaur_per_cent += 7;
         }
     }},
    {Year::wary_host, [](Rules& rules) { rules.depths.front().temper = Temper::wary; }},
    {Year::last_stand, [](Rules& rules) { rules.depths.back().wounds += 2; }},
}};

} // namespace

SharedRules rules_for(const Loadout& loadout, const Rules& base) {
    if (loadout.year < 0 || loadout.year > last_year)
        throw std::invalid_argument("the year must be from 1 to 9");
    Rules rules = base;
    JourneyRules& journey = rules.journey;
    journey.kit = loadout.kit;
    journey.year = loadout.year;
    if (loadout.kit) {
        const KitRules& kit = kit_rules[*loadout.kit];
        journey.first_materials = kit.materials;
        journey.first_relics.push_back(kit.relic);
        kit.change(rules);
    }
    for (int year = 0; year < loadout.year; ++year) {
        year_rules[every<Year>[year]](rules);
    }
    journey.first_relics.insert(journey.first_relics.end(), loadout.relics.begin(),
                                loadout.relics.end());
    if (!loadout.relic_pool.empty()) journey.relics = loadout.relic_pool;
    if (!loadout.omen_pool.empty()) journey.omen_pool = loadout.omen_pool;
    return SharedRules(std::move(rules));
}

} // namespace asterion
