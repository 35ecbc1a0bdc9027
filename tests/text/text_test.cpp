#include "asterion/text/catalogue.hpp"
#include "asterion/text/languages.hpp"
#include "asterion/text/phrase.hpp"
#include "asterion/text/utf8.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

namespace asterion::text {

namespace {

constexpr Message wounds = plural("{count} wound", "{count} wounds");

std::string whole(std::string text) {
    return text;
}

std::string source_file(const std::string& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(ASTERION_SOURCE_DIR "/" + path, std::ios::binary).rdbuf();
    return bytes.str();
}

std::vector<std::string> faults_of(const PoCatalogue& catalogue) {
    std::vector<std::string> faults;
    for (const PoFault& fault : catalogue.faults()) {
        faults.push_back(std::to_string(fault.line) + ": " + fault.cause.english());
    }
    return faults;
}

class Translated : public ::testing::Test {
protected:
    const PoCatalogue catalogue{source_file("tests/text/sample.po")};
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

TEST(PoFile, AFaultCostsOnlyItsEntryAndNamesItsLine) {
    using testing::StartsWith;
    const std::pair<const char*, const char*> cases[] = {
        {R"(msgstr "{lieu}")", "3: {lieu} is not in the English"},
        {R"(msgstr "ici")", "3: the translation lacks {path}"},
        {R"(msgstr "{path} {")", "3: { is not in the English"},
        {R"(msgstr "{path})", "3: expected"},
        {R"(msgstr "a "{path}"")", "3: expected"},
        {R"(msgstr "{path}\")", "3: expected"},
        {R"(msgstr “{path}”)", "3: expected"},
        {R"(msgstr[1] "{path}")", "3: expected"},
        {R"(msgsrt "{path}")", "3: expected"},
        {"# no translation", "2: expected"}};
    for (const auto& [line, fault] : cases) {
        const PoCatalogue catalogue("\nmsgid \"Copied {path}\"\n" + std::string(line) +
                                    "\nmsgid \"Back\"\nmsgstr \"Retour\"");
        EXPECT_THAT(faults_of(catalogue), testing::ElementsAre(StartsWith(fault))) << line;
        EXPECT_EQ(catalogue.find(msg("Copied {path}"), 1), "") << line;
        EXPECT_EQ(catalogue.find(msg("Back"), 1), "Retour") << line;
    }
}

TEST(PoFile, PluralsNeedARuleAndAsManyFormsAsItHas) {
    const auto with_rule = [](const std::string& rule) {
        return "msgid \"\"\nmsgstr \"Plural-Forms: " + rule + "\\n\"\n" + R"(
            msgid "{count} wound"
            msgid_plural "{count} wounds"
            msgstr[0] "une blessure"
            msgstr[1] "{count} blessures")";
    };
    EXPECT_EQ(PoCatalogue(with_rule("nplurals=2; plural=n>1")).find(wounds, 0), "une blessure");
    for (const char* rule : {"nplurals=3; plural=n%3;", "nplurals=2; plural=n;",
                             "nplurals=2; plural=(n;", "nplurals=INTEGER; plural=EXPRESSION;"}) {
        const PoCatalogue catalogue(with_rule(rule));
        EXPECT_THAT(faults_of(catalogue), testing::ElementsAre(testing::StartsWith("6: "))) << rule;
        EXPECT_EQ(catalogue.find(wounds, 0), "");
    }
}

TEST(PoFile, ARuleIsWorkedOutAsInC) {
    constexpr std::string_view arabic =
        "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5";
    for (const auto& [count, form] : {std::pair{0U, 0U}, {2, 2}, {103, 3}, {11, 4}, {101, 5}}) {
        EXPECT_EQ(plural_form(arabic, count), form);
    }
    EXPECT_EQ(plural_form("10 - n - 2 * 3 + !n + n / 0", 1), 3U);
    for (const std::string& bad :
         {std::string(), std::string("n n"), std::string("n ? 1"), std::string(9999, '(')}) {
        EXPECT_FALSE(plural_form(bad, 1));
    }
}

TEST(Languages, ATagFindsTheNearest) {
    const std::vector<std::string> tags{"en", "de", "pt_BR", "pt_PT"};
    for (const auto& [wanted, found] : {std::pair{"de_AT.UTF-8", "de"},
                                        {"pt-pt", "pt_PT"},
                                        {"pt_AO", "pt_BR"},
                                        {"EN", "en"},
                                        {"ja", ""},
                                        {"d", ""}}) {
        EXPECT_EQ(nearest_tag(wanted, tags).value_or(""), found);
    }
}

TEST(Languages, EachThatShipsIsNamedAndHasNoFault) {
    for (const std::string_view each : language_tags()) {
        const std::string tag(each);
        if (tag == "en") continue;
        SCOPED_TRACE("po/" + tag + ".po");
        EXPECT_TRUE(built_in_po(tag) == source_file("po/" + tag + ".po"));
        const PoCatalogue catalogue(built_in_po(tag));
        EXPECT_THAT(faults_of(catalogue), testing::IsEmpty());
        EXPECT_EQ(built_in_name(tag), catalogue.find(own_name, 1));
    }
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
    EXPECT_EQ(tr(msg("Today: *{result}*")), "Töödááy: *{result}*");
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
