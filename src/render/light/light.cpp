#include "light.hpp"

#include "asterion/world/collision.hpp"
#include "asterion/world/queries.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/tile_patterns.hpp"
#include "render/looks/journey_views.hpp"

namespace asterion::render {
namespace {

constexpr Shine brighter(Shine a, Shine b) {
    return {std::max(a.r, b.r), std::max(a.g, b.g), std::max(a.b, b.b)};
}

/// The hue of a light without its white, stronger as the light is. The gloom has none.
Color glare_of(Shine shine) {
    const float grey = 0.7F * std::min({shine.r, shine.g, shine.b});
    const Shine hue{shine.r - grey, shine.g - grey, shine.b - grey};
    const float strength = 0.2F * fraction((shine.peak() - 0.42F) / 0.58F);
    return color_of(hue * (strength / std::max(hue.peak(), 1.0F)));
}

/// `over`, laid on `under` as far as its alpha says.
Color cast_over(Color under, Color over) {
    return over.a == 0 ? under : mixed(under, over.with_alpha(255), fraction(over.a, 255));
}

/// Rock, or anything else that light stops at.
bool is_opaque(const Level& level, Tile tile) {
    return !is_clear(level.at(tile));
}

/// Rock with no floor beside it, whose ceiling can give nothing away.
bool is_bedrock(const Level& level, Tile tile) {
    bool solid = true;
    each_tile_of(square_round(tile, 1), [&](Tile near) { solid = solid && is_rock(level, near); });
    return solid;
}

/// Red that deepens toward the edges, finely enough to show no bands.
platform::Image vignette_image() {
    constexpr PixelSize size{200, 120};
    platform::Image image{size};
    each_tile_of({0, 0, size.w, size.h}, [&](Tile at) {
        const float edge =
            length({real(2 * at.x + 1) / real(size.w) - 1, real(2 * at.y + 1) / real(size.h) - 1});
        const float flush = fraction((edge - 0.5F) / 0.85F);
        image.at(at.x, at.y) = faded(platform::rgb(0x78080a), flush * flush);
    });
    return image;
}

} // namespace

Light::Light(const Atlas& atlas) : darkness_(atlas["darkness"]), vignette_(vignette_image()) {}

void Light::reset(const World& world, const std::vector<Lamp>& lamps) {
    sight_.reset(world);
    lamplight_.reset(world, lamps);
    dread_ = 0;
    ember_ = 1;
}

void Light::observe(const World& world) {
    sight_.observe(world);
    const bool dead = is_death(world.outcome);
    dread_ = approach(dread_, world.hero.exposed > 0 || dead ? 1.0F : 0.0F, 0.05F);
    ember_ = approach(ember_, dead ? 0.6F : 1.0F, 0.006F);
}

/// Sight and knowledge averaged with the floor around, so that a shadow has a soft edge. Nothing
/// comes through rock, or between two rocks that touch at a corner.
Light::Penumbra Light::penumbra(const Level& level, Tile tile) const {
    Penumbra sum;
    float count = 0;
    each_tile_of(square_round(tile, 1), [&](Tile near) {
        if (is_opaque(level, near) || is_opaque(level, {near.x, tile.y}) ||
            is_opaque(level, {tile.x, near.y})) {
            return;
        }
        const float weight = near == tile ? 2 : 1;
        sum = {sum.seen + weight * sight(near), sum.known + weight * knowledge(near)};
        count += weight;
    });
    const auto eased = [](float share) { return share * (0.45F + 0.55F * share); };
    return {eased(sum.seen / count), eased(sum.known / count)};
}

void Light::begin(const Frame& frame) {
    const Level& level = frame.world.level;
    const PlaceStyle& style = style_of(level.place);
    lifted_ = frame.options.lift_fog;
    first_ = {frame.tiles.x, frame.tiles.y};
    alarm_ = dread_ * (0.3F + (frame.options.flashes ? 0.08F * frame.wave(48) : 0));
    if (cells_.width() != frame.tiles.w || cells_.height() != frame.tiles.h) {
        cells_ = {frame.tiles.w, frame.tiles.h};
        floor_shine_ = {frame.tiles.w, frame.tiles.h};
        fog_.edit() = glare_.edit() = platform::Image{{frame.tiles.w, frame.tiles.h}};
    }
    lamplight_.follow(frame);
    lamplight_.flicker(frame);
    firelight_.kindle(frame);
    const Cast cast = cast_of(level);
    const Shine flames = shine_of(cast.flames);
    const std::optional<int> short_sight = shortened_sight(frame.world);
    const Shine gloom = shine_of(cast_over(style.gloom, cast.gloom)) +
                        (lifted_ ? Shine{0.36F, 0.36F, 0.36F} : Shine{});
    const Shine core = shine_of(platform::rgb(0xffdeac));
    // The formula alone sets the torch's strength. Only its hue flickers.
    Shine fringe = shine_of(mixed(style.torch, platform::rgb(0xff5040), dread_ * 0.8F));
    fringe.g *= lamplight_.torch_dance();

    each_tile_of(frame.tiles, [&](Tile tile) {
        Cell& cell = cells_[tile - first_];
        cell = {};
        if (is_opaque(level, tile)) return;
        const auto [seen, known] = penumbra(level, tile);
        if (known == 0) return;
        const Spot offset = (spot_of(tile) - frame.hero) * (1.0F / tile_pixels);
        const float near = 1 - falloff_.darkness(offset.x, offset.y);
        cell.torch = near * seen * ember_;
        if (short_sight) cell.torch *= fraction((real(*short_sight) - length(offset)) / 5);
        // Firelight drives out the cold colour of the gloom, or their sum would be grey.
        const Shine fire =
            lamplight_.steady(tile) * (0.22F * known + 0.78F * seen * lamplight_.dance(tile)) +
            firelight_.at(frame, tile) * (0.3F * known + 0.7F * seen) +
            (core * near + fringe * (1 - near)) * cell.torch;
        cell.fire = fraction(fire.peak());
        cell.shine = fire * flames + gloom * (known * (1 - 0.55F * cell.fire));
    });
}

void Light::add(const Frame& frame, Spot source, Color color, float reach) {
    each_tile_of(square_round(tile_under(source), static_cast<int>(reach) + 1), [&](Tile tile) {
        const float share = lamp_falloff(spot_of(tile) - source, reach) * sight(tile);
        if (share > 0 && has_line_of_sight(frame.world, position_of(source), centre_of(tile))) {
            add(frame, tile, faded(color, share));
        }
    });
}

void Light::add(const Frame& frame, Tile tile, Color color) {
    if (!frame.tiles.contains(tile) || is_opaque(frame.world.level, tile)) return;
    Shine& shine = cells_[tile - first_].shine;
    shine = shine + shine_of(color) * (fraction(color.a, 255) * knowledge(tile));
}

/// Whether any floor that `on_wall` would look at is lit. Most rock has none.
bool Light::is_near_light(Tile texel) const {
    bool lit = false;
    each_tile_of(part_on(floor_shine_, {texel.x - 1, texel.y - 1, 3, 5}),
                 [&](Tile near) { lit = lit || floor_shine_[near].peak() > 0; });
    return lit;
}

/// A wall takes the light of the floor that it faces. A south face reaches two tiles up, and the
/// rough stone behind it a third.
Shine Light::on_wall(const Level& level, Tile tile) const {
    Shine best;
    const auto consider = [&](Tile way, float share) {
        best = brighter(best, floor_shine_.at(tile + way - first_) * share);
    };
    int below = 1;
    while (below < 4 && is_opaque(level, tile + Tile{0, below})) {
        ++below;
    }
    // A face gets little from the side, or its end would hang in the dark beside a lit corridor.
    const float sideways = has_face(level, tile) || has_face(level, tile + Tile{0, 1}) ? 0.55F : 1;
    for (int dx = -1; dx <= 1; ++dx) {
        const float share = dx == 0 ? 1 : 0.8F * sideways;
        consider({dx, -1}, share * sideways);
        consider({dx, 0}, sideways);
        consider({dx, 1}, share);
        if (below > 1) consider({dx, 2}, share * 0.9F);
    }
    if (best.peak() > 0 || below < 3) return best;
    for (int dx = -1; dx <= 1; ++dx) {
        if (dx == 0 || below > 3) consider({dx, 3}, 0.8F);
    }
    return best.peak() > 0 && is_bedrock(level, tile) ? best : Shine{};
}

void Light::finish(const Frame& frame) {
    set_brightness(frame.options.brightness);
    const Level& level = frame.world.level;
    platform::Image& fog = fog_.edit();
    platform::Image& glare = glare_.edit();
    glare_area_ = {};
    std::ranges::transform(cells_.cells(), floor_shine_.cells().begin(), &Cell::shine);
    each_tile_of(frame.tiles, [&](Tile tile) {
        const Tile texel = tile - first_;
        if (is_opaque(level, tile))
            cells_[texel].shine = is_near_light(texel) ? on_wall(level, tile) : Shine{};
        fog.at(texel.x, texel.y) = brightened(cells_[texel].shine);
        glare.at(texel.x, texel.y) = glare_of(cells_[texel].shine);
        if (glare.at(texel.x, texel.y) != platform::black && !is_rock(level, tile)) {
            glare_area_ = enclosing(glare_area_, pixels_of(tile));
        }
    });
}

Color Light::brightened(Shine shine) const {
    const Color color = color_of(shine);
    return {curve_[color.r], curve_[color.g], curve_[color.b]};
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

Color Light::color_at(Spot place) const {
    const Tile corner = tile_under(place - Spot{tile_pixels / 2.0F, tile_pixels / 2.0F});
    const Spot past = (place - spot_of(corner)) * (1.0F / tile_pixels);
    const auto row = [&](int dy) {
        const Tile left = corner + Tile{0, dy} - first_;
        return cells_.at(left).shine * (1 - fraction(past.x)) +
               cells_.at(left + Tile{1, 0}).shine * fraction(past.x);
    };
    return brightened(row(0) * (1 - fraction(past.y)) + row(1) * fraction(past.y));
}

void Light::spread(const Frame& frame, const platform::Texture& cells, Blend blend) const {
    const PixelPoint corner = corner_of(first_);
    const PixelRect area{corner.x, corner.y, frame.tiles.w * tile_pixels,
                         frame.tiles.h * tile_pixels};
    const auto filter =
        frame.options.smooth_fog ? platform::Filter::smooth : platform::Filter::nearest;
    frame.canvas.stretch(cells, cells.bounds(), frame.on_canvas(area),
                         {.blend = blend, .filter = filter});
}

void Light::draw_glare(const Frame& frame) const {
    constexpr int blur = tile_pixels / 2;
    const platform::ClipScope clip(
        frame.canvas, frame.on_canvas({glare_area_.x - blur, glare_area_.y - blur,
                                       glare_area_.w + 2 * blur, glare_area_.h + 2 * blur}));
    spread(frame, glare_, Blend::add);
}

void Light::draw(const Frame& frame) const {
    spread(frame, fog_, Blend::multiply);
    // The dark is a deep blue, never a dead black.
    frame.canvas.fill(frame.canvas.bounds(), platform::rgb(0x06050d), Blend::add);
    draw_darkness(frame);
    if (alarm_ > 0) draw_alarm(frame);
}

void Light::draw_alarm(const Frame& frame) const {
    frame.canvas.stretch(vignette_, vignette_.bounds(), frame.canvas.bounds(),
                         {.tint = faded(platform::white, alarm_), .blend = Blend::add});
}

/// Rock and unknown floor carry the same faint pattern, so the dark has a texture that moves with
/// the camera, and tells nothing.
void Light::draw_darkness(const Frame& frame) const {
    const Level& level = frame.world.level;
    const Color hue = style_of(level.place).darkness;
    each_tile_of(frame.tiles, [&](Tile tile) {
        const bool ceiling = is_capped(level, tile) && is_capped(level, tile + Tile{0, 1});
        const float dark = ceiling ? 1 : 1 - fraction(brightness(tile) * 5);
        const float away = length(spot_of(tile) - frame.hero) / tile_pixels;
        const float strength = dark * fraction(1.2F - away / 14);
        if (strength < 0.06F) return;
        frame.draw(darkness_, corner_of(tile), pattern_frame(tile),
                   {.tint = faded(hue, strength), .blend = Blend::add});
    });
}

} // namespace asterion::render
