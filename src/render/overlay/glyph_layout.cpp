#include "glyph_layout.hpp"

#include "render/figures/figure.hpp"

#include <cstdlib>

namespace asterion::render {
namespace {

/// How far above a thing its glyph floats, in pixels.
constexpr Table<Weapon, int> glyph_heights{{
    {Weapon::jaw_trap, 14},
    {Weapon::pit, 16},
    {Weapon::deadfall, 31},
    {Weapon::gate, 34},
    {Weapon::great_jar, 32},
    {Weapon::horns, 26},
    {Weapon::axe, 14},
    {Weapon::fire, 16},
    {Weapon::molten, 16},
    {Weapon::talos, 62},
}};

/// With room for its number in a chain.
constexpr PixelRect glyph_plate(PixelPoint at) {
    return {at.x - 8, at.y - 7, 23, 15};
}

} // namespace

GlyphLayout::GlyphLayout(const Frame& frame) : frame_(frame) {
    // A hero who is only passing would make the glyphs hop about.
    const bool stands = frame.world.hero.gait == Gait::still;
    for (const Sighting& each : frame.sightings.all()) {
        if (each.role == Role::thing || (stands && each.role == Role::hero)) taken_.add(each);
    }
    each_snare(arena_of(frame.world), [&](const Snare& snare) {
        if (frame.tiles.contains(tile_of(snare.position))) place_of(snare);
    });
}

PixelPoint GlyphLayout::place_of(const Snare& snare) {
    for (const Placed& each : std::span{placed_}.first(count_)) {
        if (each.snare.weapon == snare.weapon && each.snare.position == snare.position)
            return each.at;
    }
    const PixelPoint at = free_place_for(snare);
    if (count_ < placed_.size()) {
        placed_[count_++] = {snare, at};
        taken_.add({.area = glyph_plate(at - frame_.origin)});
    }
    return at;
}

PixelPoint GlyphLayout::free_place_for(const Snare& snare) const {
    const PixelPoint thing = nearest(spot_of(snare.position)) - frame_.origin;
    const int height = glyph_heights[snare.weapon];
    const PixelPoint home = thing - PixelPoint{0, height};
    // It may touch the thing that it belongs to.
    const Sighting* own = nullptr;
    int least = 9;
    for (const Sighting& each : taken_.all()) {
        const int off = std::abs(each.feet.x - thing.x) + std::abs(each.feet.y - thing.y);
        if (each.role != Role::thing || off >= least) continue;
        own = &each;
        least = off;
    }
    return home + frame_.origin +
           taken_.way_aside(
               glyph_plate(home),
               {{0, 0}, {24, 0}, {-25, 0}, {21, height}, {-27, height}, {0, height + 18}, {0, -17}},
               [&](const Sighting& each) { return &each != own; });
}

void GlyphLayout::outline_what_is_under() const {
    const platform::ThinScope unthinned(frame_.canvas, {});
    for (const Sighting& each : frame_.sightings.all()) {
        int covered = 0;
        for (const Placed& glyph : std::span{placed_}.first(count_)) {
            const PixelRect both = intersect(each.area, glyph_plate(glyph.at - frame_.origin));
            covered += both.empty() ? 0 : both.w * both.h;
        }
        if (9 * covered > 2 * each.area.w * each.area.h)
            draw_outline(frame_.canvas, frame_.atlas, each);
    }
}

} // namespace asterion::render
