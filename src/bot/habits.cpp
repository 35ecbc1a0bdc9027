#include "policy.hpp"

#include "asterion/world/collision.hpp"

#include <algorithm>

namespace asterion::bot {
namespace {

Command walk_to(const Knowledge& known, Tile tile) {
    return steer(known, {centre_of(tile)});
}

/// Follows what it remembers of the thread, and takes another look when that runs out.
Command follow_thread(Knowledge& known, Intent& intent) {
    if (const std::optional<Tile> end = end_of_thread(known); end && is_on_my_side(known, *end)) {
        return walk_to(known, *end);
    }
    known.thread.clear();
    const std::optional<Tile> frontier = nearest_frontier(known);
    const std::optional<Position> threat = known.threat();
    if (threat && known.monsters().heard && !frontier) return evade(known, *threat);
    Command command = walk_to(known, frontier.value_or(tile_of(known.hero.position)));
    if (known.tick >= intent.next_thread && (!frontier || !is_shade_within(known, tiles(5)))) {
        command.thread = true;
        intent.next_thread = known.tick + seconds(1);
    }
    return command;
}

} // namespace

bool is_shade_within(const Knowledge& known, Length reach) {
    const Glimpse& glimpse = known.monsters();
    for (std::size_t i = 0; i < glimpse.shade_count; ++i) {
        if (within(glimpse.shades[i], known.hero.position, reach)) return true;
    }
    return false;
}

bool can_have(const Knowledge& known, DeviceKind kind) {
    const Satchel& satchel = known.hero.satchel;
    return satchel.devices[index_of(kind)] > 0 ||
           satchel.materials.cover(tuning::device::costs[index_of(kind)]);
}

Command forage(Knowledge& known, Intent& intent) {
    if (const std::optional<Tile> material = nearest_material(known, 70)) {
        return walk_to(known, *material);
    }
    if (const std::optional<Tile> frontier = nearest_frontier(known))
        return walk_to(known, *frontier);
    if (const std::optional<Tile> material = nearest_material(known, 1000)) {
        return walk_to(known, *material);
    }
    return follow_thread(known, intent);
}

Command leave(Knowledge& known, Intent& intent) {
    if (known.goal && known.steps_to(*known.goal) && is_on_my_side(known, *known.goal)) {
        return walk_to(known, *known.goal);
    }
    return follow_thread(known, intent);
}

Command evade(Knowledge& known, Position threat) {
    const Glimpse& glimpse = known.monsters();
    const int steps = glimpse.heard ? glimpse.heard->steps : tuning::fairness::warn_steps;
    const Position me = known.hero.position;
    Gait gait = Gait::walk;
    if (glimpse.hunted) {
        // The last of his breath is kept for a dodge.
        const bool close = glimpse.seen && within(threat, me, tiles(2.8));
        const bool in_reach = glimpse.seen ? within(threat, me, tiles(9)) : steps <= 6;
        const bool has_breath = known.hero.stamina > tuning::hero::full_stamina / (close ? 20 : 4);
        if (in_reach && has_breath) gait = Gait::sprint;
    } else if (!glimpse.seen && steps <= (is_loud(known.ground.at(tile_of(me))) ? 12 : 6)) {
        gait = Gait::sneak;
    }
    return steer(known, {centre_of(safest_place(known, threat)), gait});
}

Command prepare(const Knowledge& known, Intent::Site site) {
    const Tile stand = site.tile + Tile{0, -1};
    Command command;
    if (tile_of(known.hero.position) == stand) {
        command.face = Facing::down;
        command.use = known.hero.facing == Facing::down && known.hero.satchel.chosen == site.kind;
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
        if (device.watched || known.is_near_blood(device.position)) continue;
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
    if (side == Vec{}) side = {tile_length, 0};
    // Straight in line if the ground allows, or else as nearly as it does.
    const Vec across{-side.y, side.x};
    for (const int swing : {0, 1, -1, 2, -2, 4, -4, 12, -12}) {
        const Position at =
            device.position + with_length(side + scaled(across, swing, 4), tiles(1.75));
        if (known.steps_to(tile_of(at))) return settle(known.ground, at, tuning::minotaur::radius);
    }
    return known.hero.position;
}

} // namespace asterion::bot
