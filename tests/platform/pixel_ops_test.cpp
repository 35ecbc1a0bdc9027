#include "platform/paint/pixel_ops.hpp"

#include "asterion/core/random.hpp"
#include "platform/paint/changes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <utility>

namespace asterion::platform {
namespace {

/// Alphas are often wholly clear or opaque, as a sprite's are.
Color speck(Random& random) {
    return rgb(random.below(1 << 24)).with_alpha(random.between(-100, 355));
}

Image speckled(Random& random, PixelSize size, int per_cent_opaque) {
    Image image{size};
    for (Color& pixel : image.pixels()) {
        pixel = speck(random);
        if (random.below(100) < per_cent_opaque) pixel.a = 255;
    }
    return image;
}

class FastestPixelOps : public ::testing::Test {
protected:
    void SetUp() override {
        if (fastest.lay == lay_plainly) GTEST_SKIP() << "this processor has only the plain path";
    }

    void expect_the_plain_coat(const Image& below, PixelPoint at, Coat coat) const {
        Image plain = below;
        Image fast = below;
        coat.target = rows_of(plain, at);
        lay_plainly(coat);
        coat.target = rows_of(fast, at);
        fastest.lay(coat);
        EXPECT_TRUE(fast == plain) << "blend " << static_cast<int>(coat.blend) << ", width "
                                   << coat.size.w << (coat.mirrored ? ", mirrored" : "");
    }

    static constexpr std::array blends{Blend::alpha, Blend::replace, Blend::multiply, Blend::add};
    const PixelOps fastest = fastest_pixel_ops();
    Random random{1};
};

TEST_F(FastestPixelOps, LayThePlainPixelsAtAnyWidthInAnyStyle) {
    for (int trial = 0; trial < 3000 && !HasFailure(); ++trial) {
        const PixelSize size{1 + trial % 75, 3};
        const Image source = speckled(random, size, 0);
        const Image below = speckled(random, {size.w + 10, 5}, random.below(2) == 0 ? 100 : 90);
        expect_the_plain_coat(below, {random.below(10), 1},
                              {.source = rows_of(source),
                               .size = size,
                               .blend = blends[random.below(4)],
                               .tint = random.below(2) == 0 ? white : speck(random),
                               .mirrored = random.below(2) == 0});
    }
}

TEST_F(FastestPixelOps, RoundEveryValueAtEveryAlphaAsThePlainPathDoes) {
    Image source{{256, 256}};
    for (int alpha = 0; alpha < 256; ++alpha) {
        for (int value = 0; value < 256; ++value) {
            source.at(value, alpha) = rgb(0x010101 * value).with_alpha(alpha);
        }
    }
    const Image below = speckled(random, source.size(), 100);
    for (const Blend blend : blends) {
        expect_the_plain_coat(below, {},
                              {{}, rows_of(std::as_const(source)), source.size(), blend});
    }
}

TEST_F(FastestPixelOps, EnlargeToThePlainPixelsAtAnyScale) {
    const Image source = speckled(random, {27, 3}, 0);
    for (int trial = 0; trial < 400; ++trial) {
        const int scale = 1 + trial % 20;
        const PixelSize size{random.between(1, 27 * scale), random.between(1, 3 * scale)};
        const auto channels = static_cast<Channels>(random.below(2));
        Image plain{{size.w + 9, size.h + 1}};
        Image fast = plain;
        enlarge_plainly({rows_of(plain), rows_of(source), size, scale, channels});
        fastest.enlarge({rows_of(fast), rows_of(source), size, scale, channels});
        ASSERT_TRUE(fast == plain) << "scale " << scale << ", width " << size.w;
    }
}

TEST(Changes, CoverEveryPixelThatChangedAndLittleElse) {
    Random random{1};
    Image picture = speckled(random, {101, 9}, 0);
    Image shown{picture.size()};
    Changes changes;
    const auto repaint = [&] {
        int pixels = 0;
        changes.each_run(picture, [&](PixelRect run) {
            std::copy_n(&picture.at(run.x, run.y), run.w, &shown.at(run.x, run.y));
            pixels += run.w;
        });
        EXPECT_TRUE(shown == picture);
        return pixels;
    };
    EXPECT_EQ(repaint(), 101 * 9);
    EXPECT_EQ(repaint(), 0);
    for (int x = 0; x < picture.width(); ++x) {
        ++picture.at(x, x % 9).g;
        EXPECT_LE(repaint(), 32);
    }
    changes.forget();
    EXPECT_EQ(repaint(), 101 * 9);
}

} // namespace
} // namespace asterion::platform
