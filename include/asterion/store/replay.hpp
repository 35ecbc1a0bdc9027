#pragma once

#include "asterion/game/run.hpp"
#include "asterion/text/phrase.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace asterion::store {

class Keyframes;

/// This release's number, such as "1.0.0".
std::string_view release();

/// Milliseconds since 1970, UTC.
std::int64_t now_in_milliseconds();

/// A digest as files and output show it: 16 hexadecimal digits.
std::string digest_text(std::uint64_t digest);

/// One command, held.
struct Stretch {
    Ticks ticks = 0;
    std::uint32_t command = 0; ///< Packed.
};

/// The part of a run that was played under one version of the rules. Retries need no entry: a
/// command that follows a death can only have come after one.
struct Segment {
    static constexpr Ticks digest_every = 10 * ticks_per_second;
    /// A recording that would pass this starts afresh, so that a save never outgrows its limits.
    static constexpr Ticks longest = 4 * 60 * 60 * ticks_per_second;

    std::int32_t rules = 0;
    std::string release;
    Ticks first_tick = 0;
    /// State only: its worlds need `rebuild`. Null if its rules are unknown to this release.
    std::shared_ptr<const Run> start;
    /// Then this holds the snapshot as JSON, unread: only its own rules know what it should hold.
    std::string foreign_start;
    std::vector<Stretch> commands;
    std::vector<std::uint64_t> digests; ///< Of the whole run, after each `digest_every` ticks.
    std::string pulse; ///< A letter a tick, drawn from the actors: it dates a divergence exactly.

    [[nodiscard]] Ticks length() const { return static_cast<Ticks>(pulse.size()); }
};

/// How a run stood when its recording ended.
struct Result {
    Outcome outcome = Outcome::playing;
    std::int32_t depth = 1;
    std::int32_t wounds = 0;
    Ticks ticks = 0;
    std::int32_t retries = 0;
    std::uint64_t digest = 0;

    bool operator==(const Result&) const = default;
};
Result result_of(const Run& run);

struct Replay {
    Seed seed;
    Mode mode = Mode::hunt;
    Difficulty difficulty = Difficulty::normal;
    std::string title;             ///< Of a hand-made labyrinth.
    std::int64_t started = 0;      ///< Milliseconds since 1970, UTC; 0 for a bot's run.
    std::int32_t speed = 100;      ///< The lowest game speed used, in per cent.
    std::vector<Segment> segments; ///< Never empty; at most one for each rules version.
    Result result;
    /// What a labyrinth's author set to beat on this difficulty, which a run does not hold.
    std::vector<Ticks> medals{}; ///< None, or three.
    Ticks time_to_beat = 0;      ///< 0 for none.

    /// The last segment whose rules this release knows, or null.
    [[nodiscard]] const Segment* playable() const;
};

/// Records a run as it is played, through retries and saves. Steady ticks allocate nothing.
class Recorder {
public:
    explicit Recorder(const Run& run, std::int64_t started = now_in_milliseconds());
    /// Carries on a recording that ended at `run`.
    Recorder(Replay so_far, const Run& run);

    /// Call after each `advance`. A `retry` needs no call.
    void record(const Command& command, const Run& after);
    void note_speed(int per_cent);
    void note_targets(std::vector<Ticks> medals, Ticks time_to_beat);

    [[nodiscard]] std::int64_t started() const { return replay_.started; }
    [[nodiscard]] int speed() const { return replay_.speed; }

    /// The recording so far, which has led to `now`.
    [[nodiscard]] Replay replay(const Run& now) const;

private:
    void begin_segment(const Run& run);

    Replay replay_;
};

/// Where a replay first stops matching its recording.
struct Divergence {
    Ticks tick = 0; ///< As `Run::ticks` counts: the first at which a difference was found.
    /// The actors matched until `tick`, but the rest of the state is only known to match here.
    Ticks last_digest = 0;
};

/// A replay and its keyframes. Copies share both, and may be played on different threads.
struct Reel {
    /// With no keyframes yet.
    Reel(Replay recorded);
    /// `known` may be null, for a reel that is only played straight through.
    Reel(std::shared_ptr<const Replay> recorded, std::shared_ptr<Keyframes> known)
        : replay(std::move(recorded)), keyframes(std::move(known)) {}

    /// Of the part that is `playable`, which there must be.
    [[nodiscard]] Ticks length() const { return replay->playable()->length(); }
    /// Where a tick of the run lies in that part. The recording may have begun later than the run.
    [[nodiscard]] Ticks position_of(Ticks tick) const {
        return tick - replay->playable()->first_tick;
    }

    std::shared_ptr<const Replay> replay;
    std::shared_ptr<Keyframes> keyframes;
};

/// Plays a replay, forwards and backwards.
class Playback {
public:
    /// Throws std::invalid_argument, with a message for the player, unless it is `playable`.
    explicit Playback(Replay replay);
    /// Likewise. It starts from the latest keyframe at or before `from`, and adds more as it plays.
    Playback(Reel reel, Ticks from);

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Replay& replay() const { return *reel_.replay; }
    [[nodiscard]] Ticks position() const { return position_; } ///< From 0 to `length`.
    [[nodiscard]] Ticks length() const { return segment().length(); }
    [[nodiscard]] bool at_end() const { return position_ == length(); }

    /// Plays one tick. At the end it only clears `events`. After a death comes the retry, with
    /// the world replaced: `run().retries` has then risen.
    void step(Events& events);

    /// Goes to any position, clamped. It plays on from the nearest earlier keyframe.
    void seek(Ticks position);
    /// One piece of a seek, for a caller that may give up: a jump to a keyframe, or else a tick.
    /// Returns whether it has arrived.
    bool approach(Ticks position);

    /// The first difference from the recording among the ticks played so far.
    [[nodiscard]] const std::optional<Divergence>& divergence() const { return divergence_; }

private:
    [[nodiscard]] const Segment& segment() const { return *segment_; }
    /// To the latest keyframe at or before `position`, unless playing on is the shorter way.
    bool jump_toward(Ticks position);
    void compare();

    Reel reel_;
    const Segment* segment_; ///< In the reel's replay.
    Run run_;
    Ticks position_ = 0;
    std::size_t stretch_ = 0;
    Ticks into_stretch_ = 0;
    std::optional<Divergence> divergence_;
};

/// Plays all of a `playable` replay; nothing if it matches its recording and its result.
std::optional<Divergence> verify(const Replay& replay);

/// Tells the player which release plays a segment that this one cannot.
std::string other_rules_note(const Segment& segment);
text::Phrase other_rules_phrase(const Segment& segment);

} // namespace asterion::store
