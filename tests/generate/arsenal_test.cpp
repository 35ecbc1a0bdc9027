#include "asterion/core/distance_field.hpp"
#include "asterion/generate/generate.hpp"
#include "asterion/world/rules.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace asterion {
namespace {

constexpr std::uint64_t stocked_seeds = 30;

std::set<Weapon> weapons_standing_in(const Level& level) {
    std::set<Weapon> weapons;
    for (const Terrain terrain : level.terrain.cells()) {
        if (const std::optional<Weapon> weapon = weapon_of(terrain)) weapons.insert(*weapon);
    }
    return weapons;
}

TEST(Arsenal, ThePalaceHasOnlyColumnsAndHornsAndTheDepthsBelowHaveTheRest) {
    std::set<Weapon> below;
    for (std::uint64_t seed = 1; seed <= stocked_seeds; ++seed) {
        EXPECT_EQ(weapons_standing_in(generate_depth(*rules_of(2), seed, 1).level),
                  (std::set{Weapon::deadfall, Weapon::horns}))
            << "seed " << seed;
        below.merge(weapons_standing_in(generate_depth(*rules_of(2), seed, 2).level));
    }
    EXPECT_EQ(below, (std::set{Weapon::pit, Weapon::deadfall, Weapon::gate, Weapon::great_jar,
                               Weapon::horns, Weapon::axe, Weapon::molten}));
}

TEST(Arsenal, NoThingCutsOffAnyGround) {
    for (std::uint64_t seed = 1; seed <= stocked_seeds; ++seed) {
        const Labyrinth labyrinth =
            generate_depth(*rules_of(2), seed, 1 + static_cast<int>(seed % 3));
        DistanceField field(mask_of(labyrinth.level.terrain, is_walkable));
        field.flood(labyrinth.hero);
        EXPECT_EQ(field.reached_count(),
                  std::ranges::count_if(labyrinth.level.terrain.cells(), is_walkable))
            << "seed " << seed;
    }
}

TEST(Arsenal, InFlightHeNeverStartsOnTheShortestPath) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const Labyrinth labyrinth = generate_flight(*rules_of(2), seed);
        ASSERT_TRUE(labyrinth.minotaur);
        // The thread leads through shut gates, which can be raised.
        DistanceField field(mask_of(labyrinth.level.terrain, is_passable));
        field.flood(labyrinth.level.goal);
        const int direct = field.at(labyrinth.hero);
        field.flood(*labyrinth.minotaur);
        EXPECT_GT(field.at(labyrinth.hero) + field.at(labyrinth.level.goal), direct + 10)
            << "seed " << seed;
    }
}

TEST(Arsenal, InFlightHeWakesNearTheGateAndPortcullisesBarTheWay) {
    int barred = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Labyrinth labyrinth = generate_flight(*rules_of(2), seed);
        DistanceField field(mask_of(labyrinth.level.terrain, is_passable));
        field.flood(labyrinth.level.goal);
        EXPECT_LE(field.at(labyrinth.minotaur.value()), 2 * rules_of(2)->minotaur.start_steps)
            << "seed " << seed;
        const auto is_shut = [&](Tile tile) {
            return labyrinth.level.at(tile) == Terrain::shut_gate;
        };
        barred += std::ranges::any_of(field.path(labyrinth.hero), is_shut) ? 1 : 0;
    }
    EXPECT_GE(barred, 3);
}

TEST(Arsenal, TheSmallestLabyrinthIsStockedToo) {
    for (int depth = 1; depth <= 3; ++depth) {
        const Labyrinth labyrinth =
            generate_depth(*rules_of(2), 1, depth, least_generated_width, least_generated_height);
        EXPECT_GE(weapons_standing_in(labyrinth.level).size(), 2U);
    }
}

} // namespace
} // namespace asterion
