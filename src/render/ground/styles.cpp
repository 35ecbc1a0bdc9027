#include "styles.hpp"

#include <algorithm>

namespace asterion::render {
namespace {

using platform::rgb;

constexpr platform::Color wash(std::uint32_t hex, int strength) {
    return rgb(hex).with_alpha(strength);
}

constexpr Table<RoomKind, RoomStyle> room_styles{{
    {RoomKind::plain,
     {
         .floor = {wash(0xc8b08c, 50), wash(0xc8b08c, 50)},
         .paving = "paving-slabs",
         .litter_per_cent = 0,
     }},
    {RoomKind::great_hall,
     {
         .floor = {wash(0xd8c8ac, 130), wash(0x8c8088, 130)},
         .paving = "paving-slabs",
         .emblem = "emblem-bull",
         .centrepiece = "mural-leapers",
         .murals = {"mural-shield", "mural-pilaster"},
         .litter_per_cent = 0,
     }},
    {RoomKind::pillared_hall,
     {
         .floor = {wash(0xc4b49c, 120), wash(0xc4b49c, 120)},
         .paving = "paving-lozenges",
         .emblem = "emblem-runner",
         .centrepiece = "mural-shield",
         .murals = {"mural-lilies"},
         .litter_per_cent = 0,
     }},
    {RoomKind::storeroom,
     {
         .floor = {wash(0xa87454, 150), wash(0xa87454, 150)},
         .paving = "paving-herringbone",
         .centrepiece = "mural-shelf",
         .murals = {"mural-shelf"},
         .litter = {"litter-straw", "litter-straw", "litter-sand"},
         .litter_per_cent = 22,
     }},
    {RoomKind::shrine,
     {
         .floor = {wash(0x8c88b4, 170), wash(0x7c74a4, 170)},
         .paving = "paving-tiles",
         .emblem = "emblem-axe",
         .centrepiece = "mural-horns",
         .murals = {"mural-axe"},
         .litter = {"litter-candles"},
         .litter_per_cent = 14,
         .skylight = {rgb(0x6c48a8), 5},
     }},
    {RoomKind::round_court,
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
     }},
    {RoomKind::pool,
     {
         .floor = {wash(0xb4d0c8, 160), wash(0x90bcbc, 160)},
         .paving = "paving-tiles",
         .centrepiece = "mural-dolphins",
         .murals = {"mural-spout"},
         .litter = {"litter-weeds"},
         .litter_per_cent = 5,
         .skylight = {rgb(0x38a8b8), 6, true},
     }},
    {RoomKind::collapsed,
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
     }},
    {RoomKind::forge,
     {
         .floor = {wash(0x787078, 190), wash(0x787078, 190)},
         .paving = "paving-bricks",
         .emblem = "emblem-soot",
         .centrepiece = "mural-furnace",
         .murals = {"mural-tools", "mural-chains", "mural-tools"},
         .litter = {"litter-cinders", "litter-cinders", "litter-ash"},
         .litter_per_cent = 22,
     }},
    {RoomKind::ossuary,
     {
         .floor = {wash(0x6c7068, 170), wash(0x6c7068, 170)},
         .paving = "paving-cobbles",
         .emblem = "emblem-gore",
         .centrepiece = "mural-horns",
         .murals = {"mural-skulls"},
         .litter = {"litter-candles", "litter-blood", "litter-ash"},
         .litter_per_cent = 9,
         .skylight = {rgb(0x3c6c38), 5.5F},
     }},
    {RoomKind::set_piece,
     {
         .floor = {wash(0xd0b890, 130), wash(0xb09c84, 130)},
         .paving = "paving-lozenges",
         .centrepiece = "mural-leapers",
         .murals = {"mural-pilaster", "mural-shield"},
         .litter = {"litter-candles", "litter-sand", "litter-pebbles"},
         .litter_per_cent = 10,
     }},
    {RoomKind::heart,
     {
         .floor = {wash(0xb0a0a0, 255), wash(0x786070, 255)},
         .paving = "paving-slabs",
         .emblem = "mosaic-heart",
         .centrepiece = "mural-leapers",
         .murals = {"mural-embers", "mural-horns", "mural-embers", "mural-skulls"},
         .litter = {"litter-candles", "litter-fissure", "litter-candles"},
         .litter_per_cent = 24,
         .skylight = {rgb(0xa8b8ff), 7},
         .shaft = true,
     }},
    {RoomKind::arbour,
     {
         .floor = {wash(0x70a080, 255), wash(0x689078, 255)},
         .paving = "paving-lawn",
         .centrepiece = "mural-nymph",
         .murals = {"mural-wisteria", "mural-roses"},
         .litter = {"litter-petals", "litter-lilies", "litter-moonflowers", "litter-crocuses"},
         .litter_per_cent = 30,
     }},
    {RoomKind::casting_floor,
     {
         .floor = {wash(0xa88860, 255), wash(0x987850, 255)},
         .paving = "paving-sheets",
         .centrepiece = "mural-furnace",
         .murals = {"mural-pour", "mural-ingots", "mural-tools"},
         .litter = {"litter-spatter", "litter-slag", "litter-cinders"},
         .litter_per_cent = 20,
     }},
}};

constexpr Table<Omen, Cast> casts{{
    {Omen::flood, {wash(0x185878, 170), rgb(0xd0ecff)}},
    {Omen::eclipse, {wash(0x201838, 220), rgb(0xe0c8ff), false}},
    {Omen::tremors, {wash(0x483c34, 140), rgb(0xe8e0d0)}},
    {Omen::famine, {wash(0x3c3c38, 200), rgb(0xb8c8c8)}},
    {Omen::festival, {wash(0x6c3060, 170)}},
    {Omen::restless_dead, {wash(0x1c504c, 180), rgb(0xd0f8e8)}},
    {Omen::old_scars, {wash(0x54202c, 160), rgb(0xf8dcdc)}},
    {Omen::echoes, {wash(0x384060, 120), rgb(0xe0e4ff)}},
}};

struct Luminary {
    std::string_view sprite;
    Radiance radiance;
};

constexpr auto luminaries = std::to_array<Luminary>({
    {"litter-candles", {rgb(0x98682c), 2.4F, true}},
    {"litter-fissure", {rgb(0xb83410), 2.8F, true}},
    {"litter-fungus", {rgb(0x28b0d8), 3.2F, true}},
    {"litter-grille", {rgb(0xd85814), 3, true}},
    {"litter-lamp", {rgb(0xd8a038), 3.2F, true}},
    {"litter-moonflowers", {rgb(0x5890e0), 3}},
    {"molten", {rgb(0xf05018), 3.6F, true}},
    {"mural-embers", {rgb(0xe03818), 3.2F, true}},
    {"mural-furnace", {rgb(0xff5c20), 5.5F, true}},
    {"mural-glowworms", {rgb(0x40b868), 3.4F, true}},
    {"mural-lamp", {rgb(0xc87c30), 3.4F, true}},
    {"mural-lamps", {rgb(0xe8b858), 4.4F, true}},
    {"mural-moon", {rgb(0x5880c0), 4.2F}},
    {"mural-pour", {rgb(0xff8c20), 4.8F, true}},
    {"mural-vent", {rgb(0xf06018), 3.6F, true}},
});

} // namespace

RoomStyle style_of(RoomKind kind, Place place) {
    const PlaceStyle& local = style_of(place);
    const auto localise = [&](std::string_view& name) {
        const auto found = std::ranges::find(local.substitutes, name, &Substitute::usual);
        if (found != local.substitutes.end()) name = found->own;
    };
    RoomStyle style = room_styles[kind];
    localise(style.paving);
    localise(style.emblem);
    localise(style.centrepiece);
    std::ranges::for_each(style.murals, localise);
    std::ranges::for_each(style.litter, localise);
    if (style.skylight.reach == 0 && local.sky.reach > 0) {
        style.skylight = local.sky;
        style.shaft = true;
    }
    return style;
}

Cast cast_of(const Level& level) {
    return level.omen ? casts[*level.omen] : Cast{};
}

Radiance radiance_of(std::string_view sprite) {
    const auto* found = std::ranges::find(luminaries, sprite, &Luminary::sprite);
    return found != luminaries.end() ? found->radiance : Radiance{};
}

} // namespace asterion::render
