#include "ambient_particles.hpp"

#include "asterion/render/palette.hpp"
#include "masonry.hpp"

namespace asterion::render {

void AmbientParticles::observe(const World& world) {
    const Level& level = world.level;
    const Spot hero = spot_of(world.hero.position);
    // Trying tiles at random costs the same however many fires there are.
    for (int tries = 0; tries < 40; ++tries) {
        const int dx = dice_.random.between(-16, 16);
        const Tile tile = tile_under(hero) + Tile{dx, dice_.random.between(-9, 9)};
        if (terrain_traits[level.at(tile)].lamp) spark(spot_of(tile) + dice_.any_way(3), 12);
        if (tries == 0 && open_water(level, tile) == pixels_of(tile)) {
            particles_.add({.place = spot_of(tile),
                            .life = splash_.duration() + 12,
                            .color = platform::white.with_alpha(150),
                            .sprite = &splash_,
                            .flat = true});
        }
    }
    if (world.outcome == Outcome::playing && dice_.random.chance(7)) {
        spark(hero + Spot{world.hero.facing == Facing::left ? -6.0F : 6.0F, 0}, 16);
    }
    if (dice_.random.chance(24)) mote(level, hero + dice_.any_way(130));
}

void AmbientParticles::spark(Spot place, float height) {
    particles_.add({.place = place,
                    .drift = dice_.any_way(0.4F),
                    .height = height,
                    .rise = dice_.any(0.2F, 0.55F),
                    .life = dice_.random.between(25, 55),
                    .color = palette::amber,
                    .glows = true});
}

void AmbientParticles::mote(const Level& level, Spot place) {
    if (!level.walkable(tile_under(place))) return;
    constexpr std::array motes{palette::sand.with_alpha(170),  palette::sky.with_alpha(130),
                               palette::ember.with_alpha(190), palette::sand.with_alpha(170),
                               palette::leaf.with_alpha(190),  palette::amber.with_alpha(190)};
    static_assert(motes.size() == count_of<Place>);
    const bool palace = level.place == Place::palace;
    particles_.add({.place = place,
                    .drift = dice_.any_way(0.3F),
                    .height = dice_.any(2, 14),
                    .rise = dice_.any(0.02F, palace ? 0.06F : 0.2F),
                    .life = dice_.random.between(70, 130),
                    .color = motes[index_of(level.place)],
                    .glows = !palace});
}

} // namespace asterion::render
