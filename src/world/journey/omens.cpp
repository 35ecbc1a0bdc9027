#include "world/things/things.hpp"

#include <algorithm>

/// What omens do in play. What they do to the ground is the generator's work.
namespace asterion {
namespace {

constexpr Length stone_reach = tiles(0.7);
/// Stones fall within this many tiles of the hero, so that each is seen coming.
constexpr int fall_reach = 4;

void loosen_stone(World& world, Events& events) {
    const int x = world.random.between(-fall_reach, fall_reach);
    const int y = world.random.between(-fall_reach, fall_reach);
    // His weight brings them down where he treads.
    const Tile tile =
        is_after_hero(world) && world.minotaur && world.minotaur->sees_hero
            ? tile_of(world.minotaur->position + scaled(world.minotaur->heading, 2, 1))
            : tile_of(world.hero.position) + Tile{x, y};
    if (!world.level.walkable(tile) || !in_view(world, tile)) return;
    world.rockfalls.push_back({tile, world.rules->journey.rockfall_warning});
    events.add(EventKind::stone_loosened, centre_of(tile));
}

void land_stone(World& world, Tile tile, Events& events) {
    const Position at = centre_of(tile);
    events.add(EventKind::stone_fell, at);
    if (world.level.at(tile) == Terrain::floor && !world.level.is_goal(tile))
        change_terrain(world, tile, Terrain::rubble);
    if (tile_of(world.hero.position) == tile) hurt_hero(world, Outcome::crushed, events);
    dissolve_within(world, at, 2 * stone_reach, events);
    Minotaur* him = quarry_of(world);
    if (him != nullptr && state_traits[him->state].on_foot &&
        within(him->position, at, 2 * stone_reach))
        enter(*him, MinotaurState::stunned);
}

} // namespace

const OmenRules& omen_of(const World& world) {
    static constexpr OmenRules none;
    const std::vector<OmenRules>& omens = world.rules->journey.omens;
    const std::optional<Omen> omen = world.level.omen;
    return omen && index_of(*omen) < omens.size() ? omens[index_of(*omen)] : none;
}

int sight_radius_of(const World& world) {
    return std::max(world.rules->hero.sight_radius * omen_of(world).sight_per_cent / 100, 1);
}

int carry_of(const World& world, int steps) {
    return steps * omen_of(world).sound_per_cent / 100;
}

void heed_omen(World& world) {
    const OmenRules& omen = omen_of(world);
    if (omen.gift && !world.terms.flight) world.hero.satchel.devices[index_of(*omen.gift)] = 1;
    if (!world.minotaur || (omen.wounds == 0 && !world.rules->journey.starts_armoured)) return;
    Minotaur& him = *world.minotaur;
    him.wounds = std::min(omen.wounds, wounds_to_beat(world) - 1);
    auto harms = every<Harm>;
    world.random.shuffle(harms);
    him.armour.assign(harms.begin(), harms.begin() + world.rules->of(him.temper).armour);
}

void run_rockfalls(World& world, Events& events) {
    const Ticks period = omen_of(world).between_rockfalls;
    if (period > 0 && world.tick % period == period - 1) loosen_stone(world, events);
    for (Rockfall& stone : world.rockfalls) {
        count_down(stone.left);
        if (stone.left == 0) land_stone(world, stone.tile, events);
    }
    std::erase_if(world.rockfalls, [](const Rockfall& stone) { return stone.left == 0; });
}

} // namespace asterion
