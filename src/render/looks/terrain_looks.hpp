#pragma once

#include "asterion/render/atlas.hpp"
#include "asterion/render/palette.hpp"
#include "asterion/world/level.hpp"

namespace asterion::render {

/// How a sprite sits on its tile.
enum class Stance : std::uint8_t {
    plain,  ///< It stands if the ground blocks the way, and lies on it if not.
    flat,   ///< It lies there, though it blocks the way.
    rigged, ///< It stands, and changes as it is armed and released.
    bush,   ///< It stands in front of whoever is in it, and sways.
    wall,   ///< It stands as one piece with its neighbours, and so casts no shadow.
    staged, ///< `Bronze` or `Sanctuaries` draws it, with all that goes on there.
};

/// How a kind of ground is drawn.
struct TerrainLook {
    /// A name that ends in a hyphen is followed by the place's.
    std::string_view sprite;
    /// On the map: a dot if the ground blocks the way, and else a wash, stippled.
    Color ink = platform::transparent;
    Color stipple = platform::transparent;
    Stance stance = Stance::plain;
};

inline constexpr Table<Terrain, TerrainLook> terrain_looks{{
    {Terrain::rock, {}},
    {Terrain::floor, {}},
    {Terrain::water, {{}, palette::sky.with_alpha(190), palette::blue}},
    {Terrain::bones, {"bones", palette::ivory.with_alpha(150), palette::sepia}},
    {Terrain::rubble, {"rubble-"}},
    {Terrain::shards, {"shards"}},
    {Terrain::column, {"column-", palette::ink}},
    {Terrain::stone, {"stone-", palette::clay}},
    {Terrain::brazier, {"brazier", palette::ember}},
    {Terrain::amphora, {"amphora", palette::clay}},
    {Terrain::altar, {"altar", palette::clay}},
    {Terrain::anvil, {"anvil", palette::clay}},
    {Terrain::pit, {.sprite = "pit-open", .ink = palette::ink, .stance = Stance::flat}},
    {Terrain::filled_pit, {"pit-filled"}},
    {Terrain::gate, {.sprite = "portcullis-open-across", .stance = Stance::rigged}},
    {Terrain::shut_gate,
     {.sprite = "portcullis-shut-across", .ink = palette::iron, .stance = Stance::rigged}},
    {Terrain::broken_gate, {"portcullis-broken"}},
    {Terrain::great_jar, {.sprite = "great-jar", .ink = palette::clay, .stance = Stance::rigged}},
    {Terrain::jar_shards, {"jar-shards"}},
    {Terrain::horns, {.sprite = "horns", .ink = palette::clay, .stance = Stance::rigged}},
    {Terrain::broken_horns, {"horns-broken"}},
    {Terrain::axe, {.sprite = "axe-hung", .stance = Stance::rigged}},
    {Terrain::broken_axe, {"axe-broken"}},
    {Terrain::oil, {{}, palette::umber.with_alpha(170), palette::ink}},
    {Terrain::reeds, {"reeds", palette::leaf.with_alpha(170), palette::moss, Stance::bush}},
    {Terrain::trampled_reeds, {"reeds-trampled"}},
    {Terrain::hedge, {.sprite = "hedge", .ink = palette::moss, .stance = Stance::wall}},
    {Terrain::tipped_brazier,
     {.sprite = "brazier-tipped", .ink = palette::clay, .stance = Stance::flat}},
    {Terrain::cracked_wall,
     {.sprite = "cracked-wall-", .ink = palette::sepia, .stance = Stance::wall}},
    {Terrain::ash, {"ash"}},
    {Terrain::molten, {.ink = palette::ember, .stance = Stance::staged}},
    {Terrain::slag, {{}, palette::slate.with_alpha(150), palette::ink, Stance::staged}},
    {Terrain::track, {"track", palette::gold.with_alpha(130), palette::umber}},
    {Terrain::plinth, {"plinth", palette::gold.with_alpha(130), palette::umber}},
    {Terrain::fallen_talos, {.stance = Stance::staged}},
    {Terrain::cell, {.sprite = "cell", .stance = Stance::staged}},
    {Terrain::open_cell, {.sprite = "cell-open", .stance = Stance::staged}},
    {Terrain::sealed_cell, {.sprite = "cell-sealed", .stance = Stance::staged}},
    {Terrain::spent_altar, {"altar-spent", palette::clay}},
    {Terrain::cold_brazier, {"brazier-cold", palette::slate}},
}};

/// Whether its sprite is part of the floor, rather than a figure.
constexpr bool lies_flat(Terrain terrain) {
    const Stance stance = terrain_looks[terrain].stance;
    return stance == Stance::flat || (stance == Stance::plain && is_walkable(terrain));
}

/// Whether it gives light from a bowl, rather than from the floor.
constexpr bool has_flame(Terrain terrain) {
    return terrain_traits[terrain].lamp && terrain_looks[terrain].stance == Stance::plain;
}

/// The sprites that `terrain_looks` names.
class TerrainSprites {
public:
    explicit TerrainSprites(const Atlas& atlas) {
        for (const Terrain terrain : every<Terrain>) {
            const std::string_view name = terrain_looks[terrain].sprite;
            if (name.empty()) continue;
            for (const Place place : every<Place>) {
                sprites_[index_of(terrain)][index_of(place)] =
                    &atlas[sprite_name(name, name.ends_with('-') ? name_of(place) : "")];
            }
        }
    }

    /// Null for ground that has none.
    const Sprite* at(const Level& level, Tile tile) const {
        return sprites_[index_of(level.at(tile))][index_of(level.place)];
    }

private:
    std::array<std::array<const Sprite*, count_of<Place>>, count_of<Terrain>> sprites_{};
};

} // namespace asterion::render
