#include "session.hpp"

#include "asterion/store/progress.hpp"
#include "scenes/replay/race.hpp"

namespace asterion::scenes {

RecalledRun recall(store::Save save) {
    auto keyframes = std::make_shared<store::Keyframes>();
    career::Chronicle chronicle = store::chronicle_of(save, keyframes);
    return {std::move(save), chronicle, std::move(keyframes)};
}

void Session::take_up(RecalledRun recalled, Kind kind) {
    game_ = std::move(recalled.save);
    kind_ = kind;
    keyframes_ = std::move(recalled.keyframes);
    chronicle_ = recalled.chronicle;
    unsaved_ = 0;
    last_blow_.reset();
    set_record_ = false;
    rival_ = {};
    ghost_.reset();
    best_ = {};
    last_moments_ = {};
    display_.reset(world());
}

void Session::begin(Run run, Kind kind) {
    store::Recorder recorder(run);
    take_up(recall({std::move(run), std::move(recorder)}), kind);
    save();
}

void Session::resume(RecalledRun recalled) {
    take_up(std::move(recalled), Kind::kept);
}

void Session::race(Rival rival, bool or_best) {
    rival_ = std::move(rival);
    if (rival_.time && rival_.time->difficulty != run().difficulty()) {
        rival_.time.reset();
        rival_.medals.clear();
    }
    // A save under the first rules stays just as the first release wrote it.
    if (run().rules().switches.journey && (rival_.time || !rival_.medals.empty())) {
        game_.value().recorder.note_targets(rival_.medals, rival_.time ? rival_.time->ticks : 0);
        save();
    }
    best_ = {};
    summon(rival_.replay);
    if (ghost_) return;
    rival_.replay = nullptr;
    if (or_best) best_ = fetch_best_replay(errands_, data_, run());
}

void Session::summon(std::shared_ptr<const store::Replay> replay) {
    ghost_.reset();
    if (replay && can_be_raced(*replay) && began_alike(*replay, run()))
        ghost_.emplace(errands_, std::move(replay), run());
}

void Session::begin_tick() {
    events_.clear();
    if (auto best = best_.take()) summon(std::move(*best));
}

void Session::retry() {
    asterion::retry(game_.value().run);
    last_moments_ = {};
    last_blow_.reset();
    display_.reset(world());
    save();
}

void Session::leave() {
    save();
    if (kind_ == Kind::kept) kind_ = Kind::posed;
}

void Session::step(const Command& command, int speed) {
    store::Save& game = game_.value();
    advance(game.run, command, events_);
    game.recorder.note_speed(speed);
    game.recorder.record(command, game.run);
    display_.observe(world(), events_);
    last_moments_.observe(world(), events_);
    chronicle_.observe(game.run, events_);
    note_blow();
    if (ghost_) ghost_->follow(game.run);

    if (game.run.outcome() != Outcome::playing) {
        // At once, so that quitting during the last animation undoes nothing.
        credit();
        set_record_ = kind_ == Kind::kept && data_.finish_run(game.run, game.recorder);
    } else if (++unsaved_ >= autosave_every || events_.has(EventKind::descended) ||
               events_.has(EventKind::relic_taken) || events_.has(EventKind::rescued)) {
        // With the save, since no other tick may allocate.
        if (kind_ == Kind::kept) keyframes_->offer(game.run.ticks, game.run);
        save();
    }
}

void Session::note_blow() {
    if (world().tick == 1) last_blow_.reset();
    if (!events_.has(EventKind::wounded)) return;
    const Ticks now = run().ticks;
    const bool chained = last_blow_ && now - last_blow_->last <= run().rules().things.blow_for;
    last_blow_ = {chained ? last_blow_->first : now, now};
}

void Session::credit() {
    // A hand-made labyrinth could be built to give anything away.
    if (kind_ != Kind::kept || run().mode == Mode::custom || run().ticks == 0 ||
        data_.is_aided(run()))
        return;
    data_.credit(chronicle_.earnings(run(), store::run_id(run(), game_.value().recorder)));
}

career::Summary Session::summary() const {
    career::Summary summary = career::summarise(run(), chronicle_, data_.progress(),
                                                store::run_id(run(), game_.value().recorder));
    summary.aided = data_.is_aided(run());
    return summary;
}

void Session::save() {
    unsaved_ = 0;
    if (kind_ == Kind::kept && run().outcome() == Outcome::playing) {
        credit();
        data_.save_run(run(), game_.value().recorder);
    }
}

} // namespace asterion::scenes
