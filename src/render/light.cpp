#include "light.hpp"

#include "asterion/world/collision.hpp"

namespace asterion::render {
namespace {

/// Lit braziers can be seen a little beyond the torch's reach.
constexpr int farthest_sight = torch_reach + 2;

constexpr Shine shine_of(Color color) {
    return Shine{real(color.r), real(color.g), real(color.b)} * (1.0F / 255);
}

constexpr Shine brighter(Shine a, Shine b) {
    return {std::max(a.r, b.r), std::max(a.g, b.g), std::max(a.b, b.b)};
}

/// From 1 at a lamp to 0 at its reach.
float lamp_falloff(Spot offset, float reach) {
    const float left = fraction(1 - length(offset) / (reach * tile_pixels));
    return left * (0.45F + 0.55F * left);
}

/// About 1. Waves whose periods share no factor never seem to repeat.
float flicker(const Frame& frame, int rhythm) {
    const float phase = real(rhythm) * 0.37F;
    const float wander = 0.5F * frame.wave(97, phase) + 0.3F * frame.wave(31, 2 * phase) +
                         0.2F * frame.wave(13, 3 * phase);
    return 1 + wander * (frame.options.flashes ? 0.14F : 0.03F);
}

} // namespace

void Light::reset(const World& world, const std::vector<Lamp>& lamps) {
    const Grid<Terrain>& terrain = world.level.terrain;
    views_ = {terrain.width(), terrain.height()};
    lamplight_ = {terrain.width(), terrain.height()};
    terrain.each_tile(
        [&](Tile tile) { views_[tile].memory = world.visited.at(tile) != 0 ? 255 : 0; });
    for (const Lamp& lamp : lamps) {
        bake(world, lamp);
    }
    eye_ = tile_of(world.hero.position);
    line_of_sight_.cast(world.derived.clear, eye_, farthest_sight);
    ease_views(world, 255, 255);
    dread_ = 0;
    ember_ = 1;
}

void Light::bake(const World& world, const Lamp& lamp) {
    const Radiance& radiance = lamp.radiance;
    const int reach = static_cast<int>(radiance.reach);
    line_of_sight_.cast(world.derived.clear, lamp.tile, reach + 1);
    const int rhythm = radiance.flickers ? 1 + lot_of(lamp.tile, 0, rhythms - 1) : 0;
    each_tile_in(part_on(lamplight_, square_round(lamp.tile, reach)), [&](Tile tile) {
        if (!line_of_sight_.sees(tile)) return;
        const float share = lamp_falloff(spot_of(tile) - spot_of(lamp.tile), radiance.reach);
        const auto add = [share](std::uint8_t& sum, int part) {
            sum = static_cast<std::uint8_t>(std::min(255, sum + nearest(real(part) * share / 2)));
        };
        Lamplight& light = lamplight_[tile];
        add(light.half.r, radiance.color.r);
        add(light.half.g, radiance.color.g);
        add(light.half.b, radiance.color.b);
        if (const int strength = nearest(share * 255); strength > light.half.a) {
            light.half = light.half.with_alpha(strength);
            light.rhythm = static_cast<std::uint8_t>(rhythm);
        }
    });
}

void Light::observe(const World& world) {
    if (const Tile eye = tile_of(world.hero.position); eye != eye_) {
        eye_ = eye;
        line_of_sight_.cast(world.derived.clear, eye_, farthest_sight);
    }
    ease_views(world, 26, 14);
    const bool dead = world.outcome == Outcome::gored || world.outcome == Outcome::haunted;
    dread_ = approach(dread_, world.hero.exposed > 0 || dead ? 1.0F : 0.0F, 0.05F);
    ember_ = approach(ember_, dead ? 0.6F : 1.0F, 0.006F);
}

void Light::ease_views(const World& world, int rise, int fall) {
    // The margin lets what falls behind fade out before it leaves the square.
    each_tile_in(part_on(views_, square_round(eye_, farthest_sight + 4)), [&](Tile tile) {
        View& view = views_[tile];
        const int sight = view.sight + (line_of_sight_.sees(tile) ? rise : -fall);
        view.sight = static_cast<std::uint8_t>(std::clamp(sight, 0, 255));
        if (view.memory != 255 && world.visited.at(tile) != 0) {
            view.memory = static_cast<std::uint8_t>(std::min(255, view.memory + rise));
        }
    });
}

void Light::begin(const Frame& frame) {
    const Level& level = frame.world.level;
    const PlaceStyle& style = style_of(level.place);
    lifted_ = frame.options.lift_fog;
    first_ = {frame.tiles.x, frame.tiles.y};
    if (shines_.width() != frame.tiles.w || shines_.height() != frame.tiles.h) {
        shines_ = {frame.tiles.w, frame.tiles.h};
        texture_.edit() = platform::Image{{frame.tiles.w, frame.tiles.h}};
    }
    std::array<float, rhythms> flickers{1};
    for (int rhythm = 1; rhythm < rhythms; ++rhythm) {
        flickers[static_cast<std::size_t>(rhythm)] = flicker(frame, rhythm);
    }
    const Shine gloom = shine_of(style.gloom) + (lifted_ ? Shine{0.36F, 0.36F, 0.36F} : Shine{});
    const Shine core = shine_of(platform::rgb(0xfff2d8));
    // The formula alone sets the torch's strength. Only its hue flickers.
    Shine fringe = shine_of(mixed(style.torch, platform::rgb(0xff5848), dread_ * 0.8F));
    fringe.g *= flicker(frame, 0) * 0.5F + 0.5F;

    each_tile_in(frame.tiles, [&](Tile tile) {
        Shine& shine = shines_[tile - first_];
        shine = {};
        const float known = knowledge(tile);
        if (known == 0 || is_rock(level, tile)) return;
        const float seen = fraction(views_[tile].sight, 255);
        const Spot offset = (spot_of(tile) - frame.hero) * (1.0F / tile_pixels);
        const float torch = 1 - falloff_.darkness(offset.x, offset.y);
        const Lamplight& lamps = lamplight_[tile];
        const float lamp_share = 0.2F * known + 0.8F * sight(tile) * flickers[lamps.rhythm];
        shine = gloom * known + shine_of(lamps.half) * (2 * lamp_share) +
                (core * torch + fringe * (1 - torch)) * (torch * seen * ember_);
    });
}

void Light::add(const Frame& frame, Spot source, Color color, float reach) {
    const Level& level = frame.world.level;
    const Shine shine = shine_of(color) * fraction(color.a, 255);
    each_tile_in(square_round(tile_under(source), static_cast<int>(reach) + 1), [&](Tile tile) {
        if (!frame.tiles.contains(tile) || is_rock(level, tile)) return;
        const float share = lamp_falloff(spot_of(tile) - source, reach) * sight(tile);
        if (share > 0 && has_line_of_sight(level, position_of(source), centre_of(tile))) {
            shines_[tile - first_] = shines_[tile - first_] + shine * share;
        }
    });
}

/// A wall takes the light of the floor that it faces. A south face reaches two tiles up.
Shine Light::on_wall(const Level& level, Tile tile) const {
    Shine best;
    const auto consider = [&](Tile floor, float share) {
        if (!is_rock(level, floor)) best = brighter(best, shines_.at(floor - first_) * share);
    };
    const bool upper = is_rock(level, tile + Tile{0, 1});
    for (int dx = -1; dx <= 1; ++dx) {
        const float share = dx == 0 ? 1 : 0.85F;
        consider(tile + Tile{dx, -1}, share);
        consider(tile + Tile{dx, 0}, 1);
        consider(tile + Tile{dx, 1}, share);
        if (upper) consider(tile + Tile{dx, 2}, share * 0.9F);
    }
    return best;
}

void Light::finish(const Frame& frame) {
    set_brightness(frame.options.brightness);
    platform::Image& image = texture_.edit();
    each_tile_in(frame.tiles, [&](Tile tile) {
        const Tile texel = tile - first_;
        if (is_rock(frame.world.level, tile)) shines_[texel] = on_wall(frame.world.level, tile);
        // Dividing by the largest channel keeps the hue, where clipping would turn it grey.
        const Shine shine = shines_[texel] * (255 / std::max(shines_[texel].peak(), 1.0F));
        const auto level = [this](float value) { return curve_[static_cast<std::size_t>(value)]; };
        image.at(texel.x, texel.y) = {level(shine.r), level(shine.g), level(shine.b)};
    });
}

void Light::set_brightness(int per_cent) {
    if (per_cent == brightness_) return;
    brightness_ = per_cent;
    const float exponent = std::pow(100 / real(std::clamp(per_cent, 25, 400)), 0.8F);
    for (std::size_t i = 0; i < curve_.size(); ++i) {
        const float lifted = std::pow(static_cast<float>(i) / 255, exponent);
        curve_[i] = static_cast<std::uint8_t>(nearest(lifted * 255));
    }
}

void Light::draw(const Frame& frame) const {
    const PixelPoint corner = corner_of(first_);
    const PixelRect area{corner.x, corner.y, frame.tiles.w * tile_pixels,
                         frame.tiles.h * tile_pixels};
    const auto filter =
        frame.options.smooth_fog ? platform::Filter::smooth : platform::Filter::nearest;
    frame.canvas.stretch(texture_, texture_.bounds(), frame.on_canvas(area),
                         {.blend = Blend::multiply, .filter = filter});
    // The dark is a deep blue, never a dead black.
    frame.canvas.fill(frame.canvas.bounds(), platform::rgb(0x05040c), Blend::add);
}

} // namespace asterion::render
