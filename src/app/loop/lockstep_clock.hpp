#pragma once

#include "asterion/app/game.hpp"

#include <istream>
#include <ostream>
#include <string>

namespace asterion::app {

/// For a script that presses real keys: the game stands still until it is sent a line, so a run
/// does not depend on how fast the machine is. Once the input ends, frames come by themselves.
class LockstepClock final : public Clock {
public:
    LockstepClock(std::istream& input, std::ostream* log) : input_(input), log_(log) {}

    Time now() override { return time_; }
    void await_event(platform::Window& /*window*/, Time /*limit*/) override {}

    void sleep_until(Time time) override {
        if (log_ != nullptr && input_) *log_ << "waiting\n" << std::flush;
        std::string line;
        if (!std::getline(input_, line)) Clock::sleep_until(time);
        time_ = std::max(time_, time);
    }

private:
    std::istream& input_;
    std::ostream* log_;
    Time time_{};
};

} // namespace asterion::app
