#include "enlarge.hpp"

#include <array>
#include <cstring>

namespace asterion::platform {
namespace {

constexpr std::ptrdiff_t pixel_bytes = 4;

void widen_row(const std::byte* from, std::byte* to, int width, int scale) {
    // Four pixels go in one store. What spills past a square is covered by the next square.
    constexpr int burst = 4;
    int x = 0;
    for (; x + scale + burst <= width; x += scale, from += pixel_bytes) {
        std::uint32_t pixel = 0;
        std::memcpy(&pixel, from, pixel_bytes);
        const std::array<std::uint32_t, burst> run{pixel, pixel, pixel, pixel};
        for (int done = 0; done < scale; done += burst) {
            std::memcpy(to + (x + done) * pixel_bytes, run.data(), sizeof run);
        }
    }
    for (int rest = 0; x + rest < width; ++rest) {
        std::memcpy(to + (x + rest) * pixel_bytes, from + rest / scale * pixel_bytes, pixel_bytes);
    }
}

} // namespace

void enlarge(PixelRows<const std::byte> from, PixelRows<std::byte> to, PixelSize size, int scale) {
    for (int y = 0; y < size.h; ++y) {
        std::byte* row = to.first + y * to.pitch;
        if (y % scale == 0) {
            widen_row(from.first + y / scale * from.pitch, row, size.w, scale);
        } else {
            std::memcpy(row, row - to.pitch, size.w * pixel_bytes);
        }
    }
}

} // namespace asterion::platform
