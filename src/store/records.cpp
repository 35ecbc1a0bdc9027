#include "asterion/store/records.hpp"

#include "json.hpp"

#include <algorithm>
#include <tuple>

namespace asterion::store {

void each_field(Is<HistoryEntry> auto& self, auto&& visit) {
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
}

void each_field(Is<Records> auto& self, auto&& visit) {
    ASTERION_FIELD(best);
    ASTERION_FIELD(dailies);
    ASTERION_FIELD(history);
    ASTERION_FIELD(seen);
}

namespace {

/// Greater is better: a clean win, then any win, the faster first; then the run that got furthest.
auto merit(const HistoryEntry& entry) {
    const bool won = entry.outcome == Outcome::won;
    return std::tuple(won, won && entry.retries == 0, won ? -entry.ticks : 0, entry.depth,
                      entry.wounds);
}

/// Puts `entry` in the place of the one that is its `rival`, if it is better or there is none.
template <class Rival>
bool contest(std::vector<HistoryEntry>& holders, const HistoryEntry& entry, Rival rival) {
    const auto holder = std::ranges::find_if(holders, rival);
    if (holder == holders.end()) {
        holders.insert(holders.begin(), entry);
        return true;
    }
    const bool better = merit(entry) > merit(*holder);
    const bool same_run = !entry.replay.empty() && entry.replay == holder->replay;
    if (better || same_run) *holder = entry;
    return better;
}

void forget_old(Records& records) {
    records.history.resize(std::min(records.history.size(), kept_history));
    records.dailies.resize(std::min(records.dailies.size(), kept_dailies));
    for (std::size_t i = kept_replays; i < records.history.size(); ++i) {
        std::string& replay = records.history[i].replay;
        const auto among = [&](const std::vector<HistoryEntry>& entries) {
            return std::ranges::find(entries, replay, &HistoryEntry::replay) != entries.end();
        };
        if (!among(records.best) && !among(records.dailies)) replay.clear();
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
           entry.depth >= 1 && entry.depth <= tuning::depth_count && entry.wounds >= 0 &&
           entry.ticks >= 0 && entry.retries >= 0 && entry.speed >= 1 && entry.speed <= 100 &&
           entry.ended >= 0 && entry.ended <= latest_time && is_replay_name(entry.replay);
}

} // namespace

const HistoryEntry* best_run(const Records& records, Mode mode, Difficulty difficulty) {
    const auto found = std::ranges::find_if(records.best, [&](const HistoryEntry& entry) {
        return entry.mode == mode && entry.difficulty == difficulty;
    });
    return found == records.best.end() ? nullptr : &*found;
}

const HistoryEntry* daily_result(const Records& records, std::string_view seed) {
    const auto found = std::ranges::find(records.dailies, seed, &HistoryEntry::seed);
    return found == records.dailies.end() ? nullptr : &*found;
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
    if (entry.mode == Mode::daily) {
        contest(records.dailies, entry,
                [&](const HistoryEntry& old) { return old.seed == entry.seed; });
    }
    const bool counts =
        entry.outcome == Outcome::won && entry.retries == 0 && entry.mode != Mode::custom;
    const bool best = counts && contest(records.best, entry, [&](const HistoryEntry& old) {
                          return old.mode == entry.mode && old.difficulty == entry.difficulty;
                      });
    forget_old(records);
    return best;
}

std::string format_records(const Records& records) {
    return seal(write_value(records), FileKind::records);
}

Records parse_records(std::string_view bytes, const std::string& file, Checksum checksum) {
    auto records = read_document<Records>(bytes, file, FileKind::records, checksum);
    for (const auto* entries : {&records.best, &records.dailies, &records.history}) {
        if (entries->size() > kept_dailies || !std::ranges::all_of(*entries, is_possible)) {
            throw FileError(file, "it lists an impossible run, or too many");
        }
    }
    return records;
}

} // namespace asterion::store
