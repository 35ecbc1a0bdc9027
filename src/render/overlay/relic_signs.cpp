#include "relic_signs.hpp"

#include "asterion/render/palette.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/timers.hpp"

namespace asterion::render {
namespace {

constexpr int relic_shows_for = 60;
/// Some relics act on every tick.
constexpr int relic_rests_for = 6 * ticks_per_second;

} // namespace

void RelicSigns::reset() {
    signs_ = {};
    resting_ = {};
}

void RelicSigns::observe(const Events& events) {
    for (Sign& sign : signs_) {
        count_down(sign.left);
    }
    for (int& rest : resting_) {
        count_down(rest);
    }
    for (const Event& event : events) {
        if (event.kind != EventKind::relic_acted && event.kind != EventKind::relic_taken) continue;
        int& rest = resting_[index_of(event.as<Relic>())];
        Sign& oldest = *std::ranges::min_element(signs_, {}, &Sign::left);
        if (rest > 0 || oldest.left > 0) continue;
        oldest = {event.as<Relic>(), relic_shows_for};
        rest = relic_rests_for;
    }
}

void RelicSigns::draw(const Frame& frame) const {
    const platform::ThinScope thin(frame.canvas, {frame.sightings.bodies(is_actor)});
    float side = 1;
    for (const Sign& sign : signs_) {
        const float left = fraction(sign.left, relic_shows_for);
        const float opacity = fraction(3 * left) * fraction(12 * (1 - left));
        const PixelPoint at = nearest(frame.hero + Spot{20 * side, -24 + 16 * left * left});
        side = -side;
        if (opacity == 0) continue;
        frame.draw(halo_, at, 0, {.tint = faded(palette::gold, opacity), .blend = Blend::add});
        frame.atlas.draw_centred(frame.canvas, icons_[sign.relic], at - frame.origin, 0,
                                 {.tint = faded(platform::white, opacity)});
    }
}

} // namespace asterion::render
