#include "asterion/text/phrase.hpp"
#include "asterion/text/utf8.hpp"
#include "text/catalogue.hpp"

#include <gtest/gtest.h>

namespace asterion::text {

std::span<const PoFile> sample_po_files();

namespace {

constexpr Message wounds = plural("{count} wound", "{count} wounds");

std::string whole(std::string text) {
    return text;
}

class Translated : public ::testing::Test {
protected:
    const Catalogue catalogue{sample_po_files().front()};
    const Language tr{catalogue};
};

TEST_F(Translated, TheCataloguesOwnRuleChoosesThePluralForm) {
    for (const auto& [count, expected] :
         {std::pair{1, "1 рана"}, {3, "3 раны"}, {11, "11 ран"}, {21, "21 рана"}}) {
        EXPECT_EQ(whole(tr(wounds, {{"count", count}})), expected);
    }
    EXPECT_EQ(whole(Language{}(wounds, {{"count", 1}})), "1 wound");
    EXPECT_EQ(whole(Language{}(wounds, {{"count", 21}})), "21 wounds");
}

TEST_F(Translated, AContextTellsTwinsApart) {
    EXPECT_EQ(tr("Back"), "Назад");
    EXPECT_EQ(tr(msg_in("key", "Back")), "Select");
}

TEST_F(Translated, ArgumentsGoByNameAndStayText) {
    EXPECT_EQ(whole(tr("{rope} and {scrap}", {{"rope", "{scrap}"}, {"scrap", 2}})),
              "[2]; \"{scrap}\"\n");
    EXPECT_EQ(whole(tr("Hold {thread} } {", {{"count", 1}})), "Hold {thread} } {");
}

TEST_F(Translated, WhatIsFuzzyEmptyObsoleteOrAbsentStaysEnglish) {
    for (const Message message : {msg("Quit"), msg("Help"), msg("Gone"), msg("Map"), Message{}}) {
        EXPECT_EQ(tr(message), message.english);
    }
    EXPECT_FALSE(Language::find("asterion")) << "the template is no language";
}

TEST_F(Translated, APhraseIsWordedForWhoeverReadsIt) {
    const Phrase phrase{msg("{file}: {cause}"),
                        {{"file", "Back"}, {"cause", {wounds, {{"count", 2}}}}}};
    EXPECT_EQ(phrase.english(), "Back: 2 wounds");
    EXPECT_EQ(phrase.in(tr), "Back: 2 раны");
}

TEST(Text, IsNeverCut) {
    Text text;
    std::string expected;
    for (int i = 0; i < 200; ++i) {
        text += "λ→";
        ASSERT_EQ(std::string_view{text}, expected += "λ→");
    }
    EXPECT_EQ(whole(clock_text(3605)), "1:00:05");
    EXPECT_EQ(whole(clock_text(65)), "1:05");
}

TEST(Pseudo, IsTwoFifthsLongerAndKeepsNamesAndMarks) {
    const Language tr = Language::pseudo();
    constexpr Message line = msg("The Minotaur is dead, and you walk free.");
    EXPECT_EQ(character_count(tr(line)), line.english.size() * 7 / 5);
    EXPECT_EQ(lengthened("*Go* {use}"), "*Göö* {use}");
    EXPECT_EQ(tr("Not in the template"), "Not in the template");
}

TEST(Utf8, ABrokenByteCountsAsOneCharacter) {
    // Overlong, a surrogate, past the last code point, and cut short.
    for (const std::string_view broken :
         {"\xe0\x80\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x86"}) {
        std::string_view rest = broken;
        EXPECT_FALSE(take_character(rest).valid());
        EXPECT_EQ(character_count(broken), broken.size());
    }
    std::string_view text = "\ufffd→";
    EXPECT_TRUE(take_character(text).valid());
    EXPECT_EQ(take_character(text).code, U'→');
    EXPECT_EQ(first_characters("aλ→b", 3), "aλ→");
    EXPECT_EQ(without_last_character("aλ→"), "aλ");
}

} // namespace
} // namespace asterion::text
