#pragma once

#include "asterion/platform/voices.hpp"
#include "support/fake_desktop.hpp"

#include <SDL_stdinc.h>
#include <gtest/gtest.h>

#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <random>
#include <thread>
#include <vector>

namespace asterion::test {

inline const std::string sound_folder = ASTERION_SOURCE_DIR "/assets/sound";

using Side = std::vector<std::int16_t>;

struct Stereo {
    Side left;
    Side right;
};

inline Stereo sides_of(std::span<const std::int16_t> interleaved) {
    Stereo sides;
    for (std::size_t i = 0; i + 1 < interleaved.size(); i += 2) {
        sides.left.push_back(interleaved[i]);
        sides.right.push_back(interleaved[i + 1]);
    }
    return sides;
}

/// The whole energy in decibels, so silence before or after a sound does not change it.
inline double energy(platform::Sample side) {
    double sum = 1;
    for (const double value : side) {
        sum += value * value;
    }
    return 10 * std::log10(sum);
}

inline double energy(const Stereo& sides) {
    return 10 * std::log10(std::pow(10, energy(sides.left) / 10) +
                           std::pow(10, energy(sides.right) / 10));
}

inline int peak(platform::Sample side) {
    int highest = 0;
    for (const int value : side) {
        highest = std::max(highest, std::abs(value));
    }
    return highest;
}

/// The second difference, which keeps only treble. A click stands out in it as a spike.
inline Side treble(platform::Sample side) {
    Side bends;
    for (std::size_t i = 2; i < side.size(); ++i) {
        bends.push_back(static_cast<std::int16_t>((side[i] - 2 * side[i - 1] + side[i - 2]) / 4));
    }
    return bends;
}

template <class Condition>
bool eventually(Condition condition) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return true;
}

/// A tape's frames a second. SDL 3 opens no device below 44,100, and resamples the mix.
inline std::size_t tape_rate() {
    return on_sdl2_compat() ? 44100 : platform::sample_rate;
}

/// Makes the next sound device a file, which is written at many times real speed.
class Tape {
public:
    Tape() {
        std::filesystem::create_directories(folder_);
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", file_.string().c_str(), 1);
        SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    }
    Tape(const Tape&) = delete;
    Tape& operator=(const Tape&) = delete;
    ~Tape() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// What the mixer put out from before `act` until `seconds` after it.
    template <class Act>
    Stereo record(double seconds, Act act) const {
        const std::uintmax_t start = written();
        act();
        const auto frames = static_cast<std::uintmax_t>(seconds * static_cast<double>(tape_rate()));
        const std::uintmax_t end = written() + frames * frame_bytes;
        EXPECT_TRUE(eventually([&] { return written() >= end; }));
        Side mix((end - start) / 2);
        std::ifstream in(file_, std::ios::binary);
        in.seekg(static_cast<std::streamoff>(start));
        in.read(reinterpret_cast<char*>(mix.data()), static_cast<std::streamsize>(end - start));
        return sides_of(mix);
    }

    Stereo record(double seconds) const {
        return record(seconds, [] {});
    }

private:
    static constexpr std::uintmax_t frame_bytes = 4;

    [[nodiscard]] std::uintmax_t written() const {
        return std::filesystem::file_size(file_) / frame_bytes * frame_bytes;
    }

    std::filesystem::path folder_ = std::filesystem::temp_directory_path() /
                                    ("asterion-tape-" + std::to_string(std::random_device()()));
    std::filesystem::path file_ = folder_ / "mix.raw";
};

} // namespace asterion::test
