#include "asterion/store/save.hpp"

#include "asterion/store/labyrinth.hpp"
#include "asterion/store/settings.hpp"
#include "segment_json.hpp"
#include "snapshot.hpp"
#include "snapshot_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace asterion::store {

constexpr void each_field(Is<Result> auto& self, auto&& visit) {
    ASTERION_FIELD(outcome);
    ASTERION_FIELD(depth);
    ASTERION_FIELD(wounds);
    ASTERION_FIELD(ticks);
    ASTERION_FIELD(retries);
    ASTERION_FIELD(digest);
}

constexpr void each_field(Is<Replay> auto& self, auto&& visit) {
    ASTERION_FIELD(seed);
    ASTERION_FIELD(mode);
    ASTERION_FIELD(difficulty);
    ASTERION_FIELD(title);
    ASTERION_FIELD(started);
    ASTERION_FIELD(speed);
    ASTERION_FIELD(segments);
    ASTERION_FIELD(result);
    ASTERION_ADDED_FIELD(medals);
    ASTERION_ADDED_FIELD(time_to_beat);
}

/// What a save file holds.
struct SaveDocument {
    std::int32_t rules = 0;
    std::shared_ptr<const Run> run; ///< Null under newer rules, whose snapshots we cannot judge.
    Replay replay;
};

void read_value(const Json& json, SaveDocument& save) {
    read_member(json, "rules", save.rules);
    if (save.rules > newest_rules) return;
    with_member(json, "run", [&](const Json& run) { save.run = read_snapshot(run, save.rules); });
    read_member(json, "replay", save.replay);
}

namespace {

bool is_of(const Replay& replay, const Run& run) {
    return replay.seed.value == run.seed.value && replay.seed.text == run.seed.text &&
           replay.mode == run.mode && replay.difficulty == run.difficulty() &&
           replay.title == run.title;
}

bool has_possible_targets(const Replay& replay) {
    const auto in_range = [](Ticks time) { return time >= 0 && time <= longest_medal; };
    return (replay.medals.empty() || replay.medals.size() == 3) &&
           std::ranges::all_of(replay.medals, in_range) && in_range(replay.time_to_beat);
}

void check_replay(const Replay& replay, const std::string& file) {
    if (replay.segments.empty()) throw FileFault(file, msg("the recording has no segments"));
    std::set<int> versions;
    for (const Segment& segment : replay.segments) {
        if (!versions.insert(segment.rules).second)
            throw FileFault(file, msg("two segments have the same rules version"));
        if (segment.start && !is_of(replay, *segment.start))
            throw FileFault(file,
                            msg("the recording's seed, mode or difficulty is not its snapshot's"));
    }
    const Result& result = replay.result;
    if (replay.started < 0 || replay.started / 1000 > latest_time || replay.speed < 1 ||
        replay.speed > speed_range.most || result.depth < 1 || result.depth > most_depths ||
        result.wounds < 0 || result.ticks < 0 || result.retries < 0 ||
        !has_possible_targets(replay)) {
        throw FileFault(file, msg("the recording's date, speed or result is impossible"));
    }
}

} // namespace

std::string format_save(const Run& run, const Recorder& recorder) {
    Json document;
    document["rules"] = run.rules().version;
    document["run"] = write_snapshot(run);
    document["replay"] = write_value(recorder.replay(run));
    return seal(std::move(document), FileKind::save, format_for(run));
}

Save parse_save(std::string_view bytes, const std::string& file, Checksum checksum) {
    auto save = read_document<SaveDocument>(bytes, file, FileKind::save, checksum);
    if (!save.run) {
        throw NewerFileError(
            file, {msg("it was saved under rules {rules}, by a newer release; Asterion {release} "
                       "has rules {newest}"),
                   {{"rules", save.rules}, {"release", release()}, {"newest", newest_rules}}});
    }
    check_replay(save.replay, file);
    if (!is_of(save.replay, *save.run))
        throw FileFault(file, msg("its recording is of another run"));
    return {restore_snapshot(*save.run), Recorder(std::move(save.replay), *save.run)};
}

std::string format_replay(const Replay& replay) {
    const Run* start = replay.segments.back().start.get();
    return seal(write_value(replay), FileKind::replay,
                start != nullptr ? format_for(*start) : file_format);
}

Replay parse_replay(std::string_view bytes, const std::string& file, Checksum checksum) {
    auto replay = read_document<Replay>(bytes, file, FileKind::replay, checksum);
    check_replay(replay, file);
    return replay;
}

Replay load_replay(const std::string& path) {
    return parse_replay(read_file(path, json_size_limit), path);
}

std::optional<Run> opening_of(const Replay& replay) {
    const Segment& first = replay.segments.front();
    if (!first.start) return {};
    return restore_snapshot(*first.start);
}

} // namespace asterion::store
