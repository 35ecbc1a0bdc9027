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

constexpr std::optional<EffectId> silent;
/// It depends on the event's value or on the world, so `effect_of` has a case for it.
constexpr std::optional<EffectId> varies;

constexpr Table<EventKind, std::optional<EffectId>> event_effects{{
    {EventKind::footstep, varies},
    {EventKind::winded, EffectId("pant")},
    {EventKind::picked_up, varies},
    {EventKind::chose, EffectId("menu_move")},
    {EventKind::began_craft, EffectId("craft")},
    {EventKind::crafted, EffectId("crafted")},
    {EventKind::began_set, EffectId("set_down")},
    {EventKind::set, EffectId("armed")},
    {EventKind::took_back, EffectId("take_up")},
    {EventKind::threw, EffectId("toss")},
    {EventKind::refused, EffectId("refuse")},
    {EventKind::thread_drawn, EffectId("thread_pull")},
    {EventKind::thread_dropped, silent},
    {EventKind::rattled, EffectId("rattle")},
    {EventKind::bell_rang, EffectId("bell")},
    {EventKind::trap_sprung, varies},
    {EventKind::trap_wrecked, EffectId("wreck")},
    {EventKind::amphora_broke, EffectId("amphora")},
    {EventKind::column_fell, EffectId("column_fall")},
    {EventKind::hoofbeat, varies},
    {EventKind::snorted, EffectId("snort")},
    {EventKind::sniffed, EffectId("sniff")},
    {EventKind::roared, EffectId("roar")},
    {EventKind::wound_up, EffectId("paw")},
    {EventKind::charged, EffectId("charge")},
    {EventKind::crashed, EffectId("crash")},
    {EventKind::wounded, EffectId("wound")},
    {EventKind::minotaur_died, EffectId("last_breath")},
    {EventKind::goal_opened, EffectId("way_opens")},
    {EventKind::shades_woke, EffectId("shades_wake")},
    {EventKind::shade_noticed, EffectId("shade_notice")},
    {EventKind::shade_dissolved, EffectId("shade_dissolve")},
    {EventKind::shade_formed, silent},
    {EventKind::hero_hit, EffectId("shade_hit")},
    {EventKind::hero_died, EffectId("dirge")},
    {EventKind::escaped, varies},
    {EventKind::descended, EffectId("descent")},
    {EventKind::armed, EffectId("armed")},
    {EventKind::disarmed, EffectId("take_up")},
    {EventKind::released, EffectId("cord_release")},
    {EventKind::spoilt, EffectId("wreck")},
    {EventKind::harmed, varies},
    {EventKind::armour_torn, EffectId("armour_torn")},
    {EventKind::armoured, EffectId("armour_on")},
    {EventKind::blow_ended, varies},
    {EventKind::gate_dropped, EffectId("gate_drop")},
    {EventKind::gate_raised, EffectId("gate_raise")},
    {EventKind::gate_battered, EffectId("gate_batter")},
    {EventKind::gate_broke, EffectId("gate_break")},
    {EventKind::jar_rolled, EffectId("jar_roll")},
    {EventKind::jar_burst, EffectId("jar_burst")},
    {EventKind::axe_swept, EffectId("axe_sweep")},
    {EventKind::fell_in_pit, EffectId("pit_fall")},
    {EventKind::flask_broke, EffectId("flask_break")},
    {EventKind::ignited, EffectId("ignite")},
    {EventKind::brazier_tipped, EffectId("brazier_tip")},
    {EventKind::wall_burst, EffectId("wall_burst")},
    {EventKind::tripped, EffectId("trip")},
    {EventKind::slid, EffectId("slide")},
    {EventKind::taunted, EffectId("taunt")},
    {EventKind::hid, EffectId("step_reeds")},
    {EventKind::eyed_reeds, EffectId("snort")},
    {EventKind::trampled, EffectId("trample")},
    {EventKind::anvil_rang, EffectId("anvil")},
    {EventKind::hero_hurt, EffectId("hero_hurt")},
    {EventKind::knocked, EffectId("knocked")},
    {EventKind::woke, EffectId("wakes")},
    {EventKind::offered, EffectId("altar")},
    {EventKind::relic_taken, EffectId("relic_taken")},
    {EventKind::relic_acted, EffectId("relic_acts")},
    {EventKind::sealed, EffectId("seal")},
    {EventKind::captive_called, varies},
    {EventKind::cell_opened, EffectId("cell_open")},
    {EventKind::rescued, EffectId("rescue")},
    {EventKind::captive_lost, EffectId("captive_lost")},
    {EventKind::gift, EffectId("gift")},
    {EventKind::feinted, EffectId("feint")},
    {EventKind::flanked, EffectId("flank")},
    {EventKind::retired, EffectId("retire")},
    {EventKind::knelt, EffectId("kneel")},
    {EventKind::rose, EffectId("rise")},
    {EventKind::talos_stepped, EffectId("talos_step")},
    {EventKind::talos_fell, EffectId("talos_fall")},
    {EventKind::stone_loosened, EffectId("stone_loosen")},
    {EventKind::stone_fell, EffectId("stone_fall")},
    {EventKind::leapt, EffectId("leap")},
    {EventKind::sawed, EffectId("saw")},
    {EventKind::netted, EffectId("net")},
    {EventKind::cow_broke, EffectId("cow_break")},
}};

} // namespace

std::optional<EffectId> effect_of(const Event& event, const World& world) {
    using enum EventKind;
    switch (event.kind) {
    case footstep: return step_on(event.as<Terrain>());
    case picked_up:
        return either(event.as<Material>() == Material::rope, "pickup_rope", "pickup_scrap");
    case trap_sprung: return either(is_trodden(event.as<DeviceKind>()), "trap_snap", "deadfall");
    case hoofbeat:
        return either(terrain_traits[event.as<Terrain>()].footing == Footing::water, "hoof_water",
                      "hoof");
    case harmed: return wound_by(event.as<Weapon>());
    case captive_called:
        return either(event.value < athenian_count / 2, "youth_call", "maiden_call");
    case escaped:
        // On a stair the world has been replaced by the next, which is still being played.
        if (world.terms.last_depth && world.outcome == Outcome::won) return EffectId("victory");
        return std::nullopt;
    case blow_ended:
        // A chain sounds as each further wound lands. His last ends the blow at that moment.
        if (event.value > 1 && !is_at_large(world)) return EffectId("chain");
        return std::nullopt;
    default: return event_effects[event.kind];
    }
}

EffectId effect_of(Ui sound) {
    static constexpr auto in_order = std::to_array<EffectId>(
        {"menu_move", "menu_confirm", "menu_back", "refuse", "menu_adjust", "map_open", "map_close",
         "star", "hint", "record", "feat", "medal", "brush"});
    static_assert(in_order.size() == index_of(Ui::brush) + 1);
    return in_order[index_of(sound)];
}

} // namespace asterion::sound
