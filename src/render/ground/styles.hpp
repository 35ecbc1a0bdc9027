#pragma once

#include "asterion/platform/pixels.hpp"
#include "asterion/world/level.hpp"

#include <array>
#include <span>
#include <string_view>

/// How each place and each kind of room looks. Texts are the names of sprites.
namespace asterion::render {

/// Light that something gives. With a reach of 0 there is none.
struct Radiance {
    platform::Color color;
    float reach = 0; ///< In tiles.
    bool flickers = false;
};

/// A few sprites to choose among. An empty name leaves a gap, and a repeated one is more likely.
using Assortment = std::array<std::string_view, 8>;

/// A sprite that rooms have in one place instead of the one that their kind names.
struct Substitute {
    std::string_view usual;
    std::string_view own;
};

struct PlaceStyle {
    platform::Color floor;
    platform::Color torch;    ///< At its fringe: it is nearly white at the hero's feet.
    platform::Color gloom;    ///< Of what is seen or remembered, but unlit.
    platform::Color darkness; ///< Of the pattern on rock and on what is unknown.
    float skylight;           ///< How much of a room's own light gets down this far.
    float wash;               ///< The same for the colour of a room's floor.
    platform::Color water;    ///< Tints it.
    Radiance brazier;
    std::string_view paving;
    Assortment murals;
    Assortment litter;
    int litter_per_cent;
    std::span<const Substitute> substitutes;
    Radiance sky; ///< Falls into every room that has no skylight of its own.
    /// Round a shade, where the floor is too near its colour.
    platform::Color shade_edge = platform::transparent;
};

struct RoomStyle {
    /// Its floor's colours, in a chequer. Their alpha is how far they replace the place's.
    std::array<platform::Color, 2> floor;
    std::string_view paving;
    std::string_view emblem;      ///< In the middle of the floor.
    std::string_view centrepiece; ///< In the middle of the north wall.
    Assortment murals;            ///< Along the rest of it.
    Assortment litter;
    int litter_per_cent;
    Radiance skylight;  ///< From the middle.
    bool shaft = false; ///< The skylight can be seen falling through the air.
};

/// What an omen does to the light of a depth.
struct Cast {
    platform::Color gloom =
        platform::transparent;                ///< Its alpha is how far it replaces the place's.
    platform::Color flames = platform::white; ///< Tints the torch and every lamp.
    bool sky = true;                          ///< Light still falls into rooms from above.
};

/// With no omen, it changes nothing.
Cast cast_of(const Level& level);

const PlaceStyle& style_of(Place place);
/// A kind of room as a place builds it.
RoomStyle style_of(RoomKind kind, Place place);

/// The light of a mural or a piece of litter.
Radiance radiance_of(std::string_view sprite);

} // namespace asterion::render
