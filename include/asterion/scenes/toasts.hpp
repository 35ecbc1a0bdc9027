#pragma once

#include "asterion/platform/pixels.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace asterion::scenes {

class Ui;

/// Short notices that show over any scene, one after another, each long enough to be read.
class Toasts {
public:
    enum class Tone : std::uint8_t { notice, warning };

    /// A text that is already waiting or showing is not added again. A notice replaces the notices
    /// before it; warnings all get their turn.
    void show(std::string text, Tone tone = Tone::notice);
    void warn(std::string text) { show(std::move(text), Tone::warning); }

    void tick();
    void draw(const Ui& ui) const;
    /// For a scene to call as it draws: a toast that would cover `spared` stands on the line
    /// `floor` instead. The last call of a frame holds.
    void keep_off(platform::PixelRect spared, int floor);
    /// Where the toast is drawn. One must be showing.
    platform::PixelRect area(const Ui& ui) const;

    /// Whether a warning is showing or waiting.
    bool warning() const;
    void clear() { waiting_.clear(); }

    bool empty() const { return waiting_.empty(); }
    /// Empty if nothing is showing.
    std::string_view showing() const;

private:
    struct Toast {
        std::string text;
        std::string marked;
        Tone tone;
        int ticks_left;
    };

    std::vector<Toast> waiting_;
    platform::PixelRect spared_{};
    int floor_ = 0;
};

} // namespace asterion::scenes
