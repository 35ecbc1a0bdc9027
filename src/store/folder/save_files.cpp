#include "save_files.hpp"

#include "store/run/snapshot.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace asterion::store {
namespace {

constexpr int save_sets = 9;
constexpr Message run_complaint = msg("Cannot save the run ({cause}).");

std::string latest_path(const std::string& stem) {
    return stem + ".json";
}

std::string shelf_path(const std::string& stem, Mode mode) {
    return fmt::format("{}-{}.json", stem, name_of(mode));
}

std::vector<std::string> paths_of(const std::string& stem) {
    std::vector<std::string> paths{latest_path(stem)};
    for (const Mode mode : every<Mode>) {
        paths.push_back(shelf_path(stem, mode));
    }
    return paths;
}

bool has_any_file(const std::string& stem) {
    return std::ranges::any_of(paths_of(stem), [](const std::string& path) {
        return file_exists(path) || file_exists(backup_of(path));
    });
}

} // namespace

SaveFiles::Files SaveFiles::read(const std::string& stem) {
    Files files;
    for (const std::string& path : paths_of(stem)) {
        disk_.read_or_recover(path, [&](std::string_view bytes, const std::string& copy) {
            Save save = parse_save(bytes, copy);
            const auto snapshot = take_snapshot(save.run);
            files[path] = {snapshot, std::make_shared<Recorder>(std::move(save.recorder)),
                           snapshot};
        });
    }
    return files;
}

std::vector<KeptRun> SaveFiles::claim() {
    for (int set = 1; set <= save_sets && on_disk_.empty(); ++set) {
        const std::string name = set == 1 ? "run" : fmt::format("run-{}", set);
        const std::string stem = disk_.folder() + "/" + name;
        if (lock_ && !has_any_file(stem)) continue;

        auto lock = std::make_unique<FileLock>(fmt::format("{}/.{}.lock", disk_.folder(), name));
        if (lock->state() == FileLock::State::taken) {
            if (set == 1)
                disk_.warn(msg("Asterion is already running. This copy keeps a run of its own."));
            continue;
        }
        try {
            on_disk_ = read(stem);
        } catch (const FileError& error) {
            disk_.warn(
                {msg("{fault}. It is left as it is."), {{"fault", brief_phrase(error, stem)}}});
            continue;
        }
        if (!on_disk_.empty() || !lock_) {
            lock_ = std::move(lock);
            stem_ = stem;
        }
    }

    std::vector<KeptRun> runs;
    for (const std::string& path : paths_of(stem_)) {
        const auto file = on_disk_.find(path);
        // A game that was killed between two writes leaves a run in both files.
        if (file != on_disk_.end() && std::ranges::none_of(runs, [&](const KeptRun& run) {
                return run.snapshot->mode == file->second.snapshot->mode;
            })) {
            runs.push_back(file->second);
        }
    }
    return runs;
}

void SaveFiles::put(const std::string& path, const KeptRun& run) {
    const KeptRun old = on_disk_[path];
    if (old.snapshot == run.snapshot) return;
    // A fault in the rules must not replace a save that loads with one that would be refused.
    if (const auto cause = find_impossible(*run.snapshot)) throw FileError(path, *cause);
    make_folder(disk_.folder());
    const bool same_run = old.lineage == run.lineage;
    if (!same_run) remove_file(link_target(backup_of(path)));
    write_file(path, format_save(*run.snapshot, *run.recorder), same_run ? backup_of(path) : "");
    on_disk_[path] = run;
}

void SaveFiles::remove_all_but(const Files& wanted) {
    std::erase_if(on_disk_, [&](const auto& file) {
        if (wanted.contains(file.first)) return false;
        // The backup goes first: left alone, it would bring the run back.
        remove_file(link_target(backup_of(file.first)));
        remove_file(link_target(file.first));
        return true;
    });
}

void SaveFiles::write(const std::vector<KeptRun>& runs) {
    const std::string latest = latest_path(stem_);
    Files wanted;
    for (const KeptRun& run : runs) {
        wanted[wanted.empty() ? latest : shelf_path(stem_, run.snapshot->mode)] = run;
    }
    // A run that has ended goes even when the disk is full, or it could be played again.
    Files alive = on_disk_;
    std::erase_if(alive, [&](const auto& file) {
        return std::ranges::count(runs, file.second.lineage, &KeptRun::lineage) == 0;
    });
    remove_all_but(alive);

    disk_.attempt(run_complaint, latest, [&] {
        if (runs.empty()) return;
        if (!lock_) throw FileFault(disk_.folder(), msg("all its saves are in use"));
        // The shelf first, as one of its runs may be what run.json holds now.
        for (const auto& file : wanted) {
            if (file.first != latest) put(file.first, file.second);
        }
        put(latest, runs.front());
        remove_all_but(wanted);
    });
}

std::optional<text::Phrase> SaveFiles::failure() const {
    return disk_.failure(run_complaint);
}

} // namespace asterion::store
