#include "pixel_ops.hpp"

#if defined(__GNUC__) && defined(__x86_64__)

#include <SDL.h>
#include <immintrin.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

// Only these functions may use the instructions, so the program still starts without them.
#define ASTERION_AVX2 [[gnu::target("avx2")]] inline

namespace asterion::platform {
namespace {
namespace avx2 {

using Eight = __m256i; ///< Pixels, or numbers of 32 bits.
constexpr int lanes = 8;

/// Eight pixels with sixteen bits a channel, which leaves room to multiply.
struct Wide {
    __m256i low;
    __m256i high;
};

ASTERION_AVX2 Eight lane_numbers() {
    return _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
}

ASTERION_AVX2 Eight each_lane(Color color) {
    return _mm256_set1_epi32(std::bit_cast<int>(color));
}

ASTERION_AVX2 Eight load(const Color* from) {
    return _mm256_loadu_si256(reinterpret_cast<const Eight*>(from));
}

ASTERION_AVX2 Eight load(const Color* from, Eight mask) {
    return _mm256_maskload_epi32(reinterpret_cast<const int*>(from), mask);
}

ASTERION_AVX2 void store(Color* to, Eight pixels) {
    _mm256_storeu_si256(reinterpret_cast<Eight*>(to), pixels);
}

ASTERION_AVX2 Wide widened(Eight pixels) {
    return {_mm256_unpacklo_epi8(pixels, Eight{}), _mm256_unpackhi_epi8(pixels, Eight{})};
}

ASTERION_AVX2 Eight narrowed(Wide wide) {
    return _mm256_packus_epi16(wide.low, wide.high);
}

ASTERION_AVX2 Wide times(Wide a, Wide b) {
    return {_mm256_mullo_epi16(a.low, b.low), _mm256_mullo_epi16(a.high, b.high)};
}

ASTERION_AVX2 Wide plus(Wide a, Wide b) {
    return {_mm256_add_epi16(a.low, b.low), _mm256_add_epi16(a.high, b.high)};
}

/// Rounded. Each channel must be at most 255 * 255.
ASTERION_AVX2 Wide over_255(Wide wide) {
    const __m256i half = _mm256_set1_epi16(128);
    const __m256i reciprocal = _mm256_set1_epi16(257); // In 65,536ths.
    const Wide biased = plus(wide, {half, half});
    return {_mm256_mulhi_epu16(biased.low, reciprocal),
            _mm256_mulhi_epu16(biased.high, reciprocal)};
}

/// Each pixel's alpha in its three colours, and 0 in its alpha, which so keeps the target's.
ASTERION_AVX2 Wide weights_of(Wide pixels) {
    const __m256i spread = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(6, 7, 6, 7, 6, 7, -1, -1, 14, 15, 14, 15, 14, 15, -1, -1));
    return {_mm256_shuffle_epi8(pixels.low, spread), _mm256_shuffle_epi8(pixels.high, spread)};
}

/// For `Blend::alpha`, `below` must be opaque.
template <Blend How, bool Tinted>
ASTERION_AVX2 Eight mixed(Eight below, Eight source, Wide tint) {
    const Wide above = Tinted ? over_255(times(widened(source), tint)) : widened(source);
    const __m256i full = _mm256_set1_epi16(255);
    if constexpr (How == Blend::alpha) {
        const Wide weights = weights_of(above);
        const Wide rest{weights.low ^ full, weights.high ^ full};
        return narrowed(over_255(plus(times(above, weights), times(widened(below), rest))));
    } else if constexpr (How == Blend::add) {
        return _mm256_adds_epu8(below, narrowed(over_255(times(above, weights_of(above)))));
    } else if constexpr (How == Blend::multiply) {
        const __m256i opaque = widened(each_lane(black)).low;
        return narrowed(over_255(times(widened(below), {above.low | opaque, above.high | opaque})));
    } else {
        return Tinted ? narrowed(above) : source;
    }
}

/// The general case of `Blend::alpha`, which is left to the plain path.
template <Blend How>
ASTERION_AVX2 bool is_translucent(Eight all_below) {
    return How == Blend::alpha && _mm256_testc_si256(all_below, each_lane(black)) == 0;
}

[[gnu::noinline]] void lay_row_plainly(Coat coat, int y) {
    coat.target.first = coat.target[y];
    coat.source.first = coat.source[y];
    coat.size.h = 1;
    lay_plainly(coat);
}

/// Stores fewer than eight. A masked store would do, but takes AMD's processors a dozen cycles.
ASTERION_AVX2 void store_few(Color* to, Eight pixels, int count) {
    __m128i next = _mm256_castsi256_si128(pixels);
    if ((count & 4) != 0) {
        _mm_storeu_si128(reinterpret_cast<__m128i*>(to), next);
        next = _mm256_extracti128_si256(pixels, 1);
    }
    if ((count & 2) != 0) {
        _mm_storel_epi64(reinterpret_cast<__m128i*>(to + (count & 4)), next);
        next = _mm_srli_si128(next, 8);
    }
    if ((count & 1) != 0) to[count - 1] = std::bit_cast<Color>(_mm_cvtsi128_si32(next));
}

template <Blend How, bool Tinted, bool Mirrored>
ASTERION_AVX2 void lay_narrow(const Coat& coat) {
    const auto [targets, sources, size, blend, color, mirrored] = coat;
    const Wide tint = widened(each_lane(color));
    const Eight mask = _mm256_cmpgt_epi32(_mm256_set1_epi32(size.w), lane_numbers());
    const Eight backward = _mm256_sub_epi32(_mm256_set1_epi32(size.w - 1), lane_numbers());
    for (int y = 0; y < size.h; ++y) {
        const Eight below = load(targets[y], mask);
        if (is_translucent<How>(below | ~mask)) [[unlikely]] {
            lay_row_plainly(coat, y);
            continue;
        }
        Eight above = load(sources[y], mask);
        if (Mirrored) above = _mm256_permutevar8x32_epi32(above, backward);
        store_few(targets[y], mixed<How, Tinted>(below, above, tint), size.w);
    }
}

/// The eight from `x` in a row whose last eight start at `last`.
template <bool Mirrored>
ASTERION_AVX2 Eight texels_at(const Color* row, int x, int last) {
    return Mirrored ? _mm256_permutevar8x32_epi32(load(row + last - x),
                                                  _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0))
                    : load(row + x);
}

// No branch asks what a texel holds: a sprite's edges would have it mispredicted in every row.
template <Blend How, bool Tinted, bool Mirrored>
ASTERION_AVX2 void lay_as(const Coat& coat) {
    const auto [targets, sources, size, blend, color, mirrored] = coat;
    if (size.w < lanes) return lay_narrow<How, Tinted, Mirrored>(coat);
    const Wide tint = widened(each_lane(color));
    const int last = size.w - lanes;
    for (int y = 0; y < size.h; ++y) {
        Color* const target = targets[y];
        const Color* const source = sources[y];
        // The last eight may overlap those before them, so they are read before any is written.
        const Eight end = load(target + last);
        Eight all = end;
        for (int x = 0; How == Blend::alpha && x < last; x += lanes) {
            all &= load(target + x);
        }
        if (is_translucent<How>(all)) [[unlikely]] {
            lay_row_plainly(coat, y);
            continue;
        }
        for (int x = 0; x < last; x += lanes) {
            store(target + x,
                  mixed<How, Tinted>(load(target + x), texels_at<Mirrored>(source, x, last), tint));
        }
        store(target + last,
              mixed<How, Tinted>(end, texels_at<Mirrored>(source, last, last), tint));
    }
}

template <Blend How>
void lay_by(const Coat& coat) {
    if (coat.tint == white) {
        coat.mirrored ? lay_as<How, false, true>(coat) : lay_as<How, false, false>(coat);
    } else {
        coat.mirrored ? lay_as<How, true, true>(coat) : lay_as<How, true, false>(coat);
    }
}

void lay(const Coat& coat) {
    switch (coat.blend) {
    case Blend::alpha: return lay_by<Blend::alpha>(coat);
    case Blend::replace: return lay_by<Blend::replace>(coat);
    case Blend::multiply: return lay_by<Blend::multiply>(coat);
    case Blend::add: return lay_by<Blend::add>(coat);
    }
}

/// Enough for a display of 8K.
constexpr int largest_scale = 18;

/// Eight pixels make `scale` vectors, each a shuffle of their bytes.
ASTERION_AVX2 void enlarge(const Enlargement& job) {
    const auto [targets, sources, size, scale, channels] = job;
    if (scale > largest_scale) return enlarge_plainly(job);
    const Eight order = _mm256_broadcastsi128_si256(
        channels == Channels::as_they_are
            ? _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
            : _mm_setr_epi8(2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15));
    std::array<int, std::size_t{lanes} * largest_scale> picks;
    for (int pixel = 0; pixel < lanes; ++pixel) {
        std::fill_n(picks.begin() + pixel * scale, scale, pixel);
    }
    const int groups = size.w / (lanes * scale);
    for (int y = 0; y < size.h; ++y) {
        const Color* source = sources[y / scale];
        Color* target = targets[y];
        // A window is larger than the caches, and writing round them leaves the next frame's there.
        const bool aligned = reinterpret_cast<std::uintptr_t>(target) % sizeof(Eight) == 0;
        for (int group = 0; group < groups; ++group, source += lanes) {
            const Eight pixels = _mm256_shuffle_epi8(load(source), order);
            for (int part = 0; part < scale; ++part, target += lanes) {
                const Eight pick =
                    _mm256_loadu_si256(reinterpret_cast<const Eight*>(&picks[part * lanes]));
                const Eight large = _mm256_permutevar8x32_epi32(pixels, pick);
                aligned ? _mm256_stream_si256(reinterpret_cast<Eight*>(target), large)
                        : store(target, large);
            }
        }
    }
    const int done = groups * lanes;
    if (done * scale == size.w) return;
    enlarge_plainly({{targets.first + done * scale, targets.pitch},
                     {sources.first + done, sources.pitch},
                     {size.w - done * scale, size.h},
                     scale,
                     channels});
}

} // namespace avx2
} // namespace

PixelOps fastest_pixel_ops() {
    return SDL_HasAVX2() == SDL_TRUE ? PixelOps{avx2::lay, avx2::enlarge} : PixelOps{};
}

} // namespace asterion::platform

#else

asterion::platform::PixelOps asterion::platform::fastest_pixel_ops() {
    return {};
}

#endif
