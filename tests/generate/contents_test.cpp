#include "asterion/core/random.hpp"
#include "samples.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

namespace asterion {
namespace {

auto count_of_terrain(const Level& level, Terrain terrain) {
    return std::ranges::count(level.terrain.cells(), terrain);
}

TEST(Furniture, CutsOffNoFloor) {
    for_each_sample([](const Sample& sample) {
        const Level& level = sample.labyrinth.level;
        EXPECT_EQ(field_from(mask_of(level.terrain, is_walkable), level.goal).reached_count(),
                  std::ranges::count_if(level.terrain.cells(), is_walkable));
    });
}

TEST(Furniture, LeavesEveryRoomALaneToChargeDown) {
    for_each_sample([](const Sample& sample) {
        const Level& level = sample.labyrinth.level;
        std::set<int> with_lane;
        level.terrain.each_tile([&](Tile start) {
            if (!level.walkable(start) || room_at(level, start) < 0) return;
            const int room = room_at(level, start);
            Tile end = start;
            while (level.walkable(end) && level.rooms[room].area.contains(end)) {
                ++end.x;
            }
            if (end.x - start.x >= 6) with_lane.insert(room);
        });
        EXPECT_EQ(with_lane.size(), level.rooms.size());
    });
}

TEST(Furniture, EveryLabyrinthHasFreeStandingColumns) {
    for_each_sample([](const Sample& sample) {
        const Level& level = sample.labyrinth.level;
        int columns = 0;
        level.terrain.each_tile([&](Tile tile) {
            const auto open = [&](Tile way) { return level.walkable(tile + way); };
            if (level.at(tile) == Terrain::column && std::ranges::all_of(four_ways, open))
                ++columns;
        });
        EXPECT_GE(columns, sample.row != nullptr ? 14 : 8);
    });
}

TEST(Furniture, EveryDepthHasEachKindOfRoomAndEachKindItsMark) {
    using enum RoomKind;
    const std::map<RoomKind, Terrain> marks{
        {great_hall, Terrain::column}, {pillared_hall, Terrain::column},
        {storeroom, Terrain::amphora}, {shrine, Terrain::altar},
        {round_court, Terrain::rock},  {pool, Terrain::water},
        {collapsed, Terrain::stone},   {forge, Terrain::anvil}};
    for_each_sample([&](const Sample& sample) {
        const Level& level = sample.labyrinth.level;
        std::vector<std::set<Terrain>> held(level.rooms.size());
        level.terrain.each_tile([&](Tile tile) {
            if (const int room = room_at(level, tile); room >= 0) held[room].insert(level.at(tile));
        });
        std::set<RoomKind> kinds;
        for (std::size_t room = 0; room < held.size(); ++room) {
            const RoomKind kind = level.rooms[room].kind;
            if (!marks.contains(kind)) continue;
            kinds.insert(kind);
            EXPECT_TRUE(held[room].contains(marks.at(kind))) << name_of(kind);
        }
        EXPECT_TRUE(sample.row == nullptr || kinds.size() == marks.size());
    });
}

TEST(Furniture, EachPlaceHasItsOwnLightAndHazard) {
    std::map<Terrain, std::array<double, 3>> per_room;
    for (int seed = 1; seed <= 20; ++seed) {
        for (int depth = 0; depth < 3; ++depth) {
            const Level level = generate_depth(seed, depth + 1).level;
            EXPECT_EQ(level.place, tuning::depths[depth].place);
            for (const Terrain terrain : {Terrain::brazier, Terrain::water, Terrain::bones}) {
                per_room[terrain][depth] += static_cast<double>(count_of_terrain(level, terrain)) /
                                            static_cast<double>(level.rooms.size());
            }
        }
    }
    const auto [palace, cisterns, lair] = per_room[Terrain::brazier];
    EXPECT_GT(palace, 1.5 * cisterns);
    EXPECT_GT(cisterns, 1.5 * lair);
    const auto water = per_room[Terrain::water];
    EXPECT_GT(water[1], 2 * std::max(water[0], water[2]));
    EXPECT_THAT(per_room[Terrain::bones], testing::ElementsAre(0, 0, testing::Gt(0)));
}

TEST(Furniture, EachPlaceHasItsOwnVersionOfTheCommonRooms) {
    const auto holds = [](int depth, RoomKind kind, Terrain terrain) {
        for (int seed = 1; seed <= 5; ++seed) {
            const Level level = generate_depth(seed, depth).level;
            bool found = false;
            level.terrain.each_tile([&](Tile tile) {
                const int room = level.at(tile) == terrain ? room_at(level, tile) : -1;
                found |= room >= 0 && level.rooms[room].kind == kind;
            });
            if (found) return true;
        }
        return false;
    };
    for (int depth = 1; depth <= 3; ++depth) {
        EXPECT_EQ(holds(depth, RoomKind::shrine, Terrain::amphora), depth == 1);
        EXPECT_EQ(holds(depth, RoomKind::pillared_hall, Terrain::water), depth == 2);
        EXPECT_EQ(holds(depth, RoomKind::storeroom, Terrain::shards), depth == 3);
        EXPECT_EQ(holds(depth, RoomKind::ossuary, Terrain::bones), depth == 3);
    }
}

TEST(Spawns, TheHeroStartsInNoPoolAndNoOssuary) {
    for_each_sample([](const Sample& sample) {
        const Level& level = sample.labyrinth.level;
        EXPECT_THAT(level.rooms.at(room_at(level, sample.labyrinth.hero)).kind,
                    testing::Not(testing::AnyOf(RoomKind::pool, RoomKind::ossuary)));
    });
}

TEST(Spawns, TheHeroStartsAtTheTopLeftOrRightBorder) {
    std::set<std::string> borders;
    for_each_sample([&](const Sample& sample) {
        const Tile hero = sample.labyrinth.hero;
        const Grid<Terrain>& terrain = sample.labyrinth.level.terrain;
        const int right = terrain.width() - 1 - hero.x;
        EXPECT_LE(std::min({hero.y, hero.x, right}), 3);
        EXPECT_LT(hero.y, terrain.height() * 2 / 3);
        if (hero.y <= 3) borders.insert("top");
        if (hero.x <= 3) borders.insert("left");
        if (right <= 3) borders.insert("right");
    });
    EXPECT_EQ(borders.size(), 3U);
}

TEST(Spawns, TheGoalAndTheMonstersStartFarOff) {
    for_each_sample([](const Sample& sample) {
        const Labyrinth& labyrinth = sample.labyrinth;
        const Level& level = labyrinth.level;
        const DistanceField field = field_from(mask_of(level.terrain, is_walkable), labyrinth.hero);
        EXPECT_GE(10 * (field.at(level.goal) - 1), 6 * level.terrain.width());
        EXPECT_EQ(level.at(level.goal - Tile{0, 1}), Terrain::rock);
        EXPECT_GE(field.at(labyrinth.minotaur.value_or(labyrinth.hero)) - 1, 30);
        for (const Tile shade : labyrinth.shades) {
            EXPECT_GE(field.at(shade) - 1, 12);
            EXPECT_FALSE(
                within(centre_of(shade), centre_of(labyrinth.hero), tuning::shade::notice));
        }
    });
}

// A labyrinth file has one symbol for each tile, so nothing may share one or stand in water.
TEST(Spawns, EverythingHasABareTileOfItsOwn) {
    for_each_sample([](const Sample& sample) {
        const Labyrinth& labyrinth = sample.labyrinth;
        std::vector<Tile> tiles = labyrinth.shades;
        tiles.insert(tiles.end(),
                     {labyrinth.hero, labyrinth.level.goal, labyrinth.minotaur.value_or(Tile{})});
        for (const Pickup& pickup : labyrinth.pickups) {
            tiles.push_back(pickup.tile);
        }
        for (const Tile tile : tiles) {
            EXPECT_EQ(labyrinth.level.at(tile), Terrain::floor);
            EXPECT_EQ(std::ranges::count(tiles, tile), 1);
        }
    });
}

TEST(Spawns, CountsAreTheTablesAndMaterialsAreSpreadOverTheRooms) {
    for_each_sample([](const Sample& sample) {
        if (sample.row == nullptr) return;
        const Labyrinth& labyrinth = sample.labyrinth;
        const std::vector<Pickup>& pickups = labyrinth.pickups;
        EXPECT_EQ(std::ssize(labyrinth.shades), sample.row->shades);
        EXPECT_EQ(std::ranges::count(pickups, Material::rope, &Pickup::material), sample.row->rope);
        EXPECT_EQ(std::ranges::count(pickups, Material::scrap, &Pickup::material),
                  sample.row->scrap);
        std::vector<int> held(labyrinth.level.rooms.size());
        for (const Pickup& pickup : pickups) {
            if (const int room = room_at(labyrinth.level, pickup.tile); room >= 0) ++held[room];
        }
        EXPECT_LE(std::ranges::max(held) - std::ranges::min(held), 1);
    });
}

TEST(Generate, RefusesWhatItCannotMakeAndSaysWhy) {
    const auto refusal = [](int depth, int width, int height) -> std::string {
        try {
            generate_depth(1, depth, width, height);
        } catch (const std::invalid_argument& error) {
            return error.what();
        }
        return "";
    };
    using testing::HasSubstr;
    EXPECT_THAT(refusal(1, 31, 24), HasSubstr("31x24 is too small"));
    EXPECT_THAT(refusal(1, 32, 23), HasSubstr("the least is 32x24"));
    EXPECT_THAT(refusal(1, -5, 0), HasSubstr("too small"));
    EXPECT_THAT(refusal(1, 1025, 100), HasSubstr("the most is 1024x1024"));
    EXPECT_THAT(refusal(1, 100, 1025), HasSubstr("too large"));
    EXPECT_THAT(refusal(1, 201, 35), HasSubstr("too narrow"));
    EXPECT_THAT(refusal(0, 64, 44), HasSubstr("from 1 to 3"));
    EXPECT_THAT(refusal(4, 64, 44), HasSubstr("from 1 to 3"));
    EXPECT_EQ(refusal(2, 200, 24) + refusal(2, 201, 36), "");
}

/// Of all that does not depend on the counts in the tuning table.
std::uint64_t digest_of(const Labyrinth& labyrinth) {
    std::uint64_t digest = 0;
    for (const Terrain terrain : labyrinth.level.terrain.cells()) {
        digest = mix(digest + index_of(terrain) + 1);
    }
    for (const Tile tile :
         {labyrinth.hero, labyrinth.level.goal, labyrinth.minotaur.value_or(Tile{})}) {
        digest = mix(digest + static_cast<std::uint64_t>(tile.y * 1024 + tile.x));
    }
    return digest;
}

TEST(Generate, ADepthAtItsOwnSizeIsThatDepth) {
    const tuning::Depth& row = tuning::depths[1];
    EXPECT_EQ(digest_of(generate_depth(5, 2, row.width, row.height)),
              digest_of(generate_depth(5, 2)));
}

TEST(Generate, EachDepthDrawsFromItsOwnStream) {
    const auto hall = [](int depth) {
        return generate_depth(5, depth, 90, 60).level.rooms[0].area;
    };
    EXPECT_TRUE(hall(1) != hall(2) && hall(2) != hall(3) && hall(1) != hall(3));
}

// Players share seeds and compare Daily times. Change these only on purpose, with the rules
// version.
TEST(Generate, SeedCatalogue) {
    const auto digests = [](std::uint64_t seed) {
        return std::array{digest_of(generate_depth(seed, 1)), digest_of(generate_depth(seed, 2)),
                          digest_of(generate_depth(seed, 3)), digest_of(generate_flight(seed))};
    };
    using testing::ElementsAre;
    EXPECT_THAT(digests(0), ElementsAre(0x84f6c3af0e09c815U, 0x1e2bf83e183bb079U,
                                        0x303a59e3d40168e0U, 0xadb5b8c5f0847bbcU));
    EXPECT_THAT(digests(1), ElementsAre(0x1bfe5e2baa240050U, 0xfbed0a1501a2e237U,
                                        0x7b091bc67825f612U, 0x51d1a31c4dee8449U));
    EXPECT_THAT(digests(~std::uint64_t{0}), ElementsAre(0x800fceb98e595fe7U, 0x11d3f057cf314915U,
                                                        0x1222a9446be6e6f3U, 0xc8908873626adc00U));
}

// These come from release 1.0.0, which dug every corridor afresh after each repair.
TEST(Generate, KeepingCorridorsThroughRepairsChangesNoLargeLabyrinth) {
    EXPECT_EQ(digest_of(generate_depth(1, 3, 400, 300)), 0x057ef5cc46dd53edU);
    EXPECT_EQ(digest_of(generate_depth(2, 3, 400, 300)), 0x296164c7e2618216U);
}

} // namespace
} // namespace asterion
