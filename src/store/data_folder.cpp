#include "asterion/store/data_folder.hpp"

#include "disk.hpp"
#include "snapshot.hpp"
#include "writer.hpp"

#include <fmt/format.h>

namespace asterion::store {
namespace {

/// Such as "2026-03-09-174502-031", in UTC, which sorts by time.
std::string time_stamp(std::int64_t milliseconds) {
    const std::int64_t second = milliseconds / 1000;
    return fmt::format("{}-{:02}{:02}{:02}-{:03}", daily_seed(second).text, second / 3600 % 24,
                       second / 60 % 60, second % 60, milliseconds % 1000);
}

HistoryEntry entry_for(const Run& run, const Recorder& recorder) {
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
            .speed = recorder.speed(),
            .ended = now_in_milliseconds() / 1000,
            .replay = fmt::format("{}-{}.json", time_stamp(recorder.started()), safe_name(label))};
}

} // namespace

struct DataFolder::State {
    std::string path;
    Warnings warnings;
    Settings settings;
    Records records;

    /// The saved run, shared with the writer; and the same made playable, once it is asked for.
    std::shared_ptr<const Run> snapshot;
    std::shared_ptr<const Recorder> recorder;
    std::optional<Save> playable;

    std::int64_t last_screenshot = 0;

    std::optional<Disk> disk;     ///< After loading, only the writer's thread touches it.
    std::optional<Writer> writer; ///< Last, so that it finishes while the rest still stands.

    void post(std::string key, std::function<void(Disk&)> job) {
        if (writer) writer->post(std::move(key), [this, job = std::move(job)] { job(*disk); });
    }

    void change_records(const Disk::RecordsChange& change) {
        change(records);
        post("", [change](Disk& files) { files.change_records(change); });
    }

    void hold(const Run& run, const Recorder& recording) {
        snapshot = take_snapshot(run);
        recorder = std::make_shared<Recorder>(recording);
    }

    /// Enters the held run in the records.
    bool enter_run() {
        const HistoryEntry entry = entry_for(*snapshot, *recorder);
        post("", [name = entry.replay, run = snapshot, recording = recorder](Disk& files) {
            files.save_replay(name, recording->replay(*run));
        });
        post("", [entry](Disk& files) {
            files.change_records([entry](Records& on_disk) { add_run(on_disk, entry); });
        });
        return add_run(records, entry);
    }

    void drop_run() {
        snapshot.reset();
        recorder.reset();
        playable.reset();
        // No later save may take its place, or this run would become the backup of the next.
        post("", [](Disk& files) { files.remove_run(); });
    }
};

DataFolder::DataFolder(std::string path) : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.path = std::move(path);
    if (state.path.empty()) {
        state.warnings.add("There is no data folder, so nothing will be saved.");
        return;
    }
    Disk& disk = state.disk.emplace(state.path, state.warnings);
    state.settings = disk.load_settings();
    state.records = disk.load_records();
    state.playable = disk.claim_save();
    if (state.playable) state.hold(state.playable->run, state.playable->recorder);
    state.writer.emplace();
    state.post("", [](Disk& files) { files.tidy(); });
}

DataFolder::~DataFolder() {
    state_->post("", [](Disk& files) { files.write_records(); });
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
    state_->post("settings", [settings](Disk& files) { files.save_settings(settings); });
}

const Save* DataFolder::saved_run() const {
    State& state = *state_;
    if (!state.snapshot) return nullptr;
    if (!state.playable) state.playable = Save{restore_snapshot(*state.snapshot), *state.recorder};
    return &*state.playable;
}

void DataFolder::save_run(const Run& run, const Recorder& recorder) {
    state_->hold(run, recorder);
    state_->playable.reset();
    state_->post("run", [snapshot = state_->snapshot, recording = state_->recorder](Disk& files) {
        files.save_run(*snapshot, *recording);
    });
}

bool DataFolder::finish_run(const Run& run, const Recorder& recorder) {
    state_->hold(run, recorder);
    const bool best = state_->enter_run();
    if (can_retry(run)) {
        save_run(run, recorder);
    } else {
        state_->drop_run();
    }
    return best;
}

void DataFolder::discard_run() {
    const Run* run = state_->snapshot.get();
    if (!run) return;
    if (run->outcome() == Outcome::playing && run->ticks > 0) state_->enter_run();
    state_->drop_run();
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

std::optional<Replay> DataFolder::load_replay(const HistoryEntry& entry) {
    if (entry.replay.empty() || state_->path.empty()) {
        state_->warnings.add("The replay of that run was not kept.");
        return {};
    }
    flush();
    const std::string path = state_->path + "/replays/" + entry.replay;
    try {
        return store::load_replay(path);
    } catch (const FileError& error) {
        state_->warnings.add(brief(error, path));
        return {};
    }
}

std::string DataFolder::new_screenshot_path() {
    const std::string folder = state_->path + "/screenshots";
    try {
        if (state_->path.empty()) throw FileError("screenshots", "there is no data folder");
        make_folder(folder);
    } catch (const FileError& error) {
        state_->warnings.add(fmt::format("Cannot save a screenshot ({}).", brief(error, folder)));
        return {};
    }
    state_->last_screenshot = std::max(state_->last_screenshot + 1, now_in_milliseconds());
    return fmt::format("{}/{}.png", folder, time_stamp(state_->last_screenshot));
}

std::string DataFolder::labyrinth_folder() const {
    return state_->path.empty() ? "" : state_->path + "/labyrinths";
}

std::vector<std::string> DataFolder::take_warnings() {
    return state_->warnings.take();
}

void DataFolder::flush() {
    if (state_->writer) state_->writer->wait();
}

} // namespace asterion::store
