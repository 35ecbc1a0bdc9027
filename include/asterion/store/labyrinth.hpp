#pragma once

#include "asterion/store/files.hpp"
#include "asterion/world/level.hpp"

// Labyrinths as text. Every reader throws FileError, naming the line and the cause.

namespace asterion::store {

inline constexpr std::size_t labyrinth_size_limit = 8 * mebibyte;
inline constexpr int longest_side = 1024;
/// A Moving AI map is only measured, never played, and so may be larger.
inline constexpr std::size_t terrain_size_limit = 20 * mebibyte;
inline constexpr int longest_map_side = 4096;
/// Of shades, of pickups and of traps, each.
inline constexpr std::size_t most_of_a_kind = 10'000;

/// Of what an author may set. Text is counted in characters.
inline constexpr int most_authored_wounds = 9;
inline constexpr std::size_t longest_title = 60;
inline constexpr std::size_t longest_author = 40;
inline constexpr Ticks longest_medal = 60 * 60 * ticks_per_second;

/// A labyrinth that can be played: it has one hero, who can reach its goal, or under rules 2 both
/// of them. With no title of its own it takes the file's name.
Labyrinth parse_labyrinth(std::string_view bytes, const std::string& file);
Labyrinth load_labyrinth(const std::string& path);

/// Something that may not be what its author meant, and does not stop it being played.
struct LabyrinthWarning {
    int line = 0; ///< 0 for none.
    text::Phrase cause;
};

struct LoadedLabyrinth {
    Labyrinth labyrinth;
    std::vector<LabyrinthWarning> warnings;
};

/// `parse_labyrinth`, with its warnings. `rules` overrule the version that the file names.
LoadedLabyrinth read_labyrinth(std::string_view bytes, const std::string& file,
                               std::optional<int> rules = {});

/// Each as "file:line: cause".
std::vector<text::Phrase> located_warnings(const LoadedLabyrinth& loaded, const std::string& file);

/// A small labyrinth whose comments say how to make one.
std::string labyrinth_template();

/// Only the ground, from a labyrinth file that need not be playable, or from a Moving AI map.
Grid<Terrain> parse_terrain(std::string_view bytes, const std::string& file);

char symbol_of(Terrain terrain);
std::optional<Terrain> terrain_of(char symbol);
/// The same, but floor for what only stands on the ground, such as the hero.
Terrain ground_under(char symbol);

/// The grid as a file has it.
std::vector<std::string> rows_of(const Labyrinth& labyrinth);

/// A whole file, with its title and options, which `parse_labyrinth` reads back. `comment` is one
/// line. No file holds rooms, links, the heart, or what lies under a marker.
std::string format_labyrinth(const Labyrinth& labyrinth, std::string_view comment = {});

/// The version that it names, or the later one that its ground, goals or options need.
int rules_needed(const Labyrinth& labyrinth);

/// A time as `; medals:` has it, such as "1:07.50". Every count of ticks reads back exactly.
std::string format_medal_time(Ticks ticks);
std::optional<Ticks> parse_medal_time(std::string_view text);

struct ListedLabyrinth {
    std::string path;
    std::string title;
    int width = 0;
    int height = 0;
    std::string about;        ///< Its first comment, unless that names the place.
    std::string problem;      ///< Why it cannot be played; empty if it can.
    std::uint64_t layout = 0; ///< Its `layout_digest`.
    int rules = 1;
};

/// The `.txt` files in a folder, by name; none if there is no such folder. Never throws.
std::vector<ListedLabyrinth> list_labyrinths(const std::string& folder);
/// The same in two steps, of which only the second is slow: the paths, and what each holds.
std::vector<std::string> labyrinth_files(const std::string& folder);
ListedLabyrinth list_labyrinth(const std::string& path);

} // namespace asterion::store
