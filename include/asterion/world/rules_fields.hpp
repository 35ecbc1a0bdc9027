#pragma once

#include "asterion/core/field_lists.hpp"
#include "asterion/world/rules.hpp"

/// The rules by name, as a save or a replay holds them: see `core/field_lists.hpp`.
namespace asterion::tuning {

constexpr void each_field(Is<Depth> auto& self, auto&& visit) {
    ASTERION_FIELD(width);
    ASTERION_FIELD(height);
    ASTERION_FIELD(min_rooms);
    ASTERION_FIELD(max_rooms);
    ASTERION_FIELD(shades);
    ASTERION_FIELD(rope);
    ASTERION_FIELD(scrap);
    ASTERION_FIELD(place);
    ASTERION_FIELD(temper);
    ASTERION_ADDED_FIELD(wounds);
    ASTERION_ADDED_FIELD(altars);
    ASTERION_ADDED_FIELD(cells);
}

constexpr void each_field(Is<TemperRules> auto& self, auto&& visit) {
    ASTERION_FIELD(hunt_speed);
    ASTERION_FIELD(charges_in_corridors);
    ASTERION_FIELD(chase_before_charge);
    ASTERION_FIELD(between_charges);
    ASTERION_FIELD(held_for);
    ASTERION_FIELD(revenge_for);
    ASTERION_ADDED_FIELD(armour);
}

constexpr void each_field(Is<DifficultyRules> auto& self, auto&& visit) {
    ASTERION_FIELD(minotaur_per_cent);
    ASTERION_FIELD(shade_per_cent);
    ASTERION_ADDED_FIELD(respite_for);
}

} // namespace asterion::tuning

namespace asterion {

constexpr void each_field(Is<HeroRules> auto& self, auto&& visit) {
    ASTERION_FIELD(radius);
    ASTERION_FIELD(sneak_speed);
    ASTERION_FIELD(walk_speed);
    ASTERION_FIELD(sprint_speed);
    ASTERION_FIELD(hearts);
    ASTERION_FIELD(invincibility);
    ASTERION_FIELD(full_stamina);
    ASTERION_FIELD(stamina_drain);
    ASTERION_FIELD(stamina_refill);
    ASTERION_FIELD(rest);
    ASTERION_FIELD(visit_radius);
    ASTERION_FIELD(sight_radius);
    ASTERION_FIELD(pickup_reach);
    ASTERION_FIELD(step_length);
    ASTERION_FIELD(most_materials);
    ASTERION_FIELD(most_devices);
    ASTERION_FIELD(thread_echo);
}

constexpr void each_field(Is<NoiseRules> auto& self, auto&& visit) {
    ASTERION_FIELD(sneaking);
    ASTERION_FIELD(walking);
    ASTERION_FIELD(crafting);
    ASTERION_FIELD(sprinting);
    ASTERION_FIELD(loud_ground);
    ASTERION_FIELD(amphora);
    ASTERION_FIELD(rattle);
}

constexpr void each_field(Is<ShadeRules> auto& self, auto&& visit) {
    ASTERION_FIELD(radius);
    ASTERION_FIELD(touch);
    ASTERION_FIELD(notice);
    ASTERION_FIELD(woken_notice);
    ASTERION_FIELD(drift_speed);
    ASTERION_FIELD(speed);
    ASTERION_FIELD(called_speed);
    ASTERION_FIELD(swerve_for);
    ASTERION_FIELD(start_steps);
    ASTERION_FIELD(reform_steps);
    ASTERION_FIELD(dissolved_for);
    ASTERION_FIELD(dissolve_reach);
    ASTERION_FIELD(scatter_reach);
}

constexpr void each_field(Is<MinotaurRules> auto& self, auto&& visit) {
    ASTERION_FIELD(radius);
    ASTERION_FIELD(touch);
    ASTERION_FIELD(start_steps);
    ASTERION_FIELD(wounds_per_depth);
    ASTERION_FIELD(step_length);
    ASTERION_FIELD(sight);
    ASTERION_FIELD(brazier_sight);
    ASTERION_FIELD(brazier_reach);
    ASTERION_FIELD(all_round_sight);
    ASTERION_FIELD(roam_speed);
    ASTERION_FIELD(investigate_speed);
    ASTERION_FIELD(trail_speed);
    ASTERION_FIELD(search_speed);
    ASTERION_FIELD(charge_speed);
    ASTERION_FIELD(withdraw_speed);
    ASTERION_FIELD(flee_speed);
    ASTERION_FIELD(settles_for);
    ASTERION_FIELD(search_for);
    ASTERION_FIELD(stunned_for);
    ASTERION_FIELD(withdraw_for);
    ASTERION_FIELD(wreck_for);
    ASTERION_FIELD(roar_for);
    ASTERION_FIELD(skid_for);
    ASTERION_FIELD(charge_from);
    ASTERION_FIELD(charge_to);
    ASTERION_FIELD(charge_length);
    ASTERION_FIELD(wind_up_for);
    ASTERION_FIELD(locked_for);
    ASTERION_FIELD(quicken_every);
    ASTERION_FIELD(quicken_per_cent);
    ASTERION_FIELD(most_quickenings);
    ASTERION_FIELD(on_guard_for);
    ASTERION_FIELD(scar_reach);
    ASTERION_FIELD(scar_remembered);
    ASTERION_FIELD(wary_glance);
}

constexpr void each_field(Is<DirectorRules> auto& self, auto&& visit) {
    ASTERION_FIELD(patience);
    ASTERION_FIELD(mercy);
    ASTERION_FIELD(nearest_steps);
    ASTERION_FIELD(farthest_steps);
    ASTERION_FIELD(away_steps);
    ASTERION_FIELD(roam_steps);
    ASTERION_FIELD(deaf_for);
}

constexpr void each_field(Is<FairnessRules> auto& self, auto&& visit) {
    ASTERION_FIELD(warn_steps);
    ASTERION_FIELD(unwarn_steps);
    ASTERION_FIELD(least_warning);
    ASTERION_FIELD(reaction);
    ASTERION_FIELD(on_screen);
}

constexpr void each_field(Is<DeviceRules> auto& self, auto&& visit) {
    ASTERION_FIELD(craft_for);
    ASTERION_FIELD(set_for);
    ASTERION_FIELD(take_for);
    ASTERION_FIELD(reach);
    ASTERION_FIELD(slack_reach);
    ASTERION_FIELD(jaw_reach);
    ASTERION_FIELD(longest_wire);
    ASTERION_FIELD(marked_for);
    ASTERION_FIELD(throw_tiles);
    ASTERION_FIELD(flight_for);
    ASTERION_FIELD(rattles_for);
    ASTERION_FIELD(amphora_holds_per_cent);
    ASTERION_FIELD(restock_after);
    ASTERION_FIELD(restock_steps);
}

constexpr void each_field(Is<BeltSlot> auto& self, auto&& visit) {
    ASTERION_FIELD(cost);
    ASTERION_FIELD(wounds);
}

constexpr void each_field(Is<ThingRules> auto& self, auto&& visit) {
    ASTERION_FIELD(costs);
    ASTERION_FIELD(arm_for);
    ASTERION_FIELD(raise_for);
    ASTERION_FIELD(beside);
    ASTERION_FIELD(after_steps);
    ASTERION_FIELD(after_for);
    ASTERION_FIELD(blow_for);
    ASTERION_FIELD(armours_for);
    ASTERION_FIELD(rage_for);
    ASTERION_FIELD(rage_per_cent);
    ASTERION_FIELD(jolt_reach);
    ASTERION_FIELD(cover_reach);
    ASTERION_FIELD(hit_reach);
    ASTERION_FIELD(gate_hangs);
    ASTERION_FIELD(gate_holds);
    ASTERION_FIELD(sweep_for);
    ASTERION_FIELD(jar_speed);
    ASTERION_FIELD(jar_aim);
    ASTERION_FIELD(flask_tiles);
    ASTERION_FIELD(oil_catches);
    ASTERION_FIELD(plant_catches);
    ASTERION_FIELD(burns_for);
    ASTERION_FIELD(hurt_warning);
    ASTERION_FIELD(tumble_speed);
    ASTERION_FIELD(stumble_length);
    ASTERION_FIELD(slide_beyond);
    ASTERION_FIELD(bend);
    ASTERION_FIELD(reel_for);
    ASTERION_FIELD(sure_footed_for);
    ASTERION_FIELD(taunt_from);
    ASTERION_FIELD(taunt_to);
    ASTERION_FIELD(between_taunts);
    ASTERION_FIELD(trample_warning);
    ASTERION_FIELD(hurry_speed);
    ASTERION_FIELD(wakes_for);
    ASTERION_FIELD(anvil_noise);
    ASTERION_FIELD(hoard_per_cent);
}

constexpr void each_field(Is<OmenRules> auto& self, auto&& visit) {
    ASTERION_FIELD(materials_per_cent);
    ASTERION_FIELD(shades_per_cent);
    ASTERION_FIELD(altars);
    ASTERION_FIELD(strewn);
    ASTERION_FIELD(dark);
    ASTERION_FIELD(starts_near);
    ASTERION_FIELD(sight_per_cent);
    ASTERION_FIELD(sound_per_cent);
    ASTERION_FIELD(wading_per_cent);
    ASTERION_FIELD(between_rockfalls);
    ASTERION_FIELD(shades_leave_scrap);
    ASTERION_FIELD(wounds);
    ASTERION_FIELD(gift);
}

constexpr void each_field(Is<JourneyRules> auto& self, auto&& visit) {
    ASTERION_FIELD(places);
    ASTERION_FIELD(omens);
    ASTERION_FIELD(relics);
    ASTERION_FIELD(omen_pool);
    ASTERION_FIELD(kit);
    ASTERION_FIELD(year);
    ASTERION_FIELD(first_materials);
    ASTERION_FIELD(first_relics);
    ASTERION_FIELD(starts_armoured);
    ASTERION_FIELD(stairs_heal);
    ASTERION_FIELD(offered);
    ASTERION_FIELD(altar_noise);
    ASTERION_FIELD(cell_noise);
    ASTERION_FIELD(cry_steps);
    ASTERION_FIELD(rescue_for);
    ASTERION_FIELD(captive_speed);
    ASTERION_FIELD(gift);
    ASTERION_FIELD(ring_reach);
    ASTERION_FIELD(kneels_for);
    ASTERION_FIELD(kneels_again_for);
    ASTERION_FIELD(rise_for);
    ASTERION_FIELD(between_detours);
    ASTERION_FIELD(detour_steps);
    ASTERION_FIELD(detour_per_cent);
    ASTERION_FIELD(talos_speed);
    ASTERION_FIELD(nail_reach);
    ASTERION_FIELD(talos_reach);
    ASTERION_FIELD(rockfall_warning);
    ASTERION_FIELD(knot_lasts);
    ASTERION_FIELD(knot_reach);
    ASTERION_FIELD(net_holds);
    ASTERION_FIELD(leap_for);
    ASTERION_FIELD(near_miss);
    ASTERION_FIELD(cloak_per_cent);
    ASTERION_FIELD(lamp_tiles);
    ASTERION_FIELD(goddess_reach);
    ASTERION_FIELD(libation_per_cent);
    ASTERION_FIELD(sail_per_cent);
    ASTERION_FIELD(quake_reach);
    ASTERION_FIELD(gut_rests);
    ASTERION_FIELD(tongs);
}

constexpr void each_field(Is<Switches> auto& self, auto&& visit) {
    ASTERION_ADDED_FIELD(corners_block_sight);
    ASTERION_ADDED_FIELD(holds_its_depths);
    ASTERION_ADDED_FIELD(things);
    ASTERION_ADDED_FIELD(journey);
}

constexpr void each_field(Is<Rules> auto& self, auto&& visit) {
    ASTERION_FIELD(version);
    ASTERION_FIELD(hero);
    ASTERION_FIELD(noise);
    ASTERION_FIELD(shade);
    ASTERION_FIELD(minotaur);
    ASTERION_FIELD(director);
    ASTERION_FIELD(fairness);
    ASTERION_FIELD(device);
    ASTERION_FIELD(belt);
    ASTERION_FIELD(tempers);
    ASTERION_FIELD(difficulties);
    ASTERION_FIELD(depths);
    ASTERION_FIELD(flight);
    ASTERION_FIELD(switches);
    ASTERION_FIELD(things);
    ASTERION_FIELD(journey);
}

} // namespace asterion
