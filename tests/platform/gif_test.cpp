#include "asterion/platform/gif.hpp"

#include <SDL_image.h>
#include <gtest/gtest.h>

#include <memory>
#include <random>

namespace asterion::platform {
namespace {

/// Noise fills the table of codes several times over. Each colour is the middle of its bin.
Image noise_of_few_colours(unsigned seed) {
    std::minstd_rand random(seed);
    Image image({160, 120});
    for (Color& pixel : image.pixels()) {
        const auto channel = [&] { return static_cast<std::uint8_t>(random() % 6 * 40 + 2); };
        pixel = {channel(), channel(), channel()};
    }
    return image;
}

Image image_of_surface(SDL_Surface* surface) {
    Image image({surface->w, surface->h});
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> plain(
        SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0), SDL_FreeSurface);
    SDL_memcpy(image.pixels().data(), plain->pixels, image.pixels().size_bytes());
    return image;
}

TEST(Gif, AnotherReaderFindsEveryPixelAndDelay) {
    std::vector<Image> frames{noise_of_few_colours(1), noise_of_few_colours(2)};
    frames.push_back(frames.back());
    frames.back().at(5, 7) = frames.front().at(0, 0);
    ColourCensus census;
    census.count(frames.front());
    GifWriter writer(frames.front().size(), census.palette(GifWriter::most_colours));
    for (const Image& frame : frames) {
        writer.add(frame, 5);
    }
    const std::string bytes = std::move(writer).finish();
    EXPECT_LT(bytes.size(), 3 * frames.front().pixels().size()) << "a still frame is almost free";

    const std::unique_ptr<IMG_Animation, decltype(&IMG_FreeAnimation)> read(
        IMG_LoadAnimation_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1),
        IMG_FreeAnimation);
    ASSERT_NE(read, nullptr) << SDL_GetError();
    ASSERT_EQ(read->count, std::ssize(frames));
    for (std::size_t i = 0; i < frames.size(); ++i) {
        EXPECT_TRUE(image_of_surface(read->frames[i]) == frames[i]) << "frame " << i;
        EXPECT_EQ(read->delays[i], 50);
    }
}

} // namespace
} // namespace asterion::platform
