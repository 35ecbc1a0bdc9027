#include "samples.hpp"

#include <algorithm>
#include <set>

// What holds of every place and omen, read from the tiles alone.
namespace asterion {
namespace {

int depth_for(Place place, std::uint64_t seed) {
    if (place == Place::palace) return 1;
    return place == Place::lair ? 4 : 2 + static_cast<int>(seed % 2);
}

/// Nine seeds running give each omen and none.
Way way_for(Place place, std::uint64_t seed) {
    const std::size_t turn = seed % (count_of<Omen> + 1);
    return {place, turn < count_of<Omen> ? std::optional(every<Omen>[turn]) : std::nullopt};
}

auto tiles_of(const Level& level, Terrain terrain) {
    return std::ranges::count(level.terrain.cells(), terrain);
}

/// All ground is in reach, and stays so with any one corridor shut: so no room has only one way
/// out.
void expect_two_ways_everywhere(const Labyrinth& labyrinth) {
    const Level& level = labyrinth.level;
    const auto ground = std::ranges::count_if(level.terrain.cells(), is_walkable);
    DistanceField whole = field_from(mask_of(level.terrain, is_walkable), labyrinth.hero);
    ASSERT_EQ(whole.reached_count(), ground);
    Mask unvisited = corridor_tiles(level);
    DistanceField corridor(unvisited);
    unvisited.each_tile([&](Tile start) {
        if (unvisited[start] == 0) return;
        corridor.flood(start);
        for (int i = 0; i < corridor.reached_count(); ++i) {
            unvisited[corridor.reached(i)] = 0;
            whole.close(corridor.reached(i));
        }
        whole.flood(labyrinth.hero);
        EXPECT_EQ(whole.reached_count() + corridor.reached_count(), ground)
            << "the corridor at " << text_of(start) << " is a bridge";
        for (int i = 0; i < corridor.reached_count(); ++i) {
            whole.open(corridor.reached(i));
        }
    });
}

void expect_clear_stairs(const Level& level, bool two) {
    EXPECT_EQ(level.second_goal.has_value(), two);
    for (const Tile stair : {level.goal, level.second_goal.value_or(level.goal)}) {
        EXPECT_EQ(level.at(stair), Terrain::floor) << text_of(stair);
        EXPECT_TRUE(level.walkable(stair + Tile{0, 1})) << text_of(stair);
    }
}

/// Bite and burn come from the belt.
void expect_things_to_arm_and_visit(const Level& level) {
    std::set<Harm> harms;
    level.terrain.each_tile([&](Tile tile) {
        const Terrain terrain = level.at(tile);
        if (terrain == Terrain::rock || terrain == Terrain::floor) return;
        const bool in_reach =
            std::ranges::any_of(four_ways, [&](Tile way) { return level.walkable(tile + way); });
        EXPECT_TRUE(in_reach || !terrain_traits[terrain].sealed) << text_of(tile);
        if (const auto weapon = weapon_of(terrain); weapon && in_reach)
            harms.insert(harm_of(*weapon));
    });
    EXPECT_TRUE(harms.contains(Harm::crush) && harms.contains(Harm::blade));
}

void expect_playable(const Labyrinth& labyrinth, int depth) {
    expect_two_ways_everywhere(labyrinth);
    expect_clear_stairs(labyrinth.level, depth < 4);
    expect_things_to_arm_and_visit(labyrinth.level);
}

void expect_as_ordered(const Labyrinth& labyrinth, int depth, Way way) {
    const Level& level = labyrinth.level;
    const tuning::Depth& row = rules_of(2)->depths[depth - 1];
    EXPECT_EQ((Way{level.place, level.omen}), way);
    EXPECT_EQ(tiles_of(level, Terrain::altar), row.altars + (way.omen == Omen::famine ? 1 : 0));
    EXPECT_EQ(tiles_of(level, Terrain::cell), row.cells);
    EXPECT_EQ(tiles_of(level, Terrain::plinth), way.place == Place::foundry ? 1 : 0);
    EXPECT_EQ(level.heart.has_value(), way.place == Place::lair);
    EXPECT_TRUE(!level.heart ||
                (level.walkable(level.heart->middle()) && !level.heart->contains(labyrinth.hero)));
}

void check_every_place(std::uint64_t seeds) {
    for (const Place place : every<Place>) {
        std::ptrdiff_t rooms = 0;
        std::ptrdiff_t drawn = 0;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            SCOPED_TRACE(std::string(name_of(place)) + ", seed " + std::to_string(seed));
            const int depth = depth_for(place, seed);
            const Way way = way_for(place, seed);
            const Labyrinth labyrinth = generate_depth(*rules_of(2), seed, depth, way);
            expect_playable(labyrinth, depth);
            expect_as_ordered(labyrinth, depth, way);
            rooms += std::ssize(labyrinth.level.rooms);
            drawn += std::ranges::count_if(labyrinth.level.rooms,
                                           [](const Room& room) { return !room.name.empty(); });
        }
        EXPECT_GE(drawn * 100, rooms * 10) << name_of(place);
        EXPECT_LE(drawn * 100, rooms * 60) << name_of(place);
    }
}

TEST(Places, ArePlayableUnderEveryOmen) {
    check_every_place(18);
}

TEST(Places, DISABLED_ArePlayableOnTenThousandSeedsEach) {
    check_every_place(10'000);
}

TEST(Places, ArePlayableAtOddSizes) {
    constexpr std::array<Tile, 8> sizes{
        {{32, 24}, {41, 33}, {150, 24}, {32, 120}, {36, 36}, {55, 39}, {56, 40}, {131, 97}}};
    for (const Place place : every<Place>) {
        std::uint64_t seed = 0;
        for (const Tile size : sizes) {
            SCOPED_TRACE(std::string(name_of(place)) + " at " + text_of(size));
            const int depth = depth_for(place, ++seed);
            Labyrinth labyrinth;
            EXPECT_NO_THROW(labyrinth = generate_depth(*rules_of(2), seed, depth,
                                                       way_for(place, seed), size.x, size.y));
            if (!labyrinth.level.rooms.empty()) expect_playable(labyrinth, depth);
        }
    }
}

TEST(Omens, ChangeTheGroundAndWhatIsOnIt) {
    const auto under = [](std::optional<Omen> omen) {
        return generate_depth(*rules_of(2), 1, 2, {Place::magazines, omen});
    };
    const Labyrinth plain = under({});
    for (const auto& [omen, terrain] : {std::pair{Omen::flood, Terrain::water},
                                        {Omen::tremors, Terrain::cracked_wall},
                                        {Omen::festival, Terrain::oil},
                                        {Omen::eclipse, Terrain::cold_brazier}}) {
        EXPECT_GT(tiles_of(under(omen).level, terrain), tiles_of(plain.level, terrain))
            << name_of(omen);
    }
    EXPECT_EQ(tiles_of(under(Omen::eclipse).level, Terrain::brazier), 0);
    EXPECT_LT(under(Omen::famine).pickups.size(), plain.pickups.size());
    EXPECT_GT(under(Omen::restless_dead).shades.size(), plain.shades.size());
    const auto steps_to_him = [](const Labyrinth& labyrinth) {
        return field_from(mask_of(labyrinth.level.terrain, is_walkable), labyrinth.hero)
            .at(labyrinth.minotaur.value_or(Tile{}));
    };
    EXPECT_LT(steps_to_him(under(Omen::festival)), steps_to_him(plain));
}

TEST(Ways, OfferNoPlaceOrOmenTwiceInARun) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        std::set<Place> places;
        std::set<std::optional<Omen>> omens;
        for (int depth = 1; depth <= 4; ++depth) {
            for (const Way way : ways_to(*rules_of(2), seed, depth)) {
                EXPECT_EQ(way.place == Place::lair, depth == 4);
                places.insert(way.place);
                omens.insert(way.omen);
            }
        }
        EXPECT_EQ(places.size(), 6U);
        EXPECT_EQ(omens.size(), 7U) << "six, and none in the Palace";
    }
}

} // namespace
} // namespace asterion
