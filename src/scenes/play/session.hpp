#pragma once

#include "asterion/career/summary.hpp"
#include "asterion/store/data_folder.hpp"
#include "asterion/store/keyframes.hpp"
#include "scenes/replay/ghost.hpp"
#include "scenes/replay/rival.hpp"
#include "scenes/teach/last_moments.hpp"
#include "world_display.hpp"

#include <memory>
#include <optional>

namespace asterion::scenes {

/// When the first and the last wound of a blow fell, as `Run::ticks` counts.
struct BlowTimes {
    Ticks first = 0;
    Ticks last = 0;
};

/// A save, with what only playing its recording through can tell.
struct RecalledRun {
    store::Save save;
    career::Chronicle chronicle;
    std::shared_ptr<store::Keyframes> keyframes;
};

/// Plays the whole recording, so for a run of any length it is work for an errand.
RecalledRun recall(store::Save save);

/// The run being played. Every change to it goes through here, so that it is always recorded,
/// saved in good time, and shown as it is.
class Session {
public:
    static constexpr Ticks autosave_every = seconds(20);

    /// Only a `kept` run touches the data folder.
    enum class Kind : std::uint8_t { kept, prologue, posed, test };

    Session(const render::Atlas& atlas, store::DataFolder& data, Errands& errands)
        : data_(data), errands_(errands), display_(atlas) {}

    void begin(Run run, Kind kind = Kind::kept);
    void resume(RecalledRun recalled);
    /// Sets this run a rival. With `or_best`, the player's best stands in for a missing ghost,
    /// from when its file has been read.
    void race(Rival rival, bool or_best);
    /// Needs `can_retry(run())`.
    void retry();
    /// Saves the run, and stops saving it: what happens to the save afterwards is not its concern.
    void leave();

    /// Plays and records one tick, at a game speed in per cent. It saves now and then, and enters
    /// the run in the records in the tick that ends it.
    void step(const Command& command, int speed);
    /// Does nothing unless a kept run is still being played.
    void save();

    bool has_run() const { return game_.has_value(); }
    /// These need `has_run()`.
    const Run& run() const { return game_.value().run; }
    const World& world() const { return run().world; }
    store::Replay replay() const { return game_.value().recorder.replay(run()); }
    /// The same with the keyframes that were taken in play, so that any moment is soon found.
    store::Reel reel() const { return {std::make_shared<store::Replay>(replay()), keyframes_}; }
    /// For the prologue's stage directions, and poses; a run changed like this cannot be replayed.
    World& staged_world() { return game_.value().run.world; }

    /// Played from the editor, which lies under it.
    bool is_test() const { return kind_ == Kind::test; }
    bool is_prologue() const { return kind_ == Kind::prologue; }
    /// The latest of this sitting, up to and including the tick of a descent.
    std::optional<BlowTimes> last_blow() const { return last_blow_; }
    bool set_record() const { return set_record_; }
    /// For the tally. Only a kept run in generated labyrinths, and not aided, opens anything.
    career::Summary summary() const;
    const LastMoments& last_moments() const { return last_moments_; }
    const Rival& rival() const { return rival_; } ///< What applies of that given to `race`.
    const Ghost* ghost() const { return ghost_ ? &*ghost_ : nullptr; }
    Message ghost_name() const { return rival_.replay ? rival_.name : msg("Your best"); }
    WorldDisplay& display() { return display_; }

    /// Those of this tick's step.
    const Events& events() const { return events_; }
    /// Call before each tick of the stage.
    void begin_tick();

private:
    void take_up(RecalledRun recalled, Kind kind);
    void summon(std::shared_ptr<const store::Replay> replay);
    void note_blow();
    void credit();

    store::DataFolder& data_;
    Errands& errands_;
    WorldDisplay display_;
    std::optional<store::Save> game_;
    Kind kind_ = Kind::posed;
    Events events_;
    career::Chronicle chronicle_;
    LastMoments last_moments_;
    Rival rival_;
    std::optional<Ghost> ghost_;
    Errand<std::shared_ptr<const store::Replay>> best_;
    std::shared_ptr<store::Keyframes> keyframes_;
    std::optional<BlowTimes> last_blow_;
    Ticks unsaved_ = 0;
    bool set_record_ = false;
};

} // namespace asterion::scenes
