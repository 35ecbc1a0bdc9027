#pragma once

#include "asterion/world/kinds.hpp"
#include "asterion/world/level.hpp"

/// The numbers of rules 1, which never change. Play reads them from the run's `Rules`, where later
/// versions have their own. Plain `int` distances are steps of walking.
namespace asterion::tuning {

inline constexpr int rules_version = 1;

struct Depth {
    int width;
    int height;
    int min_rooms;
    int max_rooms;
    int shades;
    int rope;
    int scrap;
    Place place;
    Temper temper;
    int wounds = 0; ///< With 0, as many as any depth takes.
    int altars = 0;
    int cells = 0;
};
inline constexpr std::array<Depth, 3> depths{{
    {64, 44, 10, 13, 4, 7, 11, Place::palace, Temper::proud},
    {80, 52, 14, 18, 8, 7, 11, Place::cisterns, Temper::wary},
    {96, 64, 20, 26, 12, 9, 13, Place::lair, Temper::raging},
}};
inline constexpr int depth_count = 3;
inline constexpr Depth flight{128, 88, 38, 48, 40, 0, 0, Place::cisterns, Temper::wary};

namespace hero {
inline constexpr Length radius = tiles(0.3);
inline constexpr Length sneak_speed = tiles_per_second(2.2);
inline constexpr Length walk_speed = tiles_per_second(4);
inline constexpr Length sprint_speed = tiles_per_second(6.5);
/// By `Gait`.
inline constexpr std::array<Length, 4> speeds{0, sneak_speed, walk_speed, sprint_speed};
inline constexpr int hearts = 2;
inline constexpr Ticks invincibility = seconds(2);
/// Sprinting drains it in 4 s, and it refills in 6 s.
inline constexpr int full_stamina = 720;
inline constexpr int stamina_drain = full_stamina / seconds(4);
inline constexpr int stamina_refill = full_stamina / seconds(6);
inline constexpr Ticks rest = seconds(1);
inline constexpr int visit_radius = 7;
inline constexpr int sight_radius = 12;
inline constexpr Length pickup_reach = tiles(0.7);
inline constexpr Length step_length = tiles(1.1);
inline constexpr int most_materials = 8;
inline constexpr int most_devices = 2;
/// How long every monster still knows where he is after he lets go of the thread.
inline constexpr Ticks thread_echo = seconds(3);
} // namespace hero

namespace noise {
inline constexpr int sneaking = 1;
inline constexpr int walking = 5;
inline constexpr int crafting = 9;
inline constexpr int sprinting = 12;
inline constexpr int loud_ground = 12;
inline constexpr int amphora = 16;
inline constexpr int rattle = 22;
} // namespace noise

namespace shade {
inline constexpr Length radius = tiles(0.3);
inline constexpr Length touch = tiles(0.45);
inline constexpr Length notice = tiles(6);
inline constexpr Length woken_notice = tiles(8);
inline constexpr Length drift_speed = tiles_per_second(1);
inline constexpr Length speed = tiles_per_second(2.1);
inline constexpr Length called_speed = tiles_per_second(4.1);
/// A shade takes about this long to change course, so a sidestep gets past it.
inline constexpr Ticks swerve_for = seconds(0.8);
inline constexpr int start_steps = 12;
inline constexpr int reform_steps = 20;
inline constexpr Ticks dissolved_for = seconds(15);
/// Those this near dissolve with the one that hits, so that one crowd costs one heart.
inline constexpr Length dissolve_reach = tiles(4);
/// Wide enough that a duel with him is not also a fight with them.
inline constexpr Length scatter_reach = tiles(4);
} // namespace shade

namespace minotaur {
inline constexpr Length radius = tiles(0.45);
inline constexpr Length touch = tiles(0.6);
inline constexpr int start_steps = 30;
inline constexpr int wounds_per_depth = 3;
inline constexpr Length step_length = tiles(1.5);

inline constexpr Length sight = tiles(7);
inline constexpr Length brazier_sight = tiles(10);
inline constexpr int brazier_reach = 2;
inline constexpr Length all_round_sight = tiles(1.5);

inline constexpr Length roam_speed = tiles_per_second(2.4);
inline constexpr Length investigate_speed = tiles_per_second(3.3);
/// Hunting by ear alone he is slower than a walk, so breaking his line of sight is a way out.
inline constexpr Length trail_speed = tiles_per_second(3.6);
inline constexpr Length search_speed = tiles_per_second(3);
inline constexpr Length charge_speed = tiles_per_second(10);
inline constexpr Length withdraw_speed = tiles_per_second(3.5);
inline constexpr Length flee_speed = tiles_per_second(7);

/// Neither his senses nor the director can end a state younger than this, so he never jitters.
inline constexpr Ticks settles_for = seconds(0.25);
inline constexpr Ticks search_for = seconds(8);
inline constexpr Ticks stunned_for = seconds(1.5);
inline constexpr Ticks withdraw_for = seconds(10);
inline constexpr Ticks wreck_for = seconds(1);
inline constexpr Ticks roar_for = seconds(0.5);
inline constexpr Ticks skid_for = seconds(0.5);

inline constexpr Length charge_from = tiles(3);
inline constexpr Length charge_to = tiles(5);
inline constexpr Length charge_length = tiles(9);
inline constexpr Ticks wind_up_for = seconds(0.9);
/// The direction locks this long before the charge.
inline constexpr Ticks locked_for = seconds(0.45);

inline constexpr Ticks quicken_every = seconds(10);
inline constexpr int quicken_per_cent = 5;
inline constexpr int most_quickenings = 12;

/// After a wound he springs nothing for this long.
inline constexpr Ticks on_guard_for = seconds(8);
inline constexpr Length scar_reach = tiles(8);
/// Memory fades so that the smallest labyrinth can still be won.
inline constexpr Ticks scar_remembered = seconds(180);
inline constexpr Ticks wary_glance = seconds(1);
} // namespace minotaur

struct TemperRules {
    Length hunt_speed;
    bool charges_in_corridors;
    Ticks chase_before_charge;
    Ticks between_charges;
    Ticks held_for;    ///< By a jaw trap. With 0, a charge runs on.
    Ticks revenge_for; ///< He hunts this long after a wound. With 0, he withdraws at once.
    int armour = 0;    ///< The most pieces that he wears.
};
inline constexpr std::array<TemperRules, 3> tempers{{
    {tiles_per_second(4.2), false, seconds(8), seconds(12), seconds(2.5), 0},
    {tiles_per_second(4.8), false, 0, seconds(3), seconds(1.5), seconds(6)},
    {tiles_per_second(5), true, 0, seconds(3), 0, seconds(10)},
}};

struct DifficultyRules {
    int minotaur_per_cent; ///< Of his speed on foot.
    int shade_per_cent;    ///< Of their speed.
    Ticks respite_for = 0; ///< How much longer a locked lane shows before he charges.
};
inline constexpr std::array<DifficultyRules, count_of<Difficulty>> difficulties{{
    {75, 65},
    {100, 100},
    {115, 120},
}};

namespace director {
inline constexpr Ticks patience = seconds(35);
inline constexpr Ticks mercy = seconds(30);
inline constexpr int nearest_steps = 6;
inline constexpr int farthest_steps = 12;
inline constexpr int away_steps = 32;
inline constexpr int roam_steps = 45;
/// Once called away, he ignores footsteps for this long.
inline constexpr Ticks deaf_for = seconds(5);
} // namespace director

namespace fairness {
inline constexpr int warn_steps = 18;
inline constexpr int unwarn_steps = 22;
inline constexpr Ticks least_warning = seconds(1.5);
inline constexpr Ticks reaction = seconds(0.25);
/// Half the smallest view, less room for the camera's lead and for his body.
inline constexpr Vec on_screen{tiles(10), tiles(6)};
} // namespace fairness

namespace device {
/// Nothing for the devices that rules 1 lacks.
inline constexpr std::array<Materials, count_of<DeviceKind>> costs{{
    {.rope = 1, .scrap = 2},
    {.rope = 1, .scrap = 1},
    {.rope = 0, .scrap = 1},
    {.rope = 3, .scrap = 1},
}};
inline constexpr Ticks craft_for = seconds(1);
inline constexpr Ticks set_for = seconds(0.8);
inline constexpr Ticks take_for = seconds(0.4);
inline constexpr Length reach = tiles(1.5);
inline constexpr Length slack_reach = tiles(1);
inline constexpr Length jaw_reach = tiles(0.75);
inline constexpr int longest_wire = 4;
inline constexpr Ticks marked_for = seconds(30);
inline constexpr int throw_tiles = 7;
inline constexpr Ticks flight_for = seconds(0.4);
inline constexpr Ticks rattles_for = seconds(4);
inline constexpr int deadfall_wounds = 2;
inline constexpr int amphora_holds_per_cent = 35;
inline constexpr Ticks restock_after = seconds(5);
inline constexpr int restock_steps = 20;
} // namespace device

} // namespace asterion::tuning
