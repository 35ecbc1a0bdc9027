#include "asterion/core/distance_field.hpp"
#include "asterion/generate/generate.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/stage.hpp"
#include "bare_loop.hpp"
#include "hurried_game.hpp"
#include "suite.hpp"

namespace asterion::bench {
namespace {

constexpr int warm_up_frames = 60;
constexpr int measured_frames = 900;

struct Staging {
    int depth = 1;
    int side = 0;        ///< Of a square labyrinth; 0 for the depth's own size.
    bool crowd = false;  ///< He and twice the Lair's shades start round the hero.
    bool thread = false; ///< Held throughout.
};

void gather_crowd(Labyrinth& labyrinth) {
    DistanceField nearby(mask_of(labyrinth.level.terrain, is_walkable));
    nearby.flood(labyrinth.hero);
    labyrinth.shades.clear();
    for (int i = 1; i <= 2 * tuning::depths.back().shades; ++i) {
        labyrinth.shades.push_back(nearby.reached(4 * i));
    }
    labyrinth.minotaur = nearby.reached(50);
}

/// The hero in the great hall, which has the most light and furniture, unable to die.
Run staged_run(const Staging& staging) {
    Labyrinth labyrinth = staging.side == 0
                              ? generate_depth(1, staging.depth)
                              : generate_depth(1, staging.depth, staging.side, staging.side);
    const Rect hall = labyrinth.level.rooms.front().area;
    labyrinth.hero = {hall.x + 1, hall.middle().y};
    if (staging.crowd) gather_crowd(labyrinth);
    Run run = start_run(labyrinth);
    run.world.hero.invincible = seconds(60);
    run.world.shades_woken = staging.crowd;
    return run;
}

/// Runs up and down the nave, so that camera, fog and fields never rest.
Command pace(Ticks tick, bool thread) {
    const bool east = tick / seconds(1.5) % 2 == 0;
    return {.x = static_cast<std::int8_t>(east ? Command::full_push : -Command::full_push),
            .sprint = true,
            .thread = thread};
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
void measure_game(benchmark::State& state, const Staging& staging) {
    HurriedGame hurried;
    scenes::Stage& stage = hurried.game.stage();
    stage.pose("play", staged_run(staging));
    stage.context().controls.set_pilot([&] { return pace(stage.run()->ticks, staging.thread); });
    measure_frames(state, [&] { hurried.game.turn(); });
    if (stage.scene_name() != "play" || stage.run()->ticks < measured_frames ||
        stage.context().canvas.size() != platform::layout_for(full_hd).logical) {
        state.SkipWithError("the game was not in play at 1920x1080 throughout");
    }
}

/// A brush that never rests, in a generated labyrinth of 256 by 256, `zoom` notches out.
void measure_editor(benchmark::State& state, int zoom) {
    using Kind = platform::InputEvent::Kind;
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

void add_game(const std::string& name, Staging staging) {
    add("frame/ours/" + name, [=](auto& state) {
        measure_game(state, staging);
    })->Iterations(measured_frames);
}

} // namespace

void add_frames() {
    add("frame/bare-sdl/sprites", [](auto& state) {
        BareLoop loop;
        measure_frames(state, [&] { loop.frame(); });
    })->Iterations(measured_frames);
    for (int depth = 1; depth <= tuning::depth_count; ++depth) {
        add_game("busy-" + std::to_string(depth), {.depth = depth, .crowd = true, .thread = true});
    }
    for (int zoom = 0; zoom < 5; ++zoom) {
        add("frame/ours/editor-256-zoom-" + std::to_string(zoom), [zoom](auto& state) {
            measure_editor(state, zoom);
        })->Iterations(measured_frames);
    }
    add_game("calm", {});
    add_game("calm-1024", {.side = 1024});
    add_game("thread-1024", {.depth = 3, .side = 1024, .thread = true});
}

} // namespace asterion::bench
