#pragma once

#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/stage.hpp"
#include "asterion/sound/soundscape.hpp"
#include "asterion/store/data_folder.hpp"
#include "support/picture.hpp"
#include "support/real_atlas.hpp"
#include "support/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <optional>

namespace asterion::test {

struct DatedDesktop final : platform::Desktop {
    std::int64_t unix_time() const override { return time; }
    std::vector<std::string> preferred_languages() const override { return languages; }

    std::int64_t time = Desktop::unix_time();
    std::vector<std::string> languages;
};

/// The scenes on a windowless canvas, with a data folder of their own, and a player's hands.
class Player : public ::testing::Test {
protected:
    using Kind = platform::InputEvent::Kind;

    static constexpr Ticks patience = seconds(30);

    Player() { launch(); }

    /// Starts the program again. Unless `shut_down` came first, the last one was killed.
    void launch() {
        stage_.reset();
        data_.reset();
        data_.emplace(folder.path());
        stage_.emplace(
            scenes::Services{canvas, real_atlas(), desktop, controls, sound, *data_, settings});
        stage_->set_patient(true);
    }

    scenes::Stage& stage() { return *stage_; }
    scenes::Context& context() { return stage().context(); }
    store::DataFolder& data() { return *data_; }
    std::string_view scene() { return stage().scene_name(); }
    std::string_view focus() { return context().stack.top().focus(); }
    const asterion::Run& run() { return *stage().run(); }

    void wait(Ticks ticks) {
        for (; ticks > 0; --ticks) {
            controls.begin_tick();
            stage().tick();
        }
    }

    /// One tick, and any fade that it begins.
    void settle() {
        wait(2);
        while (context().stack.darkness() > 0) {
            wait(1);
        }
    }

    template <class Condition>
    bool wait_until(Condition holds, Ticks limit = patience) {
        for (; limit > 0 && !holds(); --limit) {
            wait(1);
        }
        return holds();
    }

    bool reaches(std::string_view name) {
        const bool reached = wait_until([&] { return scene() == name; });
        settle();
        return reached;
    }

    void hold(Button button) { controls.feed({.kind = Kind::press, .button = button}); }
    void let_go(Button button) { controls.feed({.kind = Kind::release, .button = button}); }

    void tap(Button button) {
        hold(button);
        let_go(button);
        settle();
    }

    void click(platform::PixelPoint at) {
        stage().draw(1);
        controls.feed({.kind = Kind::press, .button = Button::mouse_left, .point = at});
        let_go(Button::mouse_left);
        settle();
    }

    void point_at(platform::PixelPoint at) {
        controls.feed({.kind = Kind::pointer, .point = at});
        wait(1);
    }

    void highlight(std::string_view label, Button down = Button::down) {
        for (int tries = 0; tries < 30 && focus() != label; ++tries) {
            tap(down);
        }
        ASSERT_EQ(focus(), label) << "in " << scene();
    }

    void choose(std::string_view label) {
        highlight(label);
        tap(Button::enter);
    }

    void start(asterion::Run fresh) {
        stage().start(std::move(fresh));
        ASSERT_TRUE(reaches("play"));
    }

    platform::Image picture() {
        stage().draw(1);
        return canvas.read();
    }

    const ScratchFolder folder;
    platform::Canvas canvas{platform::least_canvas};
    DatedDesktop desktop;
    store::Settings settings;
    scenes::Controls controls{settings, desktop};
    sound::Soundscape sound;

private:
    std::optional<store::DataFolder> data_;
    std::optional<scenes::Stage> stage_;
};

} // namespace asterion::test
