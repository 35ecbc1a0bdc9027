#include "asterion/game/key_state.hpp"

#include <algorithm>

namespace asterion {
namespace {

std::int8_t push_of(int value) {
    return static_cast<std::int8_t>(std::clamp(value, -Command::full_push, Command::full_push));
}

void push_toward(Command& command, Facing facing) {
    command.x = push_of(step_of(facing).x * Command::full_push);
    command.y = push_of(step_of(facing).y * Command::full_push);
}

} // namespace

void KeyState::press(Action action) {
    Key& key = keys_[index_of(action)];
    key = {.held = true, .fresh = true, .toggled = !key.toggled, .order = ++presses_};
}

void KeyState::release(Action action) {
    keys_[index_of(action)].held = false;
}

void KeyState::clear() {
    keys_ = {};
    lean(0, 0, false);
}

void KeyState::lean(int x, int y, bool light) {
    stick_ = {x, y};
    light_push_ = light;
}

/// 0 for a key that is up; otherwise higher the later it was pressed.
std::uint64_t KeyState::rank(Action action) const {
    const Key& key = keys_[index_of(action)];
    return key.held || key.fresh ? key.order : 0;
}

bool KeyState::is_on(Action action, bool toggles) const {
    return toggles ? keys_[index_of(action)].toggled : rank(action) > 0;
}

void KeyState::steer_by_keys(Command& command) const {
    constexpr std::array ways{Action::up, Action::down, Action::left, Action::right};
    const Action latest = *std::max_element(ways.begin(), ways.end(),
                                            [&](Action a, Action b) { return rank(a) < rank(b); });
    if (rank(latest) == 0) return;
    const auto facing = static_cast<Facing>(latest);
    command.face = facing;
    if (options.movement == Movement::four_way) {
        push_toward(command, facing);
        return;
    }
    const auto axis = [&](Action less, Action more) {
        if (rank(less) == rank(more)) return 0;
        return rank(less) > rank(more) ? -Command::full_push : Command::full_push;
    };
    command.x = push_of(axis(Action::left, Action::right));
    command.y = push_of(axis(Action::up, Action::down));
}

void KeyState::steer_by_stick(Command& command) const {
    if (stick_ == Vec{}) return;
    if (options.movement == Movement::four_way) {
        push_toward(command, facing_of(stick_));
    } else {
        command.x = push_of(stick_.x);
        command.y = push_of(stick_.y);
    }
    command.sneak = command.sneak || light_push_;
}

Command KeyState::take_command() {
    const auto is_fresh = [&](Action action) { return keys_[index_of(action)].fresh; };
    Command command{.sprint = is_on(Action::sprint, options.toggle_sprint),
                    .sneak = is_on(Action::sneak, options.toggle_sneak),
                    .thread = is_on(Action::thread, options.toggle_thread),
                    .craft = is_fresh(Action::craft),
                    .use = is_fresh(Action::use)};
    steer_by_keys(command);
    if (!command.face) steer_by_stick(command);

    std::uint64_t latest = 0;
    for (std::size_t i = 0; i < device_actions.size(); ++i) {
        const Key& key = keys_[index_of(device_actions[i])];
        if (key.fresh && key.order > latest) {
            latest = key.order;
            command.choose = static_cast<DeviceKind>(i);
        }
    }
    command.cycle = static_cast<std::int8_t>(static_cast<int>(is_fresh(Action::next_device)) -
                                             static_cast<int>(is_fresh(Action::previous_device)));
    for (Key& key : keys_) {
        key.fresh = false;
    }
    return command;
}

} // namespace asterion
