#pragma once

#include "asterion/store/files.hpp"

#include <functional>
#include <map>
#include <mutex>
#include <optional>

namespace asterion::store {

/// What the player should be told. Safe on any thread.
class Warnings {
public:
    void add(text::Phrase warning);
    std::vector<text::Phrase> take();

private:
    std::mutex mutex_;
    std::vector<text::Phrase> waiting_;
};

/// What all the files of a data folder share: careful reading, and writing that may fail. It is
/// used by one thread at a time.
class Disk {
public:
    using Reader = std::function<void(std::string_view bytes, const std::string& path)>;

    Disk(std::string folder, Warnings& warnings);

    [[nodiscard]] const std::string& folder() const { return folder_; }
    void warn(text::Phrase warning) { warnings_.add(std::move(warning)); }

    /// Reads the file, or else its backup, setting aside whichever is damaged. Throws FileError
    /// only for a file that may be sound and must be left alone: an unreadable one, or a newer one.
    void read_or_recover(const std::string& path, const Reader& read);

    /// Moves a damaged file out of the way, and tells the player why and where to.
    void set_aside(const std::string& path, text::Phrase why);

    /// Runs `write` while no other copy of the game is writing, and says whether it worked. If
    /// not, the player is told `complaint`, with its "{cause}": once, until it works again.
    bool attempt(Message complaint, const std::string& path, const std::function<void()>& write);

    /// The complaint in full, if the last such attempt failed.
    [[nodiscard]] std::optional<text::Phrase> failure(Message complaint) const;

    /// The player knows already that such attempts will fail.
    void hush(Message complaint) { failures_.emplace(complaint.english, complaint); }

    /// Clears away what a killed game left.
    void remove_left_overs() const;

private:
    std::string folder_;
    Warnings& warnings_;
    std::map<std::string_view, text::Phrase> failures_;
};

inline std::string backup_of(const std::string& path) {
    return path + ".bak";
}

} // namespace asterion::store
