#include "asterion/app/game.hpp"

#include "asterion/core/error.hpp"
#include "asterion/platform/paths.hpp"
#include "asterion/platform/system.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/stage.hpp"
#include "asterion/sound/soundscape.hpp"
#include "asterion/store/data_folder.hpp"
#include "event_log.hpp"
#include "frame_graph.hpp"
#include "live_settings.hpp"
#include "lockstep_clock.hpp"

#include <cstdlib>
#include <future>
#include <utility>

namespace asterion::app {
namespace {

using platform::InputEvent;

/// Even an idle game wakes this often, to show a warning from the disk or to save a setting.
constexpr Time longest_rest = std::chrono::milliseconds{500};

/// A sheet of the atlas is freed once it has gone undrawn for between this long and twice this.
constexpr int frames_to_idle = 60;

using AtlasPtr = std::unique_ptr<render::Atlas>;

/// Decoding it and opening the window are the two long waits of a launch, so they overlap.
std::future<AtlasPtr> start_loading_atlas(const Launch& launch) {
    const bool opens_menu = !launch.start && !launch.watch && !launch.ghost && !launch.edit;
    return std::async(std::launch::async, [opens_menu, folder = platform::assets_folder()] {
        auto atlas = std::make_unique<render::Atlas>(folder);
        atlas->texture((*atlas)["title-sky"]);
        if (opens_menu) atlas->texture((*atlas)["logo"]);
        return atlas;
    });
}

void give_icon(platform::Window& window, const render::Atlas& atlas) {
    const render::Sprite* icon = atlas.find("icon");
    if (icon == nullptr) return;
    platform::Canvas canvas{icon->size};
    canvas.draw(atlas.texture(*icon), icon->source(0), {0, 0}, {.blend = platform::Blend::replace});
    window.set_icon(canvas.read());
}

/// Xlib answers a lost display by calling `exit`, which unwinds nothing.
class SaveAtExit {
public:
    explicit SaveAtExit(Game& game) {
        running = &game;
        static_cast<void>(std::atexit([] {
            if (running != nullptr) running->save();
        }));
    }
    SaveAtExit(const SaveAtExit&) = delete;
    SaveAtExit& operator=(const SaveAtExit&) = delete;
    ~SaveAtExit() { running = nullptr; }

private:
    static inline Game* running = nullptr; ///< `atexit` gives its function nothing else.
};

} // namespace

class Game::Loop {
public:
    Loop(Launch launch, Clock& clock);
    bool turn();
    void save();

private:
    friend Game;

    void handle(const InputEvent& event);
    bool handle_window_key(const InputEvent& event);
    void run_frame(Time began);
    void tick();
    void draw(float alpha, Time began);
    void save_screenshot();
    void fit_pace_to_display();

    Clock& clock_;
    EventLog log_;
    std::future<AtlasPtr> loading_;
    store::DataFolder data_;
    LiveSettings settings_;
    platform::Window window_{settings_.window_options()};
    AtlasPtr atlas_ = loading_.get();
    sound::Soundscape sound_;
    scenes::Controls controls_{settings_.current(), window_};
    scenes::Stage stage_{
        {window_.begin_frame(), *atlas_, window_, controls_, sound_, data_, settings_.current()}};

    Pacer pacer_;
    FrameGraph graph_;
    std::int64_t frames_drawn_ = 0;
    bool stale_ = true; ///< The window no longer shows what is so.
    bool minimised_ = false;
    bool away_ = false; ///< Another window has the player's attention.
    bool wants_screenshot_ = false;
    bool quitting_ = false;
};

Game::Loop::Loop(Launch launch, Clock& clock)
    : clock_(clock), log_(launch.log), loading_(start_loading_atlas(launch)),
      data_(launch.data_folder), settings_(data_, launch),
      sound_(launch.mute ? sound::Soundscape{} : sound::Soundscape{platform::asset_path("sound")}) {
    give_icon(window_, *atlas_);
    fit_pace_to_display();
    log_.write("renderer", window_.renderer_name());
    stage_.set_patient(launch.lockstep != nullptr);
    if (launch.start) stage_.start(std::move(*launch.start), launch.warnings);
    if (launch.edit) stage_.edit(*launch.edit);
    if (launch.watch) stage_.watch(std::move(*launch.watch), launch.watched_file);
    if (launch.ghost) stage_.race(std::move(*launch.ghost));
}

bool Game::Loop::turn() {
    const Time began = clock_.now();
    while (const std::optional<InputEvent> event = window_.poll()) {
        handle(*event);
    }
    if (quitting_) return false;

    if (!minimised_) run_frame(began);
    log_.note_screen(stage_);
    window_.keep_awake(!away_ &&
                       (stage_.scene_name() == "play" || stage_.scene_name() == "replay"));
    settings_.save_if_due(began);
    if (stage_.finished()) return false;

    // Even before a rest, or a moving mouse would wake the loop faster than the cap.
    clock_.sleep_until(pacer_.next_frame());
    if (minimised_ || (stage_.idle() && !controls_.busy())) {
        pacer_.rest();
        clock_.await_event(window_, longest_rest);
    }
    return true;
}

void Game::Loop::handle(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    stale_ = stale_ || event.kind != Kind::stick; // A worn stick trembles for ever.
    switch (event.kind) {
    case Kind::press:
        window_.show_pointer(is_mouse(event.button));
        away_ = false;
        if (handle_window_key(event)) return;
        break;
    case Kind::pointer: window_.show_pointer(true); break;
    case Kind::minimised:
        minimised_ = true;
        log_.write("window", "minimised");
        [[fallthrough]];
    case Kind::focus_lost: away_ = true; [[fallthrough]];
    case Kind::pad_removed: stage_.interrupt(); break;
    case Kind::focus_gained:
        away_ = false;
        log_.write("window", "focused");
        [[fallthrough]];
    case Kind::restored: minimised_ = false; break;
    case Kind::file_dropped: stage_.drop_file(event.text); break;
    case Kind::quit: quitting_ = true; break;
    default: break;
    }
    controls_.feed(event);
}

/// Returns whether the key was the window's own, or the desktop's.
bool Game::Loop::handle_window_key(const InputEvent& event) {
    const Button button = event.button;
    const bool enter = button == Button::enter || button == Button::keypad_enter;
    const bool fullscreen = button == Button::f11 || (event.alt && enter);
    const bool desktops = event.alt && (button == Button::tab || button == Button::f4);
    if (!event.repeat) {
        settings_.current().video.fullscreen ^= fullscreen;
        stage_.context().debug ^= button == Button::f3;
        wants_screenshot_ = wants_screenshot_ || button == Button::f12;
    }
    return fullscreen || desktops || is_reserved(button);
}

void Game::Loop::run_frame(Time began) {
    const int speed = stage_.scene_name() == "play" ? settings_.current().game.speed : 100;
    const Pacer::Frame frame = pacer_.begin(began, speed);
    if (frame.stalled) {
        log_.write("window", "stalled");
        stage_.interrupt();
    }
    for (int i = 0; i < frame.ticks && !stage_.finished(); ++i) {
        tick();
    }
    settings_.apply(window_);
    if (stale_ || !stage_.idle()) draw(frame.alpha, began);
}

void Game::Loop::tick() {
    controls_.begin_tick();
    stale_ = stale_ || controls_.menu().active() || !stage_.idle();
    stage_.tick();
    log_.note_events(stage_);
    // A screen that leads into play by itself must not start it behind the player's back.
    if (away_) stage_.interrupt();
    log_.note_screen(stage_);
}

void Game::Loop::draw(float alpha, Time began) {
    const platform::Canvas& canvas = window_.begin_frame();
    stage_.draw(alpha);
    if (std::exchange(wants_screenshot_, false)) save_screenshot();
    if (stage_.context().debug) graph_.draw(stage_.context().ui, stage_.context().tr, window_);
    const Time drawn = clock_.now();
    window_.present();
    const bool shown = window_.frame_was_shown();
    graph_.add(began, (window_.waits_for_display() ? drawn : clock_.now()) - began);
    log_.note_canvas(canvas.size());
    if (!shown) log_.write("renderer", window_.renderer_name());
    stale_ = !shown;
    // The window may have moved to another display.
    if (++frames_drawn_ % 64 == 0) fit_pace_to_display();
    if (frames_drawn_ % frames_to_idle == 0 && !stage_.has_errands()) atlas_->release_idle();
}

void Game::Loop::save_screenshot() {
    const std::string path = data_.new_screenshot_path();
    if (path.empty()) return;
    try {
        platform::save_png(window_.capture(), path);
        stage_.context().toasts.show(
            stage_.context().tr("Screenshot saved in {path}", {{"path", path}}));
    } catch (const FileError& error) {
        stage_.context().toasts.warn(stage_.context().tr(
            "Cannot save a screenshot ({cause}).",
            {{"cause", store::brief_phrase(error, path).in(stage_.context().tr)}}));
    }
    pacer_.rest(); // The time that it took is not the player's to lose.
}

void Game::Loop::fit_pace_to_display() {
    pacer_.set_display(window_.refresh_rate(), window_.waits_for_display());
}

void Game::Loop::save() {
    settings_.save();
    stage_.shut_down(); // Waits for the settings to be written too.
}

Game::Game(Launch launch, Clock& clock) : loop_(std::make_unique<Loop>(std::move(launch), clock)) {}
Game::~Game() {
    loop_->settings_.apply(loop_->window_);
    loop_->save();
}

std::optional<text::Phrase> Game::save() {
    loop_->save();
    return loop_->data_.unsaved_run();
}

bool Game::turn() {
    return loop_->turn();
}
scenes::Stage& Game::stage() {
    return loop_->stage_;
}
platform::Window& Game::window() {
    return loop_->window_;
}
std::int64_t Game::frames_drawn() const {
    return loop_->frames_drawn_;
}

Time Clock::now() {
    return platform::uptime();
}

void Clock::sleep_until(Time time) {
    platform::sleep_for(time - now());
}

void Clock::await_event(platform::Window& window, Time limit) {
    window.wait(std::chrono::ceil<std::chrono::milliseconds>(limit));
}

void run_game(Launch launch) {
    platform::forbid_bus_launch();
    platform::give_back_large_blocks();
    try {
        const std::unique_ptr<Clock> clock =
            launch.lockstep != nullptr
                ? std::make_unique<LockstepClock>(*launch.lockstep, launch.log)
                : std::make_unique<Clock>();
        Game game{std::move(launch), *clock};
        const SaveAtExit last_resort(game);
        while (game.turn()) {
        }
        if (const std::optional<text::Phrase> failure = game.save()) {
            throw std::runtime_error(failure->english());
        }
    } catch (const std::exception& error) {
        platform::alert_if_unheard(error.what());
        throw;
    }
}

} // namespace asterion::app
