#include "lamplight.hpp"

#include "asterion/world/queries.hpp"
#include "render/base/tile_patterns.hpp"

#include <utility>

namespace asterion::render {

void Lamplight::reset(const World& world, const std::vector<Lamp>& lamps) {
    cells_ = {world.level.terrain.width(), world.level.terrain.height()};
    relamp(world, lamps, {0, 0, cells_.width(), cells_.height()});
}

void Lamplight::relamp(const World& world, const std::vector<Lamp>& lamps, Rect changed) {
    each_tile_of(changed, [&](Tile tile) { cells_[tile].ground = world.level.at(tile); });
    const int longest_before = longest_;
    lamps_ = lamps;
    longest_ = 0;
    for (const Lamp& lamp : lamps) {
        longest_ = std::max(longest_, static_cast<int>(lamp.radiance.reach));
    }
    bake(world, part_on(cells_, widened(changed, std::max(longest_, longest_before))));
}

void Lamplight::follow(const Frame& frame) {
    const World& world = frame.world;
    if (!world.rules->switches.things) return;
    PixelRect changed;
    each_tile_of(part_on(cells_, widened(frame.tiles, longest_)), [&](Tile tile) {
        const Terrain now = world.level.at(tile);
        const Terrain before = std::exchange(cells_[tile].ground, now);
        if (is_clear(now) != is_clear(before) ||
            terrain_traits[now].lamp != terrain_traits[before].lamp) {
            changed = enclosing(changed, pixels_of(tile));
        }
    });
    if (!changed.empty()) bake(world, part_on(cells_, widened(tiles_under(changed), longest_)));
}

void Lamplight::bake(const World& world, Rect area) {
    each_tile_of(area, [&](Tile tile) { cells_[tile] = {.ground = cells_[tile].ground}; });
    for (const Lamp& lamp : lamps_) {
        const bool out = lamp.stands && !terrain_traits[world.level.at(lamp.tile)].lamp;
        if (!out && widened(area, longest_).contains(lamp.tile)) bake(world, lamp, area);
    }
}

void Lamplight::bake(const World& world, const Lamp& lamp, Rect area) {
    const Radiance& radiance = lamp.radiance;
    const int reach = static_cast<int>(radiance.reach);
    // One radius for all, because a change of radius allocates.
    look_from(world, lamp.tile, longest_ + 1, line_of_sight_);
    const int rhythm = radiance.flickers ? 1 + lot_of(lamp.tile, 0, rhythms - 1) : 0;
    each_tile_of(part_on(cells_, square_round(lamp.tile, reach)), [&](Tile tile) {
        if (!area.contains(tile) || !line_of_sight_.sees(tile)) return;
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
