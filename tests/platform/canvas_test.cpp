#include "asterion/platform/canvas.hpp"

#include "asterion/core/error.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <fstream>

namespace asterion::platform {
namespace {

/// Every pixel says where it is.
Image numbered_image(PixelSize size) {
    Image image{size};
    for (int y = 0; y < size.h; ++y) {
        for (int x = 0; x < size.w; ++x) {
            image.at(x, y) = rgb(static_cast<std::uint32_t>(x << 16 | y << 8 | 7));
        }
    }
    return image;
}

int any_int(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

Color any_color() {
    const auto channel = [] { return static_cast<std::uint8_t>(any_int(0, 255)); };
    const Color color{channel(), channel(), channel()};
    return color.with_alpha(any_int(-100, 355)); // Often wholly clear or opaque.
}

TEST(Layout, TakesTheLargestWholeScaleThatLeaves400By240) {
    EXPECT_EQ(layout_for({1280, 720}).scale, 3);
    EXPECT_EQ(layout_for({1920, 1080}).logical, (PixelSize{480, 270}));
    EXPECT_EQ(layout_for({1366, 768}).logical, (PixelSize{456, 256}));
    EXPECT_EQ(layout_for({3840, 2160}).scale, 9);
    EXPECT_EQ(layout_for({799, 2000}).scale, 1);
    EXPECT_EQ(layout_for({1, 1}).logical, least_canvas);
}

RC_GTEST_PROP(Canvas, StretchesFlipsAndClipsToTheNearestTexel, ()) {
    const Texture texture{numbered_image({12, 9})};
    const PixelRect source{any_int(0, 3), any_int(0, 3), any_int(1, 9), any_int(1, 6)};
    const bool whole = any_int(0, 1) == 1;
    const PixelRect target{any_int(-12, 20), any_int(-12, 20), whole ? source.w : any_int(1, 50),
                           any_int(1, 30)};
    const PixelRect clip{any_int(-4, 8), any_int(-4, 8), any_int(0, 40), any_int(0, 40)};
    const DrawStyle style{.flip_x = any_int(0, 1) == 1, .flip_y = any_int(0, 1) == 1};
    Canvas canvas{{30, 24}};
    canvas.set_clip(clip);
    canvas.stretch(texture, source, target, style);

    Image expected{canvas.size()};
    const PixelRect shown = intersect(intersect(target, clip), canvas.bounds());
    for (int y = shown.y; y < shown.bottom(); ++y) {
        for (int x = shown.x; x < shown.right(); ++x) {
            const auto u = static_cast<int>((x - target.x + 0.5) * source.w / target.w);
            const auto v = static_cast<int>((y - target.y + 0.5) * source.h / target.h);
            expected.at(x, y) =
                texture.image().at(style.flip_x ? source.right() - 1 - u : source.x + u,
                                   style.flip_y ? source.bottom() - 1 - v : source.y + v);
        }
    }
    RC_ASSERT(canvas.read() == expected);
}

double blended(Blend blend, double source, double alpha, double below) {
    switch (blend) {
    case Blend::alpha: return source * alpha + below * (1 - alpha);
    case Blend::multiply: return source * below / 255;
    case Blend::add: return std::min(source * alpha + below, 255.0);
    case Blend::replace: break;
    }
    return source;
}

RC_GTEST_PROP(Canvas, BlendsAndTintsByTheFormulasInItsHeader, ()) {
    Image row{{any_int(1, 11), 1}};
    std::ranges::generate(row.pixels(), any_color);
    const Color below = any_color().with_alpha(255);
    const DrawStyle style{any_int(0, 1) == 1 ? any_color() : white,
                          static_cast<Blend>(any_int(0, 3))};
    Canvas canvas{row.size()};
    canvas.clear(below);
    canvas.draw(Texture{row}, row.bounds(), {0, 0}, style);

    const Image result = canvas.read();
    for (int x = 0; x < row.width(); ++x) {
        const double alpha = row.at(x, 0).a * style.tint.a / (255.0 * 255.0);
        for (const auto channel : {&Color::r, &Color::g, &Color::b}) {
            const double source = row.at(x, 0).*channel * style.tint.*channel / 255.0;
            const double wanted = blended(style.blend, source, alpha, below.*channel);
            RC_ASSERT(std::abs(result.at(x, 0).*channel - wanted) <= 1.5);
        }
        RC_ASSERT(style.blend == Blend::replace || result.at(x, 0).a == 255);
    }
}

TEST(Canvas, KeepsATranslucentColourTrueOverNothing) {
    Canvas canvas{{1, 1}};
    canvas.plot({0, 0}, {200, 100, 0, 128});
    EXPECT_EQ(canvas.read().at(0, 0), (Color{200, 100, 0, 128}));
    canvas.plot({0, 0}, {200, 100, 0, 128});
    EXPECT_EQ(canvas.read().at(0, 0), (Color{200, 100, 0, 192}));
}

TEST(Canvas, SmoothsBetweenTexelsButNotBeyondItsSource) {
    Image texels{{3, 1}, rgb(0xff0000)};
    texels.at(0, 0) = black;
    texels.at(1, 0) = rgb(0x0000c8);
    Canvas canvas{{8, 1}};
    canvas.stretch(Texture{texels}, {0, 0, 2, 1}, canvas.bounds(), {.filter = Filter::smooth});
    const Image result = canvas.read();
    std::vector<int> blues;
    for (const Color pixel : result.pixels()) {
        blues.push_back(pixel.b);
        EXPECT_EQ(pixel.r, 0);
    }
    EXPECT_THAT(blues, ::testing::ElementsAre(0, 0, 25, 75, 125, 175, 200, 200));
}

TEST(Canvas, LinesAndOutlinesTouchEachPixelOnce) {
    Canvas canvas{{6, 4}};
    canvas.clear(black);
    canvas.outline(canvas.bounds(), rgb(1), Blend::add);
    canvas.line({4, 2}, {1, 1}, rgb(2), Blend::add);
    const Image result = canvas.read();
    std::string picture;
    for (const Color pixel : result.pixels()) {
        picture += static_cast<char>('0' + pixel.b);
    }
    EXPECT_EQ(picture, "111111"
                       "122001"
                       "100221"
                       "111111");
}

TEST(Canvas, DrawsNothingFromOutsideATextureOrOutsideAClipScope) {
    Canvas canvas{{4, 4}};
    canvas.draw(Texture{numbered_image({2, 2})}, {1, 1, 2, 2}, {0, 0});
    canvas.draw(Texture{}, {0, 0, 1, 1}, {0, 0});
    {
        const ClipScope outer{canvas, {0, 0, 2, 4}};
        const ClipScope inner{canvas, {2, 0, 2, 4}};
        canvas.fill(canvas.bounds(), white);
    }
    EXPECT_EQ(canvas.read(), Image(canvas.size()));
    EXPECT_EQ(canvas.clip(), canvas.bounds());
}

RC_GTEST_PROP(Image, EnlargesEveryPixelToAnEqualSquare, ()) {
    const Image small = numbered_image({any_int(1, 9), any_int(1, 3)});
    const int scale = any_int(1, 9);
    const Image large =
        enlarged(small, scale, {any_int(1, small.width() * scale), small.height() * scale});
    for (int y = 0; y < large.height(); ++y) {
        for (int x = 0; x < large.width(); ++x) {
            RC_ASSERT(large.at(x, y) == small.at(x / scale, y / scale));
        }
    }
}

TEST(Image, SurvivesAPngAndNamesTheFileThatDoesNot) {
    const std::string path = ::testing::TempDir() + "asterion-λαβύρινθος.png";
    Image image = numbered_image({5, 3});
    image.at(1, 1).a = 40;
    save_png(image, path);
    EXPECT_EQ(load_png(path), image);

    const auto fails_with = [&](const char* cause) {
        return ::testing::ThrowsMessage<FileError>(
            ::testing::AllOf(::testing::StartsWith(path), ::testing::HasSubstr(cause)));
    };
    std::ofstream{path} << "not a picture";
    EXPECT_THAT([&] { load_png(path); }, fails_with("not a whole PNG"));
    EXPECT_THAT([&] { save_png(image, path + "/inside.png"); }, fails_with("cannot be written"));
    EXPECT_EQ(std::remove(path.c_str()), 0);
    EXPECT_THAT([&] { load_png(path); }, fails_with("cannot be read"));
}

} // namespace
} // namespace asterion::platform
