#pragma once

#include "asterion/render/sprite.hpp"
#include "fractions.hpp"

/// Colours faded, mixed and lit.
namespace asterion::render {

/// The colour with its opacity multiplied by `share`.
inline Color faded(Color color, float share) {
    return color.with_alpha(nearest(real(color.a) * share));
}

inline Color mixed(Color from, Color to, float share) {
    const auto mix = [share](int a, int b) {
        return static_cast<std::uint8_t>(nearest(real(a) + real(b - a) * share));
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

/// The product of two colours, as when one is a light and the other what it falls on.
constexpr Color tinted(Color color, Color tint) {
    const auto product = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
    return {product(color.r, tint.r), product(color.g, tint.g), product(color.b, tint.b),
            product(color.a, tint.a)};
}

} // namespace asterion::render
