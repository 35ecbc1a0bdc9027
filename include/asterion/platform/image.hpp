#pragma once

#include "asterion/platform/pixels.hpp"

#include <span>
#include <string>
#include <vector>

namespace asterion::platform {

/// Pixels in memory, row after row.
class Image {
public:
    Image() = default;
    explicit Image(PixelSize size, Color fill = transparent)
        : size_(size), pixels_(static_cast<std::size_t>(size.w) * size.h, fill) {}

    PixelSize size() const { return size_; }
    int width() const { return size_.w; }
    int height() const { return size_.h; }
    PixelRect bounds() const { return {0, 0, size_.w, size_.h}; }

    /// The pixel must be within `bounds()`.
    Color& at(int x, int y) { return pixels_[static_cast<std::size_t>(y) * size_.w + x]; }
    const Color& at(int x, int y) const {
        return pixels_[static_cast<std::size_t>(y) * size_.w + x];
    }

    std::span<Color> pixels() { return pixels_; }
    std::span<const Color> pixels() const { return pixels_; }

    friend bool operator==(const Image&, const Image&) = default;

private:
    PixelSize size_;
    std::vector<Color> pixels_;
};

/// Paths are UTF-8. Both throw FileError.
Image load_png(const std::string& path);
void save_png(const Image& image, const std::string& path);

/// Each pixel as a square of `scale` pixels, cut off at `size`, which must be no larger than that.
Image enlarged(const Image& image, int scale, PixelSize size);

} // namespace asterion::platform
