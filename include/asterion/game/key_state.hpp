#pragma once

#include "asterion/world/command.hpp"

namespace asterion {

/// What a key or button can mean in play. The first four are in the order of `Facing`.
enum class Action : std::uint8_t {
    up,
    down,
    left,
    right,
    sprint,
    sneak,
    thread,
    craft,
    use,
    device1,
    device2,
    device3,
    device4,
    previous_device,
    next_device,
    map, ///< This and the next are for scenes, and put nothing in a command.
    pause,
    device5,
    device6,
};
constexpr auto names_of(Action /*tag*/) {
    return names("up", "down", "left", "right", "sprint", "sneak", "thread", "craft", "use",
                 "device1", "device2", "device3", "device4", "previous_device", "next_device",
                 "map", "pause", "device5", "device6");
}

/// The key of each device, by `DeviceKind`. Those of relics share the last.
inline constexpr std::array<Action, count_of<DeviceKind>> device_actions{
    Action::device1, Action::device2, Action::device3, Action::device4, Action::device5,
    Action::device6, Action::device6, Action::device6, Action::device6};
static_assert(device_actions.back() != Action{}, "a device has no key");

/// How many of those follow one another in `Action`.
inline constexpr std::size_t numbered_devices =
    index_of(Action::device4) - index_of(Action::device1) + 1;

enum class Movement : std::uint8_t { eight_way, four_way };
constexpr auto names_of(Movement /*tag*/) {
    return names("eight-way", "four-way");
}

struct KeyOptions {
    Movement movement = Movement::eight_way;
    /// With these, one press turns the action on and the next turns it off.
    bool toggle_sprint = false;
    bool toggle_sneak = false;
    bool toggle_thread = false;
};

/// Which actions are held, and in what order they were pressed. Of opposite directions the last
/// pressed wins, and releasing it falls back to the one still held.
class KeyState {
public:
    KeyOptions options;

    /// Pressing an action that is held makes it the latest. Where two keys share an action, the
    /// caller releases it when the last of them comes up.
    void press(Action action);
    void release(Action action);

    /// Lets go of everything, toggles and unread taps too: for when focus is lost.
    void clear();

    /// Sets the stick, each axis from `-Command::full_push` to `Command::full_push`. Direction
    /// keys overrule it. A `light` push sneaks.
    void lean(int x, int y, bool light);

    /// The command for the next tick. A tap since the last call counts as held for this one.
    Command take_command();

private:
    struct Key {
        bool held = false;
        bool fresh = false; ///< Pressed since the last command.
        bool toggled = false;
        std::uint64_t order = 0;
    };

    [[nodiscard]] std::uint64_t rank(Action action) const;
    [[nodiscard]] bool is_on(Action action, bool toggles) const;
    void steer_by_keys(Command& command) const;
    void steer_by_stick(Command& command) const;

    std::array<Key, count_of<Action>> keys_{};
    std::uint64_t presses_ = 0;
    Vec stick_;
    bool light_push_ = false;
};

} // namespace asterion
