#ifndef _WIN32

#include "asterion/store/files.hpp"
#include "system.hpp"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace asterion::store {

namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return last_error();
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return {};
}

} // namespace

std::error_code write_and_sync(const std::string& path, std::string_view bytes) {
    // Past a quota on file size the write should fail, rather than kill the game.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0) return last_error();
    std::error_code error = write_all(file, bytes);
    if (!error && ::fsync(file) != 0 && errno != EINVAL) error = last_error();
    // On some file systems a full disk shows only now.
    if (::close(file) != 0 && !error) error = last_error();
    return error;
}

std::error_code rename_and_sync(const std::string& from, const std::string& to) {
    if (::rename(from.c_str(), to.c_str()) != 0) return last_error();
    const std::filesystem::path parent = native_path(to).parent_path();
    const int folder = ::open(parent.empty() ? "." : parent.c_str(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) { // Not every file system can sync a folder, and the rename stands anyway.
        ::fsync(folder);
        ::close(folder);
    }
    return {};
}

bool standard_error_is_terminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

std::uint64_t process_id() {
    return static_cast<std::uint64_t>(::getpid());
}

FileLock::FileLock(const std::string& path)
    : handle_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (handle_ < 0) return;
    if (::flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0) {
        state_ = State::held;
    } else if (errno == EWOULDBLOCK) {
        state_ = State::taken;
    }
}

FileLock::~FileLock() {
    if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

std::filesystem::path native_path(std::string_view utf8) {
    return utf8; // Names are bytes here, and need not be valid UTF-8.
}

} // namespace asterion::store

#endif
