#pragma once

#include "asterion/core/error.hpp"
#include "asterion/store/files.hpp"
#include "asterion/store/replay.hpp"

// Saves and replays as files. Every reader throws FileError for a file that is malformed, damaged,
// over a limit or impossible; what it returns is safe to step and to draw.

namespace asterion::store {

/// The version of the layout of saves, replays and records. What a snapshot holds is no part of
/// it: that goes with `tuning::rules_version`.
inline constexpr int file_format = 1;
inline constexpr std::size_t json_size_limit = 32 * mebibyte;

inline constexpr std::size_t longest_seed = 4096; ///< In bytes; a title too.
/// The end of the year 9999, in seconds since 1970.
inline constexpr std::int64_t latest_time = 253'402'300'799;

/// A file whose format, or a save whose rules, only a later release knows.
class NewerFileError : public FileError {
public:
    using FileError::FileError;
};

class ChecksumError : public FileError {
public:
    using FileError::FileError;
};

/// `ignored` is for finding out what is wrong with a damaged file, never for playing one.
enum class Checksum : std::uint8_t { checked, ignored };

/// A run in progress, and its recording.
struct Save {
    Run run;
    Recorder recorder;
};

std::string format_save(const Run& run, const Recorder& recorder);
/// A save from older rules is brought up to date, and its recording starts a new segment.
Save parse_save(std::string_view bytes, const std::string& file,
                Checksum checksum = Checksum::checked);

std::string format_replay(const Replay& replay);
Replay parse_replay(std::string_view bytes, const std::string& file,
                    Checksum checksum = Checksum::checked);
Replay load_replay(const std::string& path);

/// The run as its recording began, ready to play under this release's rules. Nothing if they
/// cannot make sense of it.
std::optional<Run> opening_of(const Replay& replay);

enum class FileKind : std::uint8_t { labyrinth, save, replay, records };
constexpr auto names_of(FileKind /*tag*/) {
    return names("labyrinth", "save", "replay", "records");
}

struct Identity {
    FileKind kind = FileKind::labyrinth;
    int format = 1;
};

/// What a file claims to be, whatever its name. Anything but JSON is taken for a labyrinth.
Identity identify(std::string_view bytes, const std::string& file);

/// Why no run could ever be in this state; nothing if one could.
std::optional<std::string> find_impossible(const Run& run);

} // namespace asterion::store
