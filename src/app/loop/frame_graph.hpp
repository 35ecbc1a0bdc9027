#pragma once

#include "asterion/app/pacer.hpp"
#include "asterion/text/language.hpp"

#include <array>

namespace asterion::platform {
class Window;
}
namespace asterion::scenes {
class Ui;
}

namespace asterion::app {

/// What F3 shows: the work that each of the last frames took, as figures and as bars.
class FrameGraph {
public:
    /// `work` leaves out sleeping, and waiting for the display.
    void add(Time began, Time work);
    void draw(const scenes::Ui& ui, const text::Language& tr, const platform::Window& window) const;

private:
    struct Sample {
        Time began{};
        Time work{};
    };

    /// 0 is the latest.
    const Sample& back(std::size_t age) const {
        return samples_[(added_ - 1 - age) % samples_.size()];
    }

    std::array<Sample, 128> samples_;
    std::size_t added_ = 0;
};

} // namespace asterion::app
