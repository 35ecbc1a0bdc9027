#include "asterion/store/data_folder.hpp"

#include "asterion/career/athenians.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/store/progress.hpp"
#include "progress_file.hpp"
#include "records_file.hpp"
#include "save_files.hpp"
#include "settings_file.hpp"
#include "store/io/write_queue.hpp"
#include "store/run/snapshot.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace asterion::store {
namespace {

constexpr Message draft_complaint = msg("Cannot save the draft ({cause}).");

/// Such as "2026-03-09-174502-031", in UTC, which sorts by time.
std::string time_stamp(std::int64_t milliseconds) {
    const std::int64_t second = milliseconds / 1000;
    return fmt::format("{}-{:02}{:02}{:02}-{:03}", daily_seed(second).text, second / 3600 % 24,
                       second / 60 % 60, second % 60, milliseconds % 1000);
}

HistoryEntry entry_for(const Run& run, const Recorder& recorder, bool aided) {
    const std::string& label = run.mode == Mode::custom ? run.title : run.seed.text;
    return {.seed = run.seed.text,
            .labyrinth = run.title,
            .mode = run.mode,
            .difficulty = run.difficulty(),
            .outcome = run.outcome(),
            .depth = run.depth,
            .wounds = run.wounds(),
            .ticks = run.ticks,
            .retries = run.retries,
            .rules = run.rules().version,
            .speed = recorder.speed(),
            .ended = now_in_milliseconds() / 1000,
            .replay = fmt::format("{}-{}.json", time_stamp(recorder.started()), safe_name(label)),
            .layout = run.mode == Mode::custom ? layout_digest(run.top) : 0,
            .kit = run.rules().journey.kit,
            .year = run.rules().journey.year,
            .aided = aided};
}

/// After loading, only the write queue's thread touches these.
struct FolderFiles {
    FolderFiles(const std::string& path, Warnings& warnings) : disk(path, warnings) {}

    Disk disk;
    SettingsFile settings{disk};
    RecordsFile records{disk};
    ProgressFile progress{disk};
    SaveFiles saves{disk};

    /// Makes the folders and files that a player may edit.
    void tidy() {
        disk.attempt(msg("Cannot save in the data folder ({cause})."), disk.folder(), [&] {
            const std::string labyrinths = disk.folder() + "/labyrinths";
            make_folder(labyrinths);
            disk.remove_left_overs();
            settings.create_if_missing();
            if (list_files(labyrinths).empty())
                write_file(labyrinths + "/template.txt", labyrinth_template());
        });
        records.write();
    }
};

} // namespace

struct DataFolder::State {
    std::string path;
    Warnings warnings;
    Settings settings;
    Records records;
    career::Progress progress;
    std::vector<KeptRun> runs; ///< The latest first.
    /// The same made playable, once they are asked for.
    std::array<std::optional<Save>, count_of<Mode>> playable;
    std::int64_t last_screenshot = 0;
    std::unique_ptr<FolderFiles> files;
    std::optional<WriteQueue> queue; ///< Last, so that it finishes while the rest still stands.

    void post(std::string key, std::function<void(FolderFiles&)> job) {
        if (queue) queue->post(std::move(key), [this, job = std::move(job)] { job(*files); });
    }

    void change_records(const RecordsFile::Change& change) {
        change(records);
        post("", [change](FolderFiles& on_disk) { on_disk.records.change(change); });
    }

    [[nodiscard]] bool is_aided(const Run& run) const {
        return career::is_aided(progress, run, settings.game.open_everything);
    }

    void credit(const career::Earnings& earnings) {
        const career::Progress before = progress;
        career::credit(progress, earnings);
        if (progress != before)
            post("", [earnings](FolderFiles& on_disk) { on_disk.progress.credit(earnings); });
    }

    /// Each save also retries the records and replays that a full disk turned away.
    void write_runs() {
        post("runs", [runs = runs](FolderFiles& on_disk) {
            on_disk.saves.write(runs);
            on_disk.records.write();
            on_disk.progress.write();
        });
    }

    auto find(Mode mode) {
        return std::ranges::find(runs, mode, [](const KeptRun& run) { return run.snapshot->mode; });
    }

    /// Makes this the latest run, in place of the one of its mode.
    void hold(const Run& run, const Recorder& recorder) {
        KeptRun kept{take_snapshot(run), std::make_shared<Recorder>(recorder)};
        const auto old = find(run.mode);
        kept.lineage = old != runs.end() ? old->lineage : kept.snapshot;
        drop(kept.snapshot->mode);
        runs.insert(runs.begin(), std::move(kept));
    }

    void drop(Mode mode) {
        if (const auto old = find(mode); old != runs.end()) runs.erase(old);
        playable[index_of(mode)].reset();
    }

    bool enter_in_records(const KeptRun& run) {
        const HistoryEntry entry = entry_for(*run.snapshot, *run.recorder, is_aided(*run.snapshot));
        post("", [entry, run](FolderFiles& on_disk) {
            on_disk.records.add_run(entry, run.recorder->replay(*run.snapshot));
        });
        return add_run(records, entry);
    }
};

DataFolder::DataFolder(std::string path) : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.path = std::move(path);
    if (state.path.empty()) {
        state.warnings.add(msg("There is no data folder, so nothing will be saved."));
        return;
    }
    state.files = std::make_unique<FolderFiles>(state.path, state.warnings);
    state.settings = state.files->settings.load();
    state.records = state.files->records.load();
    state.progress = state.files->progress.load();
    state.runs = state.files->saves.claim();
    state.queue.emplace();
    state.post("", &FolderFiles::tidy);
    state.credit(proved_by(state.records));
}

DataFolder::~DataFolder() {
    state_->post("", [](FolderFiles& files) {
        files.records.write();
        files.progress.write();
    });
}

const std::string& DataFolder::path() const {
    return state_->path;
}

const Settings& DataFolder::settings() const {
    return state_->settings;
}

void DataFolder::save_settings(const Settings& settings) {
    if (settings == state_->settings) return;
    state_->settings = settings;
    state_->post("settings", [settings](FolderFiles& files) { files.settings.save(settings); });
}

const Save* DataFolder::saved_run() const {
    return state_->runs.empty() ? nullptr : saved_run(state_->runs.front().snapshot->mode);
}

const Save* DataFolder::saved_run(Mode mode) const {
    const auto kept = state_->find(mode);
    if (kept == state_->runs.end()) return nullptr;
    std::optional<Save>& playable = state_->playable[index_of(mode)];
    if (!playable) playable = Save{restore_snapshot(*kept->snapshot), *kept->recorder};
    return &*playable;
}

std::vector<Mode> DataFolder::saved_modes() const {
    std::vector<Mode> modes(state_->runs.size());
    std::ranges::transform(state_->runs, modes.begin(),
                           [](const KeptRun& run) { return run.snapshot->mode; });
    return modes;
}

void DataFolder::save_run(const Run& run, const Recorder& recorder) {
    state_->hold(run, recorder);
    state_->write_runs();
}

bool DataFolder::finish_run(const Run& run, const Recorder& recorder) {
    const bool keeps = can_retry(run);
    state_->hold(run, recorder);
    const bool best = state_->enter_in_records(state_->runs.front());
    if (!keeps) state_->drop(state_->runs.front().snapshot->mode);
    state_->write_runs();
    return best;
}

void DataFolder::keep_labyrinth_win(const Run& run, const Recorder& recorder) {
    HistoryEntry entry = entry_for(run, recorder, is_aided(run));
    entry.replay.clear();
    state_->change_records([entry](Records& records) {
        const HistoryEntry* best =
            best_in_labyrinth(records, entry.layout, entry.difficulty, entry.rules);
        if (best == nullptr || best->replay.empty()) add_labyrinth_win(records, entry);
    });
}

void DataFolder::discard_run() {
    if (!state_->runs.empty()) discard_run(state_->runs.front().snapshot->mode);
}

void DataFolder::discard_run(Mode mode) {
    const auto kept = state_->find(mode);
    if (kept == state_->runs.end()) return;
    const Run& run = *kept->snapshot;
    if (run.outcome() == Outcome::playing && run.ticks > 0) state_->enter_in_records(*kept);
    const std::string id = run_id(run, *kept->recorder);
    if (std::ranges::count(state_->progress.credits, id, &career::Credit::run) > 0)
        state_->credit({.run = id, .over = true});
    state_->drop(mode);
    state_->write_runs();
}

std::optional<text::Phrase> DataFolder::unsaved_run() {
    if (!state_->files || state_->runs.empty()) return std::nullopt;
    state_->write_runs();
    flush();
    return state_->files->saves.failure();
}

const Records& DataFolder::records() const {
    return state_->records;
}

void DataFolder::mark_seen(std::string_view name) {
    if (has_seen(state_->records, name)) return;
    state_->change_records([name = std::string(name)](Records& records) {
        if (!has_seen(records, name)) records.seen.push_back(name);
    });
}

void DataFolder::forget_seen() {
    state_->change_records([](Records& records) { records.seen.clear(); });
}

const career::Progress& DataFolder::progress() const {
    return state_->progress;
}

bool DataFolder::is_aided(const Run& run) const {
    return state_->is_aided(run);
}

void DataFolder::credit(const career::Earnings& earnings) {
    state_->credit(earnings);
}

std::string DataFolder::replay_path(const HistoryEntry& entry) {
    if (entry.replay.empty() || state_->path.empty()) {
        state_->warnings.add(msg("The replay of that run was not kept."));
        return {};
    }
    state_->post("", [](FolderFiles& files) { files.records.write(); });
    return replay_path(entry.replay);
}

std::string DataFolder::replay_path(const std::string& name) const {
    return state_->path + "/replays/" + name;
}

std::optional<Replay> DataFolder::load_replay(const HistoryEntry& entry) {
    const std::string path = replay_path(entry);
    if (path.empty()) return {};
    flush();
    try {
        return store::load_replay(path);
    } catch (const FileError& error) {
        state_->warnings.add(brief_phrase(error, path));
        return {};
    }
}

std::string DataFolder::new_screenshot_path() {
    const std::string folder = state_->path + "/screenshots";
    try {
        if (state_->path.empty()) throw FileFault("screenshots", msg("there is no data folder"));
        make_folder(folder);
    } catch (const FileError& error) {
        state_->warnings.add(
            {msg("Cannot save a screenshot ({cause})."), {{"cause", brief_phrase(error, folder)}}});
        return {};
    }
    state_->last_screenshot = std::max(state_->last_screenshot + 1, now_in_milliseconds());
    return fmt::format("{}/{}.png", folder, time_stamp(state_->last_screenshot));
}

std::string DataFolder::labyrinth_folder() const {
    return state_->path.empty() ? "" : state_->path + "/labyrinths";
}

std::string DataFolder::draft_folder() const {
    return state_->path.empty() ? "" : state_->path + "/drafts";
}

void DataFolder::save_draft(const std::string& name, std::string text) {
    state_->post("draft " + name,
                 [folder = draft_folder(), name, text = std::move(text)](FolderFiles& files) {
                     const std::string path = folder + "/" + name;
                     files.disk.attempt(draft_complaint, path, [&] {
                         make_folder(folder);
                         write_file(path, text, backup_of(path));
                     });
                 });
}

void DataFolder::discard_draft(const std::string& name) {
    state_->post("draft " + name, [path = draft_folder() + "/" + name](FolderFiles& /*files*/) {
        remove_file(path);
        remove_file(backup_of(path));
    });
}

std::optional<text::Phrase> DataFolder::unsaved_draft() {
    if (!state_->queue) return {{draft_complaint, {{"cause", msg("there is no data folder")}}}};
    flush();
    return state_->files->disk.failure(draft_complaint);
}

std::vector<std::string> DataFolder::take_warnings(const text::Language& tr) {
    std::vector<std::string> texts;
    for (const text::Phrase& warning : state_->warnings.take()) {
        texts.push_back(warning.in(tr));
    }
    return texts;
}

std::vector<std::string> DataFolder::take_warnings() {
    return take_warnings({});
}

void DataFolder::flush() {
    if (state_->queue) state_->queue->wait();
}

} // namespace asterion::store
