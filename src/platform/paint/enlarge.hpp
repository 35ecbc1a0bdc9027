#pragma once

#include "asterion/platform/pixels.hpp"

#include <cstddef>

namespace asterion::platform {

/// Rows of four-byte pixels in any format.
template <typename Byte>
struct PixelRows {
    Byte* first;
    std::ptrdiff_t pitch;
};

enum class Channels : std::uint8_t { as_they_are, red_and_blue_swapped };

/// Fills `size` pixels of `to` with each pixel of `from` as a square of `scale`.
void enlarge(PixelRows<const std::byte> from, PixelRows<std::byte> to, PixelSize size, int scale,
             Channels channels = Channels::as_they_are);

} // namespace asterion::platform
