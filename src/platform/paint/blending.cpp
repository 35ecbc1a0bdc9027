#include "pixel_ops.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>

namespace asterion::platform {
namespace {

// Each pixel is one word, and is worked on as two pairs of channels, each channel alone in half a
// word. Where the compiler has vectors, four pixels go at once. They are spelled out because plain
// loops are vectorised by some compilers at some settings only, and run five times slower if not.
#ifdef __GNUC__
using Words = std::uint32_t __attribute__((vector_size(16)));
using Halves = std::uint16_t __attribute__((vector_size(16)));

inline Words high_bytes(Words words) {
    return reinterpret_cast<Words>(reinterpret_cast<Halves>(words) >> 8);
}

inline Words times_by_halves(Words a, Words b) {
    return reinterpret_cast<Words>(reinterpret_cast<Halves>(a) * reinterpret_cast<Halves>(b));
}

inline bool is_zero(Words words) {
    using Longs = std::uint64_t __attribute__((vector_size(16)));
    const auto longs = reinterpret_cast<Longs>(words);
    return (longs[0] | longs[1]) == 0;
}
#else
using Words = std::uint32_t;

inline Words high_bytes(Words words) {
    return words >> 8 & 0x00ff00ffU;
}

inline Words times_by_halves(Words a, Words b) {
    return (a & 0xffffU) * (b & 0xffffU) | (a >> 16) * (b >> 16) << 16;
}

inline bool is_zero(Words words) {
    return words == 0;
}
#endif

using Pixels = std::array<Color, sizeof(Words) / sizeof(Color)>;

constexpr std::uint32_t pair_bits = 0x00ff00ffU;
constexpr int alpha_shift = std::endian::native == std::endian::little ? 24 : 0;
constexpr std::uint32_t alpha_bits = 0xffU << alpha_shift;

inline Words repeated(Color color) {
    return Words{} + std::bit_cast<std::uint32_t>(color);
}

/// Applies `mix` to one pair of channels of `a` and `b`, and then to the other.
template <typename Mix>
inline Words by_pairs(Words a, Words b, Mix mix) {
    return mix(a & pair_bits, b & pair_bits) | mix(high_bytes(a), high_bytes(b)) << 8;
}

/// Each half over 255, rounded. It must be at most 255 * 255.
inline Words over_255(Words halves) {
    const Words biased = halves + 0x00800080U;
    return high_bytes(biased + high_bytes(biased));
}

constexpr auto pair_product = [](Words a, Words b) { return over_255(times_by_halves(a, b)); };

/// Each pixel's alpha, as a pair.
inline Words alpha_pair(Words pixels) {
    const Words alpha = pixels >> alpha_shift & 0xffU;
    return alpha | alpha << 16;
}

/// The general case, met only where a picture is composed on a transparent canvas.
Words over_translucent(Words target, Words source) {
    auto below = std::bit_cast<Pixels>(target);
    const auto above = std::bit_cast<Pixels>(source);
    for (std::size_t i = 0; i < below.size(); ++i) {
        const int upper = above[i].a * 255;
        const int lower = below[i].a * (255 - above[i].a);
        const int both = upper + lower;
        if (upper == 0) continue;
        const auto mix = [=](int top, int bottom) {
            return static_cast<std::uint8_t>((top * upper + bottom * lower + both / 2) / both);
        };
        below[i] = {mix(above[i].r, below[i].r), mix(above[i].g, below[i].g),
                    mix(above[i].b, below[i].b), static_cast<std::uint8_t>((both + 127) / 255)};
    }
    return std::bit_cast<Words>(below);
}

constexpr auto laid_over = [](Words target, Words source) {
    if (is_zero(source & alpha_bits)) return target;
    if (is_zero(~source & alpha_bits)) return source;
    if (!is_zero(~target & alpha_bits)) return over_translucent(target, source);
    const Words alpha = alpha_pair(source);
    return alpha_bits | by_pairs(target, source, [alpha](Words below, Words above) {
               return over_255(times_by_halves(above, alpha) +
                               times_by_halves(below, alpha ^ pair_bits));
           });
};

constexpr auto multiplied = [](Words target, Words source) {
    return by_pairs(target, source | alpha_bits, pair_product);
};

constexpr auto added = [](Words target, Words source) {
    if (is_zero(source & alpha_bits)) return target;
    const Words alpha = alpha_pair(source);
    return by_pairs(target, source & ~alpha_bits, [alpha](Words below, Words above) {
        const Words sum = below + pair_product(above, alpha);
        const Words carry = high_bytes(sum);
        return (sum | ((carry << 8) - carry)) & pair_bits;
    });
};

template <typename Mix>
void mix_rows(std::span<Color> row, const Color* source, Mix mix) {
    constexpr std::size_t step = std::tuple_size_v<Pixels>;
    Color* target = row.data();
    std::size_t left = row.size();
    for (; left >= step; left -= step, target += step, source += step) {
        Words below;
        Words above;
        std::memcpy(&below, target, sizeof below);
        std::memcpy(&above, source, sizeof above);
        const Words mixed = mix(below, above);
        std::memcpy(static_cast<void*>(target), &mixed, sizeof mixed);
    }
    for (; left > 0; --left, ++target, ++source) {
        const Words mixed = mix(repeated(*target), repeated(*source));
        std::memcpy(static_cast<void*>(target), &mixed, sizeof(Color));
    }
}

void blend_row(std::span<Color> target, std::span<const Color> source, Blend blend) {
    switch (blend) {
    case Blend::alpha: return mix_rows(target, source.data(), laid_over);
    case Blend::multiply: return mix_rows(target, source.data(), multiplied);
    case Blend::add: return mix_rows(target, source.data(), added);
    case Blend::replace: std::memcpy(target.data(), source.data(), source.size_bytes());
    }
}

void tint_row(std::span<Color> row, Color tint) {
    mix_rows(row, row.data(), [tints = repeated(tint)](Words pixels, Words /*same*/) {
        return by_pairs(pixels, tints, pair_product);
    });
}

} // namespace

void lay_plainly(const Coat& coat) {
    const auto width = static_cast<std::size_t>(coat.size.w);
    const bool tinted = coat.tint != white;
    std::array<Color, 64> scratch;
    for (int y = 0; y < coat.size.h; ++y) {
        const std::span target{coat.target[y], width};
        const std::span source{coat.source[y], width};
        if (!tinted && !coat.mirrored) {
            blend_row(target, source, coat.blend);
            continue;
        }
        for (std::size_t x = 0; x < width; x += scratch.size()) {
            const std::span part = std::span{scratch}.first(std::min(scratch.size(), width - x));
            if (coat.mirrored) {
                std::ranges::reverse_copy(source.first(width - x).last(part.size()), part.begin());
            } else {
                std::ranges::copy(source.subspan(x, part.size()), part.begin());
            }
            if (tinted) tint_row(part, coat.tint);
            blend_row(target.subspan(x, part.size()), part, coat.blend);
        }
    }
}

} // namespace asterion::platform
