#include "asterion/core/error.hpp"
#include "asterion/generate/generate.hpp"
#include "asterion/store/labyrinth.hpp"
#include "commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <ostream>

namespace asterion::app {
namespace {

Labyrinth generated(const Rules& rules, const Options& options, const Seed& seed, Landing landing) {
    if (options.mode == Mode::flight) return generate_flight(rules, seed.value);
    if (!options.size) return generate_depth(rules, seed.value, landing.depth, landing.way);
    try {
        return generate_depth(rules, seed.value, landing.depth, landing.way, options.size->width,
                              options.size->height);
    } catch (const std::invalid_argument& error) {
        throw UsageError(std::string("--size: ") + error.what());
    }
}

/// Scripts know `O` as the one letter for a plain obstacle.
std::vector<std::string> rows_for_scripts(const Labyrinth& labyrinth) {
    std::vector<std::string> rows = store::rows_of(labyrinth);
    for (std::string& row : rows) {
        for (const Terrain terrain : {Terrain::stone, Terrain::altar, Terrain::anvil}) {
            std::ranges::replace(row, store::symbol_of(terrain), store::symbol_of(Terrain::column));
        }
    }
    return rows;
}

Line labyrinth_fields(const Labyrinth& labyrinth, const Seed& seed, int depth) {
    const Level& level = labyrinth.level;
    Line line = seed_fields(seed);
    line["depth"] = depth;
    line["width"] = level.terrain.width();
    line["height"] = level.terrain.height();
    line["rows"] = rows_for_scripts(labyrinth);
    line["rooms"] = Line::array();
    for (const Room& room : level.rooms) {
        const Rect area = room.area;
        const std::string_view kind =
            room.kind == RoomKind::set_piece ? room.name : name_of(room.kind);
        line["rooms"].push_back(
            {{"x", area.x}, {"y", area.y}, {"w", area.w}, {"h", area.h}, {"kind", kind}});
    }
    line["links"] = Line::array();
    for (const Link& link : level.links) {
        line["links"].push_back({{"a", link.a}, {"b", link.b}, {"tree", link.tree}});
    }
    line["place"] = name_of(level.place);
    line["omen"] = name_field(level.omen);
    line["altars"] = Line::array();
    level.terrain.each_tile([&](Tile tile) {
        if (level.at(tile) == Terrain::altar) line["altars"].push_back({tile.x, tile.y});
    });
    return line;
}

void check_inside(const Grid<Terrain>& terrain, Tile tile, std::string_view flag,
                  const std::string& file) {
    if (terrain.contains(tile)) return;
    throw UsageError(fmt::format("{}: {},{} is outside {}, which is {}x{}", flag, tile.x, tile.y,
                                 file, terrain.width(), terrain.height()));
}

struct Route {
    std::vector<std::vector<int>> field;
    std::optional<std::vector<std::array<int, 2>>> path;
};

Route find_route(const Grid<Terrain>& terrain, const Options& options) {
    DistanceField field(mask_of(terrain, is_passable));
    field.flood(options.goal);
    Route route;
    terrain.each_tile([&](Tile tile) {
        if (tile.x == 0) route.field.emplace_back();
        route.field.back().push_back(field.at(tile));
    });
    if (options.from) {
        route.path.emplace();
        for (const Tile tile : field.path(*options.from)) {
            route.path->push_back({tile.x, tile.y});
        }
    }
    return route;
}

void print_route(const Route& route, std::ostream& out) {
    int largest = 0;
    for (const std::vector<int>& row : route.field) {
        largest = std::max(largest, std::ranges::max(row));
    }
    const std::size_t digits = std::to_string(largest).size();
    for (const std::vector<int>& row : route.field) {
        out << fmt::format("{:{}}\n", fmt::join(row, " "), digits);
    }
    if (!route.path) return;
    out << (route.path->empty() ? "path: none" : "path:");
    for (const auto& [x, y] : *route.path) {
        out << ' ' << x << ',' << y;
    }
    out << '\n';
}

} // namespace

void generate_command(const Options& options, Console console) {
    const Seeds seeds(options);
    const Rules& rules = *flagged_rules(options, console);
    for (std::uint64_t index = 0; console.out; ++index) {
        const Seed seed = seeds[index];
        const Landing landing = landing_for(options, rules, seed);
        const Labyrinth labyrinth = generated(rules, options, seed, landing);
        if (options.format == Format::json) {
            print_json(labyrinth_fields(labyrinth, seed, landing.depth), console);
        } else {
            const std::string comment = fmt::format("seed {}, depth {}", seed.text, landing.depth);
            console.out << (index == 0 ? "" : "\n") << store::format_labyrinth(labyrinth, comment);
        }
        if (index == seeds.last_index()) break;
    }
}

void route_command(const Options& options, Console console) {
    const std::string file = options.file.value_or("");
    const Grid<Terrain> terrain =
        store::parse_terrain(store::read_file(file, store::terrain_size_limit), file);
    check_inside(terrain, options.goal, "--goal", file);
    if (options.from) check_inside(terrain, *options.from, "--from", file);
    if (!is_passable(terrain[options.goal])) {
        throw FileError(file, fmt::format("the goal {},{} is blocked by {}", options.goal.x,
                                          options.goal.y, name_of(terrain[options.goal])));
    }
    const Route route = find_route(terrain, options);
    if (options.format == Format::text) {
        print_route(route, console.out);
        return;
    }
    Line line{{"width", terrain.width()}, {"height", terrain.height()}};
    line["field"] = route.field;
    if (route.path) line["path"] = *route.path;
    print_json(line, console);
}

} // namespace asterion::app
