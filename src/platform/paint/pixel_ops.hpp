#pragma once

#include "asterion/platform/canvas.hpp"

#include <cstddef>

namespace asterion::platform {

/// Rows of pixels in memory. With a pitch of 0 one row serves for all; below 0 they run upward.
template <typename Pixel>
struct PixelRows {
    Pixel* first;
    std::ptrdiff_t pitch; ///< In pixels.

    Pixel* operator[](int y) const { return first + y * pitch; }
};

inline PixelRows<Color> rows_of(Image& image, PixelPoint from = {}) {
    return {image.pixels().data() + std::ptrdiff_t{from.y} * image.width() + from.x, image.width()};
}

inline PixelRows<const Color> rows_of(const Image& image, PixelPoint from = {}) {
    return {image.pixels().data() + std::ptrdiff_t{from.y} * image.width() + from.x, image.width()};
}

/// One rectangle of pixels, laid over another that it does not overlap.
struct Coat {
    PixelRows<Color> target;
    PixelRows<const Color> source;
    PixelSize size;
    Blend blend = Blend::alpha;
    Color tint = white;
    bool mirrored = false; ///< Each row of the source is read from its end.
};

enum class Channels : std::uint8_t { as_they_are, red_and_blue_swapped };

/// Fills `size` pixels of `target` with each pixel of `source` as a square of `scale`.
struct Enlargement {
    PixelRows<Color> target;
    PixelRows<const Color> source;
    PixelSize size;
    int scale = 1;
    Channels channels = Channels::as_they_are;
};

void lay_plainly(const Coat& coat);
void enlarge_plainly(const Enlargement& job);

/// The two loops in which a software frame spends its time. Every set gives the same pixels.
struct PixelOps {
    void (*lay)(const Coat&) = lay_plainly;
    void (*enlarge)(const Enlargement&) = enlarge_plainly;
};

/// With AVX2 if this processor has it, and otherwise the plain ones.
PixelOps fastest_pixel_ops();

} // namespace asterion::platform
