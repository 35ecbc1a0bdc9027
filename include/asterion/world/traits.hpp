#pragma once

#include "asterion/core/table.hpp"
#include "asterion/world/actors.hpp"

/// What each device, temper and state of the Minotaur is. Terrain's table is in `level.hpp`.
namespace asterion {

/// Where a device goes when it is used.
enum class Placement : std::uint8_t {
    ground,  ///< The tile ahead; in a passage two wide, the middle.
    passage, ///< From wall to wall.
    thrown,  ///< As far ahead as it can fly. It cannot be taken back.
    column,
};

/// What sets a device off.
enum class Trigger : std::uint8_t {
    trodden, ///< He runs onto it. It is slack while the hero stands by it.
    crossed, ///< It rings and marks him, and stays.
    landed,  ///< It clatters, and draws him.
    crashed, ///< He charges what it is rigged on.
    spilt,   ///< It breaks where it lands, into a pool of oil with a wick.
    knotted, ///< It calls them as the thread does, for a while.
    charged, ///< He takes it for the hero, and charges it.
    tangled, ///< It holds him, without a wound.
    kindled, ///< It sets fire to where it lands.
};

/// The numbers of a device, which each version of the rules has for itself.
struct BeltSlot {
    Materials cost;
    std::int32_t wounds = 0;
};

struct DeviceTraits {
    Placement placement = Placement::ground;
    Trigger trigger = Trigger::trodden;
    BeltSlot numbers; ///< In the newest rules.
};

inline constexpr Table<DeviceKind, DeviceTraits> device_traits{{
    {DeviceKind::jaw_trap, {Placement::ground, Trigger::trodden, {{.rope = 1, .scrap = 2}, 1}}},
    {DeviceKind::bell, {Placement::passage, Trigger::crossed, {{.rope = 1, .scrap = 1}}}},
    {DeviceKind::rattle, {Placement::thrown, Trigger::landed, {{.scrap = 1}}}},
    {DeviceKind::deadfall, {Placement::column, Trigger::crashed, {{.rope = 1, .scrap = 1}, 1}}},
    {DeviceKind::flask, {Placement::thrown, Trigger::spilt, {{.rope = 2, .scrap = 1}, 1}}},
    {DeviceKind::knot, {Placement::ground, Trigger::knotted, {}}},
    {DeviceKind::cow, {Placement::ground, Trigger::charged, {{.scrap = 1}}}},
    {DeviceKind::net, {Placement::ground, Trigger::tangled, {{.rope = 1}}}},
    {DeviceKind::ember, {Placement::thrown, Trigger::kindled, {}}},
}};

constexpr bool is_thrown(DeviceKind kind) {
    return device_traits[kind].placement == Placement::thrown;
}

constexpr bool is_wire(DeviceKind kind) {
    return device_traits[kind].placement == Placement::passage;
}

constexpr bool is_trodden(DeviceKind kind) {
    return device_traits[kind].trigger == Trigger::trodden;
}

/// Which traps he springs at a run. A charge springs any.
enum class Springs : std::uint8_t { any, unseen, none };

struct TemperTraits {
    Springs springs = Springs::any;
    tuning::TemperRules numbers{}; ///< In the newest rules.
    bool slips = true;   ///< Oil makes him slide at a run, and not only at the end of a charge.
    bool feints = false; ///< His first wind-up is a pretence.
    bool flanks = false; ///< He takes the other way round a loop.
};

inline constexpr Table<Temper, TemperTraits> temper_traits{{
    {Temper::proud,
     {Springs::any, {tiles_per_second(4.2), false, seconds(8), seconds(12), seconds(2.5), 0, 1}}},
    {Temper::wary,
     {Springs::unseen, {tiles_per_second(4.8), false, 0, seconds(3), seconds(1.5), seconds(4), 2}}},
    {Temper::raging,
     {Springs::none, {tiles_per_second(5), true, 0, seconds(3), 0, seconds(6), 3}, false}},
    {Temper::cunning,
     {Springs::unseen,
      {tiles_per_second(4.8), false, 0, seconds(3), seconds(1.5), seconds(4), 2},
      true,
      true,
      true}},
}};

struct StateTraits {
    bool deadly = false;  ///< His touch kills.
    bool calm = false;    ///< What he sees or hears can change his mind.
    bool on_foot = false; ///< A rattle or the director can draw him away.
    bool chasing = false;
    bool aiming = false;   ///< His lane shows, and he sees whatever is set.
    bool limping = false;  ///< He is leaving, and bleeds as he goes.
    bool over = false;     ///< He will never move again.
    bool hurtling = false; ///< He cannot steer, and hits what is in his line.
    bool held = false;     ///< He is helpless where he stands.
    bool blind = false;    ///< He senses nothing.
};

inline constexpr Table<MinotaurState, StateTraits> state_traits{{
    {MinotaurState::roam, {.deadly = true, .calm = true, .on_foot = true}},
    {MinotaurState::investigate, {.deadly = true, .calm = true, .on_foot = true}},
    {MinotaurState::hunt, {.deadly = true, .on_foot = true, .chasing = true}},
    {MinotaurState::search, {.deadly = true, .calm = true, .on_foot = true}},
    {MinotaurState::wind_up, {.deadly = true, .chasing = true, .aiming = true}},
    {MinotaurState::charge, {.deadly = true, .chasing = true, .aiming = true, .hurtling = true}},
    {MinotaurState::stunned, {.held = true}},
    {MinotaurState::caught, {.held = true}},
    {MinotaurState::withdraw, {.deadly = true, .limping = true}},
    {MinotaurState::wreck, {.deadly = true}},
    {MinotaurState::rear, {}},
    {MinotaurState::flee, {.limping = true}},
    {MinotaurState::gone, {.over = true}},
    {MinotaurState::dead, {.over = true}},
    {MinotaurState::stumble, {.chasing = true, .hurtling = true}},
    {MinotaurState::slide, {.chasing = true, .hurtling = true}},
    {MinotaurState::waking, {.blind = true}},
    {MinotaurState::retire, {.limping = true, .blind = true}},
    {MinotaurState::kneel, {.blind = true}},
    {MinotaurState::rise, {}},
}};

} // namespace asterion
