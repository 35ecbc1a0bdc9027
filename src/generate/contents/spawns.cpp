#include "spawns.hpp"

namespace asterion::layout {
namespace {

/// One material in this many lies in a niche, which rewards a look into them.
constexpr int niche_share = 5;
/// In steps, from the shortest path to where he starts and back.
constexpr int least_detour = 12;

int steps_to(Tile tile, const DistanceField& from_hero) {
    return from_hero.at(tile) - 1;
}

/// The most central tile of the north wall that has solid rock behind it and to either side.
std::optional<Tile> goal_spot(const Level& level, Rect room, int more) {
    for (int i = 0; i < room.w - 2 - more; ++i) {
        const Tile spot{room.x + outward_from_middle(room.w - more, i), room.y};
        bool solid = true;
        each_tile_of({spot.x - 1, spot.y - 1, 3 + more, 1},
                     [&](Tile wall) { solid &= !level.walkable(wall); });
        if (solid) return spot;
    }
    return std::nullopt;
}

/// Hands out tiles, each once. All floor is known to be in reach.
class Spawner {
public:
    Spawner(const Labyrinth& labyrinth, const DistanceField& from_hero, Random& random)
        : level_(labyrinth.level), from_hero_(from_hero), random_(random),
          taken_(level_.terrain.width(), level_.terrain.height()) {
        taken_[labyrinth.hero] = 1;
        taken_[level_.goal] = 1;
        taken_[level_.second_goal.value_or(level_.goal)] = 1;
    }

    const DistanceField& from_hero() const { return from_hero_; }

    template <class Suits>
    std::optional<Tile> take(Rect area, Suits suits) {
        choices_.clear();
        each_tile_of(area, [&](Tile tile) {
            if (level_.at(tile) == Terrain::floor && taken_[tile] == 0 && suits(tile))
                choices_.push_back(tile);
        });
        if (choices_.empty()) return std::nullopt;
        const Tile tile = random_.pick(choices_);
        taken_[tile] = 1;
        return tile;
    }

    /// One tile from each area in turn, round and round, until there are `count` or none is left.
    template <class Suits>
    std::vector<Tile> deal(const std::vector<Rect>& areas, int count, Suits suits) {
        std::vector<Tile> tiles;
        for (bool found = true; found;) {
            found = false;
            for (const Rect area : areas) {
                if (std::ssize(tiles) == count) return tiles;
                const std::optional<Tile> tile = take(area, suits);
                if (tile) tiles.push_back(*tile);
                found |= tile.has_value();
            }
        }
        return tiles;
    }

private:
    const Level& level_;
    const DistanceField& from_hero_;
    Random& random_;
    Mask taken_;
    std::vector<Tile> choices_;
};

std::vector<Rect> shuffled_rooms(const Level& level, Random& random) {
    std::vector<Rect> areas;
    areas.reserve(level.rooms.size());
    for (const Room& room : level.rooms) {
        areas.push_back(room.area);
    }
    random.shuffle(areas);
    return areas;
}

/// The first niche of each corridor that has one, in any order.
std::vector<Rect> shuffled_niches(const FloorPlan& plan, Random& random) {
    std::vector<Rect> areas;
    for (const Corridor& corridor : plan.corridors) {
        if (!corridor.niches.empty()) areas.push_back(rect_of(corridor.niches.front().box));
    }
    random.shuffle(areas);
    return areas;
}

/// Every room gets one before any gets a second, so the makings of a trap never lie together.
bool scatter_materials(Labyrinth& labyrinth, const FloorPlan& plan, const tuning::Depth& depth,
                       Spawner& spawner, Random& random) {
    const Level& level = labyrinth.level;
    const int count = depth.rope + depth.scrap;
    // What stands on the tile to the south is drawn over this one.
    const auto in_view = [&](Tile tile) { return level.walkable(tile + Tile{0, 1}); };
    const auto in_open = [&](Tile tile) {
        return in_view(tile) && !within(centre_of(tile), centre_of(labyrinth.hero), tiles(2)) &&
               !within(centre_of(tile), centre_of(level.goal), tiles(2));
    };
    std::vector<Rect> niches = shuffled_niches(plan, random);
    niches.resize(std::min<std::size_t>(niches.size(), count / niche_share));
    std::vector<Tile> spots = spawner.deal(niches, static_cast<int>(niches.size()), in_view);
    const std::vector<Rect> rooms = shuffled_rooms(level, random);
    for (const Tile tile : spawner.deal(rooms, count - static_cast<int>(spots.size()), in_open)) {
        spots.push_back(tile);
    }
    if (std::ssize(spots) < count) return false;

    // Rope is spaced evenly from near to far, so that neither kind is all at the far end.
    const DistanceField& from_hero = spawner.from_hero();
    std::ranges::stable_sort(spots, {}, [&](Tile tile) { return from_hero.at(tile); });
    for (int i = 0; i < count; ++i) {
        const auto ropes_among = [&](int first) {
            return (2 * first * depth.rope + count) / (2 * count);
        };
        const bool rope = ropes_among(i + 1) > ropes_among(i);
        labyrinth.pickups.push_back({rope ? Material::rope : Material::scrap, spots[i]});
    }
    return true;
}

} // namespace

Tile hero_start(const FloorPlan& plan) {
    const Rect room = rect_of(plan.rooms[entrance]);
    Tile tile = room.middle();
    while (room.contains(tile + plan.outward)) {
        tile = tile + plan.outward;
    }
    return tile;
}

std::optional<Tile> choose_goal(const Level& level, bool twin, const DistanceField& from_hero,
                                Random& random) {
    const int furthest = steps_to(from_hero.reached(from_hero.reached_count() - 1), from_hero);
    const int least = std::max((level.terrain.width() * 3 + 4) / 5, furthest * 7 / 10);
    std::vector<Tile> spots;
    for (const Room& room : level.rooms) {
        const std::optional<Tile> spot =
            is_drawn(room) ? std::nullopt : goal_spot(level, room.area, twin ? twin_offset.x : 0);
        if (spot && steps_to(*spot, from_hero) >= least) spots.push_back(*spot);
    }
    if (spots.empty()) return std::nullopt;
    return random.pick(spots);
}

bool populate(const Rules& rules, Labyrinth& labyrinth, const FloorPlan& plan,
              const tuning::Depth& depth, Start start, const DistanceField& from_hero,
              Random& random) {
    Spawner spawner(labyrinth, from_hero, random);
    // With the gate open from the start, he must not stand in the only quick way to it.
    DistanceField from_goal;
    if (rules.switches.things) {
        from_goal = from_hero;
        from_goal.flood(labyrinth.level.goal);
    }
    const auto is_in_the_way = [&](Tile tile) {
        return rules.switches.things && from_hero.at(tile) + from_goal.at(tile) <
                                            from_hero.at(labyrinth.level.goal) + least_detour;
    };
    const std::vector<Tile> lair =
        spawner.deal(shuffled_rooms(labyrinth.level, random), 1, [&](Tile tile) {
            const int steps = steps_to(tile, from_hero);
            if (start == Start::near_goal &&
                steps_to(tile, from_goal) > 2 * rules.minotaur.start_steps)
                return false;
            if (start == Start::near_hero)
                return steps >= rules.minotaur.start_steps / 2 &&
                       steps < rules.minotaur.start_steps;
            return steps >= rules.minotaur.start_steps && !is_in_the_way(tile);
        });
    if (lair.empty()) return false;
    labyrinth.minotaur = lair.front();

    // So that no shade has noticed the hero through a wall before he takes a step.
    const Length shade_start_distance = rules.shade.notice + tiles(2);

    labyrinth.shades =
        spawner.deal(shuffled_rooms(labyrinth.level, random), depth.shades, [&](Tile tile) {
            return steps_to(tile, from_hero) >= rules.shade.start_steps &&
                   !within(centre_of(tile), centre_of(labyrinth.hero), shade_start_distance);
        });
    return std::ssize(labyrinth.shades) == depth.shades &&
           scatter_materials(labyrinth, plan, depth, spawner, random);
}

} // namespace asterion::layout
