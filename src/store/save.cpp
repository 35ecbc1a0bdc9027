#include "asterion/store/save.hpp"

#include "asterion/store/settings.hpp"
#include "json.hpp"
#include "snapshot.hpp"

#include <set>

namespace asterion::store {

/// What a save file holds.
struct SaveDocument {
    std::shared_ptr<const Run> run;
    Replay replay;
};

void each_field(Is<Segment> auto& self, auto&& visit) {
    ASTERION_FIELD(rules);
    ASTERION_FIELD(release);
    ASTERION_FIELD(start);
    ASTERION_FIELD(commands);
    ASTERION_FIELD(digests);
    ASTERION_FIELD(pulse);
}

void each_field(Is<Result> auto& self, auto&& visit) {
    ASTERION_FIELD(outcome);
    ASTERION_FIELD(depth);
    ASTERION_FIELD(wounds);
    ASTERION_FIELD(ticks);
    ASTERION_FIELD(retries);
    ASTERION_FIELD(digest);
}

void each_field(Is<Replay> auto& self, auto&& visit) {
    ASTERION_FIELD(started);
    ASTERION_FIELD(speed);
    ASTERION_FIELD(segments);
    ASTERION_FIELD(result);
}

void each_field(Is<SaveDocument> auto& self, auto&& visit) {
    ASTERION_FIELD(run);
    ASTERION_FIELD(replay);
}

namespace {

void check_segment(const Segment& segment, const std::string& file) {
    std::int64_t ticks = 0;
    for (const Stretch& stretch : segment.commands) {
        ticks += stretch.ticks;
        if (segment.rules == tuning::rules_version && !unpack(stretch.command)) {
            throw FileError(file, "the recording has the unknown command " +
                                      std::to_string(stretch.command));
        }
    }
    if (ticks > Segment::longest)
        throw FileError(file, "the recording is longer than the limit of 4 hours");
    if (std::ssize(segment.pulse) != ticks ||
        std::ssize(segment.digests) != ticks / Segment::digest_every) {
        throw FileError(file, "the recording's commands, pulse and digests differ in length");
    }
}

void check_replay(const Replay& replay, const std::string& file) {
    if (replay.segments.empty()) throw FileError(file, "the recording has no segments");
    std::set<int> versions;
    for (const Segment& segment : replay.segments) {
        if (!versions.insert(segment.rules).second)
            throw FileError(file, "two segments have the same rules version");
        check_segment(segment, file);
    }
    const Result& result = replay.result;
    if (replay.started < 0 || replay.started / 1000 > latest_time || replay.speed < 1 ||
        replay.speed > speed_range.most || result.depth < 1 || result.depth > tuning::depth_count ||
        result.wounds < 0 || result.ticks < 0 || result.retries < 0) {
        throw FileError(file, "the recording's date, speed or result is impossible");
    }
}

} // namespace

std::string format_save(const Run& run, const Recorder& recorder) {
    return seal(write_value(SaveDocument{take_snapshot(run), recorder.replay(run)}),
                FileKind::save);
}

Save parse_save(std::string_view bytes, const std::string& file, Checksum checksum) {
    auto document = read_document<SaveDocument>(bytes, file, FileKind::save, checksum);
    check_replay(document.replay, file);
    return {restore_snapshot(*document.run), Recorder(std::move(document.replay), *document.run)};
}

std::string format_replay(const Replay& replay) {
    return seal(write_value(replay), FileKind::replay);
}

Replay parse_replay(std::string_view bytes, const std::string& file, Checksum checksum) {
    auto replay = read_document<Replay>(bytes, file, FileKind::replay, checksum);
    check_replay(replay, file);
    return replay;
}

Replay load_replay(const std::string& path) {
    return parse_replay(read_file(path, json_size_limit), path);
}

} // namespace asterion::store
