#pragma once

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
};

} // namespace asterion::scenes
