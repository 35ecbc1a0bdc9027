#include "guides.hpp"

#include "asterion/render/palette.hpp"
#include "asterion/render/plate.hpp"
#include "asterion/world/queries.hpp"
#include "floor_paint.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/shapes.hpp"
#include "render/base/timers.hpp"
#include "render/looks/journey_views.hpp"
#include "thread.hpp"

namespace asterion::render {
namespace {

constexpr int ring_life = 44;
constexpr int between_rings = 32;

void draw_throw(const Frame& frame, Spot to, Color color) {
    const int dots = std::max(2, nearest(length(to - frame.hero) / 7));
    for (int i = 1; i < dots; ++i) {
        const float flown = (real(i) + frame.cycle(24)) / real(dots);
        const float height = 8 * (1 - flown) + 5 * real(dots) * flown * (1 - flown);
        frame.plot(nearest(between(frame.hero, to, flown) - Spot{0, height}), color);
    }
}

} // namespace

void Guides::reset(const World& world) {
    rings_.clear();
    last_noise_ = 0;
    quiet_for_ = between_rings;
    thread_held_for_ = world.hero.holds_thread ? 1000 : 0;
    interest_ = 0;
    plan_opacity_ = world.hero.gait == Gait::still ? 1 : 0;
}

void Guides::observe(const World& world, const Events& events) {
    const Hero& hero = world.hero;
    for (Ring& ring : rings_) {
        ring.age = std::min(ring.age + 1, ring_life);
    }
    quiet_for_ = std::min(quiet_for_ + 1, between_rings);
    const int noise = world.outcome == Outcome::playing ? hero.noise : 0;
    if (noise > 0 && (quiet_for_ == between_rings || noise > last_noise_)) {
        rings_.add({.centre = spot_of(hero.position), .steps = noise, .own = true});
        quiet_for_ = 0;
        last_noise_ = noise;
    }
    for (const Event& event : events) {
        if (event.kind == EventKind::rattled) {
            rings_.add({spot_of(event.at), world.rules->noise.rattle});
        }
        if (event.kind == EventKind::bell_rang) rings_.add({spot_of(event.at), 4});
        if (event.kind == EventKind::chose || event.kind == EventKind::refused) {
            interest_ = 2 * ticks_per_second;
        }
    }
    thread_held_for_ = hero.holds_thread ? std::min(thread_held_for_ + 1, 1000) : 0;
    count_down(interest_);
    // A rattle is aimed on the run. Anything else would be a distraction until he slows.
    const bool wanted = hero.gait <= Gait::sneak || interest_ > 0 || is_thrown(hero.satchel.chosen);
    plan_opacity_ = approach(plan_opacity_, wanted ? 1.0F : 0.0F, 0.12F);
}

void Guides::add_lights(const Frame& frame, Light& light) const {
    if (frame.world.outcome == Outcome::playing) light_thread(frame, thread_held_for_, light);
}

void Guides::draw_on_floor(const Frame& frame) const {
    if (frame.world.outcome != Outcome::playing) return;
    for (const Ring& ring : rings_) {
        if (ring.age < ring_life) draw_ring(frame, ring);
    }
    draw_thread(frame, thread_held_for_);
    if (frame.world.rules->switches.things) forecast_.draw_on_floor(frame, plan_opacity_);
    if (plan_opacity_ > 0 && !frame.world.terms.flight) draw_plan(frame);
}

void Guides::draw(const Frame& frame) const {
    const World& world = frame.world;
    if (world.outcome != Outcome::playing) return;
    if (world.rules->switches.things) {
        forecast_.draw(frame, plan_opacity_);
    } else {
        draw_doubts(frame);
    }
    if (world.hero.task != Task::none) draw_work(frame);
    const platform::ThinScope thin(frame.canvas, {frame.sightings.bodies(is_actor)});
    if (!world.goal_open) return;
    // It floats above the gate, or above the plaque that says where a stair leads.
    const float rest = world.terms.last_depth ? 52.0F : world.terms.ways.empty() ? 18.0F : 38.0F;
    each_goal(world.level, [&](Tile goal) {
        if (light_.knowledge(goal) == 0) return;
        frame.animate(pointer_, nearest(spot_of(goal) - Spot{0, rest + 2 * frame.wave(50)}));
    });
}

/// Sound goes by steps, so the ring dies where it has walked far enough, and never crosses rock.
void Guides::draw_ring(const Frame& frame, const Ring& ring) const {
    const Level& level = frame.world.level;
    const float share = fraction((real(ring.age) + frame.blend) / ring_life);
    const float radius = (real(ring.steps) + 0.4F) * tile_pixels * share * (2 - share);
    const bool loud = ring.steps > frame.world.rules->noise.walking;
    const Color color = faded(palette::ivory, fraction((1 - share) * 2.2F) * fraction(radius / 20) *
                                                  (loud ? 0.6F : 0.36F));
    const auto reaches = [&](Tile tile) {
        return ring.own ? steps_from_hero(frame.world, tile).value_or(99) <= ring.steps + 1
                        : light_.sight(tile) > 0;
    };
    const auto trace = [&](float reach, Color ink) {
        each_pixel_round(
            nearest(ring.centre) + PixelPoint{0, 2}, nearest(reach), [&](PixelPoint at) {
                const Tile tile = tile_under(at);
                if (level.walkable(tile) && reaches(tile) && !is_under_ceiling(level, at)) {
                    // The same ink is far stronger on a dark floor.
                    const float lit = 0.4F + 0.6F * light_.brightness(tile);
                    frame.plot(at, faded(ink, lit * light_.knowledge(tile)));
                }
            });
    };
    trace(radius, color);
    trace(radius - 1, faded(color, 0.4F));
    if (loud) trace(radius * 0.86F, faded(color, 0.5F));
}

void Guides::draw_plan(const Frame& frame) const {
    const Plan plan = plan_use(frame.world);
    // In a chase the cord says what would go, and the lane must stay clear.
    if (plan.deed == Deed::release || his_course(frame.world)) return;
    const PixelPoint at = nearest(spot_of(plan.rig ? plan.rig->position : plan.device.position));
    const Color color = faded(palette::frost, plan_opacity_ * (0.7F + 0.15F * frame.wave(60)));
    if (plan.refusal != Refusal::none) {
        // Someone with empty hands is not nagged until he tries.
        if (plan.refusal != Refusal::no_materials || interest_ > 0) {
            // On a dark ground, since the cross is the colour of a torchlit floor.
            draw_plate(frame.canvas, frame.on_canvas({at.x - 5, at.y - 5, 11, 11}), plan_opacity_,
                       palette::ivory);
            frame.animate(refused_, at, faded(platform::white, plan_opacity_));
        }
        return;
    }
    if (plan.deed == Deed::set || plan.deed == Deed::throw_it) {
        props_.draw_planned(frame, plan.device, color);
    }
    if (plan.deed == Deed::throw_it) draw_throw(frame, spot_of(at), color);
    if (is_wire(plan.device.kind) && plan.deed == Deed::set) return;
    const int reach = 11 + nearest(frame.wave(60) * 0.7F);
    draw_brackets(frame, at + PixelPoint{1, 1}, reach, faded(palette::night, plan_opacity_ / 2));
    draw_brackets(frame, at, reach, color);
}

/// Marks the traps that he would wreck rather than spring.
void Guides::draw_doubts(const Frame& frame) const {
    if (!is_at_large(frame.world)) return;
    const platform::ThinScope thin(frame.canvas, {frame.sightings.bodies(is_actor)});
    for (const Device& device : frame.world.devices) {
        if (is_trodden(device.kind) && frame.tiles.contains(tile_of(device.position)) &&
            suspicion_of(frame.world, device) != Suspicion::none) {
            frame.draw(doubt_, nearest(spot_of(device.position)) - PixelPoint{0, 9}, 0,
                       {.tint = faded(platform::white, 0.75F)});
        }
    }
}

void Guides::draw_work(const Frame& frame) const {
    constexpr int width = 20;
    const Hero& hero = frame.world.hero;
    PixelPoint at = nearest(frame.hero) - PixelPoint{width / 2, 23};
    at = at + frame.sightings.way_aside(frame.on_canvas({at.x - 1, at.y - 1, width + 2, 5}),
                                        {{0, 0}, {0, 30}},
                                        [](const Sighting& each) { return !is_actor(each); });
    const int done =
        nearest(width * fraction(hero.task_ticks, duration_of(*frame.world.rules, hero.task)));
    frame.fill({at.x - 1, at.y - 1, width + 2, 5}, palette::night);
    frame.fill({at.x, at.y, width, 3}, palette::iron);
    frame.fill({at.x, at.y, done, 3}, palette::amber);
    frame.fill({at.x, at.y, done, 1}, palette::ivory);
}

} // namespace asterion::render
