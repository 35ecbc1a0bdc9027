#pragma once

#include "asterion/platform/image.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace asterion::platform {

/// Counts the colours of some pictures, to choose a palette for others like them.
class ColourCensus {
public:
    ColourCensus();
    void count(const Image& image);
    /// At most `most` colours, and at least one, by median cut.
    std::vector<Color> palette(std::size_t most) const;

private:
    std::vector<std::uint32_t> counts_;
};

/// An animated GIF that loops, made a frame at a time. It is the one moving picture that every
/// chat program shows.
class GifWriter {
public:
    /// One index is kept for pixels that have not changed.
    static constexpr std::size_t most_colours = 255;

    GifWriter(PixelSize size, std::vector<Color> palette);

    /// The image must be of the writer's size. Each pixel takes the nearest colour.
    void add(const Image& image, int hundredths_of_a_second);
    std::size_t bytes_so_far() const { return bytes_.size(); }
    /// The whole file.
    std::string finish() &&;

private:
    std::uint8_t nearest(Color colour);

    PixelSize size_;
    std::vector<Color> palette_;
    std::vector<std::uint8_t> nearest_; ///< Filled in as colours are met.
    std::vector<std::uint8_t> shown_;
    std::string bytes_;
};

} // namespace asterion::platform
