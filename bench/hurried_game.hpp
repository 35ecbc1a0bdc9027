#pragma once

#include "asterion/app/game.hpp"

#include <algorithm>

namespace asterion::bench {

inline constexpr platform::PixelSize full_hd{1920, 1080};

/// Time passes only when the game sleeps, so each turn is one tick and one frame, with no wait.
class HurriedClock final : public app::Clock {
public:
    app::Time now() override { return time_; }
    void sleep_until(app::Time then) override { time_ = std::max(time_, then); }
    void await_event(platform::Window& /*window*/, app::Time /*limit*/) override {}

private:
    app::Time time_{};
};

/// The whole game at 1080p on the software renderer, with no sound and no data folder.
struct HurriedGame {
    HurriedClock clock;
    app::Game game{{.window = full_hd, .mute = true, .renderer = store::RendererChoice::software},
                   clock};
};

} // namespace asterion::bench
