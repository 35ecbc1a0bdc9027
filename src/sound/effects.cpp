#include "effects.hpp"

#include "asterion/world/queries.hpp"

namespace asterion::sound {
namespace {

EffectId either(bool first, EffectId if_so, EffectId if_not) {
    return first ? if_so : if_not;
}

EffectId step_on(Terrain terrain) {
    static constexpr Table<Footing, EffectId> steps{{
        {Footing::stone, "step_stone"},
        {Footing::water, "step_water"},
        {Footing::bones, "step_bones"},
    }};
    const TerrainTraits& ground = terrain_traits[terrain];
    if (ground.fuel != Fuel::none) return either(ground.slick, "step_oil", "step_reeds");
    return steps[ground.footing];
}

/// Nothing where the thing has an event of its own at that moment.
std::optional<EffectId> wound_by(Weapon weapon) {
    static constexpr Table<Weapon, std::optional<EffectId>> wounds{{
        {Weapon::jaw_trap, std::nullopt},
        {Weapon::pit, std::nullopt},
        {Weapon::deadfall, std::nullopt},
        {Weapon::gate, EffectId("gate_drop")},
        {Weapon::great_jar, std::nullopt},
        {Weapon::horns, EffectId("horns_gore")},
        {Weapon::axe, EffectId("axe_sweep")},
        {Weapon::fire, EffectId("burn")},
        {Weapon::molten, EffectId("molten")},
        {Weapon::talos, std::nullopt},
    }};
    return wounds[weapon];
}

std::optional<EffectId> effect_of_journey(const Event& event) {
    using enum EventKind;
    switch (event.kind) {
    case offered: return EffectId("altar");
    case relic_taken: return EffectId("relic_taken");
    case relic_acted: return EffectId("relic_acts");
    case sealed: return EffectId("seal");
    case captive_called:
        return either(event.value < athenian_count / 2, "youth_call", "maiden_call");
    case cell_opened: return EffectId("cell_open");
    case rescued: return EffectId("rescue");
    case captive_lost: return EffectId("captive_lost");
    case gift: return EffectId("gift");
    case feinted: return EffectId("feint");
    case flanked: return EffectId("flank");
    case retired: return EffectId("retire");
    case knelt: return EffectId("kneel");
    case rose: return EffectId("rise");
    case talos_stepped: return EffectId("talos_step");
    case talos_fell: return EffectId("talos_fall");
    case stone_loosened: return EffectId("stone_loosen");
    case stone_fell: return EffectId("stone_fall");
    case leapt: return EffectId("leap");
    case sawed: return EffectId("saw");
    case netted: return EffectId("net");
    case cow_broke: return EffectId("cow_break");
    default: return std::nullopt;
    }
}

std::optional<EffectId> effect_of_thing(const Event& event, const World& world) {
    using enum EventKind;
    switch (event.kind) {
    case armed: return EffectId("armed");
    case disarmed: return EffectId("take_up");
    case released: return EffectId("cord_release");
    case spoilt: return EffectId("wreck");
    case harmed: return wound_by(event.as<Weapon>());
    case armour_torn: return EffectId("armour_torn");
    case armoured: return EffectId("armour_on");
    case gate_dropped: return EffectId("gate_drop");
    case gate_raised: return EffectId("gate_raise");
    case gate_battered: return EffectId("gate_batter");
    case gate_broke: return EffectId("gate_break");
    case jar_rolled: return EffectId("jar_roll");
    case jar_burst: return EffectId("jar_burst");
    case axe_swept: return EffectId("axe_sweep");
    case fell_in_pit: return EffectId("pit_fall");
    case flask_broke: return EffectId("flask_break");
    case ignited: return EffectId("ignite");
    case brazier_tipped: return EffectId("brazier_tip");
    case wall_burst: return EffectId("wall_burst");
    case tripped: return EffectId("trip");
    case slid: return EffectId("slide");
    case taunted: return EffectId("taunt");
    case hid: return EffectId("step_reeds");
    case eyed_reeds: return EffectId("snort");
    case trampled: return EffectId("trample");
    case anvil_rang: return EffectId("anvil");
    case hero_hurt: return EffectId("hero_hurt");
    case knocked: return EffectId("knocked");
    case woke: return EffectId("wakes");
    case blow_ended:
        // A chain sounds as each further wound lands. His last ends the blow at that moment.
        if (event.value > 1 && !is_at_large(world)) return EffectId("chain");
        break;
    default: return effect_of_journey(event);
    }
    return std::nullopt;
}

} // namespace

std::optional<EffectId> effect_of(const Event& event, const World& world) {
    using enum EventKind;
    switch (event.kind) {
    case footstep: return step_on(event.as<Terrain>());
    case winded: return EffectId("pant");
    case picked_up:
        return either(event.as<Material>() == Material::rope, "pickup_rope", "pickup_scrap");
    case chose: return EffectId("menu_move");
    case began_craft: return EffectId("craft");
    case crafted: return EffectId("crafted");
    case began_set: return EffectId("set_down");
    case set: return EffectId("armed");
    case took_back: return EffectId("take_up");
    case threw: return EffectId("toss");
    case refused: return EffectId("refuse");
    case thread_drawn: return EffectId("thread_pull");
    case rattled: return EffectId("rattle");
    case bell_rang: return EffectId("bell");
    case trap_sprung: return either(is_trodden(event.as<DeviceKind>()), "trap_snap", "deadfall");
    case trap_wrecked: return EffectId("wreck");
    case amphora_broke: return EffectId("amphora");
    case column_fell: return EffectId("column_fall");
    case hoofbeat:
        return either(terrain_traits[event.as<Terrain>()].footing == Footing::water, "hoof_water",
                      "hoof");
    case snorted: return EffectId("snort");
    case sniffed: return EffectId("sniff");
    case roared: return EffectId("roar");
    case wound_up: return EffectId("paw");
    case charged: return EffectId("charge");
    case crashed: return EffectId("crash");
    case wounded: return EffectId("wound");
    case minotaur_died: return EffectId("last_breath");
    case goal_opened: return EffectId("way_opens");
    case shades_woke: return EffectId("shades_wake");
    case shade_noticed: return EffectId("shade_notice");
    case shade_dissolved: return EffectId("shade_dissolve");
    case hero_hit: return EffectId("shade_hit");
    case hero_died: return EffectId("dirge");
    case descended: return EffectId("descent");
    case escaped:
        // On a stair the world has been replaced by the next, which is still being played.
        if (world.terms.last_depth && world.outcome == Outcome::won) return EffectId("victory");
        break;
    default: return effect_of_thing(event, world);
    }
    return std::nullopt;
}

EffectId effect_of(Ui sound) {
    static constexpr auto in_order = std::to_array<EffectId>(
        {"menu_move", "menu_confirm", "menu_back", "refuse", "menu_adjust", "map_open", "map_close",
         "star", "hint", "record", "feat", "medal", "brush"});
    static_assert(in_order.size() == index_of(Ui::brush) + 1);
    return in_order[index_of(sound)];
}

} // namespace asterion::sound
