#include "warnings.hpp"

#include "asterion/render/plate.hpp"
#include "asterion/world/queries.hpp"
#include "floor_paint.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/shapes.hpp"
#include "render/ground/masonry.hpp"
#include "render/looks/state_looks.hpp"

namespace asterion::render {
namespace {

/// From his centre to just above his horns.
constexpr PixelPoint over_his_head{0, -45};

bool is_coming(MinotaurState state) {
    return state_traits[state].chasing || state == MinotaurState::rear;
}

/// A crescent with a dark edge, which reads on any floor. `spread` is half its angle.
void draw_crescent(const Frame& frame, Spot centre, float radius, Spot way, float spread,
                   Color color) {
    const float angle = std::atan2(way.y, way.x);
    const auto on_rim = [&](int step, float girth) {
        const float swell = 1 - real(step * step) / 20;
        return centre + toward(angle + spread * real(step) / 4) * (radius + girth * swell);
    };
    for (const auto& [girth, ink] :
         {std::pair{2.3F, faded(palette::night, fraction(color.a, 360))}, std::pair{1.0F, color}}) {
        for (int step = -4; step < 4; ++step) {
            fill_convex(frame,
                        {on_rim(step, -girth), on_rim(step, girth), on_rim(step + 1, girth),
                         on_rim(step + 1, -girth)},
                        ink);
        }
    }
}

/// From 0 to 1: how surely the player sees him, given that he is in the line of sight.
float plainness(const Frame& frame, const MinotaurSprite& minotaur) {
    const Spot him = minotaur.motion().now;
    const float away = minotaur.distance_to_hero();
    const float in_torchlight = fraction((8 - away) / 2);
    // A release is timed by eye, so the ripple leaves as soon as he and his sign are on the canvas.
    const Spot at = him - spot_of(frame.origin);
    const float inside = std::min({at.x, real(frame.canvas.width()) - at.x, at.y - 32,
                                   real(frame.canvas.height()) - 24 - at.y});
    return std::max(in_torchlight,
                    fraction(inside / 16) * std::max(fraction(11 - away), minotaur.spotlight()));
}

void draw_pointer(const Frame& frame, Spot badge, Spot way, Color color) {
    const Spot side = square_to(way) * 5;
    const Spot base = badge + way * (13 + frame.wave(30));
    fill_convex(frame, {base - side, base + way * 7, base + side}, color);
}

} // namespace

Warnings::Warnings(const Atlas& atlas, const MinotaurSprite& minotaur)
    : minotaur_(minotaur), star_(atlas["sign-star"]), bull_(atlas["hud-bull"]),
      bell_(atlas["bell-swing"]) {
    for (const MinotaurState state : every<MinotaurState>) {
        const std::string_view name = state_looks[state].sign;
        if (!name.empty()) signs_[index_of(state)] = &atlas[name];
    }
}

void Warnings::reset(const World& world) {
    pulse_ = 0;
    listen(world, 1);
}

void Warnings::observe(const World& world) {
    listen(world, 0.15F);
    pulse_ = std::fmod(pulse_ + 0.018F + 0.03F * nearness_, 1.0F);
}

void Warnings::listen(const World& world, float ease) {
    const bool warned = world.minotaur && world.minotaur->warning > 0 && is_at_large(world) &&
                        world.outcome == Outcome::playing;
    if (warned) {
        const Position him = world.minotaur->position;
        const int most = world.rules->fairness.unwarn_steps;
        bearing_ =
            between(bearing_, unit(spot_of(bearing_of(world, him))), strength_ == 0 ? 1 : ease);
        nearness_ = 1 - fraction(steps_from_hero(world, tile_of(him)).value_or(most), most);
    }
    strength_ = approach(strength_, warned ? 1.0F : 0.0F, ease);
}

/// While he still aims it is dashed and fills from his end. Once locked it is solid, with arrows.
void Warnings::draw_lane(const Frame& frame) const {
    const std::optional<Lane> lane = charge_lane(frame.world);
    if (!lane || frame.world.outcome != Outcome::playing) return;
    const Minotaur& him = *frame.world.minotaur;
    // The lane is as wide as his touch: a hero whose feet are outside it is safe.
    const float half_width = pixels_in(frame.world.rules->minotaur.touch);
    const Spot along = unit(spot_of(him.heading));
    const Spot side = square_to(along);
    const Spot across = side * half_width;
    const Spot from = minotaur_.motion().at(frame.blend) + spot_of(to_feet) * 0.5F;
    const Spot to = spot_of(lane->to) + spot_of(to_feet) * 0.5F + along * (half_width - 2);
    const Color edge = lane->locked ? platform::rgb(0xffb8a0) : palette::gold;
    paint_band(frame, from, to, across + side * 1.8F, faded(palette::night, 0.4F));
    paint_band(frame, from, to, across,
               lane->locked ? faded(palette::scarlet, 0.5F) : faded(edge, 0.12F));
    if (!lane->locked) {
        const float aimed = fraction(him.state_ticks, frame.world.rules->minotaur.wind_up_for -
                                                          frame.world.rules->minotaur.locked_for);
        paint_band(frame, from, between(from, to, aimed), across, faded(palette::ember, 0.25F));
    }

    const int extent = nearest(length(to - from));
    const int dash = lane->locked ? extent : 5;
    for (int start = 0; start < extent; start += 2 * dash) {
        const Spot first = from + along * real(start);
        const Spot last = from + along * real(std::min(start + dash, extent));
        paint_band(frame, first - across, last - across, side * 0.6F, edge);
        paint_band(frame, first + across, last + across, side * 0.6F, edge);
    }
    paint_band(frame, to - across, to + across, along * 0.6F, edge);
    if (lane->locked) paint_arrows(frame, from, to, across * 0.65F);
}

void Warnings::draw(const Frame& frame) const {
    if (frame.world.outcome != Outcome::playing) return;
    draw_pins(frame);
    if (!frame.world.minotaur) return;
    const Minotaur& him = *frame.world.minotaur;
    draw_ripple(frame, him);
    if (him.marked > 0 && is_at_large(frame.world)) draw_bell_mark(frame);
    draw_sign(frame, him);
}

void Warnings::draw_sign(const Frame& frame, const Minotaur& him) const {
    const Color tint = faded(platform::white, him.marked > 0 ? 1 : minotaur_.sight(frame));
    const Spot place = minotaur_.motion().at(frame.blend);
    const float sunk = state_traits[him.state].held ? minotaur_.sunk() : 0;
    if (him.state == MinotaurState::stunned || sunk > 0) {
        for (const float phase : {0.0F, 0.33F, 0.67F}) {
            const Spot orbit = toward((frame.cycle(50) + phase) * full_turn);
            frame.animate(star_, nearest(place + Spot{orbit.x * 12, orbit.y * 4 - 33 + 2 * sunk}),
                          tint);
        }
    } else if (const Sprite* sign = signs_[index_of(him.state)]) {
        // It leaps up when the state changes, to catch the eye.
        const float leap = std::sin(fraction(him.state_ticks, 12) * full_turn / 2) * 5;
        PixelPoint at = nearest(place) + over_his_head;
        // While his feet are on the canvas, the sign is too, and below the HUD.
        at.y = std::max(at.y, std::min(frame.origin.y + sign->size.h + 38, nearest(place.y)));
        const PixelRect home = frame.on_canvas(sign->area(at));
        // Where it would lie on his own face, it goes beside him.
        const bool lowered = at.y > nearest(place.y) + over_his_head.y + 6;
        const int aside = 22 + home.w / 2;
        at = at - PixelPoint{0, nearest(leap)} +
             frame.sightings.way_aside(
                 {home.x - 3, home.y - 7, home.w + 6, home.h + 10},
                 {{0, 0}, {aside, 12}, {-aside, 12}, {aside + 8, 0}, {-aside - 8, 0}, {0, 66}},
                 [&](const Sighting& each) { return lowered || is_smaller_than_him(each); });
        const platform::ThinScope thin(frame.canvas, {frame.sightings.bodies(is_smaller_than_him)});
        const PixelRect area = frame.on_canvas(sign->area(at));
        draw_plate(frame.canvas, {area.x - 2, area.y - 2, area.w + 4, area.h + 4},
                   fraction(tint.a, 255), is_coming(him.state) ? palette::red : palette::clay);
        frame.animate(*sign, at, tint);
    }
}

/// Waves that run in toward the hero: wider and quicker as he nears, and more when he hunts.
void Warnings::draw_ripple(const Frame& frame, const Minotaur& him) const {
    // It would only be in the way once he is in the torchlight.
    const float opacity = strength_ * (1 - minotaur_.sight(frame) * plainness(frame, minotaur_));
    if (opacity == 0) return;
    const bool coming = is_coming(him.state);
    const Spot centre = frame.hero - Spot{0, 5};
    const Spot way = unit(bearing_);
    const platform::ThinScope thin(frame.canvas, {frame.sightings.bodies(is_anything), 3});
    const int waves = 2 + (coming ? 1 : 0);
    for (int i = 0; i < waves; ++i) {
        const float run = std::fmod(pulse_ + fraction(i, waves), 1.0F);
        const float swell = fraction(std::sin(run * full_turn / 2) * 1.8F);
        draw_crescent(frame, centre, 50 - 22 * run, way,
                      (coming ? 0.46F : 0.32F) + 0.14F * nearness_,
                      faded(coming ? platform::rgb(0xff7860) : palette::ivory,
                            opacity * swell * (0.7F + 0.3F * nearness_)));
    }
    // His head says whose sound it is.
    const Spot badge = centre + way * 61;
    const PixelPoint at = nearest(badge) - frame.origin;
    const Spot side = square_to(way) * 22;
    const PixelPoint move = frame.sightings.way_aside(
        {at.x - 11, at.y - 11, 23, 22},
        {{0, 0}, nearest(side), nearest(side * -1), nearest(way * 26), nearest(way * -24)},
        is_anything);
    draw_badge(frame, badge + spot_of(move), coming ? palette::scarlet : palette::sand,
               opacity * (0.65F + 0.35F * fraction(2 * nearness_)));
}

void Warnings::draw_badge(const Frame& frame, Spot middle, Color rim, float opacity) const {
    const PixelPoint at = nearest(middle) - frame.origin;
    draw_plate(frame.canvas, {at.x - 8, at.y - 8, 17, 16}, opacity, rim);
    frame.atlas.draw_centred(frame.canvas, bull_, at, 0, {.tint = faded(platform::white, opacity)});
}

/// The camera cannot hold two threats that are far to the north and to the south. The face of the
/// one that it must leave out waits at that edge, clear of the HUD.
void Warnings::draw_pins(const Frame& frame) const {
    const PixelSize canvas = frame.canvas.size();
    if (canvas.h < platform::least_canvas.h) return;
    const platform::ThinScope thin(frame.canvas, {frame.sightings.bodies(is_anything), 4});
    for (const Sighting& each : frame.sightings.all()) {
        const Spot centre = spot_of(each.feet + frame.origin - to_feet);
        const bool above = each.area.y + each.area.h / 3 < 0;
        if (!is_actor(each) || each.role == Role::hero ||
            length(centre - frame.hero) > threat_reach + tile_pixels / 2.0F ||
            (!above && each.area.bottom() - each.area.h / 3 < canvas.h)) {
            continue;
        }
        PixelPoint at{std::clamp(each.feet.x, 12, canvas.w - 12), above ? 56 : canvas.h - 60};
        at = at + frame.sightings.way_aside({at.x - 9, at.y - 20, 19, 40},
                                            {{0, 0}, {26, 0}, {-26, 0}, {48, 0}, {-48, 0}},
                                            is_anything);
        draw_pointer(frame, spot_of(at + frame.origin), {0, above ? -1.0F : 1.0F}, each.outline);
        if (each.role == Role::minotaur) {
            draw_badge(frame, spot_of(at + frame.origin), each.outline, 1);
            continue;
        }
        draw_plate(frame.canvas, {at.x - 8, at.y - 8, 17, 16}, 1, each.outline);
        const platform::ClipScope clip(frame.canvas, {at.x - 7, at.y - 7, 15, 14});
        frame.atlas.draw(frame.canvas, *each.sprite, at + PixelPoint{0, each.sprite->anchor.y - 9},
                         each.frame);
    }
}

void Warnings::draw_bell_mark(const Frame& frame) const {
    const Figure figure = minotaur_.figure(frame);
    const float left = fraction(frame.world.minotaur->marked, ticks_per_second);
    const Color gold = faded(palette::gold, left * (0.85F + 0.15F * frame.wave(40)));
    const Color tint = faded(platform::white, left);
    const Spot body = spot_of(figure.feet - frame.origin) - Spot{0, 18};
    const Spot corner{real(frame.canvas.width()), real(frame.canvas.height())};
    Silhouette(frame.atlas, figure).draw_outline(frame, gold);
    if (body.x > -8 && body.y > -8 && body.x < corner.x + 8 && body.y < corner.y + 8) {
        frame.animate(bell_, figure.feet + PixelPoint{0, 3}, tint);
        return;
    }
    // He is off the canvas, so a badge waits on his side of it, clear of the HUD.
    const Spot middle = corner * 0.5F;
    const Spot way = unit(body - middle);
    const float reach = std::min((middle.x - 24) / std::max(std::abs(way.x), 0.01F),
                                 (middle.y - 62) / std::max(std::abs(way.y), 0.01F));
    const Spot badge = spot_of(frame.origin) + middle + way * reach;
    const platform::ThinScope thin(frame.canvas, {frame.sightings.bodies(is_anything), 4});
    draw_pointer(frame, badge, way, gold);
    draw_badge(frame, badge, palette::gold, left);
}

} // namespace asterion::render
