#pragma once

#include "asterion/world/rules.hpp"

#include <string_view>

namespace asterion::layout {

struct Size {
    int width = 0;
    int height = 0;
};

/// What is left in the rock at the edges of a room.
enum class Outline : std::uint8_t { square, chamfered, cross, ragged, hedged };

/// The shapes of a place's rooms and corridors, by which its map is known.
struct Architecture {
    Size hall{14, 9};
    Size smallest{6, 5};
    Size largest{11, 8};
    int wide_per_cent = 25;   ///< Of corridors.
    int rooms_per_cent = 100; ///< Of those that the depth asks for.
    Outline outline = Outline::square;
    std::string_view drawn_hall; ///< In `assets/rooms/halls`, in place of the great hall.
};

/// What makes one place differ from the others.
struct Character {
    std::array<RoomKind, 3> favourites{}; ///< Dealt after each round of the landmarks.
    int braziers_per_room = 0;
    int lit_per_cent = 0; ///< Of rooms.
    Terrain loud_ground = Terrain::floor;
    int loud_per_cent = 0; ///< Of corridors and rooms that have a patch of it.
    /// Rules 1 builds every place alike, with the same landmarks, and so has none of the rest.
    Architecture architecture;
    std::array<RoomKind, 4> landmarks{};
};

inline constexpr Table<Place, Character> characters = [] {
    using enum RoomKind;
    return Table<Place, Character>{{
        {Place::palace,
         {{pillared_hall, shrine, round_court},
          2,
          100,
          Terrain::floor,
          0,
          {},
          {round_court, forge, pool, storeroom}}},
        {Place::cisterns,
         {{pool, pillared_hall, pool},
          1,
          55,
          Terrain::water,
          40,
          {{14, 9}, {7, 7}, {9, 9}, 60, 80, Outline::chamfered},
          {round_court, shrine, forge, collapsed}}},
        {Place::lair,
         {{ossuary, ossuary, collapsed},
          1,
          12,
          Terrain::bones,
          40,
          {{}, {7, 6}, {11, 8}, 15, 72, Outline::ragged, "heart"},
          {round_court, pillared_hall, forge, storeroom}}},
        {Place::magazines,
         {{storeroom, storeroom, pillared_hall},
          2,
          80,
          Terrain::floor,
          0,
          {{22, 7}, {12, 5}, {17, 5}, 0, 75},
          {storeroom, pillared_hall, shrine, forge}}},
        {Place::garden,
         {{arbour, arbour, pillared_hall},
          1,
          35,
          Terrain::floor,
          0,
          {{16, 11}, {9, 7}, {13, 10}, 100, 62, Outline::hedged},
          {arbour, pool, shrine, round_court}}},
        {Place::foundry,
         {{casting_floor, forge, casting_floor},
          1,
          50,
          Terrain::floor,
          0,
          {{}, {9, 7}, {11, 9}, 35, 70, Outline::cross, "round_of_talos"},
          {casting_floor, forge, pillared_hall, collapsed}}},
    }};
}();

} // namespace asterion::layout
