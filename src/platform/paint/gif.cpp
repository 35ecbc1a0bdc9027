#include "asterion/platform/gif.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace asterion::platform {
namespace {

using namespace std::string_view_literals;

/// Colours are told apart by six bits of each channel: with five, the dark would show bands.
constexpr std::size_t colour_bins = 1U << 18;
constexpr std::uint8_t unchanged_index = GifWriter::most_colours;

std::size_t bin_of(Color colour) {
    return static_cast<std::size_t>((colour.r >> 2) << 12 | (colour.g >> 2) << 6 | colour.b >> 2);
}

using RedGreenBlue = std::array<int, 3>;

RedGreenBlue middle_of_bin(std::size_t bin) {
    const auto channel = [bin](int shift) { return static_cast<int>(bin >> shift & 63) * 4 + 2; };
    return {channel(12), channel(6), channel(0)};
}

struct CountedColour {
    RedGreenBlue channels;
    double weight;
};

/// Some colours that will become one, and how badly that would show.
struct ColourBox {
    explicit ColourBox(std::span<CountedColour> held) : colours(held) {
        for (std::size_t channel = 0; channel < mean.size(); ++channel) {
            double weight = 0;
            double sum = 0;
            double squares = 0;
            for (const CountedColour& colour : colours) {
                const double value = colour.channels[channel];
                weight += colour.weight;
                sum += colour.weight * value;
                squares += colour.weight * value * value;
            }
            mean[channel] = sum / weight;
            const double spread = squares - sum * mean[channel];
            if (colours.size() == 1 || spread <= error) continue;
            error = spread;
            widest = channel;
        }
    }

    std::span<CountedColour> colours;
    std::array<double, 3> mean{};
    double error = 0;
    std::size_t widest = 0;
};

/// GIF's Lempel-Ziv-Welch, for indices of eight bits.
std::string lzw_packed(std::span<const std::uint8_t> indices) {
    constexpr unsigned clear = 256;
    constexpr unsigned first_free = 258;
    constexpr unsigned most_codes = 4096;
    constexpr unsigned slots = 4 * most_codes;

    std::string packed;
    unsigned bits = 0;
    unsigned bit_count = 0;
    unsigned width = 9;
    unsigned next = first_free;
    const auto put = [&](unsigned code) {
        bits |= code << bit_count;
        for (bit_count += width; bit_count >= 8; bit_count -= 8, bits >>= 8) {
            packed += static_cast<char>(bits);
        }
        if (next == 1U << width && next < most_codes) ++width;
    };

    // Open addressing. A slot holds a string, as its prefix's code and last index, and its code.
    std::vector<std::uint32_t> table(slots);
    put(clear);
    unsigned prefix = indices.front();
    for (const std::uint8_t index : indices.subspan(1)) {
        const std::uint32_t key = prefix << 8 | index;
        std::uint32_t slot = (key * 2654435761U >> 16) % slots;
        while (table[slot] != 0 && table[slot] >> 12 != key) {
            slot = (slot + 1) % slots;
        }
        if (table[slot] != 0) {
            prefix = table[slot] % most_codes;
            continue;
        }
        put(prefix);
        prefix = index;
        if (next < most_codes) {
            table[slot] = key << 12 | next++;
            continue;
        }
        put(clear);
        std::ranges::fill(table, 0);
        width = 9;
        next = first_free;
    }
    put(prefix);
    put(clear + 1);
    if (bit_count > 0) packed += static_cast<char>(bits);
    return packed;
}

void append_gif_number(std::string& bytes, int number) {
    bytes += {static_cast<char>(number), static_cast<char>(number >> 8)};
}

} // namespace

ColourCensus::ColourCensus() : counts_(colour_bins) {}

void ColourCensus::count(const Image& image) {
    for (const Color colour : image.pixels()) {
        ++counts_[bin_of(colour)];
    }
}

std::vector<Color> ColourCensus::palette(std::size_t most) const {
    std::vector<CountedColour> colours;
    for (std::size_t bin = 0; bin < colour_bins; ++bin) {
        // By the root, or the floor would take every colour and leave none for a spark.
        if (counts_[bin] > 0) colours.push_back({middle_of_bin(bin), std::sqrt(counts_[bin])});
    }
    if (colours.empty()) return {black};

    std::vector<ColourBox> boxes{ColourBox(colours)};
    while (boxes.size() < most) {
        ColourBox& worst = *std::ranges::max_element(boxes, {}, &ColourBox::error);
        if (worst.error <= 0) break;
        const std::span<CountedColour> both = worst.colours;
        const auto upper = std::partition(both.begin(), both.end(), [&](const CountedColour& it) {
            return it.channels[worst.widest] < worst.mean[worst.widest];
        });
        if (upper == both.begin() || upper == both.end()) break;
        worst = ColourBox({both.begin(), upper});
        boxes.emplace_back(std::span(upper, both.end()));
    }
    std::vector<Color> palette;
    palette.reserve(boxes.size());
    for (const ColourBox& box : boxes) {
        const auto channel = [&](std::size_t i) {
            return static_cast<std::uint8_t>(std::lround(box.mean[i]));
        };
        palette.push_back({channel(0), channel(1), channel(2)});
    }
    return palette;
}

GifWriter::GifWriter(PixelSize size, std::vector<Color> palette)
    : size_(size), palette_(std::move(palette)), nearest_(colour_bins, unchanged_index),
      shown_(static_cast<std::size_t>(size.w) * size.h, unchanged_index), bytes_("GIF89a") {
    palette_.resize(std::clamp<std::size_t>(palette_.size(), 1, most_colours));
    append_gif_number(bytes_, size.w);
    append_gif_number(bytes_, size.h);
    bytes_ += "\xf7\0\0"sv; // One table of 256 colours follows.
    for (std::size_t i = 0; i <= most_colours; ++i) {
        const Color colour = i < palette_.size() ? palette_[i] : black;
        bytes_ +=
            {static_cast<char>(colour.r), static_cast<char>(colour.g), static_cast<char>(colour.b)};
    }
    bytes_ += "\x21\xff\x0bNETSCAPE2.0\3\1\0\0\0"sv; // Loop for ever.
}

std::uint8_t GifWriter::nearest(Color colour) {
    std::uint8_t& index = nearest_[bin_of(colour)];
    if (index != unchanged_index) return index;
    const RedGreenBlue wanted = middle_of_bin(bin_of(colour));
    const auto closest = std::ranges::min_element(palette_, {}, [&](Color other) {
        const RedGreenBlue off{other.r - wanted[0], other.g - wanted[1], other.b - wanted[2]};
        return off[0] * off[0] + off[1] * off[1] + off[2] * off[2];
    });
    index = static_cast<std::uint8_t>(closest - palette_.begin());
    return index;
}

void GifWriter::add(const Image& image, int hundredths_of_a_second) {
    std::vector<std::uint8_t> changes(shown_.size());
    for (std::size_t i = 0; i < shown_.size(); ++i) {
        const std::uint8_t index = nearest(image.pixels()[i]);
        changes[i] = index == shown_[i] ? unchanged_index : index;
        shown_[i] = index;
    }
    // Holes make a still picture tiny, but only break up the patterns of one that scrolls.
    const std::string whole = lzw_packed(shown_);
    const std::string holed = lzw_packed(changes);
    const std::string& packed = holed.size() < whole.size() ? holed : whole;

    bytes_ += "\x21\xf9\4\5"sv; // It lies over the last frame, and has a transparent index.
    append_gif_number(bytes_, hundredths_of_a_second);
    bytes_ += static_cast<char>(unchanged_index);
    bytes_ += "\0\x2c\0\0\0\0"sv; // A frame, from the top left.
    append_gif_number(bytes_, size_.w);
    append_gif_number(bytes_, size_.h);
    bytes_ += "\0\x08"sv; // No table of its own; indices of eight bits.
    constexpr std::size_t longest_block = 255;
    for (std::size_t first = 0; first < packed.size(); first += longest_block) {
        const std::string_view block = std::string_view(packed).substr(first, longest_block);
        bytes_ += static_cast<char>(block.size());
        bytes_ += block;
    }
    bytes_ += '\0';
}

std::string GifWriter::finish() && {
    bytes_ += ';';
    return std::move(bytes_);
}

} // namespace asterion::platform
