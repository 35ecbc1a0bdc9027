#include "step_parts.hpp"

namespace asterion {
namespace {

/// About one tile at a shade's pace.
constexpr Ticks blunder_for = seconds(0.4);
constexpr Ticks scattered_for = seconds(1.5);

void float_on(const World& world, Shade& shade, Length speed) {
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
    if (const auto next = world.hero.exposed > 0 ? along_the_call(world, shade) : std::nullopt) {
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
    shade = {.position = place};
    events.add(EventKind::shade_formed, place);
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
        if (shade.state == ShadeState::blunder && shade.timer > 0) {
            float_on(world, shade, world.rules->shade.speed);
        } else {
            haunt(world, shade, events);
        }
        scatter(world, shade);
    }
}

void dissolve(const World& world, Shade& shade, Events& events) {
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
