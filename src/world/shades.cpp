#include "world/things/things.hpp"

namespace asterion {
namespace {

/// About one tile at a shade's pace.
constexpr Ticks blunder_for = seconds(0.4);
constexpr Ticks scattered_for = seconds(1.5);

void float_on(const World& world, Shade& shade, Length speed) {
    // Under a black sail they take the hero for one of their own, and are in no hurry.
    if (holds(world, Relic::black_sail)) speed = speed * world.rules->journey.sail_per_cent / 100;
    const Length paced = speed * world.rules->of(world.terms.difficulty).shade_per_cent / 100;
    shade.position = slide(world.level, shade.position, scaled(shade.heading, paced, tile_length),
                           world.rules->shade.radius);
}

void blunder(Shade& shade, Vec direction) {
    shade.state = ShadeState::blunder;
    shade.heading = direction;
    shade.timer = blunder_for;
}

void give_chase(const World& world, Shade& shade, Position toward, bool swerves, Events& events) {
    if (shade.state == ShadeState::drift) events.add(EventKind::shade_noticed, shade.position);
    const Vec wanted = with_length(toward - shade.position, tile_length);
    const Ticks takes =
        swerves && shade.state == ShadeState::chase ? world.rules->shade.swerve_for : 1;
    shade.heading = shade.heading + scaled(wanted - shade.heading, 1, takes);
    shade.state = ShadeState::chase;
}

/// Where the thread draws a shade next, if there is a way.
std::optional<Position> along_the_call(const World& world, const Shade& shade) {
    const DistanceField& field = *world.derived.to_hero;
    const Tile here = tile_of(shade.position);
    if (field.at(here) == 0) return std::nullopt;
    const Position hero = world.hero.position;
    if (within(shade.position, hero, world.rules->shade.notice) && in_view(world, here) &&
        has_clear_run(world.level, shade.position, hero, world.rules->shade.radius)) {
        return hero;
    }
    return centre_of(field.next(here).value_or(here));
}

void drift(World& world, Shade& shade) {
    if (shade.state != ShadeState::drift || shade.timer == 0) {
        const int x = world.random.between(-4, 4);
        const int y = world.random.between(-4, 4);
        shade.state = ShadeState::drift;
        shade.heading = with_length(direction_of({x, y}), tile_length);
        shade.timer = world.random.between(seconds(1), seconds(4));
    }
    float_on(world, shade, world.rules->shade.drift_speed);
}

void haunt(World& world, Shade& shade, Events& events) {
    const ShadeRules& rules = world.rules->shade;
    const Position prey = world.hero.position;
    const Device* knot = find_knot(world);
    const bool called = world.hero.exposed > 0 && !holds(world, Relic::beeswax);
    if (knot != nullptr &&
        within(shade.position, knot->position, world.rules->journey.knot_reach)) {
        give_chase(world, shade, knot->position, true, events);
        float_on(world, shade, rules.speed);
    } else if (const auto next = called ? along_the_call(world, shade) : std::nullopt) {
        give_chase(world, shade, *next, *next == prey, events);
        float_on(world, shade, world.shades_woken ? rules.called_speed : rules.speed);
    } else if (within(shade.position, prey,
                      world.shades_woken ? rules.woken_notice : rules.notice)) {
        give_chase(world, shade, prey, true, events);
        const bool blocked =
            !world.level.walkable(tile_of(shade.position + scaled(shade.heading, 1, 2)));
        if (blocked) blunder(shade, direction_of(world.random.pick(four_ways)));
        float_on(world, shade, rules.speed);
    } else {
        drift(world, shade);
    }
}

void form_again(World& world, Shade& shade, Events& events) {
    const Position place = centre_of(far_tile(world, world.rules->shade.reform_steps));
    // Where a labyrinth is too small to form at a fair distance, it waits.
    if (within(place, world.hero.position, tiles(3))) {
        shade.timer = world.rules->shade.dissolved_for;
        return;
    }
    shade = {.position = place, .robbed = shade.robbed};
    events.add(EventKind::shade_formed, place);
}

/// False unless a libation draws it to him.
bool cling(const World& world, Shade& shade, Events& events) {
    const bool near = holds(world, Relic::libation) && world.minotaur && is_at_large(world) &&
                      within(world.minotaur->position, shade.position, world.rules->shade.notice) &&
                      has_line_of_sight(world, world.minotaur->position, shade.position);
    if (near && !shade.clings && world.minotaur->warning > 0) show(world, Relic::libation, events);
    shade.clings = near;
    if (!near) return false;
    const Vec to = world.minotaur->position - shade.position;
    shade.heading = with_length(to, tile_length);
    if (!within(to, {}, tiles(0.8))) float_on(world, shade, world.rules->shade.called_speed);
    return true;
}

void shrink_from_goddess(const World& world, Shade& shade, Events& events) {
    const Hero& hero = world.hero;
    if (hero.gait != Gait::still || !holds(world, Relic::snake_goddess) ||
        !within(shade.position, hero.position, world.rules->journey.goddess_reach)) {
        return;
    }
    if (shade.state != ShadeState::blunder) show(world, Relic::snake_goddess, events);
    blunder(shade, with_length(shade.position - hero.position, tile_length));
    shade.timer = scattered_for;
}

void scatter(const World& world, Shade& shade) {
    if (!world.minotaur || shade.state == ShadeState::blunder) return;
    const Minotaur& him = *world.minotaur;
    if (!within(him.position, shade.position, world.rules->shade.scatter_reach) ||
        !is_at_large(world)) {
        return;
    }
    if (!has_line_of_sight(world, him.position, shade.position)) return;
    const Vec left{him.heading.y, -him.heading.x};
    blunder(shade, dot(shade.position - him.position, left) >= 0 ? left : -left);
    shade.timer = scattered_for;
}

} // namespace

void move_shades(World& world, Events& events) {
    for (Shade& shade : world.shades) {
        count_down(shade.timer);
        if (shade.state == ShadeState::dissolved) {
            if (shade.timer == 0) form_again(world, shade, events);
            continue;
        }
        if (cling(world, shade, events)) continue;
        shrink_from_goddess(world, shade, events);
        if (shade.state == ShadeState::blunder && shade.timer > 0) {
            float_on(world, shade, world.rules->shade.speed);
        } else {
            haunt(world, shade, events);
        }
        scatter(world, shade);
    }
}

void dissolve_within(World& world, Position at, Length reach, Events& events) {
    for (Shade& shade : world.shades) {
        if (shade.state != ShadeState::dissolved && within(shade.position, at, reach))
            dissolve(world, shade, events);
    }
}

void dissolve(World& world, Shade& shade, Events& events) {
    if (omen_of(world).shades_leave_scrap && !std::exchange(shade.robbed, true))
        drop(world, {.scrap = 1}, tile_of(shade.position));
    shade.clings = false;
    shade.state = ShadeState::dissolved;
    shade.timer = world.rules->shade.dissolved_for;
    events.add(EventKind::shade_dissolved, shade.position);
}

void wake_shades(World& world, Events& events) {
    world.shades_woken = true;
    events.add(EventKind::shades_woke, world.hero.position);
    for (std::size_t left = world.shades.size(); left > 0; --left) {
        Shade shade{.state = ShadeState::dissolved};
        shade.position = centre_of(world.level.goal);
        form_again(world, shade, events);
        world.shades.push_back(shade);
    }
}

} // namespace asterion
