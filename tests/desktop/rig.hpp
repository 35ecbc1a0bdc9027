#pragma once

#include "asterion/app/game.hpp"
#include "asterion/platform/window.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/stage.hpp"
#include "support/fake_desktop.hpp"
#include "support/picture.hpp"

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
class Rig : public ::testing::Test {
protected:
    /// With no data folder.
    void launch(app::Launch options = {}) {
        use_dummy_drivers();
        game_.reset();
        options.window = options.window.value_or(platform::least_canvas);
        options.renderer = store::RendererChoice::software;
        options.mute = true;
        options.log = &log;
        game_.emplace(std::move(options), clock);
        settle();
    }

    void play(Picture rows) {
        launch({.start = start_run(labyrinth_of(rows))});
        ASSERT_TRUE(reaches("play"));
    }

    void close() { game_.reset(); }
    app::Game& game() { return *game_; }
    std::string_view scene() { return game().stage().scene_name(); }
    store::Settings& settings() { return game().stage().context().settings; }
    const asterion::Run& run() { return *game().stage().run(); }
    Position hero() { return run().world.hero.position; }
    bool logged(const std::string& text) const { return log.str().find(text) != std::string::npos; }

    void turns(int count) {
        for (; count > 0; --count) {
            ASSERT_TRUE(game().turn());
        }
    }

    /// Lets a fade finish.
    void settle() {
        turns(2);
        while (game().stage().context().stack.darkness() > 0 && game().turn()) {
        }
    }

    template <class Condition>
    bool within_seconds(int limit, Condition holds) {
        for (int turn = 0; turn < limit * ticks_per_second && !holds(); ++turn) {
            if (!game().turn()) return false;
        }
        return holds();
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

    FakeClock clock;
    std::ostringstream log;

private:
    std::optional<app::Game> game_;
};

} // namespace asterion::test
