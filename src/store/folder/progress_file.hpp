#pragma once

#include "asterion/career/progress.hpp"
#include "disk.hpp"

namespace asterion::store {

/// progress.json.
class ProgressFile {
public:
    explicit ProgressFile(Disk& disk) : disk_(disk), path_(disk.folder() + "/progress.json") {}

    career::Progress load();
    /// Credits the file as it is now, since another copy may have written it.
    void credit(career::Earnings earnings);
    /// Tries again whatever could not be written.
    void write();

private:
    career::Progress read();

    Disk& disk_;
    std::string path_;
    std::vector<career::Earnings> waiting_;
};

} // namespace asterion::store
