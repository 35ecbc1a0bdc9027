#pragma once

#include <algorithm>
#include <cmath>

/// Between the whole numbers of the rules and the fractions of the picture.
namespace asterion::render {

constexpr float real(int whole) {
    return static_cast<float>(whole);
}

inline int nearest(float value) {
    return static_cast<int>(std::floor(value + 0.5F));
}

constexpr float fraction(float value) {
    return std::clamp(value, 0.0F, 1.0F);
}

constexpr float fraction(int part, int whole) {
    return fraction(real(part) / real(whole));
}

/// `value` moved by at most `step` toward `goal`.
template <class Number>
constexpr Number approach(Number value, Number goal, Number step) {
    return std::clamp(goal, value - step, value + step);
}

} // namespace asterion::render
