#include "disk.hpp"

#include "asterion/store/text.hpp"

#include <fmt/format.h>

#include <chrono>
#include <thread>
#include <utility>

namespace asterion::store {
namespace {

constexpr int save_slots = 9;
constexpr std::size_t most_settings_warnings = 4; // Each takes its turn on the screen.

std::string backup_of(const std::string& path) {
    return path + ".bak";
}

/// Gives up after a few seconds, since the holder may be a stopped process. Writes are atomic
/// even without the lock; it only keeps one copy from undoing what another has just added.
std::unique_ptr<FileLock> lock_for_writing(const std::string& folder) {
    for (int tries = 0;; ++tries) {
        auto lock = std::make_unique<FileLock>(folder + "/.write.lock");
        if (lock->state() != FileLock::State::taken || tries == 1000) return lock;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

/// Whether `write_file` made this: a name of ours, a process number and ".tmp".
bool is_left_over(std::string_view path) {
    if (!path.ends_with(".tmp")) return false;
    path.remove_suffix(4);
    const std::size_t dot = path.rfind('.');
    const std::string_view name = path.substr(0, dot);
    return parse_number(path.substr(dot + 1)) &&
           (name.ends_with(".json") || name.ends_with(".bak") || name.ends_with(".toml"));
}

/// Returns a sentence that says where the file went; empty if it could not be moved.
std::string set_aside(const std::string& path) {
    for (int number = 1;; ++number) {
        const std::string aside = fmt::format("{}.damaged-{}", path, number);
        if (file_exists(aside)) continue;
        return rename_and_sync(path, aside) ? "" : " It is kept as " + file_name(aside) + ".";
    }
}

std::set<std::string> replays_in(const Records& records) {
    std::set<std::string> names;
    for (const auto* entries : {&records.best, &records.dailies, &records.history}) {
        for (const HistoryEntry& entry : *entries) {
            if (!entry.replay.empty()) names.insert(entry.replay);
        }
    }
    return names;
}

} // namespace

void Warnings::add(std::string text) {
    const std::lock_guard lock(mutex_);
    texts_.push_back(std::move(text));
}

std::vector<std::string> Warnings::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(texts_, {});
}

Disk::Disk(std::string folder, Warnings& warnings)
    : folder_(std::move(folder)), warnings_(warnings) {
    std::error_code ignored; // `tidy` will say so.
    std::filesystem::create_directories(native_path(folder_), ignored);
}

void Disk::read_or_recover(const std::string& path, const Reader& read) {
    for (const std::string& copy : {path, backup_of(path)}) {
        if (!file_exists(copy)) continue;
        try {
            const std::string bytes = read_file(copy, json_size_limit);
            read(bytes, copy);
            if (copy == path) return;
            warnings_.add(file_name(path) + " was restored from its backup.");
            // If this fails, so will the next save, which says so; and the backup is still there.
            if (!file_exists(path)) static_cast<void>(rename_and_sync(copy, path));
            return;
        } catch (const NewerFileError&) {
            throw FileError(file_name(copy), "it is from a newer release");
        } catch (const UnreadableError&) {
            throw FileError(file_name(copy), "it cannot be read");
        } catch (const FileError& error) {
            warnings_.add(fmt::format("{}.{}", brief(error, copy), set_aside(copy)));
        }
    }
}

void Disk::attempt(std::string_view what, const std::string& path,
                   const std::function<void()>& write) {
    try {
        const auto lock = lock_for_writing(folder_);
        write();
        failing_.erase(std::string(what));
    } catch (const std::exception& error) {
        if (failing_.emplace(what).second)
            warnings_.add(fmt::format("Cannot save {} ({}).", what, brief(error, path)));
    }
}

Settings Disk::load_settings() {
    const std::string path = folder_ + "/settings.toml";
    if (!file_exists(path)) return {};
    try {
        LoadedSettings loaded =
            parse_settings(read_file(path, settings_size_limit), "settings.toml");
        if (const std::size_t count = loaded.warnings.size(); count > most_settings_warnings) {
            loaded.warnings.resize(most_settings_warnings - 1);
            loaded.warnings.push_back(
                fmt::format("settings.toml has {} more faults, which \"asterion settings\" lists.",
                            count - loaded.warnings.size()));
        }
        for (std::string& warning : loaded.warnings) {
            warnings_.add(std::move(warning));
        }
        written_settings_ = loaded.settings;
    } catch (const FileError& error) {
        warnings_.add(brief(error, path));
    }
    return written_settings_;
}

Records Disk::read_records() {
    Records records;
    read_or_recover(folder_ + "/records.json",
                    [&](std::string_view bytes, const std::string& path) {
                        records = parse_records(bytes, path);
                    });
    return records;
}

Records Disk::load_records() {
    try {
        return read_records();
    } catch (const FileError& error) {
        warnings_.add(
            fmt::format("{}. It is left as it is, and gets no new records.", error.what()));
        failing_.emplace("the records");
        return {};
    }
}

std::optional<Save> Disk::claim_save() {
    for (int slot = 1; slot <= save_slots; ++slot) {
        const std::string stem = slot == 1 ? "run" : fmt::format("run-{}", slot);
        const std::string path = fmt::format("{}/{}.json", folder_, stem);
        if (save_lock_ && !file_exists(path) && !file_exists(backup_of(path))) continue;
        auto lock = std::make_unique<FileLock>(fmt::format("{}/.{}.lock", folder_, stem));
        if (lock->state() == FileLock::State::taken) {
            if (slot == 1)
                warnings_.add("Asterion is already running. This copy keeps a run of its own.");
            continue;
        }
        std::optional<Save> save;
        try {
            read_or_recover(path, [&](std::string_view bytes, const std::string& copy) {
                save = parse_save(bytes, copy);
            });
        } catch (const FileError& error) {
            warnings_.add(fmt::format("{}. It is left as it is.", error.what()));
            continue;
        }
        if (save || !save_lock_) {
            save_lock_ = std::move(lock);
            save_path_ = path;
        }
        if (save) return save;
    }
    return {};
}

void Disk::tidy() {
    attempt("in the data folder", folder_, [&] {
        make_folder(folder_ + "/labyrinths");
        for (const std::string& folder : {folder_, folder_ + "/replays"}) {
            for (const std::string& path : list_files(folder)) {
                if (is_left_over(path)) remove_file(path);
            }
        }
        const std::string settings = folder_ + "/settings.toml";
        if (!file_exists(settings)) write_file(settings, format_settings(written_settings_));
    });
}

void Disk::save_settings(const Settings& settings) {
    const std::string path = folder_ + "/settings.toml";
    attempt("the settings", path, [&] {
        write_file(path, file_exists(path) ? update_settings(read_file(path, settings_size_limit),
                                                             path, written_settings_, settings)
                                           : format_settings(settings));
        written_settings_ = settings;
    });
}

void Disk::save_run(const Run& run, const Recorder& recorder) {
    attempt("the run", save_path_, [&] {
        if (!save_lock_) throw FileError(folder_, "all its saves are in use");
        // A fault in the rules must not replace a save that loads with one that would be refused.
        if (const auto cause = find_impossible(run)) throw FileError(save_path_, *cause);
        make_folder(folder_);
        write_file(save_path_, format_save(run, recorder), backup_of(save_path_));
    });
}

void Disk::remove_run() {
    if (!save_lock_) return;
    // The backup goes first: left alone, it would bring the run back.
    remove_file(backup_of(save_path_));
    remove_file(save_path_);
}

void Disk::save_replay(const std::string& name, const Replay& replay) {
    const std::string path = folder_ + "/replays/" + name;
    attempt("the replay", path, [&] {
        make_folder(folder_ + "/replays");
        write_file(path, format_replay(replay));
    });
}

void Disk::change_records(RecordsChange change) {
    unwritten_changes_.push_back(std::move(change));
    write_records();
}

void Disk::write_records() {
    if (unwritten_changes_.empty()) return;
    const std::string path = folder_ + "/records.json";
    attempt("the records", path, [&] {
        Records records = read_records();
        const std::set<std::string> before = replays_in(records);
        for (const RecordsChange& apply : unwritten_changes_) {
            apply(records);
        }
        write_file(path, format_records(records), backup_of(path));
        unwritten_changes_.clear();
        // Only replays that the records have let go: any other file there is the player's.
        const std::set<std::string> after = replays_in(records);
        for (const std::string& name : before) {
            if (!after.contains(name)) remove_file(folder_ + "/replays/" + name);
        }
    });
}

} // namespace asterion::store
