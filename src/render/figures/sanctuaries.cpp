#include "sanctuaries.hpp"

#include "asterion/render/journey_words.hpp"
#include "asterion/render/palette.hpp"
#include "asterion/render/plate.hpp"
#include "asterion/world/queries.hpp"
#include "props.hpp"
#include "render/base/shapes.hpp"
#include "render/looks/journey_views.hpp"

namespace asterion::render {
namespace {

constexpr int cry_lasts = 100;
/// They fade for this long at the end of the thread, or once it is too late.
constexpr int vanishes_for = 60;

bool is_cell(Terrain terrain) {
    return terrain == Terrain::cell || terrain == Terrain::open_cell ||
           terrain == Terrain::sealed_cell;
}

/// Under older rules an altar is only furniture.
bool is_live_altar(const World& world, Tile tile) {
    return world.rules->switches.journey && world.level.at(tile) == Terrain::altar;
}

/// On an oval round the hero, the way that he would walk to a tile.
Spot sign_toward(const Frame& frame, Tile tile, Spot radii) {
    const Spot way = unit(spot_of(bearing_of(frame.world, centre_of(tile))));
    return frame.hero + Spot{way.x * radii.x, way.y * radii.y - 5};
}

bool is_clear_of_the_hud(const Frame& frame, Position position) {
    const PixelPoint at = nearest(spot_of(position)) - frame.origin;
    return at.x > 4 && at.x < frame.canvas.width() - 4 && at.y > 44 &&
           at.y < frame.canvas.height() - 36;
}

} // namespace

Sanctuaries::Sanctuaries(const Atlas& atlas, const Light& light) : atlas_(atlas), light_(light) {
    for (std::size_t who = 0; who < looks_.size(); ++who) {
        const std::string name = athenian_figure_name(static_cast<int>(who));
        looks_[who] = {&atlas[name + "-idle"], &atlas[name + "-call"]};
        for (const Facing facing : every<Facing>) {
            looks_[who].walk[index_of(facing)] =
                &atlas[sprite_name(name + "-walk-", name_of(facing))];
        }
    }
}

void Sanctuaries::reset(const World& world) {
    presences_ = {};
    beckoning_ = 0;
    for (const Captive& captive : world.captives) {
        presences_[number_of(captive)].led = captive.led;
    }
}

void Sanctuaries::observe(const World& world, const Events& events) {
    const std::optional<Tile> altar = beckoning_altar(world);
    if (altar) altar_ = altar;
    beckoning_ = approach(beckoning_, altar ? 1.0F : 0.0F, 0.04F);
    for (const Captive& captive : world.captives) {
        Presence& presence = presences_[number_of(captive)];
        const auto since = [&](EventKind kind, int so_far) {
            const bool now = std::ranges::any_of(events, [&](const Event& event) {
                return event.kind == kind && event.value == captive.who;
            });
            return now ? 0 : std::min(so_far + 1, long_ago);
        };
        presence = {.led = captive.led,
                    .walks = captive.led != presence.led,
                    .since_cry = since(EventKind::captive_called, presence.since_cry),
                    .since_lost = since(EventKind::captive_lost, presence.since_lost)};
    }
}

void Sanctuaries::add_lights(const Frame& frame, Light& light) const {
    const World& world = frame.world;
    if (!world.rules->switches.journey) return;
    each_tile_of(part_on(world.level.terrain, frame.tiles), [&](Tile tile) {
        if (is_live_altar(world, tile)) {
            light.add(frame, spot_of(tile), faded(palette::ivory, 0.6F + 0.1F * frame.wave(110)),
                      4);
        } else if (world.level.at(tile) == Terrain::cell) {
            light.add(frame, spot_of(tile), faded(palette::sand, 0.45F), 3);
        }
    });
}

Figure Sanctuaries::athenian(const Frame& frame, const Captive& captive) const {
    const Looks& looks = looks_[number_of(captive)];
    const Presence& presence = presences_[number_of(captive)];
    const bool sees_help = length(spot_of(captive.position) - frame.hero) < 4 * tile_pixels;
    const bool calls =
        captive.plight == Plight::shut && (sees_help || presence.since_cry < cry_lasts);
    const Sprite& sprite = presence.walks ? *looks.walk[index_of(captive.facing)]
                           : calls        ? *looks.call
                                          : *looks.idle;
    const Ticks left = captive.plight == Plight::lost
                           ? vanishes_for - presence.since_lost
                           : frame.world.rules->journey.rescue_for - captive.led;
    // Whoever holds the thread knows where they are, even in the dark.
    const float seen =
        captive.plight == Plight::freed ? 1 : light_.sight(tile_of(captive.position));
    return {.sprite = &sprite,
            .feet = nearest(spot_of(captive.position)) + PixelPoint{0, 5},
            .frame = sprite.frame_at(frame.clock),
            .opacity = seen * fraction(left, vanishes_for),
            .shadow = &shadow_,
            .presence = 0.6F,
            // In front of the open cell that they have yet to leave.
            .forward = 2,
            .role = captive.plight == Plight::freed ? Role::thing : Role::none};
}

void Sanctuaries::line_up_cell(const Frame& frame, Tile tile, DepthSort& figures) const {
    const World& world = frame.world;
    const bool shut = world.level.at(tile) == Terrain::cell;
    Figure cell{.sprite = &back_,
                .feet = feet_on(tile),
                .opacity = light_.knowledge(tile),
                .presence = shut ? 0.35F : 0.1F};
    if (shut) figures.add(cell);
    for (const Captive& captive : world.captives) {
        if (captive.plight != Plight::shut || tile_of(captive.position) != tile) continue;
        Figure inmate = athenian(frame, captive);
        inmate.feet = cell.feet;
        inmate.lift = 1;
        inmate.forward = 0;
        figures.add(inmate);
    }
    cell.sprite = cells_.at(world.level, tile);
    cell.girth = 7;
    figures.add(cell);
}

void Sanctuaries::line_up(const Frame& frame, DepthSort& figures) const {
    const Level& level = frame.world.level;
    each_tile_of(part_on(level.terrain, frame.tiles), [&](Tile tile) {
        if (is_cell(level.at(tile))) line_up_cell(frame, tile, figures);
    });
    for (const Captive& captive : frame.world.captives) {
        const Tile tile = tile_of(captive.position);
        const bool out = captive.plight == Plight::freed ||
                         (captive.plight == Plight::lost && level.at(tile) != Terrain::sealed_cell);
        if (out && frame.tiles.contains(tile)) figures.add(athenian(frame, captive));
    }
}

/// A bar over their head, which blinks while they wait for the thread.
void Sanctuaries::draw_rescue(const Frame& frame, const Captive& captive) const {
    constexpr int width = 16;
    const Figure figure = athenian(frame, captive);
    const PixelPoint at = figure.feet - PixelPoint{width / 2, 27};
    const int done = nearest(width * fraction(captive.led, frame.world.rules->journey.rescue_for));
    const float urging = presences_[number_of(captive)].walks ? 0 : 0.5F + 0.5F * frame.wave(50);
    frame.fill({at.x - 1, at.y - 1, width + 2, 4},
               faded(mixed(palette::night, palette::ivory, urging), figure.opacity));
    frame.fill({at.x, at.y, width, 2}, faded(palette::iron, figure.opacity));
    frame.fill({at.x, at.y, done, 2}, faded(palette::sky, figure.opacity));
}

/// Their face, on the side of the hero where they are.
void Sanctuaries::draw_face(const Frame& frame, const Captive& captive, float opacity) const {
    if (opacity == 0) return;
    const Tile door = doorstep_of(frame.world, tile_of(captive.position));
    const PixelPoint at = nearest(sign_toward(frame, door, {84, 44})) - frame.origin;
    const Sprite& face = *looks_[number_of(captive)].call;
    draw_plate(frame.canvas, {at.x - 9, at.y - 8, 18, 16}, opacity,
               captive.plight == Plight::freed ? palette::sky : palette::sand);
    const platform::ClipScope clip(frame.canvas, {at.x - 8, at.y - 7, 16, 14});
    atlas_.draw(frame.canvas, face, at + PixelPoint{2, face.anchor.y - 7},
                face.frame_at(frame.clock), {.tint = faded(platform::white, opacity)});
}

/// On a dark ground, or it would be lost against a bright wall.
void Sanctuaries::draw_star(const Frame& frame, Spot middle, float opacity, float halo) const {
    const PixelPoint feet = nearest(middle) + PixelPoint{0, 22 - nearest(frame.wave(90))};
    const Spot star = spot_of(feet) + Spot{-0.5F, -22.5F};
    for (const auto& [reach, ink] : {std::pair{9.0F, palette::gold}, {8.0F, palette::night}}) {
        fill_convex(frame,
                    {star - Spot{reach, 0}, star - Spot{0, reach}, star + Spot{reach, 0},
                     star + Spot{0, reach}},
                    faded(ink, opacity));
    }
    frame.draw(halo_, nearest(star), 0,
               {.tint = faded(palette::gold, 0.5F * halo), .blend = Blend::add});
    frame.animate(star_, feet, faded(platform::white, opacity));
}

void Sanctuaries::draw_signs(const Frame& frame) const {
    const World& world = frame.world;
    if (!world.rules->switches.journey) return;
    const platform::ThinScope thin(frame.canvas, {frame.sightings.bodies(is_actor)});
    each_tile_of(part_on(world.level.terrain, frame.tiles), [&](Tile tile) {
        if (!is_live_altar(world, tile)) return;
        draw_star(frame, spot_of(feet_on(tile)) - Spot{0, 25}, light_.knowledge(tile),
                  light_.sight(tile));
    });
    if (world.outcome != Outcome::playing) return;
    if (altar_ && beckoning_ > 0)
        draw_star(frame, sign_toward(frame, *altar_, {106, 62}), beckoning_, beckoning_);
    for (const Captive& captive : world.captives) {
        if (captive.plight == Plight::freed) {
            draw_rescue(frame, captive);
            if (!is_clear_of_the_hud(frame, captive.position)) draw_face(frame, captive, 1);
        } else if (captive.plight == Plight::shut) {
            const float cry = fraction(cry_lasts - presences_[number_of(captive)].since_cry, 20);
            draw_face(frame, captive, cry * (1 - light_.sight(tile_of(captive.position))));
        }
    }
}

} // namespace asterion::render
