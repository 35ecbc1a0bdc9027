#pragma once

#include "asterion/app/game.hpp"
#include "asterion/platform/window.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/stage.hpp"
#include "support/fake_desktop.hpp"
#include "support/picture.hpp"
#include "support/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace asterion::test {

/// Time that passes only when the game sleeps, or a test says so.
class FakeClock final : public app::Clock {
public:
    app::Time now() override { return time; }
    void sleep_until(app::Time then) override { time = std::max(time, then); }
    void await_event(platform::Window& /*window*/, app::Time limit) override {
        if (rests) time += limit;
    }

    app::Time time{};
    bool rests = false; ///< Otherwise an event always comes at once.
};

/// The whole game in a window that nobody sees, worked through SDL's events.
class DesktopRig : public ::testing::Test {
protected:
    /// Small and in software, unless `options` say otherwise. Its data folder is in `folder`.
    void launch(app::Launch options = {}) {
        use_dummy_drivers();
        game_.reset();
        options.window = options.window.value_or(platform::least_canvas);
        options.renderer = options.renderer.value_or(store::RendererChoice::software);
        options.data_folder = folder / "data";
        options.mute = true;
        options.language = options.language.value_or("en");
        options.log = &log;
        game_.emplace(std::move(options), clock);
        game_->stage().set_patient(true);
        settle();
    }

    void play(Picture rows) {
        launch({.start = start_run(labyrinth_of(rows))});
        ASSERT_TRUE(reaches("play"));
    }

    /// Opens a screen directly, as `asterion screenshot` does.
    void pose(std::string_view name, std::uint64_t seed = 1) {
        ASSERT_TRUE(game().stage().pose(name, start_run(numbered_seed(seed))));
        push_window_event(SDL_WINDOWEVENT_EXPOSED);
        settle();
    }

    /// sdl2-compat crashes on a drop that did not come from the desktop, so there it goes direct.
    void push_dropped_file(const std::string& path) {
        if (on_sdl2_compat()) return game().stage().drop_file(path);
        SDL_Event event{};
        event.type = SDL_DROPFILE;
        event.drop.file = SDL_strdup(path.c_str());
        SDL_PushEvent(&event);
    }

    void close() { game_.reset(); }
    app::Game& game() { return *game_; }
    std::string_view scene() { return game().stage().scene_name(); }
    store::Settings& settings() { return game().stage().context().settings; }
    const asterion::Run& run() { return *game().stage().run(); }
    platform::Image picture() { return game().window().capture(); }
    Position hero() { return run().world.hero.position; }
    bool logged(const std::string& text) const { return log.str().find(text) != std::string::npos; }

    void turns(int count) {
        for (; count > 0; --count) {
            ASSERT_TRUE(game().turn());
        }
    }

    /// Like `turns`, with as many ticks to a frame as the loop allows: drawing is most of the cost.
    void hurry(int count) {
        for (; count > 0; --count) {
            clock.time += (app::Pacer::most_ticks - 1) * app::Pacer::tick;
            turns(1);
        }
    }

    /// Lets a fade finish.
    void settle() {
        turns(2);
        within_seconds(1, [this] { return game().stage().context().stack.darkness() == 0; });
    }

    template <class Condition>
    bool within_seconds(int limit, Condition holds) {
        const app::Time end = clock.time + std::chrono::seconds{limit};
        while (clock.time < end && !holds() && !HasFatalFailure()) {
            hurry(1);
        }
        return holds();
    }

    bool comes_to_rest() {
        const bool rested = within_seconds(30, [this] { return game().stage().idle(); });
        turns(1);
        return rested;
    }

    bool reaches(std::string_view name) {
        const bool reached = within_seconds(15, [&] { return scene() == name; });
        settle();
        return reached;
    }

    void tap(SDL_Scancode key, Uint16 modifiers = KMOD_NONE) {
        push_key(key, true, modifiers);
        push_key(key, false, modifiers);
        settle();
    }

    void tap(std::initializer_list<SDL_Scancode> keys) {
        for (const SDL_Scancode key : keys) {
            tap(key);
        }
    }

    void tap(VirtualPad& pad, SDL_GameControllerButton button) {
        pad.button(button, true);
        turns(1);
        pad.button(button, false);
        settle();
    }

    ScratchFolder folder;
    FakeClock clock;
    std::ostringstream log;

private:
    std::optional<app::Game> game_;
};

} // namespace asterion::test
