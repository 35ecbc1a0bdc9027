#include "world/things/things.hpp"

#include <algorithm>

namespace asterion {
namespace {

/// No lake of oil makes a preview slow.
constexpr Ticks longest_course = seconds(4);

/// Follows a hurtle tick by tick, as `hurtle.cpp` moves him, but changes nothing.
class CourseTracer {
public:
    CourseTracer(const Arena& arena, Hurtle hurtle) : arena_(arena), hurtle_(hurtle) {}

    Course trace() {
        turn();
        for (Ticks tick = 0; tick < longest_course && hurtle_.left > 0 && advance(); ++tick) {
            cross_wires();
        }
        course_.corners[course_.corner_count++] = hurtle_.position;
        return course_;
    }

private:
    bool advance() {
        const Rules& rules = arena_.rules;
        const bool charging = hurtle_.state == MinotaurState::charge;
        const Length speed = charging ? rules.minotaur.charge_speed : rules.things.tumble_speed;
        const Position next = hurtle_.position + scaled(hurtle_.heading, speed, tile_length);
        course_.obstacle = obstacle_at(arena_.level, next, rules.minotaur.radius);
        if (course_.obstacle) {
            meet_obstacle(*course_.obstacle);
            return false;
        }
        hurtle_.position = next;
        hurtle_.left = charging ? hurtle_.left - speed : left_to_tumble(arena_, next, hurtle_.left);
        if (charging && hurtle_.left <= 0 && terrain_traits[arena_.level.at(tile_of(next))].slick) {
            begin(MinotaurState::slide);
        }
        return meet_what_lies_here();
    }

    /// False if he falls into a pit.
    bool meet_what_lies_here() {
        const Position at = hurtle_.position;
        for (const Device& device : arena_.devices) {
            if (is_trodden(device.kind) &&
                within(device.position, at, arena_.rules.device.jaw_reach)) {
                meet(snare_of(device));
            }
        }
        for (const Flame& flame : arena_.flames) {
            if (flame.fed && flame.tile == tile_of(at))
                meet(Snare{Weapon::fire, centre_of(flame.tile)});
        }
        bool falls = false;
        for (const Rig& rig : arena_.rigs) {
            const bool cover = weapon_traits[rig.weapon].mechanism == Mechanism::trodden;
            const bool cleared = cover && hurtle_.state == MinotaurState::charge;
            if (!rig.paid || cleared || !is_in_reach(arena_.rules, rig, at)) continue;
            falls |= meet(snare_of(rig)) && cover;
        }
        return !falls;
    }

    void meet_obstacle(Tile tile) {
        each_snare(arena_, [&](const Snare& snare) {
            if (tile_of(snare.position) == tile) meet(snare);
        });
        each_snare(arena_, [&](const Snare& snare) {
            if (weapon_traits[snare.weapon].mechanism == Mechanism::rolls &&
                within(snare.position, hurtle_.position, arena_.rules.things.jolt_reach)) {
                meet(snare);
            }
        });
    }

    void cross_wires() {
        if (hurtle_.left <= 0) return; // He has come to rest, and only rings the bell.
        for (const Device& device : arena_.devices) {
            if (!is_on_wire(device, hurtle_.position) || std::ranges::count(spent_, &device) > 0)
                continue;
            spent_[spent_count_++ % spent_.size()] = &device;
            begin(MinotaurState::stumble);
        }
    }

    void begin(MinotaurState state) {
        hurtle_ = tumble_from(arena_, state, hurtle_.position, hurtle_.heading);
        turn();
    }

    void turn() {
        if (course_.corner_count + 1 < Course::most_points)
            course_.corners[course_.corner_count++] = hurtle_.position;
    }

    bool meet(const std::optional<Snare>& snare) {
        const auto is_alike = [&](const Snare& other) {
            return harm_of(other.weapon) == harm_of(snare->weapon);
        };
        if (!snare || std::ranges::any_of(course_.hits(), is_alike)) return false;
        course_.met[course_.met_count++] = *snare;
        return true;
    }

    const Arena& arena_;
    Hurtle hurtle_;
    Course course_;
    std::array<const Device*, Course::most_points> spent_{}; ///< The latest wires crossed.
    std::size_t spent_count_ = 0;
};

/// Where he would cross a wire, running straight through it at the hero.
Position in_line_with_hero(const World& world, const Device& wire) {
    const Vec to_hero = world.hero.position - wire.position;
    const auto along = [&](Length offset, Length span) {
        const Length room = std::max(span - world.rules->minotaur.radius, 0);
        return std::clamp(offset, -room, room);
    };
    return wire.position + Vec{along(to_hero.x, wire.span.x), along(to_hero.y, wire.span.y)};
}

} // namespace

std::optional<Snare> snare_of(const Device& device) {
    const std::optional<Weapon> weapon = weapon_of(device.kind);
    if (!weapon || is_thrown(device.kind)) return std::nullopt;
    return Snare{*weapon, device.position, device.watched, device.in_view};
}

Hurtle charge_at(const Rules& rules, Position from, Position toward) {
    return {MinotaurState::charge, from, with_length(toward - from, tile_length),
            rules.minotaur.charge_length};
}

Course course_of(const Arena& arena, Hurtle hurtle) {
    return CourseTracer(arena, hurtle).trace();
}

std::optional<Course> his_course(const World& world) {
    if (!world.minotaur || !world.rules->switches.things) return std::nullopt;
    const Minotaur& him = *world.minotaur;
    const MinotaurRules& rules = world.rules->minotaur;
    if (state_traits[him.state].aiming) {
        const Ticks run = him.state == MinotaurState::charge ? him.state_ticks : 0;
        return course_of(arena_of(world), {MinotaurState::charge, him.position, him.heading,
                                           charge_length_of(world) - run * rules.charge_speed});
    }
    if (!state_traits[him.state].hurtling) return std::nullopt;
    return course_of(arena_of(world), {him.state, him.position, him.heading, him.hurtle_left});
}

std::optional<Course> planned_course(const World& world) {
    if (!world.rules->switches.things) return std::nullopt;
    const Arena arena = arena_of(world);
    const Plan plan = plan_use(world);
    if (plan.rig && weapon_traits[plan.rig->weapon].mechanism == Mechanism::rolls) {
        Rig jar = *plan.rig;
        jar.span = aim_of_jar(world, jar);
        return roll_of(arena, jar);
    }
    if (plan.rig || plan.refusal != Refusal::none) return std::nullopt;
    const Device& device = plan.device;
    const Vec toward_hero = direction_of(step_of(world.hero.facing) * -1);
    if (plan.deed == Deed::set && is_wire(device.kind)) {
        const Vec through = with_length({device.span.y, device.span.x}, tile_length);
        const Vec way =
            dot(through, world.hero.position - device.position) < 0 ? -through : through;
        const Position trips_at = in_line_with_hero(world, device) - with_length(way, wire_reach);
        return course_of(arena, tumble_from(arena, MinotaurState::stumble, trips_at, way));
    }
    if (plan.deed != Deed::throw_it || device_traits[device.kind].trigger != Trigger::spilt)
        return std::nullopt;
    // The oil is not there yet, so the slide is lengthened by the half of the pool that he has
    // left.
    Hurtle slide = tumble_from(arena, MinotaurState::slide, device.position, toward_hero);
    slide.left += tiles(1.5);
    return course_of(arena, slide);
}

Approach his_approach(const World& world) {
    Approach approach;
    if (!world.rules->switches.things || !world.minotaur || !is_at_large(world) ||
        world.hero.exposed == 0) {
        return approach;
    }
    const DistanceField& field = *world.derived.to_hero;
    const Tile hero = tile_of(world.hero.position);
    std::optional<Tile> tile = tile_of(world.minotaur->position);
    while ((tile = straightest_step(field, *tile, hero))) {
        if (field.at(*tile) <= std::ssize(approach.tiles)) approach.tiles[approach.count++] = *tile;
    }
    return approach;
}

bool is_seen_from(const World& world, Position at, Facing side) {
    const Length glance =
        world.rules->of(Temper::wary).hunt_speed * world.rules->minotaur.wary_glance;
    const Position from = at + with_length(direction_of(step_of(side)), glance);
    return world.level.walkable(tile_of(from)) && has_line_of_sight(world, from, at);
}

} // namespace asterion
