#include "samples.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace asterion {
namespace {

double straight_distance(const Rect& a, const Rect& b) {
    return std::hypot(a.x + a.w / 2.0 - b.x - b.w / 2.0, a.y + a.h / 2.0 - b.y - b.h / 2.0);
}

/// Prim's algorithm over all pairs, in floating point: nothing in common with the generator.
double prim_weight(const std::vector<Room>& rooms) {
    std::vector<std::pair<double, Rect>> outside;
    outside.reserve(rooms.size());
    for (const Room& room : rooms) {
        outside.emplace_back(outside.empty() ? 0 : HUGE_VAL, room.area);
    }
    double weight = 0;
    while (!outside.empty()) {
        const auto nearest = std::ranges::min_element(outside, {}, &std::pair<double, Rect>::first);
        const Rect joined = nearest->second;
        weight += nearest->first;
        outside.erase(nearest);
        for (auto& [gap, area] : outside) {
            gap = std::min(gap, straight_distance(joined, area));
        }
    }
    return weight;
}

bool joins_all_rooms(const std::vector<Link>& links, std::size_t rooms) {
    std::vector<int> reached(rooms);
    reached[0] = 1;
    for (bool grew = true; grew;) {
        grew = false;
        for (const Link& link : links) {
            grew |= reached[link.a] != reached[link.b];
            reached[link.a] = reached[link.b] = reached[link.a] | reached[link.b];
        }
    }
    return std::ranges::count(reached, 0) == 0;
}

/// How many set tiles lie in an unbroken line through `tile`, which must be one.
int run_through(const Mask& mask, Tile tile, Tile way) {
    int length = 1;
    for (const int sign : {1, -1}) {
        for (int step = 1; mask.at(tile + way * (sign * step)) != 0; ++step) {
            ++length;
        }
    }
    return length;
}

/// Read from the tiles alone: for each corridor, the rooms that it opens into.
std::multiset<std::set<int>> carved_links(const Level& level) {
    Mask unvisited = corridor_tiles(level);
    DistanceField corridor(unvisited);
    std::multiset<std::set<int>> links;
    unvisited.each_tile([&](Tile start) {
        if (unvisited[start] == 0) return;
        corridor.flood(start);
        std::set<int> rooms;
        for (int i = 0; i < corridor.reached_count(); ++i) {
            unvisited[corridor.reached(i)] = 0;
            for (const Tile way : four_ways) {
                const Tile beside = corridor.reached(i) + way;
                if (level.walkable(beside)) rooms.insert(room_at(level, beside));
            }
        }
        rooms.erase(-1);
        links.insert(rooms);
    });
    return links;
}

TEST(FloorPlan, HasAGreatHallAndThenRoomsOfTheRightSizeAndNumber) {
    for_each_sample([](const Sample& sample) {
        const Level& level = sample.labyrinth.level;
        EXPECT_EQ(level.rooms[0].kind, RoomKind::great_hall);
        EXPECT_TRUE(level.rooms[0].area.w == 14 && level.rooms[0].area.h == 9);
        for (std::size_t i = 1; i < level.rooms.size(); ++i) {
            const Rect a = level.rooms[i].area;
            EXPECT_TRUE(a.w >= 6 && a.w <= 11 && a.h >= 5 && a.h <= 8) << a.w << "x" << a.h;
            for (std::size_t j = 0; j < i; ++j) {
                const Rect b = level.rooms[j].area;
                EXPECT_TRUE(a.x > b.x + b.w || b.x > a.x + a.w || a.y > b.y + b.h ||
                            b.y > a.y + a.h);
            }
        }
        if (sample.row == nullptr) return;
        EXPECT_EQ(level.terrain.width(), sample.row->width);
        EXPECT_EQ(level.terrain.height(), sample.row->height);
        EXPECT_GE(std::ssize(level.rooms), sample.row->min_rooms);
        EXPECT_LE(std::ssize(level.rooms), sample.row->max_rooms);
    });
}

void expect_minimum_tree(const Level& level) {
    const std::vector tree(level.links.begin(), level.links.begin() + std::ssize(level.rooms) - 1);
    EXPECT_EQ(std::ranges::count(tree, true, &Link::tree), std::ssize(tree));
    EXPECT_EQ(std::ranges::count(level.links, true, &Link::tree), std::ssize(tree));
    EXPECT_TRUE(joins_all_rooms(tree, level.rooms.size()));
    double weight = 0;
    double last = 0;
    for (const Link& link : tree) {
        const double length = straight_distance(level.rooms[link.a].area, level.rooms[link.b].area);
        EXPECT_GE(length, last - 1e-9) << "not in Kruskal's order";
        weight += last = length;
    }
    EXPECT_NEAR(weight, prim_weight(level.rooms), 1e-6);
}

TEST(FloorPlan, TreeWeighsTheSameAsPrims) {
    for_each_sample([](const Sample& sample) { expect_minimum_tree(sample.labyrinth.level); });
}

TEST(FloorPlan, TheLargestLabyrinthIsMinimalAndConnectedToo) {
    const Labyrinth labyrinth = generate_depth(1, 3, 1024, 1024);
    const Level& level = labyrinth.level;
    EXPECT_GT(level.rooms.size(), 3000U);
    expect_minimum_tree(level);
    EXPECT_EQ(field_from(mask_of(level.terrain, is_walkable), level.goal).reached_count(),
              std::ranges::count_if(level.terrain.cells(), is_walkable));
}

TEST(FloorPlan, NoLinkIsABridge) {
    for_each_sample([](const Sample& sample) {
        const Level& level = sample.labyrinth.level;
        for (int i = 0; i < std::ssize(level.links); ++i) {
            std::vector<Link> others = level.links;
            others.erase(others.begin() + i);
            EXPECT_TRUE(joins_all_rooms(others, level.rooms.size())) << "link " << i;
        }
    });
}

// With no bridge among the links, this gives every room two separate ways out on the tiles.
TEST(FloorPlan, EachLinkIsCarvedAsACorridorOfItsOwn) {
    for_each_sample([](const Sample& sample) {
        std::multiset<std::set<int>> links;
        for (const Link& link : sample.labyrinth.level.links) {
            EXPECT_EQ(links.count({link.a, link.b}), 0U);
            links.insert({link.a, link.b});
        }
        EXPECT_EQ(carved_links(sample.labyrinth.level), links);
    });
}

TEST(FloorPlan, RockIsThreeThickNorthToSouthAndTwoEastToWest) {
    for_each_sample([](const Sample& sample) {
        const Mask open = mask_of(sample.labyrinth.level.terrain, is_clear);
        open.each_tile([&](Tile tile) {
            if (open[tile] == 0) return;
            const auto is_open = [&](int x, int y) { return open.at(tile + Tile{x, y}) != 0; };
            EXPECT_TRUE(is_open(1, 0) || !is_open(2, 0)) << text_of(tile);
            EXPECT_TRUE(is_open(0, 1) || !(is_open(0, 2) || is_open(0, 3))) << text_of(tile);
            EXPECT_TRUE(tile.x >= 2 && tile.x < open.width() - 2) << text_of(tile);
            EXPECT_TRUE(tile.y >= 3 && tile.y < open.height() - 2) << text_of(tile);
        });
    });
}

TEST(FloorPlan, NothingTouchesOnlyAtACorner) {
    for_each_sample([](const Sample& sample) {
        const Level& level = sample.labyrinth.level;
        level.terrain.each_tile([&](Tile tile) {
            const auto walkable = [&](int x, int y) { return level.walkable(tile + Tile{x, y}); };
            EXPECT_FALSE(walkable(0, 0) == walkable(1, 1) && walkable(1, 0) == walkable(0, 1) &&
                         walkable(0, 0) != walkable(1, 0))
                << text_of(tile);
        });
    });
}

TEST(FloorPlan, DoorwaysAreTwoOrThreeWideAndNeverBlocked) {
    for_each_sample([](const Sample& sample) {
        const Level& level = sample.labyrinth.level;
        const Mask corridors = corridor_tiles(level);
        corridors.each_tile([&](Tile tile) {
            for (const Tile way : four_ways) {
                if (corridors[tile] == 0 || room_at(level, tile + way) < 0) continue;
                const int width = run_through(corridors, tile, {way.y, way.x});
                EXPECT_TRUE(width == 2 || width == 3) << text_of(tile);
                EXPECT_TRUE(level.walkable(tile + way) && level.walkable(tile + way * 2))
                    << text_of(tile);
            }
        });
    });
}

TEST(FloorPlan, NoCorridorRunsSevenTilesWithoutANicheOrABend) {
    for_each_sample([](const Sample& sample) {
        const Level& level = sample.labyrinth.level;
        const Mask corridors = corridor_tiles(level);
        // Whether a corridor has its first wall just before `tile`, and this width.
        const auto spans = [&](Tile tile, Tile across, int width) {
            return corridors.at(tile) != 0 && corridors.at(tile - across) == 0 &&
                   run_through(corridors, tile, across) == width;
        };
        corridors.each_tile([&](Tile tile) {
            for (const Tile along : {Tile{1, 0}, Tile{0, 1}}) {
                const Tile across{along.y, along.x};
                int length = 0;
                const int width = corridors[tile] != 0 ? run_through(corridors, tile, across) : 0;
                while (spans(tile + along * length, across, width)) {
                    ++length;
                }
                EXPECT_LE(length, 6) << text_of(tile);
            }
        });
    });
}

TEST(FloorPlan, NoNarrowAlcoveIsDeeperThanThree) {
    for_each_sample([](const Sample& sample) {
        const Level& level = sample.labyrinth.level;
        level.terrain.each_tile([&](Tile tile) {
            for (const Tile along : {Tile{1, 0}, Tile{0, 1}}) {
                const Tile across{along.y, along.x};
                int length = 0;
                for (Tile at = tile; level.walkable(at) && !level.walkable(at + across) &&
                                     !level.walkable(at - across);
                     at = at + along) {
                    ++length;
                }
                EXPECT_LE(length, 3) << text_of(tile);
            }
        });
    });
}

} // namespace
} // namespace asterion
