#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

// The few things that the standard library cannot do: syncing to disk, and locks between processes.

namespace asterion::store {

std::filesystem::path native_path(std::string_view utf8);

inline std::string utf8_path(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

/// Creates or empties the file, writes `bytes`, and returns only when they are on the disk.
std::error_code write_and_sync(const std::string& path, std::string_view bytes);

/// Renames in one step, over `to` if it exists, and makes the new name last through a power cut.
std::error_code rename_and_sync(const std::string& from, const std::string& to);

std::uint64_t process_id();

/// An exclusive lock on a file, which the system lets go if the process dies.
class FileLock {
public:
    enum class State : std::uint8_t {
        held,
        taken,      ///< Another holder has it.
        impossible, ///< The folder is read-only, or its file system has no locks.
    };

    /// Never waits.
    explicit FileLock(const std::string& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    State state() const { return state_; }

private:
    std::intptr_t handle_ = -1;
    State state_ = State::impossible;
};

} // namespace asterion::store
