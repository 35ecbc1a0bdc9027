#include "asterion/platform/voices.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace asterion::platform {
namespace {

constexpr std::size_t frames_at_once = 256;
/// Below this a gain moves no sample by a whole unit.
constexpr float inaudible = 1.0F / 32768;

/// The part of the way to go in each frame, to come within 5% of a goal in this time.
constexpr float glide_for(float seconds) {
    return 3 / (seconds * sample_rate);
}

/// The coefficient of a one-pole low-pass filter whose cut-off falls from 14 kHz to 700 Hz.
float openness_of(float muffle) {
    const float cutoff = 14000 * std::pow(0.05F, muffle);
    return 1 - std::exp(-2 * std::numbers::pi_v<float> * cutoff / sample_rate);
}

/// Reads between frames, going round from the last to the first.
float value_at(Sample sample, double position) {
    const auto index = static_cast<std::size_t>(position);
    const float here = sample[index];
    const float next = sample[index + 1 == sample.size() ? 0 : index + 1];
    return here + (next - here) * static_cast<float>(position - static_cast<double>(index));
}

} // namespace

Limiter::Frame Limiter::pass(Frame frame) {
    if (at_ % block == 0) {
        // The next ramp must end low enough for the block that it covers and for the one after,
        // whose own ramp then starts low enough.
        constexpr float recovery = 0.002F;
        const float allowed = ceiling / std::max({peak_, last_peak_, ceiling});
        slope_ = (std::min(allowed, gain_ + recovery) - gain_) / block;
        last_peak_ = std::exchange(peak_, 0.0F);
    }
    peak_ = std::max({peak_, std::abs(frame[0]), std::abs(frame[1])});
    gain_ += slope_;
    const Frame old = std::exchange(delayed_[at_], frame);
    at_ = (at_ + 1) % delayed_.size();
    return {old[0] * gain_, old[1] * gain_};
}

bool Voices::play(Sample sample, const Shot& shot) {
    const auto worth = [](const Voice& voice) {
        const double left = static_cast<double>(voice.sample.size()) - voice.position;
        return voice.sample.empty() ? std::pair(Priority::low, -1.0)
                                    : std::pair(voice.shot.priority, left);
    };
    Voice& voice = *std::ranges::min_element(shots_, {}, worth);
    if (worth(voice).first > shot.priority) return false;
    voice = {.sample = sample, .shot = shot, .glide = glide_for(0.05F)};
    voice.gains = goal_of(voice);
    return true;
}

void Voices::move(int tag, Placing placing) {
    for (Voice& voice : shots_) {
        if (voice.shot.tag == tag) voice.shot.placing = placing;
    }
}

void Voices::stop(int tag) {
    for (Voice& voice : shots_) {
        if (voice.shot.tag == tag) voice.stopping = true;
    }
}

void Voices::loop(std::size_t slot, Sample sample, const Loop& loop) {
    Voice& voice = loops_.at(slot);
    voice.sample = sample;
    voice.shot.placing = loop.placing;
    voice.is_music = loop.is_music;
    voice.glide = glide_for(loop.fade_seconds);
}

void Voices::set_volumes(float music, float effects) {
    music_volume_ = music;
    effects_volume_ = effects;
}

void Voices::fade_stream(float gain) {
    stream_goal_ = gain;
}

void Voices::mix(std::span<std::int16_t> stereo) {
    for (std::size_t at = 0; at < stereo.size(); at += 2 * frames_at_once) {
        mix_block(stereo.subspan(at, std::min(2 * frames_at_once, stereo.size() - at)));
    }
}

void Voices::mix_block(std::span<std::int16_t> stereo) {
    std::array<Frame, frames_at_once> room{};
    const std::span sum(room.data(), stereo.size() / 2);
    for (Voice& voice : shots_) {
        if (!voice.sample.empty()) add(voice, false, sum);
    }
    for (Voice& voice : loops_) {
        if (voice.sample.empty()) continue;
        voice.position = static_cast<double>(clock_ % voice.sample.size());
        add(voice, true, sum);
    }
    clock_ += sum.size();

    const float goal = stream_goal_ * music_volume_;
    // A gain left to decay for ever would become denormal, and slow.
    if (std::abs(goal - stream_gain_) < inaudible) stream_gain_ = goal;
    for (std::size_t i = 0; i < sum.size(); ++i) {
        stream_gain_ += (goal - stream_gain_) * glide_for(0.35F);
        std::int16_t& left = stereo[2 * i];
        std::int16_t& right = stereo[2 * i + 1];
        const Frame out = limiter_.pass({sum[i][0] + static_cast<float>(left) * stream_gain_,
                                         sum[i][1] + static_cast<float>(right) * stream_gain_});
        left = static_cast<std::int16_t>(out[0]);
        right = static_cast<std::int16_t>(out[1]);
    }
}

void Voices::add(Voice& voice, bool repeats, std::span<Frame> sum) const {
    const Frame goal = goal_of(voice);
    if (std::max({goal[0], goal[1], voice.gains[0], voice.gains[1]}) < inaudible) {
        if (!repeats) voice.sample = {};
        return;
    }
    const float openness = openness_of(voice.shot.placing.muffle);
    const auto length = static_cast<double>(voice.sample.size());
    for (Frame& frame : sum) {
        if (voice.position >= length) {
            if (!repeats) {
                voice.sample = {};
                return;
            }
            voice.position -= length;
        }
        voice.filter[0] += (value_at(voice.sample, voice.position) - voice.filter[0]) * openness;
        voice.filter[1] += (voice.filter[0] - voice.filter[1]) * openness;
        voice.position += voice.shot.speed;
        for (std::size_t ear = 0; ear < 2; ++ear) {
            voice.gains[ear] += (goal[ear] - voice.gains[ear]) * voice.glide;
            frame[ear] += voice.filter[1] * voice.gains[ear];
        }
    }
}

Voices::Frame Voices::goal_of(const Voice& voice) const {
    if (voice.stopping) return {};
    // Equal power. Stopping short of the ends leaves the far ear 16 dB down, not deaf.
    constexpr float widest = 0.8F;
    const Placing& placing = voice.shot.placing;
    const float angle = (1 + widest * placing.pan) * std::numbers::pi_v<float> / 4;
    const float gain = placing.gain * std::numbers::sqrt2_v<float> *
                       (voice.is_music ? music_volume_ : effects_volume_);
    return {gain * std::cos(angle), gain * std::sin(angle)};
}

} // namespace asterion::platform
