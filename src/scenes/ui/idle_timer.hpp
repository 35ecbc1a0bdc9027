#pragma once

#include "asterion/core/geometry.hpp"
#include "asterion/scenes/menu_input.hpp"

#include <algorithm>

namespace asterion::scenes {

/// Brings a screen's pictures to rest when nothing has been touched for a while, so that one left
/// open costs no power.
class IdleTimer {
public:
    void tick(const MenuInput& input) {
        untouched_ = input.active() ? 0 : std::min(untouched_ + 1, moves_for);
    }
    [[nodiscard]] bool run_out() const { return untouched_ >= moves_for; }

private:
    static constexpr Ticks moves_for = seconds(15);

    Ticks untouched_ = 0;
};

} // namespace asterion::scenes
