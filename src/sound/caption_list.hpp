#pragma once

#include "asterion/sound/caption.hpp"

#include <array>
#include <span>

namespace asterion::sound {

/// The last few captions. A sound that repeats keeps its line, so hoofbeats do not scroll the rest.
class CaptionList {
public:
    /// `topic` tells which line a caption renews: "Hooves" and "Hooves, close" share one.
    void show(std::string_view topic, Caption caption);
    /// One tick passes.
    void age();
    void clear() { size_ = 0; }

    [[nodiscard]] std::span<const Caption> lines() const { return {lines_.data(), size_}; }

private:
    void erase(std::size_t index);

    std::array<Caption, 4> lines_{};
    std::array<std::string_view, 4> topics_{};
    std::size_t size_ = 0;
};

} // namespace asterion::sound
