#include "world/things/things.hpp"

#include <algorithm>

namespace asterion {
namespace {

void mark_visited(World& world, Tile from) {
    const int radius = world.rules->hero.visit_radius;
    for (int dy = -radius; dy <= radius; ++dy) {
        for (int dx = -radius; dx <= radius; ++dx) {
            const Tile tile = from + Tile{dx, dy};
            if (dx * dx + dy * dy <= radius * radius && world.visited.at(tile, 1) == 0 &&
                in_view(world, tile)) {
                world.visited[tile] = 1;
            }
        }
    }
}

void trace(const DistanceField& field, Tile from, std::vector<Tile>& path) {
    path.clear();
    if (field.at(from) == 0) return;
    for (std::optional<Tile> tile = from; tile; tile = field.next(*tile)) {
        path.push_back(*tile);
    }
}

Tile nearer_goal(const World& world) {
    const Level& level = world.level;
    const auto steps = [&](Tile goal) {
        return steps_from_hero(world, goal).value_or(DistanceField::unlimited);
    };
    return level.second_goal && steps(*level.second_goal) < steps(level.goal) ? *level.second_goal
                                                                              : level.goal;
}

Tile end_of_thread(const World& world) {
    if (freed_captive(world) != nullptr && !world.hero_trail.empty())
        return world.hero_trail.front();
    if (world.level.heart && objective_of(world) == Objective::seek_heart)
        return world.level.heart->middle();
    if (const std::optional<Tile> weapon = nearest_weapon(world)) return *weapon;
    return nearest_lacking(world).value_or(nearer_goal(world));
}

} // namespace

void follow_hero(World& world) {
    Derived& derived = world.derived;
    const Tile here = tile_of(world.hero.position);
    derived.to_goal.toward(world.level.goal);
    derived.to_hero.toward(here, world.hero.exposed > 0 ? DistanceField::unlimited
                                                        : Derived::hero_steps + 1);
    if (derived.viewed_from == here) return;
    derived.viewed_from = here;
    look_from(world, here, sight_radius_of(world), derived.view);
    mark_visited(world, here);
}

void look_from(const World& world, Tile origin, int radius, FieldOfView& view) {
    view.cast(world.derived.clear, origin, radius);
    if (world.rules->switches.corners_block_sight) view.close_corners();
}

void lay_thread(World& world) {
    std::vector<Tile>& thread = world.derived.thread;
    if (!world.hero.holds_thread) {
        thread.clear();
        return;
    }
    const Tile here = tile_of(world.hero.position);
    const Tile end = end_of_thread(world);
    if (!thread.empty() && thread.front() == here && thread.back() == end) return;
    if (end == world.level.goal) {
        trace(*world.derived.to_goal, here, thread);
    } else {
        trace(*world.derived.to_hero, end, thread);
        std::reverse(thread.begin(), thread.end());
    }
}

Tile far_tile(World& world, int steps) {
    constexpr int tries = 48;
    const DistanceField& ground = world.derived.to_goal.in_order();
    Tile best = world.level.goal;
    int best_score = -1;
    for (int i = 0; i < tries && ground.reached_count() > 0; ++i) {
        const Tile tile = ground.reached(world.random.below(ground.reached_count()));
        if (world.level.is_goal(tile) || !world.level.walkable(tile)) continue;
        const int away = std::min(steps_from_hero(world, tile).value_or(steps), steps);
        const int score = away + (in_view(world, tile) ? 0 : steps);
        if (score == 2 * steps) return tile;
        if (score > best_score) {
            best = tile;
            best_score = score;
        }
    }
    return best;
}

} // namespace asterion
