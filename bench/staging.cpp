#include "staging.hpp"

#include "asterion/core/distance_field.hpp"
#include "asterion/generate/generate.hpp"

#include <utility>
#include <vector>

namespace asterion::bench {
namespace {

/// Longer than any measurement.
constexpr Ticks throughout = seconds(60);

void gather_crowd(Labyrinth& labyrinth, int shades) {
    DistanceField nearby(mask_of(labyrinth.level.terrain, is_walkable));
    nearby.flood(labyrinth.hero);
    labyrinth.shades.clear();
    for (int i = 1; i <= shades; ++i) {
        labyrinth.shades.push_back(nearby.reached(4 * i));
    }
    labyrinth.minotaur = nearby.reached(50);
}

/// Returns the tiles that it has oiled.
std::vector<Tile> oil_hall(Level& level, Rect hall) {
    std::vector<Tile> oiled;
    each_tile_of(hall, [&](Tile tile) {
        if (!level.walkable(tile) || level.is_goal(tile)) return;
        level.terrain[tile] = Terrain::oil;
        oiled.push_back(tile);
    });
    return oiled;
}

} // namespace

Run staged_run(const Staging& staging) {
    Rules rules = *rules_of(newest_rules);
    rules.hero.invincibility = throughout;
    const auto depth = static_cast<int>(rules.depths.size());
    const Way way{staging.place};
    Labyrinth labyrinth = staging.side == 0
                              ? generate_depth(rules, 1, depth, way)
                              : generate_depth(rules, 1, depth, way, staging.side, staging.side);
    const Rect hall = labyrinth.level.rooms.front().area;
    labyrinth.hero = {hall.x + 1, hall.middle().y};
    labyrinth.level.heart.reset();

    std::vector<Tile> alight;
    if (staging.blaze != Blaze::none) alight = oil_hall(labyrinth.level, hall);
    if (staging.blaze == Blaze::spreading) {
        alight = {alight.back()};
    } else {
        rules.things.burns_for = throughout;
    }
    if (staging.altar) labyrinth.level.terrain[labyrinth.hero - Tile{0, 1}] = Terrain::altar;
    if (staging.crowd) {
        gather_crowd(labyrinth, 2 * rules.depths.back().shades);
        rules.things.wakes_for = 0;
    }

    Run run = start_run(SharedRules{std::move(rules)}, labyrinth);
    World& world = run.world;
    world.hero.invincible = throughout;
    world.shades_woken = staging.crowd;
    if (staging.crowd) world.minotaur->armour.assign(every<Harm>.begin(), every<Harm>.end());
    for (const Tile tile : alight) {
        world.flames.push_back({tile});
    }
    rebuild(world);
    return run;
}

Command pace(Ticks tick, bool thread) {
    const bool east = tick / seconds(1.5) % 2 == 0;
    return {.x = static_cast<std::int8_t>(east ? Command::full_push : -Command::full_push),
            .sprint = true,
            .thread = thread};
}

} // namespace asterion::bench
