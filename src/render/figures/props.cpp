#include "props.hpp"

#include "asterion/render/palette.hpp"
#include "asterion/world/queries.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/tile_patterns.hpp"
#include "render/looks/device_looks.hpp"
#include "render/looks/journey_views.hpp"

namespace asterion::render {
namespace {

constexpr int wire_height = 6;

/// The gate stands at the back of its tile, so that the hero walks into it.
PixelPoint gate_feet(Tile goal) {
    return corner_of(goal) + PixelPoint{8, 6};
}

/// The gate thins while the hero is behind it.
float see_through(const Frame& frame, PixelPoint feet) {
    constexpr float half_width = 20;
    const Spot behind = spot_of(feet) - frame.hero;
    const float cover = fraction((half_width - std::abs(behind.x)) / 4) *
                        fraction((behind.y - 5) / 4) * fraction((30 - behind.y) / 6);
    return 1 - 0.45F * cover;
}

} // namespace

Props::Props(const Atlas& atlas, const Decor& decor, const Light& light)
    : atlas_(atlas), decor_(decor), light_(light) {
    for (const DeviceKind kind : every<DeviceKind>) {
        devices_[index_of(kind)] = &atlas[device_looks[kind].sprite];
    }
}

Figure Props::furniture(const Frame& frame, Tile tile) const {
    const Level& level = frame.world.level;
    Figure figure{.sprite = furniture_.at(level, tile),
                  .feet = feet_on(tile),
                  .opacity = fraction(light_.brightness(tile) * 12),
                  .shadow = &wide_shadow_,
                  .girth = terrain_traits[level.at(tile)].lamp ? 0.0F : 5.5F};

    if (figure.sprite->size.w < tile_pixels) figure.shadow = &shadow_;
    figure.frame = lot_of(tile, 0, figure.sprite->period());
    return figure;
}

Figure Props::flame_on(const Frame& frame, Tile brazier) const {
    return {.sprite = &flame_,
            .feet = feet_on(brazier),
            .frame = flame_.frame_at(frame.clock + lot_of(brazier, 0, 40)),
            .opacity = light_.knowledge(brazier),
            .lift = 9,
            .presence = light_.sight(brazier)};
}

Figure Props::pickup_figure(const Frame& frame, const Pickup& pickup) const {
    const float phase = fraction(lot_of(pickup.tile, 0, 8), 8);
    return {.sprite = pickup.material == Material::rope ? &rope_ : &scrap_,
            .feet = corner_of(pickup.tile) + PixelPoint{8, 11},
            .opacity = pickup.seen ? light_.knowledge(pickup.tile) : light_.sight(pickup.tile),
            .lift = 1 + nearest(frame.wave(80, phase) * 1.2F),
            .shadow = &shadow_,
            .presence = 0.65F,
            .outline = palette::sand};
}

Figure Props::device_figure(const Frame& frame, const Device& device) const {
    const PixelPoint place = nearest(spot_of(device.position));
    const Sprite& sprite = *devices_[index_of(device.kind)];
    Figure figure{.sprite = &sprite, .feet = place, .presence = 0.75F};
    switch (device_traits[device.kind].placement) {
    case Placement::ground:
        if (!is_trodden(device.kind)) {
            figure.frame = sprite.frame_at(frame.clock);
        } else if (is_slack(frame.world, device)) {
            figure.sprite = &slack_trap_;
        }
        // What he is to charge must stand up to be seen.
        figure.flat = device_traits[device.kind].trigger != Trigger::charged;
        if (!figure.flat) {
            figure.feet.y += 6;
            figure.shadow = &wide_shadow_;
        }
        figure.outline = palette::silver;
        break;
    case Placement::passage:
        figure.lift = wire_height;
        figure.frame = device.ringing > 0 ? sprite.frame_at(frame.clock) : 0;
        break;
    case Placement::column: figure.feet = feet_on(tile_of(device.position)); break;
    case Placement::thrown: {
        const float flown =
            fraction((real(device.age) + frame.blend) / real(frame.world.rules->device.flight_for));
        const float bounce =
            flown < 1 ? 8 * (1 - flown) + 70 * flown * (1 - flown) : 3 * std::abs(frame.wave(24));

        figure.feet = place - nearest(spot_of(device.span) * (1 - flown)) + PixelPoint{0, 3};
        figure.frame = sprite.frame_at(flown < 1 ? frame.clock : frame.clock / 4);
        figure.lift = 4 + nearest(bounce);
        figure.shadow = &shadow_;
    }
    }
    return figure;
}

void Props::draw_wire(const Frame& frame, const Device& bell, Color tint) const {
    const Spot middle = spot_of(bell.position);
    const Spot half = spot_of(bell.span) - unit(spot_of(bell.span)) * 3;
    const float quiver = bell.ringing > 0 ? frame.wave(6) * 1.5F : 0;
    const PixelPoint up{0, -wire_height};
    const PixelPoint knot = nearest(middle + Spot{quiver, quiver}) + up;
    for (const Spot end : {middle - half, middle + half}) {
        frame.line(nearest(end), nearest(middle), faded(palette::night, fraction(tint.a, 900)));
        frame.line(nearest(end) + up, knot, mixed(palette::sand.with_alpha(tint.a), tint, 0.3F));
        frame.draw(stake_, nearest(end) + PixelPoint{0, 1}, 0, {.tint = tint});
    }
}

void Props::draw_planned(const Frame& frame, const Device& device, Color tint) const {
    if (is_wire(device.kind)) draw_wire(frame, device, tint);
    Figure figure = device_figure(frame, device);
    figure.sprite = devices_[index_of(device.kind)];
    if (is_thrown(device.kind)) {
        figure = {.sprite = figure.sprite, .feet = nearest(spot_of(device.position))};
    }
    frame.draw(*figure.sprite, figure.feet - PixelPoint{0, figure.lift}, 0,
               {.tint = faded(tint, 0.7F)});
    Silhouette(frame.atlas, figure).draw_outline(frame, tint);
}

void Props::add_lights(const Frame& frame, Light& light) const {
    const World& world = frame.world;
    each_goal(world.level, [&](Tile goal) {
        if (!frame.tiles.contains(goal)) return;
        if (world.goal_open) {
            light.add(frame, spot_of(goal), platform::rgb(0xfff0c0), 6);
        } else {
            light.add(frame, spot_of(goal), platform::rgb(0x806848), 2.8F);
        }
    });
    for (const Device& device : world.devices) {
        if (device_traits[device.kind].trigger != Trigger::knotted) continue;
        const float left = 1 - fraction(device.age, world.rules->journey.knot_lasts);
        light.add(frame, spot_of(device.position), faded(palette::scarlet, 0.8F), 1.5F + 3 * left);
    }
}

void Props::line_up_goal(const Frame& frame, Tile goal, DepthSort& figures) const {
    const World& world = frame.world;
    if (!frame.tiles.contains(goal)) return;
    if (!world.terms.last_depth) {
        figures.add({.sprite = world.goal_open ? &open_stair_ : &sealed_stair_,
                     .feet = nearest(spot_of(goal)),
                     .opacity = light_.knowledge(goal),
                     .flat = true,
                     .presence = 0.3F});
        return;
    }
    const float opacity = light_.knowledge(goal) * see_through(frame, gate_feet(goal));
    if (world.goal_open) {
        figures.add({.sprite = &daylight_,
                     .feet = gate_feet(goal),
                     .opacity = opacity,
                     .towers = true,
                     .presence = 1});
    }
    figures.add({.sprite = world.goal_open ? &open_gate_ : &sealed_gate_,
                 .feet = gate_feet(goal),
                 .opacity = opacity,
                 .towers = true,
                 .presence = 0.3F});
}

void Props::line_up(const Frame& frame, DepthSort& figures) const {
    const World& world = frame.world;
    each_goal(world.level, [&](Tile goal) { line_up_goal(frame, goal, figures); });
    each_tile_of(part_on(world.level.terrain, frame.tiles), [&](Tile tile) {
        const bool plain = terrain_looks[world.level.at(tile)].stance == Stance::plain;
        if (plain && !world.level.walkable(tile) && !is_rock(world.level, tile)) {
            figures.add(furniture(frame, tile));
        }
        if (has_flame(world.level.at(tile))) figures.add(flame_on(frame, tile));
    });
    for (const Device& device : world.devices) {
        const Tile tile = tile_of(device.position);
        if (!frame.tiles.contains(tile)) continue;
        Figure figure = device_figure(frame, device);
        figure.opacity = light_.knowledge(tile_under(figure.feet));
        if (!is_thrown(device.kind)) figure.role = Role::thing;
        figures.add(figure);
    }
    for (const Pickup& pickup : world.pickups) {
        if (frame.tiles.contains(pickup.tile)) figures.add(pickup_figure(frame, pickup));
    }
}

void Props::draw_wires(const Frame& frame) const {
    for (const Device& device : frame.world.devices) {
        const Tile tile = tile_of(device.position);
        if (!is_wire(device.kind) || !frame.tiles.contains(tile)) continue;
        const Color lit = mixed(light_.color_at(spot_of(tile)), platform::white, 0.6F);
        draw_wire(frame, device, faded(lit, light_.knowledge(tile)));
    }
}

void Props::draw_glows(const Frame& frame) const {
    const World& world = frame.world;
    each_tile_of(part_on(world.level.terrain, frame.tiles), [&](Tile tile) {
        if (light_.sight(tile) == 0) return;
        if (decor_.at(tile).shaft) {
            const float strength = style_of(world.level.place).skylight * light_.sight(tile);
            frame.draw(shaft_, nearest(spot_of(tile)), 0,
                       {.tint = faded(palette::sky, strength * (0.85F + 0.15F * frame.wave(240))),
                        .blend = Blend::add});
        }
        if (!has_flame(world.level.at(tile))) return;
        const PixelPoint bowl = feet_on(tile) - PixelPoint{0, 9};
        const int lag = lot_of(tile, 0, 40);
        const float pulse = 0.85F + 0.15F * frame.wave(37, fraction(lag, 40));
        frame.draw(
            halo_, bowl - PixelPoint{0, 5}, 0,
            {.tint = faded(palette::ember, light_.sight(tile) * pulse), .blend = Blend::add});
    });
    for (const Pickup& pickup : world.pickups) {
        if (!frame.tiles.contains(pickup.tile)) continue;
        const Figure figure = pickup_figure(frame, pickup);
        const int since = (frame.clock + lot_of(pickup.tile, 1, 110)) % 110;
        if (since < glint_.duration()) {
            frame.draw(glint_, figure.feet + PixelPoint{3, -9}, glint_.frame_at(since),
                       {.tint = faded(platform::white, light_.sight(pickup.tile))});
        }
    }
    if (!world.goal_open) return;
    each_goal(world.level, [&](Tile goal) {
        frame.animate(beam_,
                      nearest(spot_of(goal)) + PixelPoint{0, world.terms.last_depth ? -2 : 8},
                      faded(platform::white, light_.sight(goal)));
    });
}

} // namespace asterion::render
