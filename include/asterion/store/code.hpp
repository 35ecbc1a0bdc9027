#pragma once

#include "asterion/game/run.hpp"
#include "asterion/store/labyrinth.hpp"

#include <optional>
#include <string>
#include <string_view>

// A code is a labyrinth as one word of letters and digits, short enough for a chat message.

namespace asterion::store {

struct Replay;

/// Every code begins with this, and then the digit of its format.
inline constexpr std::string_view code_marker = "ASTERIONc";

/// The most bytes of text, and the most tiles, that a code of `packed` bytes may unpack to. Any
/// labyrinth of 256 by 256 fits the allowance; a larger one has a code in proportion.
constexpr std::size_t unpacked_limit(std::size_t packed) {
    return std::size_t{72} * 1024 + 16 * packed;
}

/// A win by whoever made the code. It is their word: nothing proves it.
struct TimeToBeat {
    Ticks ticks = 0; ///< From 1 to `longest_medal`.
    Difficulty difficulty = Difficulty::normal;

    bool operator==(const TimeToBeat&) const = default;
};

struct SharedLabyrinth {
    Labyrinth labyrinth;
    std::optional<TimeToBeat> time{};
};

/// It holds all that `format_labyrinth` writes. A time out of range is left out.
std::string encode_code(const Labyrinth& labyrinth, std::optional<TimeToBeat> time = {});

/// The first whole code in any text, whatever breaks it up or stands round it. Throws FileFault
/// if there is none, or it is cut, altered or over a limit. `file` is only for messages.
SharedLabyrinth decode_code(std::string_view bytes, const std::string& file);

/// Whether the text has a code, or the start of one, and is no labyrinth file.
bool holds_code(std::string_view bytes);

/// A labyrinth file, with the time in a comment that `time_in_comment` reads.
std::string format_shared(const SharedLabyrinth& shared);
std::optional<TimeToBeat> time_in_comment(std::string_view comment);
/// That comment is the first line.
std::optional<TimeToBeat> time_in_file(std::string_view text);

/// `read_labyrinth`, for a file that may hold a code instead.
LoadedLabyrinth read_labyrinth_or_code(std::string_view bytes, const std::string& file,
                                       std::optional<int> rules = {});

/// The hand-made labyrinth that a run is played in, but for its author and medals, which a run
/// does not hold. Nothing for a generated run.
std::optional<Labyrinth> labyrinth_played(const Run& run);

/// The labyrinth and the time of a replay. Throws FileFault unless it verifies, and is a win in a
/// hand-made labyrinth.
SharedLabyrinth shared_from(const Replay& replay, const std::string& file);

/// Writes it into `folder`, under a name made safe that no file has yet, and returns the path. If
/// the same file is there already, that is the one. Throws FileError.
std::string keep_shared(const SharedLabyrinth& shared, const std::string& folder);

} // namespace asterion::store
