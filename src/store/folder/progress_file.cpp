#include "progress_file.hpp"

#include "asterion/store/progress.hpp"

namespace asterion::store {
namespace {

constexpr Message progress_complaint = msg("Cannot save your progress ({cause}).");

} // namespace

career::Progress ProgressFile::read() {
    career::Progress progress;
    disk_.read_or_recover(path_, [&](std::string_view bytes, const std::string& path) {
        progress = parse_progress(bytes, path);
    });
    return progress;
}

career::Progress ProgressFile::load() {
    try {
        return read();
    } catch (const FileError& error) {
        disk_.warn({msg("{fault}. It is left as it is, and what you earn lasts until you quit."),
                    {{"fault", brief_phrase(error, path_)}}});
        disk_.hush(progress_complaint);
        return {};
    }
}

void ProgressFile::credit(career::Earnings earnings) {
    waiting_.push_back(std::move(earnings));
    write();
}

void ProgressFile::write() {
    if (waiting_.empty()) return;
    disk_.attempt(progress_complaint, path_, [&] {
        career::Progress progress = read();
        for (const career::Earnings& earnings : waiting_) {
            career::credit(progress, earnings);
        }
        write_file(path_, format_progress(progress), backup_of(path_));
        waiting_.clear();
    });
}

} // namespace asterion::store
