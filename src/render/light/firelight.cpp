#include "firelight.hpp"

#include "render/base/tile_patterns.hpp"

namespace asterion::render {

float vigour_of(const World& world, const Flame& flame) {
    const ThingRules& rules = world.rules->things;
    const float grown = 0.45F * fraction(flame.age + 4, 14) +
                        0.55F * fraction(flame.age - rules.hurt_warning + 8, 10);
    const float left = 0.2F + 0.8F * fraction(rules.burns_for - flame.age, dying_for);
    const bool coals = terrain_traits[world.level.at(flame.tile)].fuel == Fuel::none;
    return std::min({grown, left, coals ? 0.6F : 1});
}

void Firelight::kindle(const Frame& frame) {
    glow_.begin(frame);
    const float unrest = frame.options.flashes ? 0.09F : 0.015F;
    for (const Flame& flame : frame.world.flames) {
        const float phase = fraction(lot_of(flame.tile, 3, 16), 16);
        const float leap = 0.6F * frame.wave(43, phase) + 0.4F * frame.wave(17, 3 * phase);
        glow_.add(spot_of(flame.tile),
                  Glow::longest * vigour_of(frame.world, flame) * (1 - unrest + unrest * leap));
    }
    glow_.spread(frame.world.level);
}

Shine Firelight::at(const Frame& frame, Tile tile) const {
    const float near = glow_.at(tile);
    if (near == 0) return {};
    // Ripples run outward from the flames and sideways, so that light seems to lick the walls.
    const float ripple = frame.wave(37, -2.2F * near) * frame.wave(89, real(tile.x + tile.y) / 7);
    const float strength =
        near * (0.35F + 0.85F * near) * (1 + ripple * (frame.options.flashes ? 0.25F : 0.04F));
    // It is gold at the heart, and red at the fringe.
    return Shine{1, 0.3F + 0.36F * near, 0.08F + 0.16F * near} * strength;
}

} // namespace asterion::render
