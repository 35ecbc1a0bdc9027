#include "blending.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace asterion::platform {
namespace {

// Pixels go four at a time, as loops of a fixed length over plain bytes: a shape that compilers
// turn into vector instructions on every processor.
constexpr std::size_t quad_pixels = 4;
constexpr std::size_t quad_bytes = quad_pixels * sizeof(Color);
using Quad = std::array<std::uint8_t, quad_bytes>;
using QuadWords = std::array<std::uint32_t, quad_pixels>;

constexpr Quad alpha_bytes{0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255};

/// `value / 255`, rounded, for a value of at most 255 * 255.
constexpr std::uint8_t over_255(std::uint16_t value) {
    const auto biased = static_cast<std::uint16_t>(value + 128);
    return static_cast<std::uint8_t>(static_cast<std::uint16_t>(biased + (biased >> 8)) >> 8);
}

inline Quad product(const Quad& a, const Quad& b) {
    Quad result;
    for (std::size_t i = 0; i < quad_bytes; ++i) {
        result[i] = over_255(static_cast<std::uint16_t>(a[i] * b[i]));
    }
    return result;
}

inline Quad made_opaque(Quad quad) {
    for (std::size_t i = 0; i < quad_bytes; ++i) {
        quad[i] |= alpha_bytes[i];
    }
    return quad;
}

/// Each pixel's alpha, in all four of its channels.
inline Quad spread_alpha(const Quad& quad) {
    constexpr int shift = std::endian::native == std::endian::little ? 24 : 0;
    auto words = std::bit_cast<QuadWords>(quad);
    for (std::uint32_t& word : words) {
        word = word >> shift & 0xffU;
        word |= word << 8;
        word |= word << 16;
    }
    return std::bit_cast<Quad>(words);
}

inline bool all_alphas_are(const Quad& quad, std::uint8_t alpha) {
    using Halves = std::array<std::uint64_t, 2>;
    const auto halves = std::bit_cast<Halves>(quad);
    const std::uint64_t mask = std::bit_cast<Halves>(alpha_bytes)[0];
    if (alpha == 0) return ((halves[0] | halves[1]) & mask) == 0;
    return (halves[0] & halves[1] & mask) == mask;
}

/// The general case, met only where a picture is composed on a transparent canvas.
Quad over_translucent(Quad target, const Quad& source) {
    for (std::size_t pixel = 0; pixel < quad_bytes; pixel += sizeof(Color)) {
        const int upper = source[pixel + 3] * 255;
        const int lower = target[pixel + 3] * (255 - source[pixel + 3]);
        const int both = upper + lower;
        if (upper == 0) continue;
        for (std::size_t i = pixel; i < pixel + 3; ++i) {
            target[i] = static_cast<std::uint8_t>(
                (source[i] * upper + target[i] * lower + both / 2) / both);
        }
        target[pixel + 3] = over_255(static_cast<std::uint16_t>(both));
    }
    return target;
}

struct Over {
    Quad operator()(const Quad& target, const Quad& source) const {
        if (all_alphas_are(source, 0)) return target;
        if (all_alphas_are(source, 255)) return source;
        if (!all_alphas_are(target, 255)) return over_translucent(target, source);
        const Quad alpha = spread_alpha(source);
        Quad result;
        for (std::size_t i = 0; i < quad_bytes; ++i) {
            const auto rest = static_cast<std::uint8_t>(~alpha[i]);
            result[i] = over_255(static_cast<std::uint16_t>(source[i] * alpha[i] + target[i] * rest));
        }
        return made_opaque(result);
    }
};

struct Multiplied {
    Quad operator()(const Quad& target, const Quad& source) const {
        return product(target, made_opaque(source));
    }
};

struct Added {
    Quad operator()(Quad target, const Quad& source) const {
        if (all_alphas_are(source, 0)) return target;
        const Quad light = product(source, spread_alpha(source));
        for (std::size_t i = 0; i < quad_bytes; ++i) {
            const auto room = static_cast<std::uint8_t>(~(target[i] | alpha_bytes[i]));
            target[i] = static_cast<std::uint8_t>(target[i] + (light[i] < room ? light[i] : room));
        }
        return target;
    }
};

template <typename Mix>
void mix_rows(std::span<Color> target, const Color* source, Mix mix) {
    std::size_t x = 0;
    for (; x + quad_pixels <= target.size(); x += quad_pixels) {
        Quad below;
        Quad above;
        std::memcpy(below.data(), &target[x], quad_bytes);
        std::memcpy(above.data(), source + x, quad_bytes);
        const Quad mixed = mix(below, above);
        std::memcpy(static_cast<void*>(&target[x]), mixed.data(), quad_bytes);
    }
    for (; x < target.size(); ++x) {
        const auto below = std::bit_cast<std::uint32_t>(target[x]);
        const auto above = std::bit_cast<std::uint32_t>(source[x]);
        const Quad mixed = mix(std::bit_cast<Quad>(QuadWords{below, below, below, below}),
                               std::bit_cast<Quad>(QuadWords{above, above, above, above}));
        target[x] = std::bit_cast<Color>(std::bit_cast<QuadWords>(mixed)[0]);
    }
}

} // namespace

void blend_row(std::span<Color> target, std::span<const Color> source, Blend blend) {
    switch (blend) {
    case Blend::alpha: return mix_rows(target, source.data(), Over{});
    case Blend::multiply: return mix_rows(target, source.data(), Multiplied{});
    case Blend::add: return mix_rows(target, source.data(), Added{});
    case Blend::replace: std::ranges::copy(source, target.begin());
    }
}

void tint_row(std::span<Color> row, Color tint) {
    const auto tints = std::bit_cast<Quad>(std::array{tint, tint, tint, tint});
    mix_rows(row, row.data(), [&](const Quad& pixels, const Quad&) { return product(pixels, tints); });
}

} // namespace asterion::platform
