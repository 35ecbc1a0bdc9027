#include "asterion/generate/generate.hpp"

#include "arsenal.hpp"
#include "furnish.hpp"
#include "spawns.hpp"

#include <stdexcept>
#include <string>

namespace asterion {
namespace {

using layout::FloorPlan;

/// Depths use the streams 1 to 3.
constexpr int flight_stream = 100;
/// The fewest that can form a loop with room to spare for a far goal.
constexpr int fewest_rooms = 4;
/// A strip has room for a loop only here and there, and a long one would need luck all the way.
constexpr int narrow_below = 36;
constexpr int longest_narrow_side = 200;
/// Even the smallest size needs only a few dozen; this is a guard against a bad tuning table.
constexpr int most_tries = 10'000;

Level carve(const FloorPlan& plan, const tuning::Depth& depth) {
    Level level{.terrain = Grid<Terrain>(depth.width, depth.height, Terrain::rock),
                .place = depth.place,
                .links = plan.links};
    const auto dig = [&](const layout::Box& box) {
        layout::each_tile_of(layout::rect_of(box),
                             [&](Tile tile) { level.terrain[tile] = Terrain::floor; });
    };
    for (const layout::Box& room : plan.rooms) {
        level.rooms.push_back({layout::rect_of(room)});
        dig(room);
    }
    for (const layout::Corridor& corridor : plan.corridors) {
        std::ranges::for_each(corridor.legs, dig);
        std::ranges::for_each(corridor.niches, dig, &layout::Niche::box);
    }
    return level;
}

DistanceField measure_from_hero(const Labyrinth& labyrinth) {
    DistanceField field(mask_of(labyrinth.level.terrain, is_walkable));
    field.flood(labyrinth.hero);
    return field;
}

std::optional<Labyrinth> try_generate(const Rules& rules, const tuning::Depth& depth,
                                      Random& random) {
    const std::optional<FloorPlan> plan = layout::draw_floor_plan(depth, random);
    if (!plan) return std::nullopt;
    Labyrinth labyrinth{
        .level = carve(*plan, depth), .hero = layout::hero_start(*plan), .rules = rules.version};
    Level& level = labyrinth.level;

    // Chosen on the bare floor. Furniture can only lengthen the way.
    const std::optional<Tile> goal =
        layout::choose_goal(level, measure_from_hero(labyrinth), random);
    if (!goal) return std::nullopt;
    level.goal = *goal;
    layout::furnish(level, *plan, labyrinth.hero, random);
    if (!layout::has_every_landmark(rules, level)) return std::nullopt;

    if (rules.switches.things && !layout::stock_arsenal(level, labyrinth.hero, random))
        return std::nullopt;

    // The proof: every walkable tile, and so the goal and all that is placed next, can be reached.
    const DistanceField from_hero = measure_from_hero(labyrinth);
    if (from_hero.reached_count() != std::ranges::count_if(level.terrain.cells(), is_walkable) ||
        !layout::populate(rules, labyrinth, *plan, depth, from_hero, random)) {
        return std::nullopt;
    }
    return labyrinth;
}

Labyrinth generate(const Rules& rules, const tuning::Depth& depth, Random random) {
    for (int tries = 0; tries < most_tries; ++tries) {
        if (std::optional<Labyrinth> labyrinth = try_generate(rules, depth, random)) {
            return std::move(*labyrinth);
        }
    }
    throw std::invalid_argument("no labyrinth of this seed fits that size");
}

const tuning::Depth& row_of(const Rules& rules, int depth) {
    if (depth < 1 || depth > rules.depth_count()) {
        throw std::invalid_argument("the depth must be from 1 to " +
                                    std::to_string(rules.depth_count()));
    }
    return rules.depths[depth - 1];
}

std::string size_text(int width, int height) {
    return std::to_string(width) + "x" + std::to_string(height);
}

void check_size(int width, int height) {
    if (width < least_generated_width || height < least_generated_height) {
        throw std::invalid_argument(
            size_text(width, height) +
            " is too small for a great hall and a loop of rooms: the least is " +
            size_text(least_generated_width, least_generated_height));
    }
    if (width > largest_generated_side || height > largest_generated_side) {
        throw std::invalid_argument(size_text(width, height) + " is too large: the most is " +
                                    size_text(largest_generated_side, largest_generated_side));
    }
    if (std::max(width, height) > longest_narrow_side && std::min(width, height) < narrow_below) {
        throw std::invalid_argument(size_text(width, height) +
                                    " is too narrow for loops: with one side over " +
                                    std::to_string(longest_narrow_side) +
                                    ", the other must be at least " + std::to_string(narrow_below));
    }
}

tuning::Depth resized(tuning::Depth depth, int width, int height) {
    const int old_area = depth.width * depth.height;
    const auto scale = [&](int& count, int least) {
        count = std::max(least, static_cast<int>(std::int64_t{count} * width * height / old_area));
    };
    scale(depth.min_rooms, fewest_rooms);
    scale(depth.max_rooms, fewest_rooms);
    scale(depth.shades, 1);
    // Three wounds cost the same in a small labyrinth.
    scale(depth.rope, depth.rope);
    scale(depth.scrap, depth.scrap);
    depth.width = width;
    depth.height = height;
    return depth;
}

} // namespace

Labyrinth generate_depth(const Rules& rules, std::uint64_t seed, int depth) {
    return generate(rules, row_of(rules, depth), Random::stream(seed, depth));
}

Labyrinth generate_depth(const Rules& rules, std::uint64_t seed, int depth, int width, int height) {
    check_size(width, height);
    return generate(rules, resized(row_of(rules, depth), width, height),
                    Random::stream(seed, depth));
}

Labyrinth generate_flight(const Rules& rules, std::uint64_t seed) {
    return generate(rules, rules.flight, Random::stream(seed, flight_stream));
}

Labyrinth generate_depth(std::uint64_t seed, int depth) {
    return generate_depth(*rules_of(1), seed, depth);
}

Labyrinth generate_depth(std::uint64_t seed, int depth, int width, int height) {
    return generate_depth(*rules_of(1), seed, depth, width, height);
}

Labyrinth generate_flight(std::uint64_t seed) {
    return generate_flight(*rules_of(1), seed);
}

} // namespace asterion
