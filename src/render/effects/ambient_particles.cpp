#include "ambient_particles.hpp"

#include "asterion/render/palette.hpp"
#include "render/ground/masonry.hpp"

namespace asterion::render {

/// Something that floats in a place's air.
struct Mote {
    int per_cent = 0; ///< Of ticks.
    Color color;
    bool glows = false;
    float rise = 0; ///< At most, in pixels a tick. What sinks starts high up.
    std::string_view sprite;
    int side = 1; ///< In pixels, if it has no sprite.
};

namespace {

struct Air {
    std::array<Mote, 2> motes;
    bool showers = false; ///< Sparks burst from the walls.
};

constexpr Table<Place, Air> airs{{
    {Place::palace, {{Mote{24, palette::sand.with_alpha(170), false, 0.06F}}}},
    {Place::cisterns, {{Mote{24, palette::sky.with_alpha(130), true, 0.2F}}}},
    {Place::lair, {{Mote{24, palette::ember.with_alpha(190), true, 0.2F}}}},
    {Place::magazines,
     {{Mote{30, palette::gold.with_alpha(150), true, 0.03F},
       Mote{20, palette::ivory, false, -0.2F}}}},
    {Place::garden,
     {{Mote{22, platform::white, true, 0.05F, "mote-firefly"},
       Mote{8, platform::white, false, -0.2F, "mote-petal"}}}},
    {Place::foundry,
     {{Mote{26, palette::amber, true, 0.5F}, Mote{12, palette::silver, false, -0.2F}}, true}},
}};

/// What each omen adds to the air of any place.
constexpr Table<Omen, Mote> omen_motes{{
    {Omen::flood, {90, palette::sky.with_alpha(170), true, -0.2F, "splash"}},
    {Omen::eclipse, {40, platform::rgb(0x9c78d0), true, 0.04F}},
    {Omen::tremors, {100, palette::sand.with_alpha(130), false, -0.3F, "puff"}},
    {Omen::famine, {100, palette::slate, false, 0.3F, {}, 2}},
    {Omen::festival, {100, platform::rgb(0xffb0e0), true, -0.2F, {}, 2}},
    {Omen::restless_dead, {45, palette::frost.with_alpha(110), true, 0.3F, "puff"}},
    {Omen::old_scars, {70, palette::blood, true, -0.2F, {}, 2}},
    {Omen::echoes, {70, palette::ivory.with_alpha(170), true, 0.03F, "splash"}},
}};

} // namespace

void AmbientParticles::observe(const World& world) {
    const Level& level = world.level;
    const Air& air = airs[level.place];
    const Spot hero = spot_of(world.hero.position);
    // Trying tiles at random costs the same however many fires there are.
    for (int tries = 0; tries < 40; ++tries) {
        const int dx = dice_.random.between(-16, 16);
        const Tile tile = tile_under(hero) + Tile{dx, dice_.random.between(-9, 9)};
        if (terrain_traits[level.at(tile)].lamp) {
            spark(spot_of(tile) + dice_.any_way(3), has_flame(level.at(tile)) ? 12 : 0);
        }
        if (tries < 2 && air.showers && has_face(level, tile)) shower(tile);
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
    for (const Mote& mote :
         {air.motes[0], air.motes[1], level.omen ? omen_motes[*level.omen] : Mote{}}) {
        if (mote.per_cent > 0 && dice_.random.chance(mote.per_cent)) {
            release(mote, level, hero + dice_.any_way(130));
        }
    }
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

void AmbientParticles::shower(Tile wall) {
    for (int count = 0; count < 7; ++count) {
        particles_.add({.place = spot_of(wall) + Spot{0, 10},
                        .drift = dice_.any_way(0.7F) + Spot{0, 0.7F},
                        .height = 20,
                        .rise = dice_.any(0, 0.8F),
                        .gravity = 0.07F,
                        .life = dice_.random.between(30, 55),
                        .color = palette::gold,
                        .glows = true});
    }
}

void AmbientParticles::release(const Mote& mote, const Level& level, Spot place) {
    if (!level.walkable(tile_under(place))) return;
    const bool sinks = mote.rise < 0;
    particles_.add({.place = place,
                    .drift = dice_.any_way(0.3F),
                    .height = dice_.any(2, 14) + (sinks ? 12.0F : 0.0F),
                    .rise = dice_.any(sinks ? -0.1F : 0.02F, mote.rise),
                    .life = dice_.random.between(70, 130),
                    .color = mote.color,
                    .sprite = mote.sprite.empty() ? nullptr : &atlas_[mote.sprite],
                    .side = mote.side,
                    .glows = mote.glows});
}

} // namespace asterion::render
