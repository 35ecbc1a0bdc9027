// The font against the languages that it must show.

#include "asterion/platform/paths.hpp"
#include "asterion/render/font.hpp"
#include "asterion/render/letters.hpp"
#include "asterion/text/languages.hpp"
#include "support/real_atlas.hpp"

#include <gmock/gmock.h>

#include <set>
#include <sstream>
#include <string>

namespace asterion::test {
namespace {

using render::Font;

constexpr Font::Cut both_cuts[] = {Font::Cut::regular, Font::Cut::large};

/// Each character that `font` lacks in a .po file, outside its comments.
std::set<std::string> without_a_glyph(const Font& font, const std::string& catalogue) {
    std::set<std::string> missing;
    std::istringstream lines(catalogue);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('#')) continue;
        for (std::string_view rest = line; !rest.empty() && rest != "\r";) {
            const text::Character character = text::take_character(rest);
            if (character.code == text::replacement_character || !font.has(character.code)) {
                missing.emplace(character.bytes);
            }
        }
    }
    return missing;
}

platform::Image lettered(const Font& font, std::string_view text) {
    platform::Canvas canvas({120, 20});
    font.draw(canvas, text, {});
    return canvas.read();
}

TEST(Letters, EveryCharacterOfEveryCatalogueHasAGlyphInBothCuts) {
    for (const std::string_view tag : text::language_tags()) {
        const std::string file = tag == "en" ? "asterion.pot" : std::string(tag) + ".po";
        const std::string catalogue = platform::read_asset(ASTERION_SOURCE_DIR "/po/" + file);
        for (const Font::Cut cut : both_cuts) {
            EXPECT_THAT(without_a_glyph(Font(real_atlas(), cut), catalogue), testing::IsEmpty())
                << "po/" << file << " needs these in assets/art/font/glyphs.txt";
        }
    }
}

TEST(Letters, ACharacterWithoutAGlyphIsFound) {
    EXPECT_THAT(without_a_glyph(Font(real_atlas()), "# 迷\nmsgstr \"Ταύρος 牛\"\n"),
                testing::ElementsAre("牛"));
}

TEST(Letters, LookTheSameComposedOrDecomposed) {
    constexpr std::string_view spellings[][2] = {
        {"Λαβύρινθος", "Λαβυ\u0301ρινθος"},
        {"ΐ й", "ι\u0308\u0301 и\u0306"},
        {"Người", "Ngu\u031bo\u031b\u0300i"},
        {"Việt", "Vie\u0323\u0302t"},
        {"Việt", "Viê\u0323t"}, // As Windows' Vietnamese keyboard types it.
    };
    for (const Font::Cut cut : both_cuts) {
        const Font font(real_atlas(), cut);
        for (const auto& [composed, decomposed] : spellings) {
            EXPECT_EQ(lettered(font, decomposed), lettered(font, composed)) << composed;
            EXPECT_EQ(font.width(decomposed), font.width(composed)) << composed;
        }
    }
}

TEST(Letters, KeepTheirMarksWhenALineIsCut) {
    const Font font(real_atlas());
    EXPECT_EQ(font.fit("e\u0302\u0301m", font.width("ế")), "e\u0302\u0301");
    EXPECT_EQ(font.fit("e\u0302\u0301m", font.width("ế") - 1), "");
}

TEST(Letters, LoseAMarkThatTheFontCannotPutOnThem) {
    std::string_view text = "q\u0301\u036f!";
    EXPECT_EQ(render::take_letter(text).code, U'q');
    EXPECT_EQ(text, "!");
}

} // namespace
} // namespace asterion::test
