#pragma once

#include "asterion/render/atlas.hpp"
#include "asterion/render/palette.hpp"
#include "asterion/world/level.hpp"

namespace asterion::render {

/// How a kind of ground is drawn.
struct TerrainLook {
    /// It stands on the tile if the ground blocks the way, and lies on it if not. A name that ends
    /// in a hyphen is followed by the place's.
    std::string_view sprite;
    /// On the map: a dot if the ground blocks the way, and else a wash, stippled.
    Color ink = platform::transparent;
    Color stipple = platform::transparent;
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
}};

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
