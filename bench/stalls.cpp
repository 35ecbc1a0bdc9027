// What once froze the window: seeking in replays, ghosts, and lists of large labyrinths.

#include "asterion/app/game.hpp"
#include "asterion/core/distance_field.hpp"
#include "asterion/generate/generate.hpp"
#include "asterion/platform/paths.hpp"
#include "asterion/render/world_view.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/stage.hpp"
#include "asterion/store/keyframes.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/store/save.hpp"
#include "hurried_game.hpp"
#include "suite.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <filesystem>
#include <map>
#include <stdexcept>

#include <unistd.h>

namespace asterion::bench {
namespace {

using Kind = platform::InputEvent::Kind;

Labyrinth largest_labyrinth() {
    Labyrinth made = generate_depth(*rules_of(newest_rules), 1, 3, 1024, 1024);
    made.rules = newest_rules;
    made.pickups.resize(std::min(made.pickups.size(), store::most_of_a_kind));
    return store::parse_labyrinth(store::format_labyrinth(made), "largest.txt");
}

/// A hero who wanders, now and then with the thread held, and tries again when he dies.
const store::Replay& wandering(bool largest, int minutes) {
    static std::map<std::pair<bool, int>, store::Replay> made;
    const auto [place, fresh] = made.try_emplace({largest, minutes});
    if (!fresh) return place->second;
    Run run = largest ? start_run(largest_labyrinth())
                      : start_run(rules_of(newest_rules), numbered_seed(1));
    store::Recorder recorder(run);
    Random dice{1};
    const auto push = [&] {
        return static_cast<std::int8_t>((dice.below(3) - 1) * Command::full_push);
    };
    Command command;
    Events events;
    for (Ticks tick = 0; tick < minutes * seconds(60); ++tick) {
        if (tick % seconds(1) == 0) command = {.x = push(), .y = push()};
        command.thread = tick % seconds(10) < seconds(0.5);
        if (can_retry(run)) retry(run);
        advance(run, command, events);
        recorder.record(command, run);
    }
    return place->second = recorder.replay(run);
}

double thread_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

/// Real time, as the other threads need it. It notes when the work of a turn ended.
struct WatchfulClock final : app::Clock {
    void sleep_until(app::Time then) override {
        worked_until = now();
        Clock::sleep_until(then);
    }
    void await_event(platform::Window& /*window*/, app::Time /*limit*/) override {}

    app::Time worked_until{};
};

struct TemporaryFolder {
    TemporaryFolder() { std::filesystem::create_directories(path + "/labyrinths"); }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() { std::filesystem::remove_all(path); }

    std::string path =
        std::filesystem::temp_directory_path() / ("asterion-bench-" + std::to_string(getpid()));
};

/// The real loop at 60 frames a second, worked by keys, with every turn timed.
class Sitting {
public:
    const std::string& folder() const { return folder_.path; }
    scenes::Stage& stage() { return game_.stage(); }
    bool shows(std::string_view scene) { return stage().scene_name() == scene; }
    std::string_view focus() { return stage().context().stack.top().focus(); }

    void turns(int count) {
        for (; count > 0; --count) {
            const app::Time began = clock_.now();
            const double before = thread_milliseconds();
            game_.turn();
            cpu_.push_back(thread_milliseconds() - before);
            wall_.push_back(
                std::chrono::duration<double, std::milli>(clock_.worked_until - began).count());
        }
    }

    template <class Condition>
    void until(Condition holds) {
        for (int left = seconds(120); !holds(); --left) {
            if (left == 0)
                throw std::runtime_error("stuck in " + std::string(stage().scene_name()));
            turns(1);
        }
    }
    void rest() {
        until([this] { return stage().idle(); });
    }

    void tap(Button button, platform::PixelPoint at = {}) {
        for (const Kind kind : {Kind::press, Kind::release}) {
            stage().context().controls.feed({.kind = kind, .button = button, .point = at});
            turns(2);
        }
    }

    void choose(std::string_view label) {
        until([&] {
            if (focus() != label) tap(Button::down);
            return focus() == label;
        });
        tap(Button::enter);
    }

    /// What came before was only the way to what is measured.
    void forget() {
        cpu_.clear();
        wall_.clear();
    }

    /// CPU time is steady on a busy machine, but only the clock shows a wait for another thread.
    void report(benchmark::State& state) const {
        state.counters["median_ms"] = quantile(cpu_, 0.5);
        state.counters["longest_ms"] = quantile(cpu_, 1);
        state.counters["longest_wall_ms"] = quantile(wall_, 1);
    }

private:
    TemporaryFolder folder_;
    WatchfulClock clock_;
    app::Game game_{{.data_folder = folder_.path,
                     .window = full_hd,
                     .mute = true,
                     .renderer = store::RendererChoice::software},
                    clock_};
    std::vector<double> cpu_;
    std::vector<double> wall_;
};

void save_clip(Sitting& sitting) {
    sitting.tap(Button::m);
    sitting.choose("Save the last ten seconds");
    sitting.until([&] { return sitting.focus() == "Copy its path"; });
    sitting.tap(Button::escape);
}

/// Opens a file, jumps about in it from the first moment, plays at 16 times, and leaves mid-seek.
void watch(Sitting& sitting, const store::Replay& replay) {
    const std::string path = sitting.folder() + "/replay.json";
    store::write_file(path, store::format_replay(replay));
    sitting.stage().drop_file(path);
    sitting.until([&] { return sitting.shows("replay"); });
    sitting.turns(seconds(1));
    const scenes::Ui& ui = sitting.stage().context().ui;
    const auto jump = [&](int per_cent) {
        sitting.tap(Button::mouse_left, {ui.canvas().width() * per_cent / 100,
                                         ui.stage_area().bottom() - ui.line() / 2 - 2});
    };
    sitting.tap(Button::enter);
    for (const int per_cent : {80, 50, 70, 20}) {
        jump(per_cent);
        sitting.rest();
    }
    for (const Button button : {Button::up, Button::up, Button::up, Button::up, Button::enter}) {
        sitting.tap(button);
    }
    sitting.turns(seconds(2));
    save_clip(sitting);
    jump(40);
    sitting.tap(Button::escape);
}

/// He stands by a hero who cannot be hurt for the first minute.
void look_back(Sitting& sitting) {
    Labyrinth labyrinth = largest_labyrinth();
    DistanceField nearby(mask_of(labyrinth.level.terrain, is_walkable));
    nearby.flood(labyrinth.hero);
    labyrinth.minotaur = nearby.reached(30);
    Run run = start_run(labyrinth);
    run.world.hero.invincible = seconds(60);
    scenes::Stage& stage = sitting.stage();
    stage.context().controls.set_pilot(
        [&] { return Command{.thread = stage.run()->ticks > seconds(59)}; });
    stage.start(std::move(run));
    for (Ticks left = seconds(300); left > 0 && !sitting.shows("game-over"); --left) {
        stage.tick();
    }
    sitting.turns(seconds(1));
    sitting.forget();
    sitting.tap(Button::tab);
    if (!sitting.shows("replay")) throw std::runtime_error("the last ten seconds did not open");
    sitting.turns(seconds(3));
    sitting.tap(Button::escape);
}

void race(Sitting& sitting) {
    sitting.stage().race(wandering(true, 2));
    sitting.until([&] { return sitting.shows("play"); });
    sitting.turns(seconds(3));
}

void browse(Sitting& sitting) {
    const std::string text = store::format_labyrinth(largest_labyrinth());
    for (int i = 0; i < 30; ++i) {
        store::write_file(sitting.folder() + "/labyrinths/" + std::to_string(i) + ".txt", text);
    }
    sitting.choose("Labyrinths");
    sitting.choose("Copy the folder's path");
    for (int row = 0; row < 3; ++row) {
        sitting.tap(Button::up);
        sitting.rest();
    }
    sitting.choose("Workshop");
    sitting.rest();
    sitting.tap(Button::escape);
    sitting.tap(Button::escape);
}

template <class Script>
void add_sitting(const std::string& name, Script script) {
    add("stall/turn/" + name, [script](benchmark::State& state) {
        while (state.KeepRunning()) {
            Sitting sitting;
            script(sitting);
            sitting.report(state);
        }
    })->Iterations(1);
}

/// All that a seek does on its thread, in a replay that has been played through once.
void measure_seeks(benchmark::State& state, const store::Replay& replay) {
    const render::Atlas atlas(platform::assets_folder());
    const store::Reel reel(replay);
    state.counters["first_pass_ms"] =
        cpu_milliseconds([&] { store::Playback(reel, 0).seek(reel.length()); });
    Random dice{2};
    while (state.KeepRunning()) {
        const Ticks position = dice.below(reel.length());
        store::Playback playback(reel, position);
        playback.seek(position);
        render::WorldView(atlas).reset(playback.run().world);
    }
    state.counters["keyframes_mib"] =
        static_cast<double>(reel.keyframes->bytes()) / store::mebibyte;
}

void add_seeks(const std::string& name, bool largest, int minutes) {
    add("stall/seek/" + name, [=](benchmark::State& state) {
        measure_seeks(state, wandering(largest, minutes));
    })->Iterations(largest ? 20 : 200);
}

} // namespace

void add_stalls() {
    add_sitting("replay-hunt", [](Sitting& sitting) { watch(sitting, wandering(false, 60)); });
    add_sitting("replay-1024", [](Sitting& sitting) { watch(sitting, wandering(true, 2)); });
    add_sitting("last-ten-seconds-1024", look_back);
    add_sitting("ghost-1024", race);
    add_sitting("labyrinths-30x1024", browse);
    add_seeks("hunt-2-min", false, 2);
    add_seeks("hunt-240-min", false, 240);
    add_seeks("1024-2-min", true, 2);
    add_seeks("1024-10-min", true, 10);
}

} // namespace asterion::bench
