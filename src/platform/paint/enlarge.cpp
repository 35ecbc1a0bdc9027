#include "pixel_ops.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace asterion::platform {
namespace {

Color reordered(Color pixel, Channels channels) {
    return channels == Channels::as_they_are ? pixel : Color{pixel.b, pixel.g, pixel.r, pixel.a};
}

void widen_row(const Color* from, Color* to, int width, int scale, Channels channels) {
    // Four pixels go in one store. What spills past a square is covered by the next square.
    constexpr int burst = 4;
    int x = 0;
    for (; x + scale + burst <= width; x += scale, ++from) {
        const auto pixel = std::bit_cast<std::uint32_t>(reordered(*from, channels));
        const std::array<std::uint32_t, burst> run{pixel, pixel, pixel, pixel};
        for (int done = 0; done < scale; done += burst) {
            std::memcpy(static_cast<void*>(to + x + done), run.data(), sizeof run);
        }
    }
    for (int rest = 0; x + rest < width; ++rest) {
        to[x + rest] = reordered(from[rest / scale], channels);
    }
}

} // namespace

void enlarge_plainly(const Enlargement& job) {
    const auto [target, source, size, scale, channels] = job;
    for (int y = 0; y < size.h; ++y) {
        if (y % scale == 0) {
            widen_row(source[y / scale], target[y], size.w, scale, channels);
        } else {
            std::copy_n(target[y - 1], size.w, target[y]);
        }
    }
}

} // namespace asterion::platform
