#include "enlarge.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace asterion::platform {
namespace {

constexpr std::ptrdiff_t pixel_bytes = 4;

std::uint32_t pixel_at(const std::byte* from, Channels channels) {
    std::uint32_t pixel = 0;
    std::memcpy(&pixel, from, pixel_bytes);
    constexpr auto red_and_blue = std::bit_cast<std::uint32_t>(Color{255, 0, 255, 0});
    if (channels == Channels::as_they_are) return pixel;
    return (pixel & ~red_and_blue) | std::rotl(pixel & red_and_blue, 16);
}

void widen_row(const std::byte* from, std::byte* to, int width, int scale, Channels channels) {
    // Four pixels go in one store. What spills past a square is covered by the next square.
    constexpr int burst = 4;
    int x = 0;
    for (; x + scale + burst <= width; x += scale, from += pixel_bytes) {
        const std::uint32_t pixel = pixel_at(from, channels);
        const std::array<std::uint32_t, burst> run{pixel, pixel, pixel, pixel};
        for (int done = 0; done < scale; done += burst) {
            std::memcpy(to + (x + done) * pixel_bytes, run.data(), sizeof run);
        }
    }
    for (int rest = 0; x + rest < width; ++rest) {
        const std::uint32_t pixel = pixel_at(from + rest / scale * pixel_bytes, channels);
        std::memcpy(to + (x + rest) * pixel_bytes, &pixel, pixel_bytes);
    }
}

} // namespace

void enlarge(PixelRows<const std::byte> from, PixelRows<std::byte> to, PixelSize size, int scale,
             Channels channels) {
    for (int y = 0; y < size.h; ++y) {
        std::byte* row = to.first + y * to.pitch;
        if (y % scale == 0) {
            widen_row(from.first + y / scale * from.pitch, row, size.w, scale, channels);
        } else {
            std::memcpy(row, row - to.pitch, size.w * pixel_bytes);
        }
    }
}

} // namespace asterion::platform
