#pragma once

#include <algorithm>
#include <cstdint>

namespace asterion::platform {

/// X counts from the left and Y from the top.
struct PixelPoint {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(PixelPoint, PixelPoint) = default;
    friend constexpr PixelPoint operator+(PixelPoint a, PixelPoint b) {
        return {a.x + b.x, a.y + b.y};
    }
    friend constexpr PixelPoint operator-(PixelPoint a, PixelPoint b) {
        return {a.x - b.x, a.y - b.y};
    }
};

struct PixelSize {
    int w = 0;
    int h = 0;

    friend constexpr bool operator==(PixelSize, PixelSize) = default;
};

struct PixelRect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    constexpr int right() const { return x + w; }
    constexpr int bottom() const { return y + h; }
    constexpr bool empty() const { return w <= 0 || h <= 0; }
    constexpr bool contains(PixelPoint p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    friend constexpr bool operator==(PixelRect, PixelRect) = default;
};

/// The part that both cover; `empty()` if there is none.
constexpr PixelRect intersect(PixelRect a, PixelRect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

/// Straight (not premultiplied) alpha.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    /// `alpha` is clamped to 0..255.
    constexpr Color with_alpha(int alpha) const {
        return {r, g, b, static_cast<std::uint8_t>(std::clamp(alpha, 0, 255))};
    }
    friend constexpr bool operator==(Color, Color) = default;
};

/// An opaque colour from 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

inline constexpr Color white = rgb(0xffffff);
inline constexpr Color black = rgb(0x000000);
inline constexpr Color transparent{0, 0, 0, 0};

} // namespace asterion::platform
