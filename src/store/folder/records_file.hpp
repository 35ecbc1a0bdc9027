#pragma once

#include "asterion/store/records.hpp"
#include "disk.hpp"

namespace asterion::store {

/// records.json, and the replays that it names. It never names one that is not there.
class RecordsFile {
public:
    using Change = std::function<void(Records&)>;

    explicit RecordsFile(Disk& disk) : disk_(disk), path_(disk.folder() + "/records.json") {}

    Records load();
    /// Applies the change to the file as it is now, since another copy may have written it.
    void change(Change change);
    void add_run(HistoryEntry entry, Replay replay);
    /// Tries again whatever could not be written.
    void write();

private:
    struct WaitingReplay {
        HistoryEntry entry;
        Replay replay;
        bool entered = false; ///< The run is in the records already, without its replay.
    };

    [[nodiscard]] std::string replay_path(const std::string& name) const {
        return disk_.folder() + "/replays/" + name;
    }
    Records read();
    void recover_labyrinth_wins(Records& records);
    bool write_replay(WaitingReplay& waiting);

    Disk& disk_;
    std::string path_;
    std::vector<Change> changes_;
    std::vector<WaitingReplay> replays_;
};

} // namespace asterion::store
