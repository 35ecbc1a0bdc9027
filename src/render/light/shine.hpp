#pragma once

#include "render/base/pixel_space.hpp"

namespace asterion::render {

/// Light in red, green and blue, where 1 is full. Sums may go above it.
struct Shine {
    float r = 0;
    float g = 0;
    float b = 0;

    friend constexpr Shine operator+(Shine p, Shine q) { return {p.r + q.r, p.g + q.g, p.b + q.b}; }
    friend constexpr Shine operator*(Shine a, float k) { return {a.r * k, a.g * k, a.b * k}; }
    friend constexpr Shine operator*(Shine p, Shine q) { return {p.r * q.r, p.g * q.g, p.b * q.b}; }
    constexpr float peak() const { return std::max({r, g, b}); }
};

/// Alpha plays no part.
constexpr Shine shine_of(Color color) {
    return Shine{real(color.r), real(color.g), real(color.b)} * (1.0F / 255);
}

/// Dividing by the largest channel keeps the hue, where clipping would turn it grey.
constexpr Color color_of(Shine shine) {
    const Shine bytes = shine * (255 / std::max(shine.peak(), 1.0F));
    const auto byte = [](float value) { return static_cast<std::uint8_t>(value); };
    return {byte(bytes.r), byte(bytes.g), byte(bytes.b)};
}

/// From 1 at a lamp to 0 at its reach, which is in tiles.
inline float lamp_falloff(Spot offset, float reach) {
    const float left = fraction(1 - length(offset) / (reach * tile_pixels));
    return left * (0.25F + 0.75F * left);
}

} // namespace asterion::render
