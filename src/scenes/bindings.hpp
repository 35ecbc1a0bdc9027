#pragma once

#include "asterion/store/settings.hpp"

#include <algorithm>

namespace asterion::scenes {

inline constexpr auto all_controls = [] {
    std::array<store::Control, store::control_count> controls{};
    for (std::size_t i = 0; i < controls.size(); ++i) {
        controls[i] = static_cast<store::Control>(i);
    }
    return controls;
}();

inline bool is_bound(const store::Settings& settings, Button button, store::Control control) {
    const std::vector<Button>& bound = (is_pad(button) ? settings.pad : settings.keys)[control];
    return std::ranges::find(bound, button) != bound.end();
}

} // namespace asterion::scenes
