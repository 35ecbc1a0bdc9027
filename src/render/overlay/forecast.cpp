#include "forecast.hpp"

#include "asterion/render/plate.hpp"
#include "asterion/world/queries.hpp"
#include "floor_paint.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/released.hpp"
#include "rig_marks.hpp"

#include <limits>
#include <utility>

namespace asterion::render {
namespace {

/// A dark ground, so that a sign is not taken for a painting on the wall behind it.
void draw_backing(const Frame& frame, PixelPoint middle, int width, float opacity, Color rim) {
    const PixelPoint at = middle - frame.origin;
    draw_plate(frame.canvas, {at.x - width / 2, at.y - 7, width, 15}, opacity, rim);
}

/// The middle of a sign over someone's head, moved to one side if it would cover anything.
PixelPoint beside_the_action(const Frame& frame, PixelPoint middle) {
    return middle + frame.sightings.way_aside(frame.on_canvas({middle.x - 8, middle.y - 8, 17, 17}),
                                              {{0, 0}, {-21, 20}, {23, 20}, {0, 48}}, is_anything);
}

/// The chain that starts at a wire or a pool by the hero. He may come at it from any side, so this
/// is the way that meets the most, and of equals the one toward the hero.
std::optional<Course> standing_course(const World& world) {
    constexpr Length beside = tiles(2);
    const Arena arena = arena_of(world);
    const Position hero = world.hero.position;
    std::optional<Course> best;
    std::pair<std::size_t, std::int64_t> best_worth{1, std::numeric_limits<std::int64_t>::min()};
    const auto consider = [&](MinotaurState state, Position middle, Vec span, Vec way) {
        const Vec off = hero - middle;
        if (std::abs(off.x) > std::abs(span.x) + beside ||
            std::abs(off.y) > std::abs(span.y) + beside)
            return;
        // A slide begins at the near edge of its pool.
        const Vec back{way.x / tile_length * std::abs(span.x),
                       way.y / tile_length * std::abs(span.y)};
        if (!world.level.walkable(tile_of(middle - back - way))) return;
        const Course course = course_of(arena, tumble_from(arena, state, middle - back, way));
        const std::pair<std::size_t, std::int64_t> worth{course.met_count, dot(off, way)};
        if (worth <= best_worth) return;
        best = course;
        best_worth = worth;
    };
    for (const Tile step : four_ways) {
        const Vec way{step.x * tile_length, step.y * tile_length};
        for (const Device& wire : world.devices) {
            if (is_wire(wire.kind) && dot(wire.span, way) == 0)
                consider(MinotaurState::stumble, wire.position, wire.span, way);
        }
        for (const Rig& pool : world.rigs) {
            if (pool.weapon == Weapon::fire && pool.loosed == 0)
                consider(MinotaurState::slide, pool.position, pool.span, way);
        }
    }
    return best;
}

/// The one course that shows. His own comes before any plan of the hero's.
struct Preview {
    Course course;
    std::size_t first = 0; ///< The corner from which it is drawn.
    Color color;
};

std::optional<Preview> preview_of(const World& world, const Plan& plan, float planning) {
    if (const std::optional<Course> his = his_course(world)) {
        // His lane shows the charge itself.
        return Preview{*his, state_traits[world.minotaur->state].aiming ? 1U : 0U, palette::gold};
    }
    const float opacity = plan.deed == Deed::release ? 1 : planning;
    // Whoever calls him is done with placing things, and wants to see him come.
    const bool calling = world.hero.holds_thread && plan.deed != Deed::release;
    if (opacity == 0 || calling || world.terms.flight) return std::nullopt;
    std::optional<Course> planned = planned_course(world);
    if (!planned && plan.deed != Deed::arm && plan.deed != Deed::release)
        planned = standing_course(world);
    if (!planned) return std::nullopt;
    return Preview{
        *planned, 0,
        faded(plan.deed == Deed::release ? palette::gold : palette::frost, 0.85F * opacity)};
}

/// Arrows along it, and a bar where it ends.
void paint_course(const Frame& frame, const Preview& preview) {
    constexpr int pitch = 9;
    const std::span<const Position> points = preview.course.points();
    for (std::size_t i = preview.first + 1; i < points.size(); ++i) {
        const Spot from = spot_of(points[i - 1]);
        const Spot to = spot_of(points[i]);
        const Spot along = unit(to - from);
        for (int run = nearest((0.5F + frame.cycle(30)) * pitch); real(run) < length(to - from);
             run += pitch) {
            paint_chevron(frame, from + along * real(run), along, preview.color);
        }
        const Spot side = square_to(along) * 6;
        if (i + 1 == points.size()) paint_band(frame, to - side, to + side, along, preview.color);
    }
}

/// Pairs of hoofprints, with a wave that runs along them toward the hero.
void paint_approach(const Frame& frame) {
    if (is_awaited_in_heart(frame.world)) return; // The thread does not bring him out.
    const Approach approach = his_approach(frame.world);
    const std::span<const Tile> steps = approach.steps();
    for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
        const Spot along = unit(spot_of(steps[i + 1]) - spot_of(steps[i]));
        const Spot side = square_to(along);
        const Color color =
            faded(palette::gold, 0.8F + 0.2F * frame.wave(48, -real(static_cast<int>(i)) / 8));
        for (const float foot : {-1.0F, 1.0F}) {
            for (const float toe : {-1.5F, 1.5F}) {
                const Spot heel =
                    spot_of(steps[i]) + side * (4 * foot + toe) + along * (4 * foot - 2);
                paint_band(frame, heel - along, heel + along * 6, side * 1.9F,
                           faded(palette::night, 0.4F));
                paint_band(frame, heel, heel + along * 5, side, color);
            }
        }
    }
}

/// What the plan would arm, if it can be carried out.
std::optional<Snare> planned_snare(const Plan& plan) {
    if (plan.deed == Deed::arm && plan.rig) return snare_of(*plan.rig);
    if (plan.deed != Deed::set || plan.refusal != Refusal::none) return std::nullopt;
    return snare_of(plan.device);
}

} // namespace

void Forecast::draw_on_floor(const Frame& frame, float planning) const {
    const World& world = frame.world;
    const Plan plan = plan_use(world);
    if (world.minotaur) {
        const StateTraits& state = state_traits[world.minotaur->state];
        if (!state.aiming && !state.hurtling) paint_approach(frame);
    }
    mark_rigs(frame, light_, plan);
    if (const std::optional<Preview> preview = preview_of(world, plan, planning)) {
        paint_course(frame, *preview);
    } else if (plan.deed == Deed::arm && plan.rig && is_tied(plan.rig->weapon)) {
        outline_reach(frame, *plan.rig, faded(palette::frost, 0.8F * planning));
    }
    if (!world.minotaur) return;
    const Minotaur& him = *world.minotaur;
    if (him.tramples) {
        const Spot middle = spot_of(*him.tramples);
        paint_band(frame, middle - Spot{12, 0}, middle + Spot{12, 0}, {0, 12},
                   faded(palette::scarlet, 0.45F));
    }
}

void Forecast::draw(const Frame& frame, float planning) const {
    const World& world = frame.world;
    const Plan plan = plan_use(world);
    if (is_at_large(world)) {
        draw_eyes(frame, plan, planning);
        const platform::ThinScope thin(frame.canvas, {frame.sightings.bodies(is_actor)});
        GlyphLayout layout(frame);
        each_snare(arena_of(world), [&](const Snare& snare) {
            const Tile tile = tile_of(snare.position);
            if (!frame.tiles.contains(tile) || is_released(world, snare)) return;
            draw_backing(frame, layout.place_of(snare), 15, 0.8F * light_.knowledge(tile),
                         palette::night);
            draw_glyph(frame, snare, layout.place_of(snare), light_.knowledge(tile));
        });
        if (plan.deed == Deed::arm && plan.rig) {
            const Snare planned = snare_of(*plan.rig);
            draw_glyph(frame, planned, layout.place_of(planned), 0.6F * planning);
        }
        if (const std::optional<Preview> preview = preview_of(world, plan, planning)) {
            draw_hits(frame, preview->course, layout, fraction(preview->color.a, 215));
        }
        layout.outline_what_is_under();
    }
    draw_hero_sign(frame);
    if (world.minotaur && world.minotaur->tramples) {
        const PixelPoint at = nearest(spot_of(*world.minotaur->tramples));
        draw_brackets(frame, at, 13 + nearest(frame.wave(24)), palette::ivory);
        const PixelPoint over = beside_the_action(frame, at - PixelPoint{0, 29}) + PixelPoint{0, 5};
        const PixelRect sign = frame.on_canvas(hoof_.area(over));
        draw_plate(frame.canvas, {sign.x - 2, sign.y - 2, sign.w + 4, sign.h + 4}, 1, palette::red);
        frame.animate(hoof_, over);
    }
}

void Forecast::draw_glyph(const Frame& frame, const Snare& snare, PixelPoint at,
                          float opacity) const {
    if (opacity == 0) return;
    const bool spoilt = spoiler_of(frame.world, snare) != Spoiler::none;
    // Dulled, or the stroke would be lost in it.
    frame.draw(glyphs_[harm_of(snare.weapon)], at, 0,
               {.tint = faded(spoilt ? palette::silver : platform::white, opacity)});
    if (!spoilt) return;
    for (const bool flipped : {false, true}) {
        frame.draw(crossed_, at, 0, {.tint = faded(platform::white, opacity), .flip_x = flipped});
    }
}

/// Each thing that he would meet is put on a plate, and numbered if there would be a chain.
void Forecast::draw_hits(const Frame& frame, const Course& course, GlyphLayout& layout,
                         float opacity) const {
    int number = 0;
    for (const Snare& snare : course.hits()) {
        ++number;
        if (is_released(frame.world, snare)) continue;
        const PixelPoint at = layout.place_of(snare) - frame.origin;
        const bool chain = course.met_count > 1;
        draw_plate(frame.canvas, {at.x - 8, at.y - 8, chain ? 23 : 17, 17}, opacity, palette::gold);
        draw_glyph(frame, snare, at + frame.origin, opacity);
        if (chain) {
            atlas_.draw_centred(frame.canvas, digits_, at + PixelPoint{10, 0}, number,
                                {.tint = faded(palette::ivory, opacity)});
        }
    }
}

/// An eye on each side from which he would see it in time. Only one thing has them: what is about
/// to be armed, or the nearest that is.
void Forecast::draw_eyes(const Frame& frame, const Plan& plan, float planning) const {
    const World& world = frame.world;
    if (planning == 0 || world.terms.flight || is_after_hero(world) ||
        temper_traits[world.minotaur->temper].springs != Springs::unseen) {
        return;
    }
    std::optional<Snare> subject = planned_snare(plan);
    Length least = plan.deed == Deed::arm ? 0 : tiles(4);
    each_snare(arena_of(world), [&](const Snare& snare) {
        const Length away = distance(snare.position, world.hero.position);
        if (away >= least) return;
        subject = snare;
        least = away;
    });
    // He meets the rest only when he cannot stop.
    if (!subject || weapon_traits[subject->weapon].mechanism == Mechanism::struck) return;
    const platform::ThinScope thin(frame.canvas, {frame.sightings.bodies(is_anything)});
    for (const Facing side : every<Facing>) {
        if (!is_seen_from(world, subject->position, side)) continue;
        const Spot place =
            spot_of(subject->position + (centre_of(step_of(side) * 2) - centre_of({})));
        if (length(place - (frame.hero - Spot{0, 6})) < 14) continue;
        draw_backing(frame, nearest(place), 15, 0.5F * planning, palette::night);
        atlas_.draw_centred(frame.canvas, eye_, nearest(place) - frame.origin, 1,
                            {.tint = faded(platform::white, 0.9F * planning)});
    }
}

void Forecast::draw_hero_sign(const Frame& frame) const {
    const World& world = frame.world;
    const PixelPoint at = beside_the_action(frame, nearest(frame.hero) - PixelPoint{0, 31});
    if (world.hero.hidden) {
        const bool found = world.minotaur && world.minotaur->tramples;
        if (!found ||
            distance(centre_of(*world.minotaur->tramples), world.hero.position) > tiles(1.5))
            frame.animate(hidden_, at + PixelPoint{0, 6});
    } else if (would_answer_taunt(world)) {
        const PixelPoint bobbing = at + PixelPoint{0, nearest(frame.wave(30))};
        draw_backing(frame, bobbing, 15, 1, palette::ivory);
        frame.animate(taunt_, bobbing);
    }
}

} // namespace asterion::render
