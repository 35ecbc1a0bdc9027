#include "lamplight.hpp"

#include "asterion/world/queries.hpp"
#include "render/base/tile_patterns.hpp"

namespace asterion::render {

void Lamplight::reset(const World& world, const std::vector<Lamp>& lamps) {
    cells_ = {world.level.terrain.width(), world.level.terrain.height()};
    for (const Lamp& lamp : lamps) {
        bake(world, lamp);
    }
}

void Lamplight::bake(const World& world, const Lamp& lamp) {
    const Radiance& radiance = lamp.radiance;
    const int reach = static_cast<int>(radiance.reach);
    look_from(world, lamp.tile, reach + 1, line_of_sight_);
    const int rhythm = radiance.flickers ? 1 + lot_of(lamp.tile, 0, rhythms - 1) : 0;
    each_tile_in(part_on(cells_, square_round(lamp.tile, reach)), [&](Tile tile) {
        if (!line_of_sight_.sees(tile)) return;
        const float share = lamp_falloff(spot_of(tile) - spot_of(lamp.tile), radiance.reach);
        Cell& cell = cells_[tile];
        // Each lamp adds less to a tile that is lit already, so a row of them still has pools.
        const float gain = share * (1 - fraction(shine_of(cell.half).peak() * 1.4F)) / 2;
        const auto add = [gain](std::uint8_t& sum, int part) {
            sum = static_cast<std::uint8_t>(std::min(255, sum + nearest(real(part) * gain)));
        };
        add(cell.half.r, radiance.color.r);
        add(cell.half.g, radiance.color.g);
        add(cell.half.b, radiance.color.b);
        if (const int strength = nearest(share * 255); strength > cell.half.a) {
            cell.half = cell.half.with_alpha(strength);
            cell.rhythm = static_cast<std::uint8_t>(rhythm);
        }
    });
}

void Lamplight::flicker(const Frame& frame) {
    for (std::size_t rhythm = 1; rhythm < flickers_.size(); ++rhythm) {
        // Waves whose periods share no factor never seem to repeat.
        const float phase = static_cast<float>(rhythm) * 0.37F;
        const float wander = 0.5F * frame.wave(97, phase) + 0.3F * frame.wave(31, 2 * phase) +
                             0.2F * frame.wave(13, 3 * phase);
        flickers_[rhythm] = 1 + wander * (frame.options.flashes ? 0.16F : 0.03F);
    }
}

float Lamplight::dance(Tile tile) const {
    const std::size_t rhythm = cells_[tile].rhythm;
    if (rhythm == 0) return 1;
    // Each tile has a little rhythm of its own on top of its lamp's.
    const int own = 1 + lot_of(tile, 1, rhythms);
    return 0.65F * flickers_[rhythm] + 0.35F * flickers_[static_cast<std::size_t>(own)];
}

} // namespace asterion::render
