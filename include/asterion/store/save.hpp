#pragma once

#include "asterion/core/error.hpp"
#include "asterion/store/files.hpp"
#include "asterion/store/replay.hpp"

// Saves and replays as files. Every reader throws FileError for a file that is malformed, damaged,
// over a limit or impossible; what it returns is safe to step and to draw.

namespace asterion::store {

/// The newest layout of saves, replays and records. A run under rules 1 is still written in
/// format 1, just as release 1.0.0 wrote it.
inline constexpr int file_format = 2;
inline constexpr std::size_t json_size_limit = 32 * mebibyte;

inline constexpr std::size_t longest_seed = 4096; ///< In bytes; a title too.
inline constexpr int most_depths = 16;            ///< That any rules in a file may have.

/// The end of the year 9999, in seconds since 1970.
inline constexpr std::int64_t latest_time = 253'402'300'799;

/// A file whose format, or a save whose rules, only a later release knows.
class NewerFileError : public FileFault {
public:
    using FileFault::FileFault;
};

class ChecksumError : public FileFault {
public:
    using FileFault::FileFault;
};

/// `ignored` is for finding out what is wrong with a damaged file, never for playing one.
enum class Checksum : std::uint8_t { checked, ignored };

/// A run in progress, and its recording.
struct Save {
    Run run;
    Recorder recorder;
};

std::string format_save(const Run& run, const Recorder& recorder);
/// The run goes on under the rules that it was saved with.
Save parse_save(std::string_view bytes, const std::string& file,
                Checksum checksum = Checksum::checked);

std::string format_replay(const Replay& replay);
Replay parse_replay(std::string_view bytes, const std::string& file,
                    Checksum checksum = Checksum::checked);
Replay load_replay(const std::string& path);

/// The run as its recording began, ready to play. Nothing if its rules are newer than this release.
std::optional<Run> opening_of(const Replay& replay);

enum class FileKind : std::uint8_t { labyrinth, save, replay, records, progress };
constexpr auto names_of(FileKind /*tag*/) {
    return names("labyrinth", "save", "replay", "records", "progress");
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
