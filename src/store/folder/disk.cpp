#include "disk.hpp"

#include "asterion/store/save.hpp"
#include "asterion/store/text.hpp"
#include "store/io/system.hpp"

#include <fmt/format.h>

#include <chrono>
#include <thread>
#include <utility>

namespace asterion::store {
namespace {

/// Gives up after a few seconds, since the holder may be a stopped process. Writes are atomic
/// even without the lock; it only keeps one copy from undoing what another has just added.
std::unique_ptr<FileLock> lock_for_writing(const std::string& folder) {
    for (int tries = 0;; ++tries) {
        auto lock = std::make_unique<FileLock>(folder + "/.write.lock");
        if (lock->state() != FileLock::State::taken || tries == 1000) return lock;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

/// Whether `write_file` made this: a name of ours, a process number and ".tmp".
bool is_left_over(std::string_view path) {
    if (!path.ends_with(".tmp")) return false;
    path.remove_suffix(4);
    const std::size_t dot = path.rfind('.');
    const std::string_view name = path.substr(0, dot);
    return parse_number(path.substr(dot + 1)) &&
           (name.ends_with(".json") || name.ends_with(".bak") || name.ends_with(".toml"));
}

} // namespace

void Warnings::add(text::Phrase warning) {
    const std::lock_guard lock(mutex_);
    waiting_.push_back(std::move(warning));
}

std::vector<text::Phrase> Warnings::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(waiting_, {});
}

Disk::Disk(std::string folder, Warnings& warnings)
    : folder_(std::move(folder)), warnings_(warnings) {
    std::error_code ignored; // The first write will say so.
    std::filesystem::create_directories(native_path(folder_), ignored);
}

void Disk::set_aside(const std::string& path, text::Phrase why) {
    const std::string target = link_target(path); // A link stays, for the next write to follow.
    std::string aside;
    for (int number = 1; aside.empty() || file_exists(aside); ++number) {
        aside = fmt::format("{}.damaged-{}", target, number);
    }
    warn(
        // Translators: {damage} is a whole sentence about a damaged file, without its full stop.
        {rename_and_sync(target, aside) ? msg("{damage}.") : msg("{damage}. It is kept as {file}."),
         {{"damage", std::move(why)}, {"file", file_name(aside)}}});
}

void Disk::read_or_recover(const std::string& path, const Reader& read) {
    for (const std::string& copy : {path, backup_of(path)}) {
        if (!file_exists(copy)) continue;
        try {
            const std::string bytes = read_file(copy, json_size_limit);
            read(bytes, copy);
            if (copy == path) return;
            warn({msg("{file} was restored from its backup."), {{"file", file_name(path)}}});
            // If this fails, so will the next save, which says so; and the backup is still there.
            if (!file_exists(path))
                static_cast<void>(rename_and_sync(link_target(copy), link_target(path)));
            return;
        } catch (const NewerFileError&) {
            throw FileFault(file_name(copy), msg("it is from a newer release"));
        } catch (const UnreadableError&) {
            throw FileFault(file_name(copy), msg("it cannot be read"));
        } catch (const FileError& error) {
            set_aside(copy, brief_phrase(error, copy));
        }
    }
}

bool Disk::attempt(Message complaint, const std::string& path, const std::function<void()>& write) {
    try {
        const auto lock = lock_for_writing(folder_);
        write();
        failures_.erase(complaint.english);
        return true;
    } catch (const std::exception& error) {
        const text::Phrase whole{complaint, {{"cause", brief_phrase(error, path)}}};
        if (failures_.insert_or_assign(complaint.english, whole).second) warn(whole);
        return false;
    }
}

std::optional<text::Phrase> Disk::failure(Message complaint) const {
    const auto found = failures_.find(complaint.english);
    return found == failures_.end() ? std::nullopt : std::optional(found->second);
}

void Disk::remove_left_overs() const {
    for (const std::string& folder : {folder_, folder_ + "/replays"}) {
        for (const std::string& path : list_files(folder)) {
            if (is_left_over(path)) remove_file(path);
        }
    }
}

} // namespace asterion::store
