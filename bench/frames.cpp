#include "asterion/generate/generate.hpp"
#include "asterion/platform/window.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/stage.hpp"
#include "bare_loop.hpp"
#include "hurried_game.hpp"
#include "staging.hpp"
#include "suite.hpp"
#include "support/scratch_folder.hpp"

namespace asterion::bench {
namespace {

using Kind = platform::InputEvent::Kind;

constexpr int warm_up_frames = 60;
constexpr int measured_frames = 900;

/// Twice up and down the hall is enough where X takes long over each picture.
constexpr int frames_in(platform::PixelSize window) {
    return window.h > full_hd.h ? 360 : measured_frames;
}

template <class Frame>
void measure_frames(benchmark::State& state, Frame frame) {
    for (int i = 0; i < warm_up_frames; ++i) {
        frame();
    }
    std::vector<double> times;
    while (state.KeepRunning()) {
        times.push_back(cpu_milliseconds(frame));
    }
    state.counters["median_ms"] = quantile(times, 0.5);
    state.counters["p99_ms"] = quantile(times, 0.99);
}

/// The game's own loop: events, a tick of the rules, the world, the HUD, and showing it.
void measure_game(benchmark::State& state, const Staging& staging, platform::PixelSize window) {
    HurriedGame hurried{window};
    scenes::Stage& stage = hurried.game.stage();
    stage.pose("play", staged_run(staging));
    stage.context().controls.set_pilot([&] { return pace(stage.run()->ticks, staging.thread); });
    measure_frames(state, [&] { hurried.game.turn(); });
    state.counters["flames"] = static_cast<double>(stage.run()->world.flames.size());
    if (stage.scene_name() != "play" || stage.run()->ticks < frames_in(window) * 9 / 10 ||
        hurried.game.window().capture().size() != window) {
        state.SkipWithError("the game was not in play at the full size throughout");
    }
}

/// A run that is kept on disk. The hall catches fire, the hero prays and takes a relic, which
/// saves, and he runs on until the fire is out and the game has saved by itself.
void measure_events(benchmark::State& state) {
    const test::ScratchFolder folder;
    HurriedGame hurried{full_hd, folder.path()};
    scenes::Stage& stage = hurried.game.stage();
    scenes::Controls& controls = stage.context().controls;
    stage.start(staged_run({.crowd = true, .blaze = Blaze::spreading, .altar = true}));
    const auto pilot = [&] {
        const Ticks tick = stage.run()->ticks - warm_up_frames;
        return tick <= 0 ? Command{.use = tick == 0} : pace(tick, false);
    };
    controls.set_pilot(pilot);
    for (int turn = 0; turn < seconds(20) && stage.scene_name() != "play"; ++turn) {
        hurried.game.turn();
    }
    int at_altar = 0;
    measure_frames(state, [&] {
        // The altar's screen opens only for a player.
        if (stage.events().has(EventKind::offered)) controls.set_pilot({});
        if (stage.events().has(EventKind::relic_taken)) controls.set_pilot(pilot);
        if (stage.scene_name() == "altar" && ++at_altar % seconds(2) == 0) {
            controls.feed({.kind = Kind::press, .button = Button::enter});
            controls.feed({.kind = Kind::release, .button = Button::enter});
        }
        hurried.game.turn();
    });
    const Run& run = *stage.run();
    if (const std::optional<text::Phrase> failure = hurried.game.save()) {
        state.SkipWithError(failure->english().c_str());
    } else if (at_altar == 0 || run.ticks < seconds(22) || !run.world.flames.empty()) {
        state.SkipWithError("the altar, the fire or the automatic save did not come about");
    }
}

/// A brush that never rests, in a generated labyrinth of 256 by 256, `zoom` notches out.
void measure_editor(benchmark::State& state, int zoom) {
    HurriedGame hurried;
    scenes::Stage& stage = hurried.game.stage();
    scenes::Controls& controls = stage.context().controls;
    stage.pose("editor", start_run(generate_depth(*rules_of(newest_rules), 1, 1, 256, 256)));
    const auto turn_with = [&](Kind kind, Button button, platform::PixelPoint at) {
        controls.feed({.kind = kind, .button = button, .point = at});
        hurried.game.turn();
    };
    for (int notch = 0; notch < 4 + zoom; ++notch) {
        turn_with(Kind::press, notch < 4 ? Button::wheel_up : Button::wheel_down, {200, 100});
    }
    int frame = 0;
    measure_frames(state, [&] {
        const platform::PixelPoint at{150 + frame * 7 % 120, 60 + frame / 9 % 90};
        const int beat = frame++ % 30;
        // Strokes paint and erase by turns, so that there is always something to change.
        const Button button = frame / 30 % 2 == 0 ? Button::mouse_left : Button::mouse_right;
        turn_with(beat == 0 ? Kind::press : beat == 28 ? Kind::release : Kind::pointer, button, at);
    });
    if (stage.scene_name() != "editor") state.SkipWithError("the editor did not stay open");
}

void add_game(const std::string& name, Staging staging, platform::PixelSize window = full_hd) {
    add("frame/ours/" + name, [=](auto& state) {
        measure_game(state, staging, window);
    })->Iterations(frames_in(window));
}

/// The bare loop, and the scenes that may be the busiest, in a window of one size.
void add_busiest(platform::PixelSize window) {
    const std::string lines = std::to_string(window.h) + "p";
    add("frame/bare-sdl/" + lines, [=](auto& state) {
        BareLoop loop(window.w / BareLoop::canvas_width);
        measure_frames(state, [&] { loop.frame(); });
    })->Iterations(frames_in(window));
    for (const Place place : every<Place>) {
        add_game("busy-" + lines + "-" + std::string(name_of(place)),
                 {.place = place, .crowd = true, .thread = true, .blaze = Blaze::total}, window);
    }
    // Fire dissolves the shades, so the whole crowd is measured without it.
    add_game("busy-" + lines + "-unburnt", {.crowd = true, .thread = true}, window);
}

} // namespace

void add_frames() {
    add_busiest(full_hd);
    add_busiest({3840, 2160});
    add("frame/ours/events", measure_events)->Iterations(seconds(26));
    for (int zoom = 0; zoom < 5; ++zoom) {
        add("frame/ours/editor-256-zoom-" + std::to_string(zoom), [zoom](auto& state) {
            measure_editor(state, zoom);
        })->Iterations(measured_frames);
    }
    add_game("calm", {});
    add_game("calm-1024", {.side = 1024});
    add_game("thread-1024", {.side = 1024, .thread = true});
}

} // namespace asterion::bench
