#pragma once

#include "asterion/store/save.hpp"
#include "disk.hpp"
#include "store/io/system.hpp"

namespace asterion::store {

/// A saved run, which threads may share.
struct KeptRun {
    std::shared_ptr<const Run> snapshot;
    std::shared_ptr<const Recorder> recorder;
    /// Lives as long as the run does. Only a save of the same run may serve as its backup.
    std::shared_ptr<const Run> lineage;
};

/// The saved runs, one for each mode: the latest in run.json, and the others in run-MODE.json.
/// Each running copy of the game locks a set of its own: run-2.json, run-2-MODE.json, and so on.
class SaveFiles {
public:
    explicit SaveFiles(Disk& disk) : disk_(disk) {}

    /// Locks a set that no other copy is using, one with a run in it if there is any.
    /// The latest run comes first.
    std::vector<KeptRun> claim();

    /// Makes the files hold just these runs. At no moment is one of them in no file.
    void write(const std::vector<KeptRun>& runs);

    /// Why the last `write` failed, if it did.
    [[nodiscard]] std::optional<text::Phrase> failure() const;

private:
    using Files = std::map<std::string, KeptRun>; ///< By path.

    /// Throws FileError if the set must be left alone.
    Files read(const std::string& stem);
    void put(const std::string& path, const KeptRun& run);
    void remove_all_but(const Files& wanted);

    Disk& disk_;
    std::unique_ptr<FileLock> lock_;
    std::string stem_;
    Files on_disk_;
};

} // namespace asterion::store
