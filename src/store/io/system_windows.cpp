#ifdef _WIN32

#include "asterion/store/files.hpp"
#include "system.hpp"

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define NOUSER
#include <windows.h>

namespace asterion::store {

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

std::filesystem::path native_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

} // namespace asterion::store

#endif
