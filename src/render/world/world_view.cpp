#include "asterion/render/world_view.hpp"

#include "framing.hpp"
#include "render/base/timers.hpp"
#include "render/effects/ambient_particles.hpp"
#include "render/effects/effects.hpp"
#include "render/effects/fire.hpp"
#include "render/figures/bronze.hpp"
#include "render/figures/hero_sprite.hpp"
#include "render/figures/sanctuaries.hpp"
#include "render/figures/shades.hpp"
#include "render/figures/thing_sprites.hpp"
#include "render/overlay/debug_overlay.hpp"
#include "render/overlay/guides.hpp"
#include "render/overlay/heart.hpp"
#include "render/overlay/portents.hpp"
#include "render/overlay/relic_signs.hpp"
#include "render/overlay/warnings.hpp"

#include <utility>

namespace asterion::render {
namespace {

/// The canvas's tiles, and a margin for tall things below it and for the floors that light the
/// walls at its edges. The size depends on the canvas alone, so buffers keep theirs.
Rect tiles_for(PixelPoint origin, PixelSize canvas) {
    const Tile first = tile_under(origin);
    return {first.x - 2, first.y - 1, canvas.w / tile_pixels + 6, canvas.h / tile_pixels + 6};
}

} // namespace

struct WorldView::Parts {
    const Atlas& atlas;
    Font font{atlas};
    const Sprite& digits = atlas["digits"];
    Decor decor{atlas};
    Light light{atlas};
    Camera camera{};
    Framing framing{light};
    Sightings sightings{};
    Masonry masonry{atlas, decor, light};
    Props props{atlas, decor, light};
    ThingSprites things{atlas, light};
    Bronze bronze{atlas, light};
    Sanctuaries sanctuaries{atlas, light};
    HeroSprite hero{atlas};
    MinotaurSprite minotaur{atlas, light, hero.motion()};
    Shades shades{atlas, light};
    DepthSort figures{light};
    Particles particles{light};
    Fire fire{atlas, light, particles};
    Effects effects{atlas, particles, camera};
    AmbientParticles ambient{atlas, particles};
    Warnings warnings{atlas, minotaur};
    Guides guides{atlas, light, props};
    Heart heart{atlas, light};
    Portents portents{atlas, light};
    RelicSigns relics{atlas};
    Atlas::Hold place_sheet{};
    int clock = 0;
    PixelPoint origin{};
    PixelSize canvas = platform::least_canvas; ///< As last drawn.

    /// A canvas smaller than any window is an inset, and keeps to the hero.
    bool is_inset() const {
        return canvas.w < platform::least_canvas.w || canvas.h < platform::least_canvas.h;
    }
    Shot shot(const World& world) const {
        return is_inset() ? Shot{{-99, -99}, {99, 99}, {}} : framing.shot(world, canvas);
    }

    void light_up(const Frame& frame);
    void draw_scene(const Frame& frame);
    void draw_over_fog(const Frame& frame) const;

    bool was_reset_for(const World& world) const {
        const Grid<Terrain>& terrain = world.level.terrain;
        return decor.floor_colours().size() == PixelSize{terrain.width(), terrain.height()};
    }
};

WorldView::WorldView(const Atlas& atlas) : parts_(new Parts{atlas}) {}
WorldView::WorldView(WorldView&&) noexcept = default;
WorldView& WorldView::operator=(WorldView&&) noexcept = default;
WorldView::~WorldView() = default;

void WorldView::reset(const World& world) {
    Parts& parts = *parts_;
    parts.clock = 0;
    parts.camera = {};
    parts.decor.plan(world.level);
    parts.place_sheet = parts.atlas.hold(parts.masonry.cap(world.level.place));
    parts.light.reset(world, parts.decor.lamps());
    parts.hero.reset(world);
    parts.minotaur.reset(world);
    parts.effects.reset();
    parts.ambient.reset();
    parts.things.reset(world);
    parts.bronze.reset();
    parts.sanctuaries.reset(world);
    parts.heart.reset(world);
    parts.relics.reset();
    parts.fire.reset();
    parts.shades.reset(world);
    parts.warnings.reset(world);
    parts.guides.reset(world);
    parts.framing.reset();
    parts.sightings.clear();
    parts.camera.settle(parts.shot(world));
}

void WorldView::observe(const World& world, const Events& events) {
    Parts& parts = *parts_;
    if (events.has(EventKind::descended) || !parts.was_reset_for(world)) return reset(world);
    advance_clock(parts.clock);
    parts.light.observe(world);
    parts.hero.observe(world, events);
    parts.minotaur.observe(world, events);
    parts.shades.observe(world);
    parts.effects.observe(world, events);
    parts.ambient.observe(world);
    parts.things.observe(world, events);
    parts.bronze.observe(world, events);
    parts.sanctuaries.observe(world, events);
    parts.heart.observe(world, events);
    parts.relics.observe(events);
    parts.fire.observe(world, events);
    parts.framing.observe(events);
    parts.camera.follow(parts.hero.motion().step(), parts.shot(world));
    parts.warnings.observe(world);
    parts.guides.observe(world, events);
}

int WorldView::take_hit_stop() {
    return parts_->effects.take_hit_stop();
}

void WorldView::draw(Canvas& canvas, const World& world, float blend, const ViewOptions& options) {
    Parts& parts = *parts_;
    if (!parts.was_reset_for(world)) reset(world);
    if (std::exchange(parts.canvas, canvas.size()) != canvas.size()) {
        parts.camera.settle(parts.shot(world));
    }
    const Spot hero = parts.hero.motion().at(blend);
    const bool follows_him = options.lift_fog && options.follow_minotaur && world.minotaur;
    parts.origin = follows_him
                       ? nearest(parts.minotaur.motion().at(blend)) - middle_of(canvas.size())
                       : parts.camera.origin(hero, canvas.size(), blend, options.shake);
    const Frame frame{.canvas = canvas,
                      .atlas = parts.atlas,
                      .world = world,
                      .options = options,
                      .origin = parts.origin,
                      .tiles = tiles_for(parts.origin, canvas.size()),
                      .clock = parts.clock,
                      .blend = blend,
                      .hero = hero,
                      .sightings = parts.sightings};
    parts.light_up(frame);
    parts.draw_scene(frame);
    parts.light.draw(frame);
    parts.draw_over_fog(frame);
}

void WorldView::survey(Canvas& canvas, const World& world, PixelPoint origin, int clock) {
    Parts& parts = *parts_;
    const ViewOptions options{.brightness = 170, .flashes = false, .lift_fog = true};
    const Frame frame{.canvas = canvas,
                      .atlas = parts.atlas,
                      .world = world,
                      .options = options,
                      .origin = origin,
                      .tiles = tiles_for(origin, canvas.size()),
                      .clock = clock,
                      .blend = 1,
                      .hero = parts.hero.motion().at(1),
                      .sightings = parts.sightings};
    parts.light_up(frame);
    parts.draw_scene(frame);
    parts.light.draw(frame);
    parts.figures.draw_crests(frame);
    parts.figures.draw_over_fog(frame);
    parts.props.draw_glows(frame);
    parts.hero.draw_glow(frame);
    parts.minotaur.draw_glow(frame);
}

void WorldView::retouch(const World& world, Rect area) {
    Parts& parts = *parts_;
    if (area.w > 0) {
        const Rect dressed = parts.decor.retouch(world.level, area);
        parts.light.relamp(world, parts.decor.lamps(), dressed);
    }
    parts.hero.reset(world);
    parts.minotaur.reset(world);
    parts.shades.reset(world);
}

PixelPoint WorldView::on_canvas(Position position) const {
    return nearest(spot_of(position)) - parts_->origin;
}

std::span<const Sighting> WorldView::sightings() const {
    return parts_->sightings.all();
}

platform::Thinning WorldView::thinning() const {
    return {parts_->sightings.bodies(is_anything), 8};
}

void WorldView::draw_over_hud(Canvas& canvas, PixelRect free) const {
    for (const Sighting& each : sightings()) {
        const int inside = std::max(intersect(each.area, free).h, 0);
        if (3 * inside < 2 * each.area.h) draw_outline(canvas, parts_->atlas, each);
    }
}

void WorldView::Parts::light_up(const Frame& frame) {
    light.begin(frame);
    props.add_lights(frame, light);
    bronze.add_lights(frame, light);
    sanctuaries.add_lights(frame, light);
    heart.add_lights(frame, light);
    minotaur.add_lights(frame, light);
    shades.add_lights(frame, light);
    guides.add_lights(frame, light);
    effects.add_lights(frame, light);
    light.finish(frame);
}

/// Floor, lower half of walls, characters, upper half of walls, ceiling.
void WorldView::Parts::draw_scene(const Frame& frame) {
    figures.clear(frame.tiles);
    figures.add(hero.figure(frame));
    minotaur.line_up(frame, figures);
    props.line_up(frame, figures);
    things.line_up(frame, figures);
    bronze.line_up(frame, figures);
    sanctuaries.line_up(frame, figures);
    fire.line_up(frame, figures);
    fire.line_up_flare(frame, minotaur.motion().at(frame.blend), figures);
    shades.line_up(frame, figures);
    figures.sort();
    figures.list_sightings(frame, sightings);

    masonry.draw_floor(frame, things);
    light.draw_glare(frame);
    masonry.draw_oil(frame);
    particles.draw_on_floor(frame);
    figures.draw_on_floor(frame);

    masonry.draw_lower_walls(frame);

    figures.draw(frame);

    masonry.draw_upper_walls(frame);

    masonry.draw_ceiling(frame);
    figures.draw_over_ceiling(frame);
}

void WorldView::Parts::draw_over_fog(const Frame& frame) const {
    figures.draw_crests(frame);
    fire.draw_beds(frame);
    heart.draw_on_floor(frame);
    portents.draw_on_floor(frame);
    warnings.draw_lane(frame);
    guides.draw_on_floor(frame);
    props.draw_wires(frame);
    shades.draw_auras(frame);
    figures.draw_over_fog(frame);
    props.draw_glows(frame);
    hero.draw_glow(frame);
    minotaur.draw_glow(frame);
    particles.draw_over_fog(frame);
    figures.draw_outlines(frame, particles);
    portents.draw_in_air(frame);
    sanctuaries.draw_signs(frame);
    relics.draw(frame);
    guides.draw(frame);
    if (frame.options.debug || frame.options.lift_fog) {
        draw_his_senses(frame);
        if (frame.options.debug) draw_distance_field(frame, digits);
        draw_his_mind(frame, font, minotaur.motion().at(frame.blend));
    }
    warnings.draw(frame);
}

} // namespace asterion::render
