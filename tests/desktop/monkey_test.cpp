#include "rig.hpp"

#include "asterion/core/random.hpp"

#include <map>

namespace asterion::test {
namespace {

/// Random input and window events, through every screen.
class Monkey : public DesktopRig {
protected:
    Monkey() {
        // Runs that end in moments, one each way.
        folder.write("short.txt", "#####\n#>@.#\n#####\n");
        folder.write("deadly.txt", "######\n#@SS>#\n#.M%R#\n######\n");
        folder.write("broken.txt", "#?#\n");
    }

    void relaunch() {
        pad_.reset();
        launch({.renderer = renderer});
    }

    /// A few events, then a frame of a few ticks. Returns how many events.
    int act() {
        const int count = random_.between(1, 48);
        for (int i = 0; i < count; ++i) {
            const int roll = random_.below(1000);
            if (roll < 550) {
                use_keyboard();
            } else if (roll < 750) {
                use_mouse();
            } else if (roll < 985) {
                use_pad();
            } else {
                disturb();
            }
        }
        clock.time += app::Pacer::tick * (app::Pacer::most_ticks - 1);
        if (!game().turn()) relaunch();
        ++frames_in[std::string(scene())];
        return count;
    }

    /// Starts on each screen in turn, since chance alone would seldom reach some.
    void jump() {
        const auto names = scenes::Stage::scene_names();
        const std::string_view name = names[jumps_++ % names.size()];
        // One frame's events often leave a small screen before it has been drawn.
        for (int tries = 0; tries < 8; ++tries) {
            ASSERT_TRUE(game().stage().pose(name, start_run(numbered_seed(random_.next()))));
            const std::string posed(scene());
            act();
            if (frames_in[posed] > 0) return;
        }
    }

    /// Whether going back again and again, on one device, reaches a menu that has a way out.
    bool finds_the_way_out() {
        push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        push_window_event(SDL_WINDOWEVENT_RESTORED);
        pad_.emplace();
        settle();
        const bool by_pad = random_.chance(50);
        const auto is_out = [this] {
            return scene() == "menu" || scene() == "pause" || scene() == "editor-menu";
        };
        for (int tries = 0; tries < 40 && !is_out(); ++tries) {
            if (!by_pad) {
                tap(SDL_SCANCODE_ESCAPE);
            } else {
                tap(*pad_,
                    scene() == "play" ? SDL_CONTROLLER_BUTTON_START : SDL_CONTROLLER_BUTTON_B);
            }
        }
        return is_out();
    }

    store::RendererChoice renderer = store::RendererChoice::software;
    std::map<std::string, int> frames_in;

private:
    void use_keyboard() {
        constexpr std::array useful{SDL_SCANCODE_UP,   SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,
                                    SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,  SDL_SCANCODE_SPACE,
                                    SDL_SCANCODE_R,    SDL_SCANCODE_RETURN, SDL_SCANCODE_TAB,
                                    SDL_SCANCODE_F,    SDL_SCANCODE_V,      SDL_SCANCODE_BACKSPACE};
        const auto key = random_.chance(60)
                             ? random_.pick(useful)
                             : static_cast<SDL_Scancode>(random_.below(SDL_NUM_SCANCODES));
        const Uint16 modifiers = random_.chance(5) ? static_cast<Uint16>(random_.next()) : 0;
        push_key(key, random_.chance(35), modifiers);
    }

    void use_mouse() {
        const int x = random_.between(-20, 450);
        const int y = random_.between(-20, 280);
        const int button = random_.chance(90) ? SDL_BUTTON_LEFT : random_.below(9);
        switch (random_.below(4)) {
        case 0: return push_click(button, x, y, random_.chance(50));
        case 1: return push_wheel(random_.between(-2, 2));
        case 2: return push_motion(x, y);
        default: break;
        }
        constexpr std::array texts{"a", "7", " ",  "é",  "ж",    "🐂", "[",
                                   "]", "*", "{}", "%s", "\xff", "\n"};
        const char* text = random_.pick(texts);
        // sdl2-compat crashes on text that did not come from the desktop.
        const bool typed = random_.chance(90) && !on_sdl2_compat();
        typed ? push_text(text) : static_cast<void>(SDL_SetClipboardText(text));
    }

    void use_pad() {
        if (!pad_) pad_.emplace();
        const int x = random_.between(-100, 100);
        const auto button =
            static_cast<SDL_GameControllerButton>(random_.below(SDL_CONTROLLER_BUTTON_MAX));
        switch (random_.below(4)) {
        case 0: return pad_->stick(x, random_.between(-100, 100));
        case 1:
            return pad_->trigger(x < 0 ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                       : SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                 random_.chance(50));
        default: return pad_->button(button, random_.chance(25));
        }
    }

    void disturb() {
        constexpr std::array files{"/short.txt", "/deadly.txt",    "/broken.txt",
                                   "/data",      "/data/run.json", "/gone"};
        const int width = random_.between(400, 900);
        switch (random_.below(12)) {
        case 0: return push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        case 1: return push_window_event(SDL_WINDOWEVENT_MINIMIZED);
        case 2: return push_event(SDL_RENDER_DEVICE_RESET);
        case 3: return push_event(SDL_RENDER_TARGETS_RESET);
        case 4: return resize_window(width, random_.between(240, 500));
        case 5: return push_dropped_file(folder.path() + random_.pick(files));
        case 6: return pad_.reset();
        case 7: clock.time += std::chrono::seconds{5}; return;
        default: return push_window_event(SDL_WINDOWEVENT_RESTORED);
        }
    }

    // --gtest_shuffle gives another seed on each repeat, and prints it; otherwise it is fixed.
    Random random_{
        ::testing::GTEST_FLAG(shuffle)
            ? static_cast<std::uint64_t>(::testing::UnitTest::GetInstance()->random_seed())
            : 1};
    std::optional<VirtualPad> pad_;
    std::size_t jumps_ = 0;
};

TEST_F(Monkey, AHundredThousandEventsCrashNothingAndTrapNobody) {
    for (int events = 0, round = 0; events < 100'000; ++round) {
        // Without a GPU its path is slow, so it gets only the last rounds.
        if (round == 180) renderer = store::RendererChoice::gpu;
        if (round % 30 == 0) relaunch();
        if (round % 3 != 0) jump();
        for (const int until = events + 500; events < until;) {
            events += act();
        }
        const std::string stopped_in(scene());
        ASSERT_TRUE(finds_the_way_out()) << "from " << stopped_in << ", stuck in " << scene();
        log.str({});
    }
    EXPECT_GT(game().window().batches(), 0) << "the GPU's path had no turn";
    constexpr std::array screens{"menu",
                                 "new-run",
                                 "text-entry",
                                 "labyrinths",
                                 "records",
                                 "generate",
                                 "depth",
                                 "play",
                                 "map",
                                 "pause",
                                 "question",
                                 "game-over",
                                 "ship",
                                 "kits",
                                 "years",
                                 "feats",
                                 "tablets",
                                 "figures",
                                 "ending",
                                 "replay",
                                 "help",
                                 "settings",
                                 "settings-game",
                                 "settings-sound",
                                 "settings-picture",
                                 "settings-controls",
                                 "bindings",
                                 "workshop",
                                 "editor",
                                 "toolbox",
                                 "editor-details",
                                 "bind"};
    for (const char* name : screens) {
        EXPECT_GT(frames_in[name], 0) << name;
    }
}

} // namespace
} // namespace asterion::test
