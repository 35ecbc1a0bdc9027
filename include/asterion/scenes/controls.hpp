#pragma once

#include "asterion/game/key_state.hpp"
#include "asterion/platform/desktop.hpp"
#include "asterion/platform/input.hpp"
#include "asterion/scenes/menu_controls.hpp"
#include "asterion/store/settings.hpp"
#include "asterion/text/language.hpp"

#include <functional>
#include <vector>

namespace asterion::scenes {

/// Turns what the devices do into commands for the rules and input for screens, by the player's
/// bindings. A change to the settings takes effect at once. A steady tick allocates nothing.
class Controls {
public:
    /// Both must outlive it.
    Controls(const store::Settings& settings, platform::Desktop& desktop);

    // For the loop.

    /// Losing the focus or a pad lets go of everything, and drops what no tick has read yet.
    void feed(const platform::InputEvent& event);
    /// Makes what was fed since the last call this tick's `menu()`.
    void begin_tick();
    /// Input waits for a tick, or a held direction will repeat: the loop must not sleep.
    bool busy() const { return menu_.busy(); }

    // For screens.

    const MenuInput& menu() const { return menu_.input(); }
    /// The first key or button that went down in this tick, whatever it means; or `none`.
    Button pressed() const { return menu_.pressed(); }
    /// While it is on, keys that type something give `MenuInput::text` and mean nothing else.
    void set_typing(bool typing);

    // For play.

    /// Call once for each step of the world. Presses wait for it, however many ticks that takes.
    Command command();
    /// Call when play begins or resumes, so that the press which closed a menu sets no trap.
    /// Keys that are still held go on working, and toggles are as play left them.
    void drop_presses();
    /// Call when a run begins or is retried: like `drop_presses`, and toggles go off too.
    void reset();
    /// Strength is from 0 to 100. Does nothing if rumble is off, or the pad is not in use.
    void rumble(int strength, int milliseconds);
    /// Lets something other than the player give the commands, such as a bot posing for pictures.
    void set_pilot(std::function<Command()> pilot) { pilot_ = std::move(pilot); }
    bool piloted() const { return static_cast<bool>(pilot_); }

    // For prompts. They follow the device last used, and are too short to need the heap.

    bool using_pad() const { return using_pad_; }
    void set_language(text::Language language) { language_ = language; }

    /// The desktop's label, translated where it is a word of ours.
    std::string label(Button button) const;
    /// What is printed on the first key or button bound to it, such as "F" or "RT". With none on
    /// this device it names the other's; with none at all, "?".
    std::string prompt(Action action) const;
    std::string prompt(MenuKey key) const;
    /// "WASD" (or "ZQSD"), "Arrows" or "Stick".
    std::string movement_prompt() const;

private:
    void press(const platform::InputEvent& event);
    void release(Button button);
    void lean(platform::PixelPoint stick);
    void let_go();

    const store::Settings& settings_;
    platform::Desktop& desktop_;
    MenuControls menu_;
    KeyState keys_;
    KeyState keys_in_play_;    ///< `keys_` as the last command left it.
    std::vector<Button> held_; ///< In the order pressed.
    platform::PixelPoint stick_;
    bool light_push_ = false;
    bool using_pad_ = false;
    std::function<Command()> pilot_;
    text::Language language_;
};

} // namespace asterion::scenes
