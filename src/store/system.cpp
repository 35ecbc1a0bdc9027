#include "system.hpp"

#include "asterion/store/files.hpp"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define NOUSER
#include <windows.h>
#else
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace asterion::store {

std::filesystem::path native_path(std::string_view utf8) {
#ifdef _WIN32
    return std::u8string(utf8.begin(), utf8.end());
#else
    return utf8; // Names are bytes here, and need not be valid UTF-8.
#endif
}

std::string utf8_path(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

#ifdef _WIN32

namespace {

std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

HANDLE open_for_writing(const std::string& path, DWORD creation) {
    return CreateFileW(native_path(path).c_str(), GENERIC_WRITE, 0, nullptr, creation,
                       FILE_ATTRIBUTE_NORMAL, nullptr);
}

} // namespace

std::error_code write_and_sync(const std::string& path, std::string_view bytes) {
    HANDLE file = open_for_writing(path, CREATE_ALWAYS);
    if (file == INVALID_HANDLE_VALUE) return last_error();
    DWORD written = 0;
    std::error_code error;
    if (!WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) ||
        !FlushFileBuffers(file)) {
        error = last_error();
    }
    if (!CloseHandle(file) && !error) error = last_error();
    return error;
}

std::error_code rename_and_sync(const std::string& from, const std::string& to) {
    // A virus scanner or an indexer may hold a new file open for a moment.
    for (int attempt = 0;; ++attempt) {
        if (MoveFileExW(native_path(from).c_str(), native_path(to).c_str(),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return {};
        }
        const DWORD cause = GetLastError();
        const bool busy = cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED;
        if (!busy || attempt == 10) return last_error();
        Sleep(20);
    }
}

bool standard_error_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

std::uint64_t process_id() {
    return GetCurrentProcessId();
}

FileLock::FileLock(const std::string& path) {
    HANDLE file = open_for_writing(path, OPEN_ALWAYS); // Opened unshared, it is its own lock.
    if (file != INVALID_HANDLE_VALUE) {
        handle_ = reinterpret_cast<std::intptr_t>(file);
        state_ = State::held;
    } else if (GetLastError() == ERROR_SHARING_VIOLATION) {
        state_ = State::taken;
    }
}

FileLock::~FileLock() {
    if (handle_ != -1) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

#else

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

#endif

} // namespace asterion::store
