#include "set_pieces.hpp"

#include "asterion/core/distance_field.hpp"
#include "generate/plan/floor_plan.hpp"

#include <algorithm>
#include <stdexcept>

namespace asterion {
namespace layout {
namespace {

constexpr std::string_view halls_folder = "halls";
constexpr std::size_t pieces_per_depth = 2;
constexpr int least_piece_side = 4;
constexpr int largest_piece_side = 24;

[[noreturn]] void refuse(const RoomFile& file, const std::string& cause) {
    throw std::invalid_argument("assets/rooms/" + std::string(file.folder) + "/" +
                                std::string(file.name) + ".txt: " + cause);
}

/// The lines that are neither comments nor blank, without the space at their ends.
std::vector<std::string_view> rows_of(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    std::vector<std::string_view> rows;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (!line.empty() && line.front() != ';') rows.push_back(line);
    }
    return rows;
}

std::vector<SetPiece> read_all(bool halls) {
    std::vector<SetPiece> pieces;
    for (const RoomFile& file : room_files()) {
        if ((file.folder == halls_folder) == halls) pieces.push_back(read_set_piece(file));
    }
    std::ranges::sort(pieces, [](const SetPiece& a, const SetPiece& b) {
        return a.place != b.place ? a.place < b.place : a.name < b.name;
    });
    return pieces;
}

Grid<Terrain> on_its_side(const Grid<Terrain>& terrain) {
    Grid<Terrain> turned(terrain.height(), terrain.width());
    terrain.each_tile([&](Tile tile) { turned[Tile{tile.y, tile.x}] = terrain[tile]; });
    return turned;
}

bool is_all_one_floor(const Grid<Terrain>& terrain) {
    DistanceField field(mask_of(terrain, is_walkable));
    terrain.each_tile([&](Tile tile) {
        if (field.reached_count() == 0) field.flood(tile);
    });
    return field.reached_count() == std::ranges::count_if(terrain.cells(), is_walkable);
}

/// `mirror` has a bit for each axis.
std::optional<Grid<Terrain>> fitted(const SetPiece& piece, int mirror, Rect room,
                                    const Level& level) {
    Grid<Terrain> terrain(room.w, room.h);
    bool whole = true;
    terrain.each_tile([&](Tile tile) {
        Terrain drawn = piece.terrain[Tile{mirror % 2 == 0 ? tile.x : room.w - 1 - tile.x,
                                           mirror / 2 == 0 ? tile.y : room.h - 1 - tile.y}];
        const auto is_doorway = [&](Tile way) {
            const Tile beyond = Tile{room.x, room.y} + tile + way;
            return !room.contains(beyond) && level.walkable(beyond);
        };
        if (!is_walkable(drawn) && std::ranges::any_of(four_ways, is_doorway)) {
            whole &= !weapon_of(drawn);
            drawn = Terrain::floor;
        }
        terrain[tile] = drawn;
    });
    return whole && is_all_one_floor(terrain) ? std::optional(terrain) : std::nullopt;
}

} // namespace

SetPiece read_set_piece(const RoomFile& file) {
    const std::optional<Place> place = named<Place>(file.folder);
    if (!place && file.folder != halls_folder)
        refuse(file, "its folder is not the name of a place");
    const std::vector<std::string_view> rows = rows_of(file.text);
    const auto height = static_cast<int>(rows.size());
    const int width = rows.empty() ? 0 : static_cast<int>(rows.front().size());
    if (std::min(width, height) < least_piece_side || std::max(width, height) > largest_piece_side)
        refuse(file, "each side must be from 4 to 24 tiles");
    SetPiece piece{std::string(file.name), place.value_or(Place::palace), {width, height}};
    piece.terrain.each_tile([&](Tile tile) {
        const std::string_view row = rows[tile.y];
        const auto where = [&] { return "row " + std::to_string(tile.y + 1); };
        if (std::ssize(row) != width) refuse(file, where() + " is not as long as the first");
        const auto traits = std::ranges::find(terrain_traits, row[tile.x], &TerrainTraits::symbol);
        if (traits == terrain_traits.end() || traits->sealed)
            refuse(file, where() + " has '" + row[tile.x] + "', which a set piece cannot hold");
        piece.terrain[tile] = static_cast<Terrain>(traits - terrain_traits.begin());
    });
    if (std::ranges::none_of(piece.terrain.cells(), is_walkable)) refuse(file, "it has no floor");
    if (!is_all_one_floor(piece.terrain)) refuse(file, "part of its floor is walled off");
    return piece;
}

const SetPiece& hall_named(std::string_view name) {
    static const std::vector<SetPiece> halls = read_all(true);
    const auto hall = std::ranges::find(halls, name, &SetPiece::name);
    if (hall == halls.end()) refuse({halls_folder, name, {}}, "it is missing");
    return *hall;
}

std::vector<SetPiece> choose_set_pieces(Place place, Random& random) {
    std::vector<const SetPiece*> own;
    for (const SetPiece& piece : set_pieces()) {
        if (piece.place == place) own.push_back(&piece);
    }
    random.shuffle(own);
    own.resize(std::min(own.size(), pieces_per_depth));
    std::vector<SetPiece> chosen;
    for (const SetPiece* piece : own) {
        Grid<Terrain>& terrain = chosen.emplace_back(*piece).terrain;
        // A long one on its side would not fit the screen, nor look like its place.
        if (random.chance(35) && terrain.width() <= terrain.height() + 4)
            terrain = on_its_side(terrain);
    }
    return chosen;
}

bool stamp(const SetPiece& piece, Rect room, Level& level, Random& random) {
    const int first = random.below(4);
    for (int turn = 0; turn < 4; ++turn) {
        const std::optional<Grid<Terrain>> terrain = fitted(piece, (first + turn) % 4, room, level);
        if (!terrain) continue;
        terrain->each_tile([&](Tile tile) {
            level.terrain[Tile{room.x, room.y} + tile] = (*terrain)[tile];
        });
        return true;
    }
    return false;
}

} // namespace layout

const std::vector<SetPiece>& set_pieces() {
    static const std::vector<SetPiece> pieces = layout::read_all(false);
    return pieces;
}

} // namespace asterion
