#pragma once

#include "asterion/store/settings.hpp"

#include <algorithm>

namespace asterion::scenes {

inline constexpr auto all_actions = [] {
    std::array<Action, count_of<Action>> actions{};
    for (std::size_t i = 0; i < actions.size(); ++i) {
        actions[i] = static_cast<Action>(i);
    }
    return actions;
}();

inline bool is_bound(const store::Settings& settings, Button button, Action action) {
    const std::vector<Button>& bound = (is_pad(button) ? settings.pad : settings.keys)[action];
    return std::ranges::find(bound, button) != bound.end();
}

} // namespace asterion::scenes
