#include "records_file.hpp"

#include <algorithm>
#include <set>

namespace asterion::store {
namespace {

constexpr Message records_complaint = msg("Cannot save the records ({cause}).");

auto lists_of(Records& records) {
    return std::array{&records.best, &records.dailies, &records.history, &records.labyrinths};
}

std::set<std::string> replays_in(Records& records) {
    std::set<std::string> names;
    for (const auto* entries : lists_of(records)) {
        for (const HistoryEntry& entry : *entries) {
            if (!entry.replay.empty()) names.insert(entry.replay);
        }
    }
    return names;
}

} // namespace

Records RecordsFile::read() {
    Records records;
    disk_.read_or_recover(path_, [&](std::string_view bytes, const std::string& path) {
        records = parse_records(bytes, path);
    });
    return records;
}

Records RecordsFile::load() {
    try {
        Records records = read();
        recover_labyrinth_wins(records);
        return records;
    } catch (const FileError& error) {
        disk_.warn({msg("{fault}. It is left as it is, and gets no new records."),
                    {{"fault", brief_phrase(error, path_)}}});
        disk_.hush(records_complaint);
        return {};
    }
}

/// Format 1 knew a labyrinth only by its title, but the replay of a win holds its layout.
void RecordsFile::recover_labyrinth_wins(Records& records) {
    for (const HistoryEntry& old : std::vector(records.history)) {
        if (old.mode != Mode::custom || old.outcome != Outcome::won || old.layout != 0 ||
            old.replay.empty())
            continue;
        HistoryEntry known = old;
        try {
            const auto start = load_replay(replay_path(old.replay)).segments.front().start;
            if (start == nullptr) continue;
            known.layout = layout_digest(start->top);
        } catch (const FileError&) {
            continue; // It stays in the history.
        }
        changes_.emplace_back([old, known](Records& changed) {
            std::ranges::replace(changed.history, old, known);
            add_labyrinth_win(changed, known);
        })(records);
    }
}

void RecordsFile::change(Change change) {
    changes_.push_back(std::move(change));
    write();
}

void RecordsFile::add_run(HistoryEntry entry, Replay replay) {
    replays_.push_back({std::move(entry), std::move(replay)});
    write();
}

bool RecordsFile::write_replay(WaitingReplay& waiting) {
    const std::string path = replay_path(waiting.entry.replay);
    const bool written = disk_.attempt(msg("Cannot save the replay ({cause})."), path, [&] {
        make_folder(disk_.folder() + "/replays");
        write_file(path, format_replay(waiting.replay));
    });
    HistoryEntry bare = waiting.entry;
    bare.replay.clear();
    if (written) {
        changes_.emplace_back([bare, entry = waiting.entry](Records& records) {
            for (auto* entries : lists_of(records)) {
                std::erase(*entries, bare);
            }
            store::add_run(records, entry);
        });
    } else if (!std::exchange(waiting.entered, true)) {
        changes_.emplace_back([bare](Records& records) { store::add_run(records, bare); });
    }
    return written;
}

void RecordsFile::write() {
    for (auto waiting = replays_.begin(); waiting != replays_.end();) {
        waiting = write_replay(*waiting) ? replays_.erase(waiting) : waiting + 1;
    }
    if (changes_.empty()) return;
    disk_.attempt(records_complaint, path_, [&] {
        Records records = read();
        const std::set<std::string> before = replays_in(records);
        for (const Change& apply : changes_) {
            apply(records);
        }
        write_file(path_, format_records(records), backup_of(path_));
        changes_.clear();

        // Only replays that the records have let go: any other file there is the player's.
        const std::set<std::string> after = replays_in(records);
        for (const std::string& name : before) {
            if (!after.contains(name)) remove_file(replay_path(name));
        }
    });
}

} // namespace asterion::store
