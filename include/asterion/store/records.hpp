#pragma once

#include "asterion/store/save.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace asterion::store {

/// A run that has ended.
struct HistoryEntry {
    std::string seed;      ///< As the player would type it again.
    std::string labyrinth; ///< The title of a player's own labyrinth; empty for a generated run.
    Mode mode = Mode::hunt;
    Difficulty difficulty = Difficulty::normal;
    Outcome outcome = Outcome::playing;
    int depth = 1;
    int wounds = 0;
    Ticks ticks = 0;
    int retries = 0;
    int rules = tuning::rules_version; ///< Those that it ended under.
    int speed = 100;                   ///< The lowest game speed used, in per cent.
    std::int64_t ended = 0;            ///< Seconds since 1970, UTC.
    std::string replay;       ///< Its file's name in replays/; empty once that has been pruned.
    std::uint64_t layout = 0; ///< The `layout_digest` of a hand-made labyrinth; else 0.
    std::optional<Kit> kit{};
    int year = 0;
    bool aided = false; ///< It was given what had not been earned, and so sets no record.

    bool operator==(const HistoryEntry&) const = default;
};

/// What `records.json` holds. Each difficulty, kit, year and version of the rules has its own
/// bests, and so have slowed runs, which therefore never displace one at full speed.
struct Records {
    std::vector<HistoryEntry> best;       ///< The fastest win of each mode and difficulty.
    std::vector<HistoryEntry> dailies;    ///< The best result of each day played, newest first.
    std::vector<HistoryEntry> history;    ///< Newest first.
    std::vector<std::string> seen;        ///< Names of things shown once: hints, the prologue.
    std::vector<HistoryEntry> labyrinths; ///< The fastest win in each hand-made labyrinth.

    bool operator==(const Records&) const = default;
};

inline constexpr std::size_t kept_history = 200;
inline constexpr std::size_t kept_dailies = 366; ///< Days.
inline constexpr std::size_t kept_replays = 50;  ///< Besides those of the best and the daily runs.

/// Each is null if there is none. A win at full speed comes before any that was slowed.
const HistoryEntry* best_run(const Records& records, Mode mode, Difficulty difficulty, int rules);
const HistoryEntry* best_run(const Records& records, Mode mode,
                             Difficulty difficulty); ///< Rules 1.
/// Those above are the plain hero's, in no year.
const HistoryEntry* best_run(const Records& records, Mode mode, Difficulty difficulty, int rules,
                             std::optional<Kit> kit, int year);
const HistoryEntry* best_in_labyrinth(const Records& records, std::uint64_t layout,
                                      Difficulty difficulty, int rules);
const HistoryEntry* daily_result(const Records& records, std::string_view seed,
                                 Difficulty difficulty, int rules);
/// On any difficulty, and under any rules.
const HistoryEntry* daily_result(const Records& records, std::string_view seed);

bool has_seen(const Records& records, std::string_view name);

/// Adds the run to the history, and says whether it is a new best time. Only a win with no retry
/// and no aid can be one. An entry with the same replay is replaced: a run that dies,
/// retries and ends again is one run.
bool add_run(Records& records, const HistoryEntry& entry);

/// Enters a win in a hand-made labyrinth among the bests, and not in the history.
void add_labyrinth_win(Records& records, const HistoryEntry& entry);

std::string format_records(const Records& records);
/// Throws FileError, or NewerFileError.
Records parse_records(std::string_view bytes, const std::string& file,
                      Checksum checksum = Checksum::checked);

} // namespace asterion::store
