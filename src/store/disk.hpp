#pragma once

#include "asterion/store/records.hpp"
#include "asterion/store/settings.hpp"
#include "system.hpp"

#include <functional>
#include <mutex>
#include <set>

namespace asterion::store {

/// What the player should be told. Safe on any thread.
class Warnings {
public:
    void add(std::string text);
    std::vector<std::string> take();

private:
    std::mutex mutex_;
    std::vector<std::string> texts_;
};

/// The files of a data folder, read and written on the spot, by one thread at a time.
/// Trouble becomes a warning, given once until the same kind of write succeeds again.
class Disk {
public:
    using RecordsChange = std::function<void(Records&)>;

    Disk(std::string folder, Warnings& warnings);

    Settings load_settings();
    Records load_records();
    /// Locks a save that no other copy of the game is using, one with a run in it if there is any.
    std::optional<Save> claim_save();

    /// Clears away what a killed game left, and makes the folders and files that a player may edit.
    void tidy();
    void save_settings(const Settings& settings);
    void save_run(const Run& run, const Recorder& recorder);
    void remove_run();
    void save_replay(const std::string& name, const Replay& replay);
    /// Applies the change to the file as it is now, since another copy may have written it.
    void change_records(RecordsChange change);
    /// Tries again the changes that could not be written.
    void write_records();

private:
    using Reader = std::function<void(std::string_view bytes, const std::string& path)>;

    /// Reads the file, or else its backup, setting aside whichever is damaged. Throws FileError
    /// only for a file that may be sound and must be left alone: an unreadable one, or a newer one.
    void read_or_recover(const std::string& path, const Reader& read);
    /// Runs `write` while no other copy of the game is writing.
    void attempt(std::string_view what, const std::string& path,
                 const std::function<void()>& write);
    Records read_records();

    std::string folder_;
    Warnings& warnings_;
    std::set<std::string, std::less<>> failing_;
    std::unique_ptr<FileLock> save_lock_;
    std::string save_path_;
    Settings written_settings_;
    std::vector<RecordsChange> unwritten_changes_;
};

} // namespace asterion::store
