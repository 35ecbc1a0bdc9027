#pragma once

#include "asterion/app/game.hpp"

#include <algorithm>
#include <string>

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

/// The whole game on the software renderer, with no sound.
struct HurriedGame {
    platform::PixelSize window = full_hd;
    std::string data_folder{}; ///< If empty, nothing is saved.
    HurriedClock clock{};
    app::Game game{{.data_folder = data_folder,
                    .window = window,
                    .mute = true,
                    .renderer = store::RendererChoice::software},
                   clock};
};

} // namespace asterion::bench
