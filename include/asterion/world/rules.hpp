#pragma once

#include "asterion/world/things.hpp"

#include <algorithm>
#include <memory>
#include <vector>

/// The rules as a value. Each member starts as it is in rules 1, and `tuning.hpp` explains it.
/// A member that rules 1 lacks starts as zero, which must mean that the thing is absent.
namespace asterion {

inline constexpr int newest_rules = 2;

struct HeroRules {
    Length radius = tuning::hero::radius;
    Length sneak_speed = tuning::hero::sneak_speed;
    Length walk_speed = tuning::hero::walk_speed;
    Length sprint_speed = tuning::hero::sprint_speed;
    int hearts = tuning::hero::hearts;
    Ticks invincibility = tuning::hero::invincibility;
    int full_stamina = tuning::hero::full_stamina;
    int stamina_drain = tuning::hero::stamina_drain;
    int stamina_refill = tuning::hero::stamina_refill;
    Ticks rest = tuning::hero::rest;
    int visit_radius = tuning::hero::visit_radius;
    int sight_radius = tuning::hero::sight_radius;
    Length pickup_reach = tuning::hero::pickup_reach;
    Length step_length = tuning::hero::step_length;
    int most_materials = tuning::hero::most_materials;
    int most_devices = tuning::hero::most_devices;
    Ticks thread_echo = tuning::hero::thread_echo;

    [[nodiscard]] Length speed_of(Gait gait) const {
        return std::array{0, sneak_speed, walk_speed, sprint_speed}[index_of(gait)];
    }
};

struct NoiseRules {
    int sneaking = tuning::noise::sneaking;
    int walking = tuning::noise::walking;
    int crafting = tuning::noise::crafting;
    int sprinting = tuning::noise::sprinting;
    int loud_ground = tuning::noise::loud_ground;
    int amphora = tuning::noise::amphora;
    int rattle = tuning::noise::rattle;
};

struct ShadeRules {
    Length radius = tuning::shade::radius;
    Length touch = tuning::shade::touch;
    Length notice = tuning::shade::notice;
    Length woken_notice = tuning::shade::woken_notice;
    Length drift_speed = tuning::shade::drift_speed;
    Length speed = tuning::shade::speed;
    Length called_speed = tuning::shade::called_speed;
    Ticks swerve_for = tuning::shade::swerve_for;
    int start_steps = tuning::shade::start_steps;
    int reform_steps = tuning::shade::reform_steps;
    Ticks dissolved_for = tuning::shade::dissolved_for;
    Length dissolve_reach = tuning::shade::dissolve_reach;
    Length scatter_reach = tuning::shade::scatter_reach;
};

struct MinotaurRules {
    Length radius = tuning::minotaur::radius;
    Length touch = tuning::minotaur::touch;
    int start_steps = tuning::minotaur::start_steps;
    int wounds_per_depth = tuning::minotaur::wounds_per_depth;
    Length step_length = tuning::minotaur::step_length;
    Length sight = tuning::minotaur::sight;
    Length brazier_sight = tuning::minotaur::brazier_sight;
    int brazier_reach = tuning::minotaur::brazier_reach;
    Length all_round_sight = tuning::minotaur::all_round_sight;
    Length roam_speed = tuning::minotaur::roam_speed;
    Length investigate_speed = tuning::minotaur::investigate_speed;
    Length trail_speed = tuning::minotaur::trail_speed;
    Length search_speed = tuning::minotaur::search_speed;
    Length charge_speed = tuning::minotaur::charge_speed;
    Length withdraw_speed = tuning::minotaur::withdraw_speed;
    Length flee_speed = tuning::minotaur::flee_speed;
    Ticks settles_for = tuning::minotaur::settles_for;
    Ticks search_for = tuning::minotaur::search_for;
    Ticks stunned_for = tuning::minotaur::stunned_for;
    Ticks withdraw_for = tuning::minotaur::withdraw_for;
    Ticks wreck_for = tuning::minotaur::wreck_for;
    Ticks roar_for = tuning::minotaur::roar_for;
    Ticks skid_for = tuning::minotaur::skid_for;
    Length charge_from = tuning::minotaur::charge_from;
    Length charge_to = tuning::minotaur::charge_to;
    Length charge_length = tuning::minotaur::charge_length;
    Ticks wind_up_for = tuning::minotaur::wind_up_for;
    Ticks locked_for = tuning::minotaur::locked_for;
    Ticks quicken_every = tuning::minotaur::quicken_every;
    int quicken_per_cent = tuning::minotaur::quicken_per_cent;
    int most_quickenings = tuning::minotaur::most_quickenings;
    Ticks on_guard_for = tuning::minotaur::on_guard_for;
    Length scar_reach = tuning::minotaur::scar_reach;
    Ticks scar_remembered = tuning::minotaur::scar_remembered;
    Ticks wary_glance = tuning::minotaur::wary_glance;
};

struct DirectorRules {
    Ticks patience = tuning::director::patience;
    Ticks mercy = tuning::director::mercy;
    int nearest_steps = tuning::director::nearest_steps;
    int farthest_steps = tuning::director::farthest_steps;
    int away_steps = tuning::director::away_steps;
    int roam_steps = tuning::director::roam_steps;
    Ticks deaf_for = tuning::director::deaf_for;
};

struct FairnessRules {
    int warn_steps = tuning::fairness::warn_steps;
    int unwarn_steps = tuning::fairness::unwarn_steps;
    Ticks least_warning = tuning::fairness::least_warning;
    Ticks reaction = tuning::fairness::reaction;
    Vec on_screen = tuning::fairness::on_screen;
};

struct DeviceRules {
    Ticks craft_for = tuning::device::craft_for;
    Ticks set_for = tuning::device::set_for;
    Ticks take_for = tuning::device::take_for;
    Length reach = tuning::device::reach;
    Length slack_reach = tuning::device::slack_reach;
    Length jaw_reach = tuning::device::jaw_reach;
    int longest_wire = tuning::device::longest_wire;
    Ticks marked_for = tuning::device::marked_for;
    int throw_tiles = tuning::device::throw_tiles;
    Ticks flight_for = tuning::device::flight_for;
    Ticks rattles_for = tuning::device::rattles_for;
    int amphora_holds_per_cent = tuning::device::amphora_holds_per_cent;
    Ticks restock_after = tuning::device::restock_after;
    int restock_steps = tuning::device::restock_steps;
};

/// Of things, fire, blows and the taunt. `rules.cpp` has the numbers.
struct ThingRules {
    std::vector<Materials> costs; ///< By `Weapon`, where no device arms it.
    Ticks arm_for = 0;
    Ticks raise_for = 0;
    Length beside = 0;      ///< How near the hero must be for a free verb, or an anvil.
    int after_steps = 0;    ///< He is after the hero within this, and cords reach as far.
    Ticks after_for = 0;    ///< Since he last saw the hero.
    Ticks blow_for = 0;     ///< After its latest harm.
    Ticks armours_for = 0;  ///< He stays down this long after a blow that wounded.
    Ticks rage_for = 0;     ///< He hunts this long after losing a piece of armour.
    int rage_per_cent = 0;  ///< And each piece lost makes him this much faster on that depth.
    Length jolt_reach = 0;  ///< Of a crash or a tripwire, which release what is tied.
    Length cover_reach = 0; ///< Of the cover on a pit.
    Length hit_reach = 0;   ///< Of a gate, an axe or a jar.
    Ticks gate_hangs = 0;   ///< Once released it waits this long for him.
    Ticks gate_holds = 0;
    Ticks sweep_for = 0;
    Length jar_speed = 0;
    Length jar_aim = 0;    ///< A released jar rolls at him from this far.
    int flask_tiles = 0;   ///< How far one is thrown.
    Ticks oil_catches = 0; ///< For fire to cross one tile.
    Ticks plant_catches = 0;
    Ticks burns_for = 0;
    Ticks hurt_warning = 0;  ///< Before anything but he can hurt the hero.
    Length tumble_speed = 0; ///< Of a stumble or a slide.
    Length stumble_length = 0;
    Length slide_beyond = 0;
    Length bend = 0; ///< Either turns this far aside toward an armed thing.
    Ticks reel_for = 0;
    Ticks sure_footed_for = 0;
    Length taunt_from = 0;
    Length taunt_to = 0;
    Ticks between_taunts = 0;
    Ticks trample_warning = 0;
    Length hurry_speed = 0; ///< When called from beyond the warning.
    Ticks wakes_for = 0;
    int anvil_noise = 0;
    int hoard_per_cent = 0; ///< Of cracked walls that hide materials.
};

/// What an omen does to its depth. Shares are of what would be without it.
struct OmenRules {
    int materials_per_cent = 100;
    int shades_per_cent = 100;
    int altars = 0;                ///< More than the depth's own.
    std::optional<Terrain> strewn; ///< In most rooms.
    bool dark = false;             ///< The braziers are out.
    bool starts_near = false;
    int sight_per_cent = 100;  ///< His and the hero's.
    int sound_per_cent = 100;  ///< Likewise.
    int wading_per_cent = 100; ///< His speed in water.
    Ticks between_rockfalls = 0;
    bool shades_leave_scrap = false;
    int wounds = 0;                 ///< That he starts with, and then he wears all his armour too.
    std::optional<DeviceKind> gift; ///< In the satchel as the depth begins.
};

/// Of a whole run: stairs, omens, relics, the Athenians and the heart. `rules.cpp` has the numbers.
struct JourneyRules {
    std::vector<Place> places;    ///< On offer between the first depth and the last.
    std::vector<OmenRules> omens; ///< By `Omen`.
    std::vector<Relic> relics;    ///< What altars draw from.
    std::vector<Omen> omen_pool;  ///< And stairs.
    std::optional<Kit> kit;       ///< This and the year only say what `rules_for` has changed.
    int year = 0;
    Materials first_materials; ///< What the hero starts a run with.
    std::vector<Relic> first_relics;
    bool starts_armoured = false; ///< In all the pieces that his temper allows, on every depth.
    bool stairs_heal = false;
    int offered = 0; ///< By one altar.
    int altar_noise = 0;
    int cell_noise = 0;
    int cry_steps = 0; ///< How far a captive is heard.
    Ticks rescue_for = 0;
    Length captive_speed = 0;
    Materials gift;
    Length ring_reach = 0; ///< Of the ring in the heart.
    Ticks kneels_for = 0;
    Ticks kneels_again_for = 0;
    Ticks rise_for = 0;
    Ticks between_detours = 0;
    int detour_steps = 0;    ///< How much longer the other way round may be.
    int detour_per_cent = 0; ///< Of his speed, while he takes it.
    Length talos_speed = 0;
    Length nail_reach = 0;
    Length talos_reach = 0; ///< Of his fall.
    Ticks rockfall_warning = 0;
    Ticks knot_lasts = 0;
    Length knot_reach = 0; ///< For shades.
    Ticks net_holds = 0;
    Ticks leap_for = 0;
    Length near_miss = 0;
    int cloak_per_cent = 0; ///< Of the length of a charge.
    int lamp_tiles = 0;
    Length goddess_reach = 0;
    int libation_per_cent = 0; ///< Of his speed.
    int sail_per_cent = 0;     ///< Of the speed of shades.
    Length quake_reach = 0;
    Ticks gut_rests = 0; ///< Before such a wire trips him again.
    Materials tongs;     ///< What a piece of armour falls as.
};

/// Each change of logic since rules 1, by name.
struct Switches {
    bool corners_block_sight = false; ///< Nobody sees between two rocks that meet at a corner.
    /// A run generates all its depths as it starts, so that no later generator can expire it.
    bool holds_its_depths = false;
    /// Things, harms and armour, fire, the taunt and hiding: all that `ThingRules` measures.
    bool things = false;
    /// Two stairs, omens, relics, the Athenians and the heart: all that `JourneyRules` measures.
    bool journey = false;
};

struct Rules {
    std::int32_t version = tuning::rules_version;
    HeroRules hero;
    NoiseRules noise;
    ShadeRules shade;
    MinotaurRules minotaur;
    DirectorRules director;
    FairnessRules fairness;
    DeviceRules device;
    /// By `DeviceKind`, as far as these rules have devices.
    std::vector<BeltSlot> belt{{tuning::device::costs[0], 1},
                               {tuning::device::costs[1]},
                               {tuning::device::costs[2]},
                               {tuning::device::costs[3], tuning::device::deadfall_wounds}};
    /// By `Temper`, likewise.
    std::vector<tuning::TemperRules> tempers{tuning::tempers[0], tuning::tempers[1],
                                             tuning::tempers[2]};
    std::array<tuning::DifficultyRules, count_of<Difficulty>> difficulties = tuning::difficulties;
    std::vector<tuning::Depth> depths{tuning::depths.begin(), tuning::depths.end()};
    tuning::Depth flight = tuning::flight;
    Switches switches;
    ThingRules things;
    JourneyRules journey;

    [[nodiscard]] int depth_count() const { return static_cast<int>(depths.size()); }
    /// Those that every hero has. `belt_of` adds a relic's.
    [[nodiscard]] std::span<const DeviceKind> devices() const {
        return std::span(every<DeviceKind>)
            .first(std::min(belt.size(), index_of(DeviceKind::knot)));
    }
    [[nodiscard]] bool has(DeviceKind kind) const { return index_of(kind) < belt.size(); }
    [[nodiscard]] const BeltSlot& of(DeviceKind kind) const { return belt[index_of(kind)]; }
    [[nodiscard]] Materials cost_of(Weapon weapon) const {
        const std::optional<DeviceKind> kind = weapon_traits[weapon].device;
        if (kind) return of(*kind).cost;
        // Rules that were stored before a thing existed hold no cost for it.
        return index_of(weapon) < things.costs.size() ? things.costs[index_of(weapon)]
                                                      : weapon_traits[weapon].cost;
    }
    [[nodiscard]] const tuning::TemperRules& of(Temper temper) const {
        return tempers[index_of(temper)];
    }
    [[nodiscard]] const tuning::DifficultyRules& of(Difficulty difficulty) const {
        return difficulties[index_of(difficulty)];
    }
};

/// Rules that never change, and cost a pointer to copy.
class SharedRules {
public:
    /// Rules 1.
    SharedRules();
    explicit SharedRules(Rules rules) : rules_(std::make_shared<const Rules>(std::move(rules))) {}

    const Rules& operator*() const { return *rules_; }
    const Rules* operator->() const { return rules_.get(); }

    /// Whether they are copies of one another.
    friend bool operator==(const SharedRules&, const SharedRules&) = default;

private:
    std::shared_ptr<const Rules> rules_;
};

/// This release's rules of a version from 1 to `newest_rules`. Throws `std::out_of_range`.
const SharedRules& rules_of(int version);

} // namespace asterion
