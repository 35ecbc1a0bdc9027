#include "shades.hpp"

#include "asterion/render/palette.hpp"
#include "asterion/world/queries.hpp"
#include "figure.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/ground/styles.hpp"

namespace asterion::render {
namespace {

constexpr int long_formed = 10 * ticks_per_second;
constexpr int looms_within = 6;
constexpr int before_everything = 1 << 16;
constexpr Color shade_light = platform::rgb(0x1870e0);

void draw_shade_edge(const Frame& frame, Figure shade) {
    const Color edge = style_of(frame.world.level.place).shade_edge;
    if (edge.a == 0) return;
    const PixelPoint feet = shade.feet;
    for (const Tile way : four_ways) {
        shade.feet = feet + PixelPoint{way.x, way.y};
        shade.draw(frame, edge);
    }
}

} // namespace

void Shades::reset(const World& world) {
    ghosts_.clear();
    // Their number doubles when they wake.
    ghosts_.reserve(2 * world.shades.size());
    near_.clear();
    near_.reserve(ghosts_.capacity());
    observe(world);
}

void Shades::observe(const World& world) {
    const std::size_t known = ghosts_.size();
    ghosts_.resize(world.shades.size());
    for (std::size_t i = 0; i < ghosts_.size(); ++i) {
        const Shade& shade = world.shades[i];
        Ghost& ghost = ghosts_[i];
        const Spot place = spot_of(shade.position);
        if (i >= known) ghost = {.motion = {place, place}, .formed_for = long_formed};
        ghost.motion.move_to(place);
        if (std::abs(ghost.motion.step().x) > 0.1F) ghost.faces_left = ghost.motion.step().x < 0;
        const bool dissolved = shade.state == ShadeState::dissolved;
        ghost.formed_for = dissolved ? 0 : std::min(ghost.formed_for + 1, long_formed);
        const bool looms =
            world.rules->switches.things && !dissolved &&
            steps_from_hero(world, tile_of(shade.position)).value_or(looms_within + 1) <=
                looms_within;
        ghost.looming = approach(ghost.looming, looms ? 1.0F : 0.0F, i >= known ? 1 : 0.08F);
    }
}

void Shades::find_near(const Frame& frame) {
    near_.clear();
    for (std::size_t i = 0; i < std::min(ghosts_.size(), frame.world.shades.size()); ++i) {
        const Ghost& ghost = ghosts_[i];
        const Spot from_hero = ghost.motion.now - frame.hero;
        const bool threatens =
            std::max(std::abs(from_hero.x), std::abs(from_hero.y)) <= threat_reach + tile_pixels;
        if (ghost.looming > 0 || threatens ||
            frame.tiles.contains(tile_of(frame.world.shades[i].position)))
            near_.push_back(i);
    }
}

void Shades::glow_round_corners(const Frame& frame, Light& light) {
    glow_.begin(frame);
    for (const std::size_t i : near_) {
        const Ghost& ghost = ghosts_[i];
        const float unseen = ghost.looming * (1 - light.sight(tile_under(ghost.motion.now)));
        if (unseen > 0)
            glow_.add(ghost.motion.at(frame.blend), unseen * (5.5F + 0.5F * frame.wave(70)));
    }
    if (glow_.empty()) return;
    glow_.spread(frame.world.level);
    each_tile_of(frame.tiles,
                 [&](Tile tile) { light.add(frame, tile, faded(shade_light, glow_.at(tile))); });
}

void Shades::add_lights(const Frame& frame, Light& light) {
    find_near(frame);
    glow_round_corners(frame, light);
    // A crowd gives no more light than this many, and would cost the frame.
    int left = 16;
    for (const std::size_t i : near_) {
        const Ghost& ghost = ghosts_[i];
        const Tile tile = tile_under(ghost.motion.now);
        if (!frame.tiles.contains(tile)) continue;
        const float strength = light.sight(tile) * fraction(ghost.formed_for, 40);
        if (strength == 0) continue;
        light.add(frame, ghost.motion.at(frame.blend), faded(shade_light, strength), 3.2F);
        if (--left == 0) return;
    }
}

Figure Shades::figure_of(const Frame& frame, std::size_t index) const {
    const Shade& shade = frame.world.shades[index];
    const Ghost& ghost = ghosts_[index];
    const bool flares = shade.state != ShadeState::drift;
    const bool forms = ghost.formed_for < form_.duration();
    const Sprite& sprite = forms ? form_ : *(flares ? flare_ : drift_)[ghost.faces_left ? 1 : 0];
    const Tile tile = tile_of(shade.position);
    const bool shows = shade.state != ShadeState::dissolved &&
                       (frame.tiles.contains(tile) ||
                        length(ghost.motion.now - frame.hero) <= threat_reach + tile_pixels);
    Figure figure{.sprite = &sprite,
                  .feet = nearest(ghost.motion.at(frame.blend)) + to_feet,
                  .frame = sprite.frame_at(forms ? ghost.formed_for
                                                 : frame.clock + 13 * static_cast<int>(index)),
                  .opacity = shows ? light_.sight(tile) * (flares ? 0.95F : 0.8F) : 0,
                  .towers = true,
                  .presence = 1,
                  .outline = palette::frost,
                  .forward = before_everything,
                  .shines = true,
                  .role = Role::shade};
    if (shade.clings) {
        // It wheels about his shoulders, and is no threat to keep in view.
        const Spot orbit =
            toward((frame.cycle(90) + 0.38F * static_cast<float>(index)) * full_turn);
        figure.feet = figure.feet + nearest(Spot{21 * orbit.x, 6 * orbit.y});
        figure.lift = 16;
        figure.opacity *= 0.9F;
        figure.forward = 0;
        figure.role = Role::none;
    }
    return figure;
}

void Shades::line_up(const Frame& frame, DepthSort& figures) const {
    for (const std::size_t i : near_) {
        figures.add(figure_of(frame, i));
    }
}

void Shades::draw_auras(const Frame& frame) const {
    for (const std::size_t i : near_) {
        const Shade& shade = frame.world.shades[i];
        const float sight = light_.sight(tile_of(shade.position));
        if (const float unseen = ghosts_[i].looming * (1 - sight); unseen > 0) {
            frame.draw(halo_, nearest(ghosts_[i].motion.at(frame.blend)) - PixelPoint{0, 4}, 0,
                       {.tint = faded(palette::sky, unseen * (0.8F + 0.2F * frame.wave(70))),
                        .blend = Blend::add});
        }
        if (sight == 0) continue;
        const Figure figure = figure_of(frame, i);
        if (figure.opacity == 0) continue;
        frame.draw(shadow_, figure.feet, 0, {.tint = faded(platform::white, figure.opacity)});
        if (shade.state != ShadeState::drift && figure.sprite != &form_) {
            frame.draw(halo_, figure.feet - PixelPoint{0, 13}, 0,
                       {.tint = faded(palette::blue, sight), .blend = Blend::add});
        }
        draw_shade_edge(frame, figure);
    }
}

} // namespace asterion::render
