#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace asterion::platform {

/// Frames a second, in the device and in every sound file.
inline constexpr int sample_rate = 32000;

/// A decoded sound, in mono. Whoever plays it keeps it alive until it ends.
using Sample = std::span<const std::int16_t>;

/// How a sound reaches the ears.
struct Placing {
    float gain = 1;
    float pan = 0;    ///< From -1, left, to 1, right. Neither ear is ever silent.
    float muffle = 0; ///< From 0, clear, to 1, with the treble gone.
};

/// Who gives way when every voice is busy.
enum class Priority : std::uint8_t { low, normal, vital };

/// One playing of a sample.
struct Shot {
    Placing placing;
    float speed = 1;
    Priority priority = Priority::normal;
    int tag = 0; ///< Names the shot to `move` and `stop`. Many shots may share one.
};

/// A sample that repeats. All loops count from one clock, so those of equal length keep in step.
struct Loop {
    Placing placing;
    float fade_seconds = 0.1F; ///< To come most of the way to `placing`.
    bool is_music = false;
};

/// Turns a mix down just before it would clip, and up again slowly. Delays it by 2 ms.
class Limiter {
public:
    using Frame = std::array<float, 2>;
    static constexpr float ceiling = 0.94F * 32767;

    /// No value that comes out is beyond `ceiling`.
    Frame pass(Frame frame);

private:
    static constexpr std::size_t block = 32;

    std::array<Frame, 2 * block> delayed_{};
    std::size_t at_ = 0;
    float peak_ = 0;      ///< Of the block coming in.
    float last_peak_ = 0; ///< Of the block before it.
    float gain_ = 1;
    float slope_ = 0;
};

/// The arithmetic of mixing, with no device, thread or allocation.
///
/// SDL_mixer's own channels cannot filter or change speed, allocate whenever they are panned, and
/// clip when they add up. So it decodes and streams, and this does the rest.
class Voices {
public:
    static constexpr std::size_t shot_count = 32;
    static constexpr std::size_t loop_count = 6;

    /// When all voices are busy, replaces the most nearly finished shot of the lowest priority.
    /// Returns false if all outrank this one, which a vital shot never finds.
    bool play(Sample sample, const Shot& shot);
    void move(int tag, Placing placing);
    /// Fades out within a few hundredths of a second.
    void stop(int tag);

    /// Fades the loop in `slot`, which is below `loop_count`, toward a new placing.
    void loop(std::size_t slot, Sample sample, const Loop& loop);

    /// Gains from 0 to 1, reached smoothly.
    void set_volumes(float music, float effects);
    /// A further gain for the stream alone, reached in about half a second.
    void fade_stream(float gain);

    /// `stereo` comes in holding the streamed music, left then right, and leaves holding the mix.
    void mix(std::span<std::int16_t> stereo);

private:
    using Frame = Limiter::Frame;

    struct Voice {
        Sample sample;
        double position = 0;
        Shot shot;
        bool is_music = false;
        bool stopping = false;
        float glide = 0; ///< The part of the way to its goals that it goes in each frame.
        Frame gains{};
        Frame filter{};
    };

    void mix_block(std::span<std::int16_t> stereo);
    void add(Voice& voice, bool repeats, std::span<Frame> sum) const;
    [[nodiscard]] Frame goal_of(const Voice& voice) const;

    std::array<Voice, shot_count> shots_{};
    std::array<Voice, loop_count> loops_{};
    std::uint64_t clock_ = 0;
    float music_volume_ = 1;
    float effects_volume_ = 1;
    float stream_goal_ = 1;
    float stream_gain_ = 0;
    Limiter limiter_;
};

} // namespace asterion::platform
