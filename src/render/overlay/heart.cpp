#include "heart.hpp"

#include "asterion/render/palette.hpp"
#include "floor_paint.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/shapes.hpp"
#include "render/ground/masonry.hpp"

namespace asterion::render {
namespace {

constexpr int ring_pieces = 48;

float ring_radius(const World& world) {
    return pixels_in(world.rules->journey.ring_reach);
}

void trace_on_floor(const Frame& frame, Spot centre, float radius, Color color) {
    each_pixel_round(nearest(centre), nearest(radius), [&](PixelPoint at) {
        const Level& level = frame.world.level;
        if (!is_rock(level, tile_under(at)) && !is_under_ceiling(level, at)) frame.plot(at, color);
    });
}

} // namespace

void Heart::reset(const World& world) {
    most_patience_ = std::max(world.rules->journey.kneels_for, 1);
    beat_ = 0;
}

void Heart::observe(const World& world, const Events& events) {
    if (!world.minotaur || !world.minotaur->at_bay) return;
    if (events.has(EventKind::knelt)) most_patience_ = std::max(world.minotaur->patience, 1);
    // It quickens as his patience runs out.
    beat_ = std::fmod(beat_ + 0.022F - 0.012F * patience_of(*world.minotaur), 1.0F);
}

float Heart::throb() const {
    const auto pulse = [this](float peak) { return fraction(1 - std::abs(beat_ - peak) * 8); };
    return std::max(pulse(0.15F), 0.7F * pulse(0.4F));
}

void Heart::add_lights(const Frame& frame, Light& light) const {
    const World& world = frame.world;
    if (!world.level.heart || !world.minotaur || !world.minotaur->at_bay) return;
    const Minotaur& him = *world.minotaur;
    const Tile middle = world.level.heart->middle();
    if (state_traits[him.state].over || !frame.tiles.contains(middle)) return;
    const float swell = throb() * (frame.options.flashes ? 0.3F : 0.06F);
    light.add(frame, spot_of(middle),
              faded(palette::scarlet, 0.5F - 0.3F * patience_of(him) + swell), 10);
}

/// It burns down like a wick, clockwise from the top. Its dark bed sets it off from the mosaic.
void Heart::draw_ring(const Frame& frame, const Minotaur& him) const {
    const Spot centre = spot_of(him.position);
    const float radius = ring_radius(frame.world);
    const float known = light_.knowledge(tile_of(him.position));
    const float spent = 1 - patience_of(him);
    const auto way = [](float share) { return toward((share - 0.25F) * full_turn); };
    const auto paint_arc = [&](float from, float half_width, Color color) {
        for (int piece = 0; piece < ring_pieces; ++piece) {
            const Spot a = way(std::max(from, fraction(piece, ring_pieces)));
            const Spot b = way(std::max(from, fraction(piece + 1, ring_pieces)));
            const float inner = radius - half_width;
            const float outer = radius + half_width;
            paint_floor(
                frame,
                {centre + a * inner, centre + a * outer, centre + b * outer, centre + b * inner},
                faded(color, known));
        }
    };
    paint_arc(0, 5, faded(palette::night, 0.9F));
    paint_arc(0, 1, palette::ash);
    paint_arc(spent, 2.5F, mixed(palette::gold, palette::ivory, throb()));
    frame.animate(stud_, nearest(centre + way(spent) * radius), faded(platform::white, known));
}

/// The ring bursts outward as he rises.
void Heart::draw_shock(const Frame& frame, const Minotaur& him) const {
    const float spent = fraction((real(him.state_ticks) + frame.blend) / 45);
    const float strength = (1 - spent) * light_.sight(tile_of(him.position));
    for (const float behind : {0.0F, 1.0F, 2.0F, 7.0F, 8.0F, 15.0F}) {
        trace_on_floor(frame, spot_of(him.position),
                       ring_radius(frame.world) + 90 * spent * (2 - spent) - behind,
                       faded(behind < 3 ? palette::ivory : palette::scarlet, strength));
    }
}

void Heart::draw_on_floor(const Frame& frame) const {
    const std::optional<Minotaur>& him = frame.world.minotaur;
    if (him && him->state == MinotaurState::kneel) draw_ring(frame, *him);
    if (him && him->state == MinotaurState::rise) draw_shock(frame, *him);
}

} // namespace asterion::render
