#include "asterion/platform/paths.hpp"
#include "asterion/store/files.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/text/languages.hpp"
#include "player.hpp"
#include "scenes/wording.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

constexpr std::string_view italian = R"(msgctxt "this language's own name"
msgid "English"
msgstr "Italiano"

msgid "Settings"
msgstr "Impostazioni"

msgid "Copied {path}"
msgstr "Copiato {percorso}"
)";

class Languages : public Player {
protected:
    void put(const std::string& name, std::string_view bytes) {
        store::make_folder(folder / "languages");
        store::write_file(folder / ("languages/" + name), bytes);
    }

    void open_the_list() {
        choose("Settings");
        choose("Language");
    }

    std::string_view says(Message message) { return context().tr(message); }
    static std::string_view in(std::string_view tag, Message message) {
        return text::Language::find(tag).value()(message);
    }
};

TEST_F(Languages, AutoTakesTheFirstOfTheSystemsThatThereIs) {
    desktop.languages = {"ja_JP", "de_AT", "fr"};
    launch();
    EXPECT_EQ(says(msg("Settings")), in("de", msg("Settings")));
    desktop.languages = {"en_GB", "fr"};
    launch();
    EXPECT_EQ(says(msg("Settings")), "Settings");
    EXPECT_TRUE(context().toasts.empty());
}

TEST_F(Languages, OneThatIsGoneGivesEnglishAndAWarning) {
    settings.game.language = "it";
    launch();
    EXPECT_EQ(context().toasts.showing(), "There is no language \"it\".");
}

TEST_F(Languages, ItChangesAtOnceByKeysPadAndMouseAndSoDoTheScreensBeneath) {
    open_the_list();
    choose("Français");
    EXPECT_EQ(settings.game.language, "fr");
    tap(Button::pad_up);
    const std::string above(focus());
    tap(Button::pad_a);
    EXPECT_EQ(text::built_in_name(settings.game.language), above);

    platform::PixelPoint at{canvas.width() / 2, 0};
    for (; focus() != "Deutsch" && at.y < canvas.height(); at.y += 4) {
        stage().draw(1);
        point_at(at);
    }
    click(at);
    EXPECT_EQ(settings.game.language, "de");
    tap(Button::escape);
    EXPECT_EQ(focus(), "Sprache · Language");
    tap(Button::escape);
    EXPECT_EQ(focus(), in("de", msg("Settings")));
}

TEST_F(Languages, ANewOneIsTriedFromTheDataFolderAndAFaultCostsItsLine) {
    put("it.po", italian);
    open_the_list();
    choose("Italiano");
    EXPECT_EQ(says(msg("Settings")), "Impostazioni");
    EXPECT_EQ(says(msg("Copied {path}")), "Copied {path}");
    EXPECT_EQ(context().toasts.showing(), "it.po:9: {percorso} is not in the English");

    put("it.po", "\xef\xbb\xbfmsgid \"Settings\"\r\nmsgstr \"Opzioni\"\r\n");
    tap(Button::enter);
    EXPECT_EQ(says(msg("Settings")), "Opzioni");
    EXPECT_TRUE(context().toasts.empty());
}

TEST_F(Languages, ACorrectionLiesOverWhatIsBuiltIn) {
    put("FR.po", "msgid \"Settings\"\nmsgstr \"Mes réglages\"\n");
    settings.game.language = "fr";
    launch();
    EXPECT_EQ(says(msg("Settings")), "Mes réglages");
    EXPECT_EQ(says(msg("Quit")), in("fr", msg("Quit")));

    put("FR.po", "msgid \"Settings\"\nmsgstr \"R\xe9glages\"\n");
    launch();
    EXPECT_THAT(std::string(context().toasts.showing()), testing::StartsWith("FR.po:2"));
    EXPECT_EQ(says(msg("Settings")), in("fr", msg("Settings")));
}

TEST_F(Languages, AnEmptyCatalogueIsNamed) {
    put("it.po", "");
    settings.game.language = "it";
    launch();
    EXPECT_EQ(context().toasts.showing(), "it.po: the file is empty");
}

TEST_F(Languages, TheGameHandsOutItsCatalogueAndKeepsAnEditedOne) {
    open_the_list();
    choose("Deutsch");
    choose(says(msg("Correct a translation")));
    EXPECT_TRUE(store::read_file(desktop.clipboard(), store::mebibyte) == text::built_in_po("de"));
    put("de.po", "# mine");
    tap(Button::enter);
    EXPECT_EQ(folder.read("languages/de.po"), "# mine");
}

TEST_F(Languages, DatesDecimalsAndShippedTitlesAreTheLanguagesOwn) {
    const text::Language tr = text::Language::find("de").value();
    EXPECT_EQ(scenes::date_text(tr, 86400), "02.01.1970");
    EXPECT_EQ(scenes::date_text({}, 86400), "1970-01-02");
    EXPECT_EQ(scenes::fine_time_text(tr, seconds(67.5)), "1:07,50");
    EXPECT_EQ(scenes::labyrinth_words(tr, "My maze"), "My maze");
    EXPECT_EQ(scenes::labyrinth_words(tr, "Soft Feet"), tr(msg("Soft Feet")));
    for (const auto& listed : store::list_labyrinths(platform::asset_path("labyrinths"))) {
        EXPECT_NE(scenes::labyrinth_words(tr, listed.title), listed.title);
        EXPECT_NE(scenes::labyrinth_words(tr, listed.about), listed.about);
    }
}

} // namespace
} // namespace asterion::test
