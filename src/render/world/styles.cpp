#include "styles.hpp"

namespace asterion::render {
namespace {

using platform::rgb;

constexpr platform::Color wash(std::uint32_t hex, int strength) {
    return rgb(hex).with_alpha(strength);
}

constexpr std::array<PlaceStyle, count_of<Place>> place_styles{{
    {
        .floor = rgb(0xa88c70),
        .torch = rgb(0xffa858),
        .gloom = rgb(0x28325c),
        .darkness = rgb(0x1c151c),
        .skylight = 1,
        .wash = 1,
        .water = platform::white,
        .brazier = {rgb(0xff9c40), 6, true},
        .paving = "paving-flags",
        .murals = {"mural-shield", "mural-lilies", "mural-lamp", "mural-dolphins", "mural-leapers",
                   "mural-lamp", "mural-pilaster", "mural-axe"},
        .litter = {"litter-pebbles", "litter-pebbles", "litter-sand", "litter-hoofprints",
                   "litter-weeds", "litter-sand"},
        .litter_per_cent = 8,
    },
    {
        .floor = rgb(0x6c8080),
        .torch = rgb(0xe8c080),
        .gloom = rgb(0x1c4868),
        .darkness = rgb(0x0b1c20),
        .skylight = 0.9F,
        .wash = 0.6F,
        .water = platform::white,
        .brazier = {rgb(0xffa040), 6, true},
        .paving = "paving-bricks",
        .murals = {"mural-vines", "mural-vines", "mural-grate", "mural-spout", "mural-vines",
                   "mural-octopus", "mural-glowworms"},
        .litter = {"litter-moss-0", "litter-moss-1", "litter-weeds", "litter-pebbles",
                   "litter-fungus", "litter-weeds", "litter-fungus"},
        .litter_per_cent = 15,
    },
    {
        .floor = rgb(0x70646c),
        .torch = rgb(0xff9860),
        .gloom = rgb(0x463260),
        .darkness = rgb(0x220d10),
        .skylight = 0.6F,
        .wash = 0.42F,
        .water = rgb(0xa098b0),
        .brazier = {rgb(0xff6428), 5.5F, true},
        .paving = "paving-rock",
        .murals = {"mural-claws", "mural-chains", "mural-horns", "mural-embers", "mural-tally",
                   "mural-embers"},
        .litter = {"litter-ash", "litter-hoofprints", "litter-pebbles", "litter-fissure",
                   "litter-cinders", "litter-blood"},
        .litter_per_cent = 10,
    },
    {
        .floor = rgb(0xa88c70),
        .torch = rgb(0xffa858),
        .gloom = rgb(0x28325c),
        .darkness = rgb(0x1c151c),
        .skylight = 1,
        .wash = 1,
        .water = platform::white,
        .brazier = {rgb(0xff9c40), 6, true},
        .paving = "paving-flags",
        .murals = {"mural-shield", "mural-lilies", "mural-lamp", "mural-dolphins", "mural-leapers",
                   "mural-lamp", "mural-pilaster", "mural-axe"},
        .litter = {"litter-pebbles", "litter-pebbles", "litter-sand", "litter-hoofprints",
                   "litter-weeds", "litter-sand"},
        .litter_per_cent = 8,
    },
    {
        .floor = rgb(0x6c8080),
        .torch = rgb(0xe8c080),
        .gloom = rgb(0x1c4868),
        .darkness = rgb(0x0b1c20),
        .skylight = 0.9F,
        .wash = 0.6F,
        .water = platform::white,
        .brazier = {rgb(0xffa040), 6, true},
        .paving = "paving-bricks",
        .murals = {"mural-vines", "mural-vines", "mural-grate", "mural-spout", "mural-vines",
                   "mural-octopus", "mural-glowworms"},
        .litter = {"litter-moss-0", "litter-moss-1", "litter-weeds", "litter-pebbles",
                   "litter-fungus", "litter-weeds", "litter-fungus"},
        .litter_per_cent = 15,
    },
    {
        .floor = rgb(0x70646c),
        .torch = rgb(0xff9860),
        .gloom = rgb(0x463260),
        .darkness = rgb(0x220d10),
        .skylight = 0.6F,
        .wash = 0.42F,
        .water = rgb(0xa098b0),
        .brazier = {rgb(0xff6428), 5.5F, true},
        .paving = "paving-rock",
        .murals = {"mural-claws", "mural-chains", "mural-horns", "mural-embers", "mural-tally",
                   "mural-embers"},
        .litter = {"litter-ash", "litter-hoofprints", "litter-pebbles", "litter-fissure",
                   "litter-cinders", "litter-blood"},
        .litter_per_cent = 10,
    },
}};

constexpr std::array<RoomStyle, count_of<RoomKind>> room_styles{{
    // Plain.
    {
        .floor = {wash(0xc8b08c, 50), wash(0xc8b08c, 50)},
        .paving = "paving-slabs",
        .litter_per_cent = 0,
    },
    // The great hall.
    {
        .floor = {wash(0xd8c8ac, 130), wash(0x8c8088, 130)},
        .paving = "paving-slabs",
        .emblem = "emblem-bull",
        .centrepiece = "mural-leapers",
        .murals = {"mural-shield", "mural-pilaster"},
        .litter_per_cent = 0,
    },
    // A pillared hall.
    {
        .floor = {wash(0xc4b49c, 120), wash(0xc4b49c, 120)},
        .paving = "paving-lozenges",
        .emblem = "emblem-runner",
        .centrepiece = "mural-shield",
        .murals = {"mural-lilies"},
        .litter_per_cent = 0,
    },
    // A storeroom.
    {
        .floor = {wash(0xa87454, 150), wash(0xa87454, 150)},
        .paving = "paving-herringbone",
        .centrepiece = "mural-shelf",
        .murals = {"mural-shelf"},
        .litter = {"litter-straw", "litter-straw", "litter-sand"},
        .litter_per_cent = 22,
    },
    // A shrine.
    {
        .floor = {wash(0x8c88b4, 170), wash(0x7c74a4, 170)},
        .paving = "paving-tiles",
        .emblem = "emblem-axe",
        .centrepiece = "mural-horns",
        .murals = {"mural-axe"},
        .litter = {"litter-candles"},
        .litter_per_cent = 14,
        .skylight = {rgb(0x6c48a8), 5},
    },
    // A round court, open to the moon.
    {
        .floor = {wash(0x68807c, 190), wash(0x68807c, 190)},
        .paving = "paving-cobbles",
        .emblem = "emblem-sun",
        .centrepiece = "mural-lilies",
        .murals = {"mural-vines"},
        .litter = {"litter-flowers", "litter-weeds", "litter-moss-0", "litter-flowers"},
        .litter_per_cent = 30,
        .skylight = {rgb(0x4078f0), 6.5F},
        .shaft = true,
    },
    // A pool.
    {
        .floor = {wash(0xb4d0c8, 160), wash(0x90bcbc, 160)},
        .paving = "paving-tiles",
        .centrepiece = "mural-dolphins",
        .murals = {"mural-spout"},
        .litter = {"litter-weeds"},
        .litter_per_cent = 5,
        .skylight = {rgb(0x38a8b8), 6, true},
    },
    // A collapsed room.
    {
        .floor = {wash(0x908478, 130), wash(0x908478, 130)},
        .paving = "paving-broken",
        .emblem = "emblem-earth",
        .centrepiece = "mural-breach",
        .murals = {"mural-claws", "mural-vines", "mural-breach"},
        .litter = {"litter-pebbles", "litter-pebbles", "litter-weeds", "litter-sand"},
        .litter_per_cent = 40,
        .skylight = {rgb(0x3860c8), 4},
        .shaft = true,
    },
    // A forge.
    {
        .floor = {wash(0x787078, 190), wash(0x787078, 190)},
        .paving = "paving-bricks",
        .emblem = "emblem-soot",
        .centrepiece = "mural-furnace",
        .murals = {"mural-tools", "mural-chains", "mural-tools"},
        .litter = {"litter-cinders", "litter-cinders", "litter-ash"},
        .litter_per_cent = 22,
    },
    // An ossuary.
    {
        .floor = {wash(0x6c7068, 170), wash(0x6c7068, 170)},
        .paving = "paving-cobbles",
        .emblem = "emblem-gore",
        .centrepiece = "mural-horns",
        .murals = {"mural-skulls"},
        .litter = {"litter-candles", "litter-blood", "litter-ash"},
        .litter_per_cent = 9,
        .skylight = {rgb(0x3c6c38), 5.5F},
    },
}};

} // namespace

const PlaceStyle& style_of(Place place) {
    return place_styles[index_of(place)];
}

const RoomStyle& style_of(RoomKind kind) {
    return room_styles[index_of(kind)];
}

Radiance radiance_of(std::string_view sprite) {
    if (sprite == "mural-furnace") return {rgb(0xff5c20), 5.5F, true};
    if (sprite == "mural-lamp") return {rgb(0xc87c30), 3.4F, true};
    if (sprite == "mural-glowworms") return {rgb(0x40b868), 3.4F, true};
    if (sprite == "mural-embers") return {rgb(0xe03818), 3.2F, true};
    if (sprite == "litter-fissure") return {rgb(0xb83410), 2.8F, true};
    if (sprite == "litter-fungus") return {rgb(0x28b0d8), 3.2F, true};
    if (sprite == "litter-candles") return {rgb(0x98682c), 2.4F, true};
    return {};
}

} // namespace asterion::render
