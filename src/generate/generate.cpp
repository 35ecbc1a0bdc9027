#include "asterion/generate/generate.hpp"

#include "generate/contents/arsenal.hpp"
#include "generate/contents/sanctuaries.hpp"
#include "generate/contents/spawns.hpp"
#include "generate/rooms/furnish.hpp"
#include "generate/rooms/set_pieces.hpp"

#include <stdexcept>
#include <string>

namespace asterion {
namespace {

using layout::FloorPlan;

/// Depths use the streams from 1.
constexpr int flight_stream = 100;
constexpr int ways_stream = 101;
/// The fewest that can form a loop with room to spare for a far goal.
constexpr int fewest_rooms = 4;
/// A strip has room for a loop only here and there, and a long one would need luck all the way.
constexpr int narrow_below = 36;
constexpr int longest_narrow_side = 200;
/// Even the smallest size needs only a few dozen; this is a guard against a bad tuning table.
constexpr int most_tries = 10'000;

/// What to generate.
struct Order {
    tuning::Depth depth;
    std::optional<Omen> omen;
    OmenRules signs;
    bool two_stairs = false;
    bool has_heart = false;
    bool flight = false;
    layout::Start start = layout::Start::anywhere;
    layout::Architecture style;
};

Level carve(const FloorPlan& plan, const tuning::Depth& depth) {
    Level level{.terrain = Grid<Terrain>(depth.width, depth.height, Terrain::rock),
                .place = depth.place,
                .links = plan.links};
    const auto dig = [&](const layout::Box& box) {
        each_tile_of(layout::rect_of(box),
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

/// Brings a field made for `before` up to date, which on a large map is quicker than a new one.
void follow_changes(DistanceField& field, const Grid<Terrain>& before, const Level& level) {
    before.each_tile([&](Tile tile) {
        if (level.terrain[tile] == before[tile]) return;
        level.walkable(tile) ? field.open(tile) : field.close(tile);
    });
}

/// False if the hall cannot be as drawn. Another room that cannot is furnished like the rest.
bool lay_drawings(Level& level, const Order& order, const std::vector<SetPiece>& pieces,
                  Random& random) {
    const auto lay = [&](const SetPiece& piece, Room& room, RoomKind kind) {
        const bool fits = !layout::is_drawn(room) && room.area.w == piece.terrain.width() &&
                          room.area.h == piece.terrain.height() &&
                          layout::stamp(piece, room.area, level, random);
        if (fits) room = {room.area, kind, piece.name};
        return fits;
    };
    for (const SetPiece& piece : pieces) {
        for (std::size_t i = layout::entrance + 1; i < level.rooms.size(); ++i) {
            if (lay(piece, level.rooms[i], RoomKind::set_piece)) break;
        }
    }
    if (order.style.drawn_hall.empty()) return true;
    Room& hall = level.rooms[layout::great_hall];
    if (order.has_heart) level.heart = hall.area;
    return lay(layout::hall_named(order.style.drawn_hall), hall,
               level.place == Place::lair ? RoomKind::heart : RoomKind::great_hall);
}

std::optional<Labyrinth> try_generate(const Rules& rules, const Order& order, Random& random) {
    const tuning::Depth& depth = order.depth;
    const bool roomy =
        rules.switches.journey && depth.height >= narrow_below && depth.width >= narrow_below;
    const std::vector<SetPiece> pieces =
        roomy ? layout::choose_set_pieces(depth.place, random) : std::vector<SetPiece>{};
    std::vector<layout::Size> sizes;
    sizes.reserve(pieces.size());
    for (const SetPiece& piece : pieces) {
        sizes.push_back({piece.terrain.width(), piece.terrain.height()});
    }
    const std::optional<FloorPlan> plan =
        layout::draw_floor_plan(depth, order.style, sizes, random);
    if (!plan) return std::nullopt;
    Labyrinth labyrinth{
        .level = carve(*plan, depth), .hero = layout::hero_start(*plan), .rules = rules.version};
    Level& level = labyrinth.level;
    level.omen = order.omen;
    if (!lay_drawings(level, order, pieces, random)) return std::nullopt;

    // Chosen on the bare floor. Furniture can only lengthen the way.
    const Grid<Terrain> bare = level.terrain;
    DistanceField from_hero(mask_of(bare, is_walkable));
    from_hero.flood(labyrinth.hero);
    const std::optional<Tile> goal =
        layout::choose_goal(level, order.two_stairs, from_hero, random);
    if (!goal) return std::nullopt;
    level.goal = *goal;
    if (order.two_stairs) level.second_goal = *goal + layout::twin_offset;
    layout::furnish(rules, level, *plan, labyrinth.hero, random);
    if (!layout::has_every_landmark(rules, level)) return std::nullopt;
    if (rules.switches.journey && !layout::place_sanctuaries(level, depth, from_hero, random))
        return std::nullopt;

    if (rules.switches.things &&
        !layout::stock_arsenal(level, order.flight, labyrinth.hero, random))
        return std::nullopt;

    layout::lay_omen(order.signs, level, labyrinth.hero, random);

    // The proof: every walkable tile, and so the goal and all that is placed next, can be reached.
    follow_changes(from_hero, bare, level);
    from_hero.flood(labyrinth.hero);
    if (from_hero.reached_count() != std::ranges::count_if(level.terrain.cells(), is_walkable) ||
        !layout::populate(rules, labyrinth, *plan, depth, order.start, from_hero, random)) {
        return std::nullopt;
    }
    if (order.flight) layout::bar_the_way(level, from_hero);
    return labyrinth;
}

layout::Architecture style_of(const tuning::Depth& depth) {
    layout::Architecture style = layout::characters[depth.place].architecture;
    // Smaller than any depth, it has room only for the plainest rooms.
    if (depth.width < narrow_below + 20 || depth.height < narrow_below + 4) return {};
    if (style.drawn_hall.empty()) return style;
    const Grid<Terrain>& hall = layout::hall_named(style.drawn_hall).terrain;
    style.hall = {hall.width(), hall.height()};
    return style;
}

/// `number` is 0 for Flight.
Order order_of(const Rules& rules, tuning::Depth depth, int number, Way way) {
    if (!rules.switches.journey) return {.depth = depth};
    depth.place = way.place;
    Order order{.depth = depth,
                .omen = way.omen,
                .signs = way.omen ? rules.journey.omens.at(index_of(*way.omen)) : OmenRules{},
                .two_stairs = number > 0 && number < rules.depth_count(),
                .style = style_of(depth)};
    order.flight = number == 0;
    if (order.signs.starts_near) order.start = layout::Start::near_hero;
    if (order.flight) order.start = layout::Start::near_goal;
    order.has_heart = number == rules.depth_count() && way.place == Place::lair;
    const auto scale = [](int& count, int per_cent) { count = count * per_cent / 100; };
    scale(order.depth.min_rooms, order.style.rooms_per_cent);
    scale(order.depth.max_rooms, order.style.rooms_per_cent);
    scale(order.depth.rope, order.signs.materials_per_cent);
    scale(order.depth.scrap, order.signs.materials_per_cent);
    scale(order.depth.shades, order.signs.shades_per_cent);
    order.depth.altars += order.signs.altars;
    return order;
}

Labyrinth generate(const Rules& rules, const Order& order, Random random) {
    for (int tries = 0; tries < most_tries; ++tries) {
        if (std::optional<Labyrinth> labyrinth = try_generate(rules, order, random)) {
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

std::vector<Way> ways_to(const Rules& rules, std::uint64_t seed, int depth) {
    const Place place = row_of(rules, depth).place;
    if (!rules.switches.journey || depth == 1) return {{place, std::nullopt}};
    // Dealt once for the whole run, so that no place or omen is offered twice.
    Random random = Random::stream(seed, ways_stream);
    std::vector<Place> places = rules.journey.places;
    std::vector<Omen> omens = rules.journey.omen_pool;
    random.shuffle(places);
    random.shuffle(omens);
    std::vector<Way> ways;
    for (std::size_t i = (depth - 2) * stair_count; ways.size() < stair_count; ++i) {
        ways.push_back({depth == rules.depth_count() ? place : places[i % places.size()],
                        omens[i % omens.size()]});
    }
    return ways;
}

Labyrinth generate_depth(const Rules& rules, std::uint64_t seed, int depth, Way way) {
    return generate(rules, order_of(rules, row_of(rules, depth), depth, way),
                    Random::stream(seed, depth));
}

Labyrinth generate_depth(const Rules& rules, std::uint64_t seed, int depth, Way way, int width,
                         int height) {
    check_size(width, height);
    return generate(rules,
                    order_of(rules, resized(row_of(rules, depth), width, height), depth, way),
                    Random::stream(seed, depth));
}

Labyrinth generate_depth(const Rules& rules, std::uint64_t seed, int depth) {
    return generate_depth(rules, seed, depth, ways_to(rules, seed, depth).front());
}

Labyrinth generate_depth(const Rules& rules, std::uint64_t seed, int depth, int width, int height) {
    return generate_depth(rules, seed, depth, ways_to(rules, seed, depth).front(), width, height);
}

Labyrinth generate_flight(const Rules& rules, std::uint64_t seed) {
    const std::vector<Place>& places = rules.journey.places;
    const Way way{
        places.empty() ? rules.flight.place : Random::stream(seed, ways_stream).pick(places), {}};
    return generate(rules, order_of(rules, rules.flight, 0, way),
                    Random::stream(seed, flight_stream));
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
