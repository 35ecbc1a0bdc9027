#include "asterion/store/records.hpp"

#include "asterion/game/loadout.hpp"
#include "store/json/json.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace asterion::store {

constexpr void each_field(Is<HistoryEntry> auto& self, auto&& visit) {
    ASTERION_FIELD(seed);
    ASTERION_FIELD(labyrinth);
    ASTERION_FIELD(mode);
    ASTERION_FIELD(difficulty);
    ASTERION_FIELD(outcome);
    ASTERION_FIELD(depth);
    ASTERION_FIELD(wounds);
    ASTERION_FIELD(ticks);
    ASTERION_FIELD(retries);
    ASTERION_FIELD(rules);
    ASTERION_FIELD(speed);
    ASTERION_FIELD(ended);
    ASTERION_FIELD(replay);
    ASTERION_ADDED_FIELD(layout);
    ASTERION_ADDED_FIELD(kit);
    ASTERION_ADDED_FIELD(year);
    ASTERION_ADDED_FIELD(aided);
}

constexpr void each_field(Is<Records> auto& self, auto&& visit) {
    ASTERION_FIELD(best);
    ASTERION_FIELD(dailies);
    ASTERION_FIELD(history);
    ASTERION_FIELD(seen);
    ASTERION_ADDED_FIELD(labyrinths);
}

namespace {

/// More than is ever written. The other lists grow with each kit, year and labyrinth, so only the
/// limit on any list in a file bounds them.
constexpr std::size_t longest_history_read = 366;

bool is_slowed(const HistoryEntry& entry) {
    return entry.speed < 100;
}

/// Greater is better: a win, at full speed, with no retry, and fast; then the run that got
/// furthest.
auto merit(const HistoryEntry& entry) {
    const bool won = entry.outcome == Outcome::won;
    return std::tuple(won, !is_slowed(entry), won && entry.retries == 0, won ? -entry.ticks : 0,
                      entry.depth, entry.wounds);
}

template <class Test>
const HistoryEntry* best_among(const std::vector<HistoryEntry>& holders, Test test) {
    const HistoryEntry* best = nullptr;
    for (const HistoryEntry& entry : holders) {
        if (test(entry) && (best == nullptr || merit(entry) > merit(*best))) best = &entry;
    }
    return best;
}

/// Puts `entry` in the place of the holder who played the same `what` on the same terms, if it is
/// better or there is none. Says whether it is now the best at any speed.
template <class Member>
bool contest(std::vector<HistoryEntry>& holders, const HistoryEntry& entry,
             Member HistoryEntry::*what) {
    if (entry.aided) return false;
    const auto is_rival = [&](const HistoryEntry& old) {
        return old.*what == entry.*what && old.difficulty == entry.difficulty &&
               old.rules == entry.rules && old.kit == entry.kit && old.year == entry.year;
    };
    const HistoryEntry* best = best_among(holders, is_rival);
    const bool is_best = best == nullptr || merit(entry) > merit(*best);

    const auto holder = std::ranges::find_if(holders, [&](const HistoryEntry& old) {
        return is_rival(old) && is_slowed(old) == is_slowed(entry);
    });
    if (holder == holders.end()) {
        holders.insert(holders.begin(), entry);
    } else if (merit(entry) > merit(*holder) ||
               (!entry.replay.empty() && entry.replay == holder->replay)) {
        *holder = entry;
    }
    return is_best;
}

bool is_clean_labyrinth_win(const HistoryEntry& entry) {
    return entry.layout != 0 && entry.outcome == Outcome::won && entry.retries == 0;
}

void forget_old(Records& records) {
    records.history.resize(std::min(records.history.size(), kept_history));
    std::set<std::string> days;
    for (const HistoryEntry& entry : records.dailies) {
        if (days.size() < kept_dailies) days.insert(entry.seed);
    }
    std::erase_if(records.dailies,
                  [&](const HistoryEntry& entry) { return !days.contains(entry.seed); });
    for (std::size_t i = kept_replays; i < records.history.size(); ++i) {
        std::string& replay = records.history[i].replay;
        const auto among = [&](const std::vector<HistoryEntry>& entries) {
            return std::ranges::find(entries, replay, &HistoryEntry::replay) != entries.end();
        };
        if (!among(records.best) && !among(records.dailies) && !among(records.labyrinths))
            replay.clear();
    }
}

/// Replays are opened and deleted by these names, so they must stay inside their folder.
bool is_replay_name(std::string_view name) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-";
    const std::size_t stem = name.find_first_not_of(allowed);
    return name.empty() || (stem < 100 && name.substr(stem) == ".json");
}

bool is_possible(const HistoryEntry& entry) {
    return entry.seed.size() <= longest_seed && entry.labyrinth.size() <= longest_seed &&
           entry.depth >= 1 && entry.depth <= most_depths && entry.wounds >= 0 &&
           entry.ticks >= 0 && entry.retries >= 0 && entry.speed >= 1 && entry.speed <= 100 &&
           entry.year >= 0 && entry.year <= last_year && entry.ended >= 0 &&
           entry.ended <= latest_time && is_replay_name(entry.replay);
}

} // namespace

const HistoryEntry* best_run(const Records& records, Mode mode, Difficulty difficulty, int rules,
                             std::optional<Kit> kit, int year) {
    return best_among(records.best, [&](const HistoryEntry& entry) {
        return entry.mode == mode && entry.difficulty == difficulty && entry.rules == rules &&
               entry.kit == kit && entry.year == year;
    });
}

const HistoryEntry* best_run(const Records& records, Mode mode, Difficulty difficulty, int rules) {
    return best_run(records, mode, difficulty, rules, std::nullopt, 0);
}

const HistoryEntry* best_run(const Records& records, Mode mode, Difficulty difficulty) {
    return best_run(records, mode, difficulty, 1);
}

const HistoryEntry* best_in_labyrinth(const Records& records, std::uint64_t layout,
                                      Difficulty difficulty, int rules) {
    return best_among(records.labyrinths, [&](const HistoryEntry& entry) {
        return entry.layout == layout && entry.difficulty == difficulty && entry.rules == rules;
    });
}

const HistoryEntry* daily_result(const Records& records, std::string_view seed,
                                 Difficulty difficulty, int rules) {
    return best_among(records.dailies, [&](const HistoryEntry& entry) {
        return entry.seed == seed && entry.difficulty == difficulty && entry.rules == rules;
    });
}

const HistoryEntry* daily_result(const Records& records, std::string_view seed) {
    return best_among(records.dailies,
                      [&](const HistoryEntry& entry) { return entry.seed == seed; });
}

void add_labyrinth_win(Records& records, const HistoryEntry& entry) {
    if (is_clean_labyrinth_win(entry)) contest(records.labyrinths, entry, &HistoryEntry::layout);
}

bool has_seen(const Records& records, std::string_view name) {
    return std::ranges::find(records.seen, name) != records.seen.end();
}

bool add_run(Records& records, const HistoryEntry& entry) {
    if (!entry.replay.empty()) {
        std::erase_if(records.history,
                      [&](const HistoryEntry& old) { return old.replay == entry.replay; });
    }
    records.history.insert(records.history.begin(), entry);
    if (entry.mode == Mode::daily) contest(records.dailies, entry, &HistoryEntry::seed);
    const bool best = counts_for_records(entry.mode, entry.outcome, entry.retries)
                          ? contest(records.best, entry, &HistoryEntry::mode)
                          : is_clean_labyrinth_win(entry) &&
                                contest(records.labyrinths, entry, &HistoryEntry::layout);
    forget_old(records);
    return best;
}

std::string format_records(const Records& records) {
    return seal(write_value(records), FileKind::records);
}

Records parse_records(std::string_view bytes, const std::string& file, Checksum checksum) {
    auto records = read_document<Records>(bytes, file, FileKind::records, checksum);
    bool sound = records.history.size() <= longest_history_read;
    for (const auto* entries :
         {&records.best, &records.dailies, &records.history, &records.labyrinths}) {
        sound = sound && std::ranges::all_of(*entries, is_possible);
    }
    if (!sound) throw FileFault(file, msg("it lists an impossible run, or too many"));
    return records;
}

} // namespace asterion::store
