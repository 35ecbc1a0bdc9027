#pragma once

#include "asterion/core/table.hpp"
#include "asterion/store/settings.hpp"

#include <algorithm>

namespace asterion::scenes {

inline bool is_bound(const store::Settings& settings, Button button, Action action) {
    const std::vector<Button>& bound = (is_pad(button) ? settings.pad : settings.keys)[action];
    return std::ranges::find(bound, button) != bound.end();
}

inline bool is_free(const store::Settings& settings, Button button) {
    return std::ranges::none_of(every<Action>,
                                [&](Action action) { return is_bound(settings, button, action); });
}

/// Whether pressing it does that in play. A free key of the keypad does what its arrows would.
inline bool works(const store::Settings& settings, Button button, Action action) {
    if (button < Button::keypad1 || button > Button::keypad9 || !is_free(settings, button)) {
        return is_bound(settings, button, action);
    }
    const int key = static_cast<int>(button) - static_cast<int>(Button::keypad1);
    const Button across = std::array{Button::left, Button::none, Button::right}[key % 3];
    const Button along = std::array{Button::down, Button::none, Button::up}[key / 3];
    return is_bound(settings, across, action) || is_bound(settings, along, action);
}

} // namespace asterion::scenes
