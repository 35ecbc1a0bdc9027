#include "particles.hpp"

#include "render/base/colour_mixing.hpp"

namespace asterion::render {

void Particles::clear() {
    particles_.clear();
    stains_.clear();
}

void Particles::stain(const Sprite& sprite, int frame, Spot place) {
    stains_.add({.sprite = &sprite, .frame = frame, .place = nearest(place)});
}

void Particles::tick() {
    for (Particle& particle : particles_) {
        if (particle.age >= particle.life) continue;
        ++particle.age;
        particle.place = particle.place + particle.drift;
        particle.drift = particle.drift * 0.95F;
        particle.height += particle.rise;
        particle.rise -= particle.gravity;
        if (particle.height < 0) {
            particle.height = 0;
            particle.rise *= -0.35F;
            particle.drift = particle.drift * 0.5F;
        }
    }
    for (Stain& stain : stains_) {
        stain.seen = std::max(stain.seen, light_.sight(tile_under(stain.place)));
    }
}

float Particles::cloud(PixelRect area) const {
    int covered = 0;
    for (const Particle& particle : particles_) {
        if (particle.age >= particle.life || particle.flat || particle.sprite == nullptr) continue;
        const PixelRect both = intersect(
            area, particle.sprite->area(nearest(particle.place - Spot{0, particle.height})));
        if (!both.empty()) covered += both.w * both.h * particle.color.a / 255;
    }
    // Not all of a sprite's area is solid.
    return 0.6F * fraction(covered, area.w * area.h);
}

void Particles::draw_on_floor(const Frame& frame) const {
    for (const Stain& stain : stains_) {
        const Tile tile = tile_under(stain.place);
        if (!frame.tiles.contains(tile)) continue;
        frame.draw(*stain.sprite, stain.place, stain.frame,
                   {.tint = faded(platform::white, std::max(stain.seen, light_.sight(tile)))});
    }
    for (const Particle& particle : particles_) {
        if (particle.flat) draw(frame, particle);
    }
}

void Particles::draw_over_fog(const Frame& frame) const {
    for (const Particle& particle : particles_) {
        if (!particle.flat) draw(frame, particle);
    }
}

void Particles::draw(const Frame& frame, const Particle& particle) const {
    if (particle.age >= particle.life) return;
    Color color = faded(particle.color, light_.sight(tile_under(particle.place)));
    if (color.a == 0) return;
    if (!particle.glows && !particle.flat) color = tinted(color, light_.color_at(particle.place));
    const PixelPoint at = nearest(particle.place + particle.drift * frame.blend -
                                  Spot{0, particle.height + particle.rise * frame.blend});
    if (const Sprite* sprite = particle.sprite) {
        // A burst or a cloud could hide anything but the Minotaur.
        const bool bulky = !particle.flat && sprite->size.w > 12 && !particle.bold;
        const platform::ThinScope thin(
            frame.canvas,
            {bulky ? frame.sightings.bodies(is_smaller_than_him) : std::span<const PixelRect>{}});
        const PixelPoint mirror{particle.flipped ? 2 * sprite->anchor.x - sprite->size.w : 0, 0};
        frame.draw(*sprite, at + mirror, particle.age * sprite->period() / particle.life,
                   {.tint = color, .flip_x = particle.flipped});
    } else {
        const float left = fraction(3 * (particle.life - particle.age), particle.life);
        frame.fill({at.x, at.y, particle.side, particle.side}, faded(color, left));
    }
}

} // namespace asterion::render
