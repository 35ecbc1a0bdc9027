#include "policy.hpp"

#include "asterion/world/collision.hpp"

#include <algorithm>

namespace asterion::bot {
namespace {

Command walk_to(Knowledge& known, Tile tile) {
    // Woken shades outpace a walk while the thread calls them.
    const bool called = known.objective == Objective::escape && known.hero.exposed > 0;
    return steer(known, {centre_of(tile),
                         called && is_shade_within(known, tiles(4)) ? Gait::sprint : Gait::walk});
}

/// The next of four places outside the ring, so that it sees all of the heart.
Tile round_the_ring(Knowledge& known) {
    const Tile middle = known.heart.value_or(Rect{}).middle();
    const Tile side = step_of(facing_of(known.hero.position - centre_of(middle)));
    const Tile next = middle + Tile{-side.y, side.x} * 4;
    if (known.steps_to(next)) return next;
    return known.steps_to(middle + side * 4) ? middle + side * 4
                                             : tile_of(known.hero.position) - side;
}

} // namespace

Command follow_thread(Knowledge& known, Intent& intent) {
    if (const std::optional<Tile> end = end_of_thread(known); end && is_on_my_side(known, *end)) {
        return walk_to(known, *end);
    }
    known.thread.clear();
    const std::optional<Tile> frontier = nearest_frontier(known);
    const std::optional<Position> threat = known.threat();
    if (threat && known.monsters().heard && !frontier) return evade(known, intent, *threat);
    Command command = walk_to(known, frontier.value_or(tile_of(known.hero.position)));
    if (known.tick >= intent.next_thread && (!frontier || !is_shade_within(known, tiles(8)))) {
        command.thread = true;
        intent.next_thread =
            known.tick +
            (frontier && known.objective == Objective::escape ? seconds(9) : seconds(1));
    }
    return command;
}

Ticks sulks_for(const Knowledge& known) {
    const tuning::TemperRules& rules = known.rules->of(known.temper);
    if (known.he_is_at_bay) return rules.held_for;
    return rules.held_for + rules.revenge_for + known.rules->minotaur.withdraw_for;
}

int steps_from_him(const Knowledge& known) {
    const std::optional<Hearing>& heard = known.monsters().heard;
    return heard ? heard->steps : DistanceField::unlimited;
}

std::optional<Command> distract(Knowledge& known, Intent& intent, Position threat) {
    const Glimpse& glimpse = known.monsters();
    const Satchel& satchel = known.hero.satchel;
    if (satchel.devices[index_of(DeviceKind::rattle)] == 0 || known.tick < intent.next_rattle ||
        glimpse.hunted || known.since_wound < sulks_for(known)) {
        return std::nullopt;
    }
    const Facing toward_him = facing_of(threat - known.hero.position);
    Command command{.face = toward_him, .choose = DeviceKind::rattle};
    if (satchel.chosen == DeviceKind::rattle && known.hero.facing == toward_him) {
        command.use =
            known.plan.deed == Deed::throw_it && !within(known.plan.device.span, {}, tiles(5));
        intent.next_rattle = known.tick + (command.use ? seconds(10) : seconds(1));
    }
    return command;
}

std::optional<Command> shake_off_shades(Knowledge& known, Intent& intent, bool impatient) {
    if (known.tick >= intent.retreat_until) intent.retreat.reset();
    if (!intent.retreat && !known.holds(Relic::snake_goddess) && is_shade_within(known, tiles(3)) &&
        !impatient) {
        intent.retreat = away_from_shades(known);
        intent.retreat_until = known.tick + seconds(6);
        intent.site.reset();
    }
    if (!intent.retreat || !is_on_my_side(known, *intent.retreat)) return std::nullopt;
    return steer(known, {centre_of(*intent.retreat)});
}

bool is_shade_within(const Knowledge& known, Length reach) {
    return known.shades_about(known.hero.position, reach) > 0;
}

bool can_have(const Knowledge& known, DeviceKind kind) {
    const Satchel& satchel = known.hero.satchel;
    return satchel.devices[index_of(kind)] > 0 ||
           satchel.materials.cover(known.rules->of(kind).cost);
}

Command forage(Knowledge& known, Intent& intent) {
    if (known.keeps_to_heart() && !nearest_material(known, 14))
        return walk_to(
            known, intent.patrol.keep_or(known, seconds(3), [&] { return round_the_ring(known); }));
    const Tile here = tile_of(known.hero.position);
    const Tile find = intent.find.keep_or(known, seconds(1), [&] {
        std::optional<Tile> tile = nearest_material(known, 50);
        if (!tile) tile = nearest_frontier(known);
        return tile ? *tile : nearest_material(known, 1000).value_or(here);
    });
    if (find != here) return walk_to(known, find);
    // The thread leads to materials only while nothing can be afforded. Otherwise it must look.
    const Materials& held = known.hero.satchel.materials;
    if (!known.rules->switches.things || held.rope + held.scrap < 2)
        return follow_thread(known, intent);
    return walk_to(known, intent.patrol.keep_or(known, seconds(20), [&] {
        const DistanceField& field = known.from_me();
        return field.reached(known.tick * 37 % field.reached_count());
    }));
}

Command leave(Knowledge& known, Intent& intent) {
    if (known.free_deed && known.free_deed->verb == Verb::raise) return {.craft = true};
    const std::optional<Tile> goal = choose_stair(known, intent);
    if (goal && known.steps_to(*goal) && is_on_my_side(known, *goal)) {
        return walk_to(known, *goal);
    }
    return follow_thread(known, intent);
}

Command evade(Knowledge& known, Intent& intent, Position threat) {
    const Glimpse& glimpse = known.monsters();
    const int steps = glimpse.heard ? glimpse.heard->steps : known.rules->fairness.warn_steps;
    const Position me = known.hero.position;
    Gait gait = Gait::walk;
    if (glimpse.hunted) {
        // Short bursts never let breath come back, so a sprint is all or nothing.
        const bool bolting = known.hero.gait == Gait::sprint;
        const bool close = glimpse.seen && within(threat, me, tiles(3.2));
        const bool in_reach = glimpse.seen ? within(threat, me, bolting ? tiles(10.5) : tiles(8.5))
                                           : steps <= (bolting ? 9 : 6);
        const int breath = known.hero.stamina * 100 / known.rules->hero.full_stamina;
        if (in_reach && breath >= (bolting ? 2 : close ? 15 : 70)) gait = Gait::sprint;
    } else if (known.rules->switches.things && glimpse.seen &&
               state_traits[glimpse.seen->state].held) {
        if (within(threat, me, tiles(4))) gait = Gait::sprint;
    } else if (!glimpse.seen && steps <= (is_loud(known.ground.at(tile_of(me))) ? 12 : 6)) {
        gait = Gait::sneak;
    }
    if (glimpse.seen && !is_on_my_side(known, intent.refuge.tile)) intent.refuge = {};
    const Tile refuge =
        intent.refuge.keep_or(known, seconds(1), [&] { return safest_place(known, threat); });
    intent.find = {};
    return steer(known, {centre_of(refuge), gait});
}

Command prepare(Knowledge& known, Intent::Site site) {
    const Tile stand = site.tile + Tile{0, -1};
    Command command;
    if (tile_of(known.hero.position) == stand) {
        command.face = Facing::down;
        command.use = known.hero.facing == Facing::down && known.hero.satchel.chosen == site.kind &&
                      !known.plan.rig;
    } else {
        command = walk_to(known, stand);
    }
    command.choose = site.kind;
    return command;
}

const Device* usable_trap(const Knowledge& known) {
    const Device* nearest = nullptr;
    int least = DistanceField::unlimited;
    for (const Device& device : known.devices) {
        const bool deadfall = device.kind == DeviceKind::deadfall;
        if (device.kind != DeviceKind::jaw_trap && !deadfall) continue;
        if (device.watched || known.is_bad_ground(device.position)) continue;
        const Tile beside = tile_of(device.position) + Tile{0, deadfall ? -1 : 0};
        const int steps = known.steps_to(beside).value_or(least);
        if (steps < least) {
            nearest = &device;
            least = steps;
        }
    }
    return nearest;
}

Position bait_position(const Knowledge& known, const Device& device) {
    const std::optional<Position> threat = known.threat();
    const bool deadfall = device.kind == DeviceKind::deadfall;
    Vec side = known.hero.position - device.position;
    if (threat) side = deadfall ? *threat - device.position : device.position - *threat;
    return bait_position(known, device.position, side, tiles(1.75));
}

Position bait_position(const Knowledge& known, Position thing, Vec side, Length gap) {
    if (side == Vec{}) side = {tile_length, 0};
    // Straight in line if the ground allows, or else as nearly as it does.
    const Vec across{-side.y, side.x};
    for (const int swing : {0, 1, -1, 2, -2, 4, -4, 12, -12}) {
        const Position at = thing + with_length(side + scaled(across, swing, 4), gap);
        if (known.steps_to(tile_of(at)))
            return settle(known.ground, at, known.rules->minotaur.radius);
    }
    return known.hero.position;
}

} // namespace asterion::bot
