#include "asterion/core/error.hpp"
#include "booth.hpp"

#include <atomic>
#include <future>
#include <gmock/gmock.h>
#include <thread>

namespace asterion::test {
namespace {

using render::Atlas;
using render::Font;
using render::Sprite;

TEST(Sprite, ItsListsCycleIndependently) {
    const Sprite sprite{.size = {8, 8}, .xs = {0, 8, 16, 24}, .ys = {0, 8, 16, 24, 32, 40}};
    EXPECT_EQ(sprite.period(), 12);
    EXPECT_EQ(sprite.source(5), (PixelRect{8, 40, 8, 8}));
    EXPECT_EQ(sprite.source(7), (PixelRect{24, 8, 8, 8}));
    EXPECT_EQ(sprite.source(12), sprite.source(0));
}

TEST(Sprite, AFrameLastsTenTicksByDefault) {
    const Sprite sprite{.xs = {0, 1, 2}};
    EXPECT_EQ(sprite.frame_at(9), 0);
    EXPECT_EQ(sprite.frame_at(10), 1);
    EXPECT_EQ(sprite.frame_at(29), 2);
    EXPECT_EQ(sprite.frame_at(30), 0);
    EXPECT_EQ(Sprite{}.frame_at(12345), 0);
}

TEST(Sprite, OneThatDoesNotLoopHoldsItsLastFrame) {
    const Sprite sprite{.delay = 4, .loops = false, .xs = {0, 1, 2}};
    EXPECT_EQ(sprite.duration(), 12);
    EXPECT_EQ(sprite.frame_at(1000), 2);
}

TEST(Atlas, DrawsAForcedFrameAtTheAnchor) {
    Image strip({2, 1}, platform::black);
    strip.at(1, 0) = platform::white;
    const Atlas atlas(strip, "# A comment\r\nblink 1 1 1 2 10 loop 0,1 0\r\n", "index");
    platform::Canvas canvas({3, 3});
    atlas.draw(canvas, atlas["blink"], {2, 2}, 1);
    Image expected({3, 3});
    expected.at(1, 0) = platform::white;
    EXPECT_EQ(canvas.read(), expected);
}

TEST(Atlas, FlipsASpriteThatIsStoredMirrored) {
    Image stored({2, 1}, platform::black);
    stored.at(1, 0) = platform::white;
    const Atlas atlas(stored, "left 2 1 0 0 10 loop 0 0 mirror", "index");
    platform::Canvas canvas({2, 1});
    atlas.draw(canvas, atlas["left"], {});
    EXPECT_EQ(canvas.read().at(0, 0), platform::white);
    atlas.draw(canvas, atlas["left"], {}, 0, {.flip_x = true});
    EXPECT_EQ(canvas.read(), stored);
}

TEST(Atlas, NamesTheFileAndTheCauseOfAFault) {
    const auto refuses = [](std::string_view index, const std::string& cause) {
        EXPECT_THAT(
            [&] {
                return Atlas(Image({4, 4}), index, "index.txt")["wanted"].delay;
            },
            testing::ThrowsMessage<FileError>(
                testing::AllOf(testing::HasSubstr("index.txt"), testing::HasSubstr(cause))));
    };
    refuses("wanted 4 4 0 0 10 loop 1 0", "outside the picture");
    refuses("wanted 4 4 0 0 0 loop 0 0", "expected a number");
    refuses("wanted 4 4 0 0 10 twice 0 0", "loop or once");
    refuses("wanted 4 4 0 0 10 loop 0 0 upside-down", "expected mirror");
    refuses("other 4 4 0 0 10 loop 0 0", "'wanted'");
}

constexpr std::string_view two_sheets = "near 1 1 0 0 1 loop 0 0\n"
                                        "@sheet far.png 2 1\n"
                                        "far 1 1 0 0 1 loop 1 0\n";

TEST(Atlas, KeepsASheetOnlyWhileItIsDrawnOrHeld) {
    int reads = 0;
    const auto read = [&](const std::string& file) {
        reads += file == "far.png" ? 1 : 0;
        return Image({2, 1}, file == "far.png" ? platform::white : platform::black);
    };
    Atlas atlas(read, two_sheets, "index");
    platform::Canvas canvas({1, 1});
    const auto draw_after = [&](int releases) {
        for (int i = 0; i < releases; ++i) {
            atlas.release_idle();
        }
        atlas.draw(canvas, atlas["far"], {});
        return reads;
    };
    atlas.draw(canvas, atlas["near"], {});
    EXPECT_EQ(reads, 0);
    EXPECT_EQ(draw_after(0), 1);
    EXPECT_EQ(canvas.read().at(0, 0), platform::white);
    EXPECT_EQ(draw_after(1), 1);
    EXPECT_EQ(draw_after(2), 2);
    const Atlas::Hold hold = atlas.hold(atlas["far"]);
    EXPECT_EQ(draw_after(5), 2);
}

TEST(Atlas, ReadsASheetOnceThoughTwoThreadsWantIt) {
    std::atomic<int> reads = 0;
    const auto read = [&](const std::string& file) {
        if (file == "far.png") {
            ++reads;
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        return Image({2, 1});
    };
    const Atlas atlas(read, two_sheets, "index");
    auto other = std::async(std::launch::async, [&] { return atlas.hold(atlas["far"]); });
    const Atlas::Hold mine = atlas.hold(atlas["far"]);
    EXPECT_EQ(other.get(), mine);
    EXPECT_EQ(reads, 1);
}

TEST(Atlas, RefusesASheetOfTheWrongSize) {
    const Atlas atlas(Image({1, 1}), two_sheets, "index");
    EXPECT_THAT([&] { atlas.hold(atlas["far"]); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("far.png")));
}

TEST(Atlas, AViewReadsItsOwnSheetsBeforeItsFirstFrame) {
    std::vector<std::string> files;
    const auto read = [&](const std::string& file) {
        files.push_back(file);
        return platform::load_png(ASTERION_SOURCE_DIR "/assets/" + file);
    };
    Atlas atlas(read, platform::read_asset(ASTERION_SOURCE_DIR "/assets/atlas.txt"), "index");
    World world = duel(Temper::cunning);
    world.level.place = Place::garden;
    world.minotaur->armour = {Harm::burn};
    Booth booth(std::move(world), atlas);
    const auto its_own = testing::UnorderedElementsAre(
        "atlas.png", "sheets/place-garden.png", "sheets/minotaur-wary.png",
        "sheets/minotaur-ashen.png", "sheets/minotaur-armour-burn.png");
    EXPECT_THAT(files, its_own);
    atlas.release_idle();
    atlas.release_idle();
    booth.picture_with_hud();
    EXPECT_THAT(files, its_own);
}

TEST(Atlas, ALostSpriteIsReportedWhenTheViewIsMade) {
    const Atlas bare(Image({4, 4}), "", "index.txt");
    EXPECT_THROW(render::WorldView{bare}, FileError);
    EXPECT_THROW(render::Hud{bare}, FileError);
}

TEST(Font, MeasuresWhatItDrawsAndSplitsNoCharacter) {
    const Font font(real_atlas());
    platform::Canvas canvas({80, 20});
    EXPECT_EQ(font.draw(canvas, "Thésée", {}), font.width("Thésée"));
    EXPECT_EQ(font.fit("Thésée", font.width("Thé")), "Thé");
    EXPECT_EQ(font.fit("Thésée", font.width("Thé") - 1), "Th");
}

TEST(Font, ShowsBrokenTextAsTheReplacementGlyph) {
    const Font font(real_atlas());
    const auto drawn = [&](std::string_view text) {
        platform::Canvas canvas({20, 20});
        font.draw(canvas, text, {});
        return canvas.read();
    };
    EXPECT_EQ(drawn("\xff"), drawn("\uFFFD"));
    EXPECT_EQ(drawn("牛"), drawn("\uFFFD"));
    EXPECT_NE(drawn("é"), drawn("\uFFFD"));
}

} // namespace
} // namespace asterion::test
