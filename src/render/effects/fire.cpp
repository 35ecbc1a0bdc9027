#include "fire.hpp"

#include "asterion/render/palette.hpp"
#include "asterion/world/queries.hpp"
#include "render/base/tile_patterns.hpp"
#include "render/base/timers.hpp"
#include "render/figures/props.hpp"

namespace asterion::render {
namespace {

/// The blaze leaps up in the last ticks of the warning, so it is whole before it can hurt.
constexpr int leaps_for = 6;
constexpr int flares_for = 54;

/// Flames thin while the hero is behind them.
float thinned_for_hero(const Frame& frame, PixelPoint feet) {
    const Spot behind = spot_of(feet) - frame.hero;
    return 1 - 0.45F * fraction((18 - std::abs(behind.x)) / 6) * fraction((behind.y + 4) / 4) *
                   fraction((28 - behind.y) / 8);
}

} // namespace

float charring_of(const World& world, Tile tile) {
    if (!is_burning(world, tile)) return 0;
    const auto flame = std::ranges::find(world.flames, tile, &Flame::tile);
    return flame == world.flames.end() ? 0 : fraction(flame->age, world.rules->things.burns_for);
}

void Fire::observe(const World& world, const Events& events) {
    count_down(flare_left_);
    for (const Event& event : events) {
        if ((event.kind == EventKind::harmed && harm_of(event.as<Weapon>()) == Harm::burn) ||
            (event.kind == EventKind::armour_torn && event.as<Harm>() == Harm::burn)) {
            flare_left_ = flares_for;
        }
    }
    const ThingRules& rules = world.rules->things;
    // A great fire shares out what a small one gives each tile, or it would use up the particles.
    const int rarity = std::max(14, static_cast<int>(world.flames.size()));
    const bool runs = world.outcome == Outcome::playing;
    for (const Flame& flame : world.flames) {
        if (light_.sight(flame.tile) == 0) continue;
        const bool blazes = flame.age >= rules.hurt_warning;
        if (dice_.random.below(rarity) == 0) ember(flame.tile, blazes ? 14 : 3, blazes ? 1 : 0.5F);
        if (dice_.random.below(rarity) == 0 && blazes) {
            smoke(flame.tile, 34, palette::iron.with_alpha(160));
        }
        if (runs && (flame.age == 1 || flame.age == rules.hurt_warning)) {
            ember(flame.tile, 4, 1.5F);
            ember(flame.tile, 8, 1.5F);
        }
        if (runs && flame.age == rules.burns_for - 1) {
            smoke(flame.tile, 4, palette::silver.with_alpha(200));
            // The ash glows on, but with no flame, which would say that it still hurts.
            for (int i = 0; i < 3; ++i) {
                particles_.add({.place = spot_of(flame.tile) + dice_.any_way(7),
                                .life = dice_.random.between(60, 170),
                                .color = i == 0 ? palette::amber : palette::ember,
                                .glows = true});
            }
        }
    }
}

void Fire::smoke(Tile tile, float height, Color color) {
    particles_.add({.place = spot_of(tile) + dice_.any_way(5),
                    .drift = Spot{0.35F, 0} + dice_.any_way(0.3F),
                    .height = height,
                    .rise = dice_.any(0.25F, 0.45F),
                    .life = dice_.random.between(55, 85),
                    .color = color,
                    .sprite = &smoke_});
}

void Fire::ember(Tile tile, float height, float speed) {
    particles_.add({.place = spot_of(tile) + dice_.any_way(6),
                    .drift = dice_.any_way(0.8F * speed),
                    .height = height,
                    .rise = dice_.any(0.4F, 0.9F) * speed,
                    .gravity = 0.004F,
                    .life = dice_.random.between(30, 60),
                    .sprite = &ember_,
                    .glows = true});
}

void Fire::line_up(const Frame& frame, DepthSort& figures) const {
    for (const Flame& flame : frame.world.flames) {
        if (frame.tiles.contains(flame.tile)) line_up(frame, flame, figures);
    }
}

void Fire::line_up_flare(const Frame& frame, Spot him, DepthSort& figures) const {
    /// Where a flame stands from his feet, and how high up him.
    struct Tongue {
        PixelPoint off;
        int lift;
    };
    static constexpr std::array<Tongue, 6> tongues{
        {{{-7, -2}, 14}, {{7, -2}, 17}, {{0, -3}, 25}, {{-11, 1}, 0}, {{11, 1}, 1}, {{0, 2}, -2}}};
    if (flare_left_ == 0) return;
    const float left = fraction(flare_left_, flares_for / 3);
    for (const Tongue& tongue : tongues) {
        const PixelPoint feet = nearest(him) + to_feet + tongue.off;
        figures.add(
            {.sprite = &blazing_,
             .feet = feet,
             .frame = blazing_.frame_at(frame.clock + 22 + 2 * tongue.off.x),
             .opacity = left * light_.sight(tile_under(him)) * thinned_for_hero(frame, feet),
             .lift = nearest(real(tongue.lift) * left),
             .towers = true,
             .presence = 1,
             .shines = true,
             .flipped = tongue.off.x < 0});
    }
}

void Fire::line_up(const Frame& frame, const Flame& flame, DepthSort& figures) const {
    const ThingRules& rules = frame.world.rules->things;
    const Terrain ground = frame.world.level.at(flame.tile);
    const bool coals = terrain_traits[ground].fuel == Fuel::none;
    const float sight = light_.sight(flame.tile);
    const int clock = frame.clock + lot_of(flame.tile, 4, 64);
    const PixelPoint middle = nearest(spot_of(flame.tile));
    figures.add({.sprite = &ash_,
                 .feet = middle,
                 .frame = lot_of(flame.tile, 0, ash_.period()),
                 .opacity = sight * fraction(flame.age - rules.hurt_warning, rules.burns_for / 4),
                 .flat = true});
    if (coals) {
        figures.add({.sprite = &coals_,
                     .feet = middle,
                     .frame = coals_.frame_at(clock),
                     .opacity = sight,
                     .flat = true,
                     .presence = 1,
                     .shines = true});
    }
    // No two stand quite in line, or a burning pool would look like a grid.
    const PixelPoint feet =
        feet_on(flame.tile) + PixelPoint{lot_of(flame.tile, 5, 5) - 2,
                                         1 - lot_of(flame.tile, 6, 3) - 4 * (flame.tile.x % 2)};
    const Stance stance = terrain_looks[ground].stance;
    const auto add = [&](const Sprite& sprite, float share) {
        figures.add({.sprite = &sprite,
                     .feet = feet,
                     .frame = sprite.frame_at(clock),
                     .opacity = share * sight * thinned_for_hero(frame, feet),
                     .lift = stance == Stance::wall ? 7 : 0,
                     .towers = true,
                     .presence = 1,
                     .forward = stance == Stance::plain ? 0 : 10,
                     .shines = true,
                     .flipped = lot_of(flame.tile, 7, 2) == 0});
    };
    const float leapt = fraction(flame.age - rules.hurt_warning + leaps_for, leaps_for);
    const float sunk = fraction(flame.age - rules.burns_for + dying_for, dying_for / 3);
    const float blaze = coals ? 0 : leapt * (1 - sunk);
    if (leapt < 1) add(catching_, 1);
    if (leapt == 1 && blaze < 1) add(dying_, 1);
    add(blazing_, blaze);
}

/// A tile that has caught has a bright rim, and fills from the middle as its time runs out.
void Fire::draw_beds(const Frame& frame) const {
    const World& world = frame.world;
    for (const Flame& flame : world.flames) {
        const float sight = light_.sight(flame.tile);
        if (!frame.tiles.contains(flame.tile) || sight == 0) continue;
        const PixelPoint middle = nearest(spot_of(flame.tile));
        const float vigour = vigour_of(world, flame);
        frame.draw(halo_, middle - PixelPoint{0, 6}, 0,
                   {.tint = faded(palette::ember, 0.4F * sight * vigour), .blend = Blend::add});
        const Ticks warning = world.rules->things.hurt_warning;
        if (flame.age >= warning || !world.level.walkable(flame.tile)) continue;
        const int half = 1 + flame.age * 7 / warning;
        frame.canvas.fill(frame.on_canvas({middle.x - half, middle.y - half, 2 * half, 2 * half}),
                          faded(palette::red, 0.4F * sight), Blend::add);
        const Color rim = faded(palette::amber, 0.8F * sight);
        const PixelRect tile = pixels_of(flame.tile);
        for (const Tile way : four_ways) {
            if (is_burning(world, flame.tile + way)) continue;
            frame.fill({way.x > 0 ? tile.right() - 1 : tile.x,
                        way.y > 0 ? tile.bottom() - 1 : tile.y, way.x == 0 ? tile.w : 1,
                        way.y == 0 ? tile.h : 1},
                       rim);
        }
    }
}

} // namespace asterion::render
