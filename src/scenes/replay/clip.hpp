#pragma once

#include "asterion/platform/gif.hpp"
#include "asterion/store/replay.hpp"
#include "scenes/play/world_display.hpp"

#include <optional>

namespace asterion::scenes {

/// Ten seconds of a replay as an animated picture. It is made in slices, on any thread.
class Clip {
public:
    static constexpr Ticks longest = seconds(10);
    /// After the last tick, his or the hero's fall is still to be seen.
    static constexpr Ticks aftermath = seconds(1);
    static constexpr Ticks ticks_a_frame = 3;
    /// Chat programs commonly take 10 MB.
    static constexpr std::size_t usual_budget = 8'000'000;

    /// `end` is a position in the replay, which must be `playable`. A clip that is heading past
    /// `budget` bytes in ten seconds drops frames.
    Clip(const render::Atlas& atlas, store::Reel reel, Ticks end, render::ViewOptions options,
         std::size_t budget = usual_budget);

    /// Does one slice. Returns the whole file after the last, and must not be called again.
    std::optional<std::string> work();
    int per_cent_done() const;
    /// The latest frame; empty until the start has been found.
    const platform::Image& picture() const { return picture_; }

private:
    void play_to(Ticks position);
    void draw();

    render::ViewOptions options_;
    WorldDisplay display_;
    platform::Canvas canvas_{platform::least_canvas};
    platform::Image picture_;
    Events events_;
    Ticks end_;
    Ticks start_;
    store::Playback playback_;
    std::size_t budget_;
    Ticks frame_lasts_ = ticks_a_frame;
    std::optional<Ticks> shown_; ///< Nothing until the start has been found.
    /// It is played twice: quickly for its colours, and then for its frames.
    platform::ColourCensus census_;
    std::optional<platform::GifWriter> writer_;
};

} // namespace asterion::scenes
