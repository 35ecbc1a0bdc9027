#include "policy.hpp"

#include <algorithm>

namespace asterion::bot {
namespace {

/// Shades that will not leave its trap alone must be put up with in the end.
bool is_impatient(const Knowledge& known, const Intent& intent) {
    return usable_trap(known) != nullptr && known.tick > intent.next_thread + seconds(45);
}

/// Some ground never gives him the right line, and then it is best to try elsewhere.
const Device* trap_worth_waiting_by(Knowledge& known, Intent& intent) {
    const Device* trap = usable_trap(known);
    if (trap != nullptr && known.tick - intent.ambush_began < seconds(180)) return trap;
    if (trap != nullptr) known.hopeless = {trap->position};
    intent.ambush_began = known.tick;
    return nullptr;
}

bool lies_between(const Knowledge& known, const Device& device, Position him) {
    const Vec mine = with_length(known.hero.position - device.position, tile_length);
    const Vec his = with_length(device.position - him, tile_length);
    return dot(mine, his) > std::int64_t{tile_length} * tiles(0.6);
}

/// Whether standing by the device is still better than running.
bool can_hold(Knowledge& known, const Device& device) {
    const Glimpse& glimpse = known.monsters();
    const Position me = known.hero.position;
    const std::optional<Position> threat = known.threat();
    if (!threat || !glimpse.heard) return true;
    if (!within(me, device.position, tiles(3.2))) {
        return is_on_my_side(known, tile_of(device.position) + Tile{0, -1});
    }
    if (!glimpse.seen || glimpse.seen->lane) return true;
    if (glimpse.seen->state == MinotaurState::wreck) return false;
    const bool springs_on_foot =
        device.kind == DeviceKind::jaw_trap && known.temper == Temper::proud;
    const bool between = lies_between(known, device, *threat);
    if (springs_on_foot) return between || !within(*threat, me, tiles(4.5));
    return !within(*threat, me, tiles(4));
}

Command wait_in_ambush(Knowledge& known, Intent& intent, const Device& device) {
    const Glimpse& glimpse = known.monsters();
    const bool aiming = glimpse.seen && glimpse.seen->lane;
    const Position bait = bait_position(known, device);
    const bool in_place = within(known.hero.position, device.position, tiles(3.2));
    const bool hurried = glimpse.hunted && steps_from_him(known) <= 9 &&
                         !within(known.hero.position, bait, tiles(1));
    Command command = steer(known, {.place = bait,
                                    .gait = hurried ? Gait::sprint : Gait::walk,
                                    .stands_to_him = in_place && !aiming});
    const bool has_breath = known.hero.stamina > known.rules->hero.full_stamina * 3 / 4;
    // One tug brings him all the way, and the shades only a little of it.
    command.thread = in_place && has_breath && !glimpse.hunted &&
                     !is_shade_within(known, is_impatient(known, intent) ? tiles(2) : tiles(8)) &&
                     known.since_wound > sulks_for(known) && known.tick >= intent.next_thread;
    if (command.thread)
        intent.next_thread = known.tick + (glimpse.heard ? seconds(2) : seconds(15));
    return command;
}

/// Spends what the traps still needed can spare on a rattle to carry and a bell for a corridor.
std::optional<Command> tinker(const Knowledge& known, Intent& intent) {
    const Satchel& satchel = known.hero.satchel;
    const Materials& held = satchel.materials;
    const auto has = [&](DeviceKind kind) { return satchel.devices[index_of(kind)] > 0; };
    if (known.free_deed) return std::nullopt;
    if (!has(DeviceKind::jaw_trap)) {
        if (!can_have(known, DeviceKind::jaw_trap)) return std::nullopt;
        return Command{.craft = true, .choose = DeviceKind::jaw_trap};
    }
    if (held.scrap >= 3 && !has(DeviceKind::rattle)) {
        return Command{.craft = true, .choose = DeviceKind::rattle};
    }
    if (held.scrap < 3 || held.rope < 2 || intent.bells_strung > 0) return std::nullopt;
    if (satchel.chosen != DeviceKind::bell) return Command{.choose = DeviceKind::bell};
    if (known.plan.deed != Deed::set || known.plan.refusal != Refusal::none) return std::nullopt;
    ++intent.bells_strung;
    return Command{.use = true};
}

std::optional<Intent::Site> choose_site(Knowledge& known) {
    // He seldom charges while Proud, and the last wound needs no more than a jaw trap.
    if (!known.rules->switches.things && known.temper != Temper::proud && known.wounds <= 1 &&
        can_have(known, DeviceKind::deadfall)) {
        if (const auto column = free_column(known, 30)) return {{DeviceKind::deadfall, *column}};
    }
    if (!can_have(known, DeviceKind::jaw_trap)) return std::nullopt;
    if (const auto tile = open_ground(known)) return {{DeviceKind::jaw_trap, *tile}};
    return std::nullopt;
}

/// A trap that he knows of is worth more in the satchel.
std::optional<Command> reclaim(Knowledge& known) {
    for (const Device& device : known.devices) {
        const Tile tile = tile_of(device.position);
        if (device.kind != DeviceKind::jaw_trap || !known.steps_to(tile) ||
            !is_on_my_side(known, tile)) {
            continue;
        }
        if (known.plan.deed == Deed::take_back) return Command{.use = true};
        Command command = steer(known, {device.position});
        command.choose = DeviceKind::jaw_trap;
        return command;
    }
    return std::nullopt;
}

Command go_about_business(Knowledge& known, Intent& intent) {
    const bool undisturbed = steps_from_him(known) > 12 && !is_shade_within(known, tiles(5));
    if (!intent.site && nearest_material(known, 14)) return forage(known, intent);
    if (!intent.site && known.tick >= intent.next_survey) {
        intent.site = choose_site(known);
        intent.next_survey = known.tick + seconds(0.5);
    }
    if (intent.site) {
        const bool there = tile_of(known.hero.position) == intent.site->tile + Tile{0, -1};
        const bool spoilt =
            there && (!undisturbed || known.plan.refusal != Refusal::none || known.plan.rig) &&
            known.hero.satchel.chosen == intent.site->kind && known.hero.facing == Facing::down;
        if (!spoilt && is_on_my_side(known, intent.site->tile + Tile{0, -1})) {
            const bool spare_time =
                undisturbed && !there && intent.site->kind == DeviceKind::jaw_trap;
            if (const auto command = spare_time ? tinker(known, intent) : std::nullopt)
                return *command;
            Command command = prepare(known, *intent.site);
            if (!there) command.choose.reset();
            return command;
        }
        intent.site.reset();
        intent.next_survey = known.tick + seconds(2);
    }
    if (undisturbed && !can_have(known, DeviceKind::jaw_trap)) {
        if (const auto command = reclaim(known)) return *command;
    }
    return forage(known, intent);
}

} // namespace

Command lure(Knowledge& known, Intent& intent) {
    const Glimpse& glimpse = known.monsters();
    const std::optional<Position> threat = known.threat();
    if (glimpse.hunted || steps_from_him(known) <= 12)
        intent.wary_until = known.tick + seconds(1.5);
    const bool pressed = threat && known.tick < intent.wary_until;
    if (known.hero.task != Task::none && !pressed && !is_shade_within(known, tiles(2.5))) return {};

    if (is_leaving(known)) {
        return pressed ? evade(known, intent, *threat) : leave(known, intent);
    }
    if (const auto chore = pressed ? std::nullopt : do_chore(known, intent, Manner::lazy))
        return *chore;
    const Device* trap = trap_worth_waiting_by(known, intent);
    const bool his_guard_is_down = known.since_wound > sulks_for(known);
    if (trap != nullptr && intent.site) {
        intent.site.reset();
        intent.next_thread = known.tick;
    }
    if (!glimpse.hunted || steps_from_him(known) > 12) {
        if (const auto command = pressed
                                     ? std::nullopt
                                     : shake_off_shades(known, intent, is_impatient(known, intent)))
            return *command;
    }
    if (trap != nullptr && (his_guard_is_down || !pressed) && can_hold(known, *trap)) {
        return wait_in_ambush(known, intent, *trap);
    }
    if (!pressed) return trap != nullptr ? forage(known, intent) : go_about_business(known, intent);
    if (const auto command = distract(known, intent, *threat)) return *command;
    return evade(known, intent, *threat);
}

} // namespace asterion::bot
