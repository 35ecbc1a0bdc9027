#pragma once

#include "asterion/career/progress.hpp"
#include "asterion/store/records.hpp"
#include "asterion/store/save.hpp"
#include "asterion/store/settings.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace asterion::store {

/// Everything that the game keeps between launches. Nothing here throws for a bad file or a bad
/// disk: play goes on, and `take_warnings` has something to tell the player. Writes happen in order
/// on a thread of their own; the methods themselves are for one thread.
///
/// Each running copy of the game locks a save of its own, and merges into the shared files.
class DataFolder {
public:
    /// Reads the settings and records. With an empty `path` all is kept in memory only, and a
    /// warning says so.
    explicit DataFolder(std::string path);
    /// Waits for the writes under way.
    ~DataFolder();
    DataFolder(const DataFolder&) = delete;
    DataFolder& operator=(const DataFolder&) = delete;

    const std::string& path() const;

    /// The settings as last loaded or saved.
    const Settings& settings() const;
    /// Writes the keys that changed. Cheap when none did.
    void save_settings(const Settings& settings);

    /// The latest run to continue, or null. If its hero is dead, a retry is still open to them.
    /// The pointer lasts until the next call that saves, finishes or discards a run.
    const Save* saved_run() const;
    /// The same for one mode: a run is kept for each.
    const Save* saved_run(Mode mode) const;
    /// Those that have a saved run, the latest first.
    std::vector<Mode> saved_modes() const;
    /// Copies the run, in place of any other of its mode, and returns at once.
    void save_run(const Run& run, const Recorder& recorder);
    /// Call once at each death or victory. Enters the run in the records and keeps its replay; the
    /// save stays only if a retry is allowed. Says whether the run is a new best time.
    bool finish_run(const Run& run, const Recorder& recorder);
    /// For a win in the editor: it stands among the bests of its labyrinth, with no replay, and
    /// never displaces a best that has one.
    void keep_labyrinth_win(const Run& run, const Recorder& recorder);
    /// Gives up the latest saved run. One that was still being played goes into the history.
    void discard_run();
    void discard_run(Mode mode);

    /// Tries again to write the saved runs, and waits. Says why, if the disk will not take them.
    std::optional<text::Phrase> unsaved_run();

    const Records& records() const;
    /// Notes that something to be shown once, such as a hint, has been. See `has_seen`.
    void mark_seen(std::string_view name);
    /// Forgets all that `mark_seen` noted.
    void forget_seen();

    const career::Progress& progress() const;
    /// Whether the run was given what this player has not earned. See `career::is_aided`.
    bool is_aided(const Run& run) const;
    /// Counts what is new in a run's earnings. Call it as often as the run is saved.
    void credit(const career::Earnings& earnings);

    /// Empty, with a warning, if the file is gone or damaged.
    std::optional<Replay> load_replay(const HistoryEntry& entry);
    /// Where that file is once `flush` has returned. Empty, with a warning, if none was kept.
    std::string replay_path(const HistoryEntry& entry);
    /// Where a replay of this name would be. It neither writes nor warns.
    std::string replay_path(const std::string& name) const;

    /// A path in screenshots/ that is not yet taken; empty, with a warning, if there can be none.
    std::string new_screenshot_path();

    /// Where the player's own labyrinths go: labyrinths/.
    std::string labyrinth_folder() const;

    /// Where the editor keeps unsaved work: drafts/. Empty if there is no data folder.
    std::string draft_folder() const;
    /// Replaces the file of this name there, as a run is saved, and returns at once.
    void save_draft(const std::string& name, std::string text);
    void discard_draft(const std::string& name);
    /// Waits for the drafts. Says why, if the disk would not take the last.
    std::optional<text::Phrase> unsaved_draft();

    /// What the player should be told, each once, in a sentence or two. Cheap to call every frame.
    std::vector<std::string> take_warnings(const text::Language& tr);
    std::vector<std::string> take_warnings(); ///< In English.

    /// Waits until all that was asked for is on the disk. Any thread may call it.
    void flush();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace asterion::store
