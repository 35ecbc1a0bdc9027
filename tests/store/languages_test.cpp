// Catalogues in the data folder.

#include "asterion/store/files.hpp"
#include "asterion/store/languages.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

class LanguageFiles : public testing::Test {
protected:
    LanguageFiles() { store::make_folder(folder / "languages"); }

    void put(const std::string& name, std::string_view bytes) const {
        folder.write("languages/" + name, bytes);
    }

    std::string settings_in(std::string_view tag) {
        return std::string(std::string_view(languages.load(tag).tr(msg("Settings"))));
    }

    const ScratchFolder folder;
    store::Languages languages{folder.path(), {"ja_JP", "it_CH", "de"}};
};

TEST_F(LanguageFiles, OneAddsALanguageThatAutoCanFind) {
    EXPECT_EQ(languages.resolve("auto"), "de");
    put("it.po", "msgid \"Settings\"\nmsgstr \"Impostazioni\"\n");
    EXPECT_THAT(languages.tags(), Contains("it"));
    EXPECT_EQ(languages.name_of("it"), "it");
    EXPECT_EQ(settings_in("auto"), "Impostazioni");
}

TEST_F(LanguageFiles, OneLiesOverItsLanguageHoweverItsNameIsSpelt) {
    const std::size_t offered = languages.tags().size();
    put("PT-br.PO", "msgid \"Settings\"\nmsgstr \"Ajustes finos\"\n");
    EXPECT_EQ(languages.tags().size(), offered);
    EXPECT_EQ(settings_in("pt_BR"), "Ajustes finos");
}

TEST_F(LanguageFiles, OneThatIsNotUnicodeIsNamedAndLeavesTheBuiltInWords) {
    const std::string built_in = settings_in("fr");
    put("fr.po", "msgid \"Settings\"\nmsgstr \"R\xe9glages fins\"\n");
    const store::Languages::Loaded loaded = languages.load("fr");
    ASSERT_EQ(loaded.warnings.size(), 1U);
    EXPECT_THAT(loaded.warnings[0].english(), HasSubstr("fr.po:2: save the file as UTF-8"));
    EXPECT_EQ(settings_in("fr"), built_in);
}

TEST_F(LanguageFiles, ACopyReadsCleanlyAndNeverReplacesAnEditedOne) {
    const std::string path = languages.copy_out("el");
    EXPECT_THAT(languages.load("el").warnings, IsEmpty());
    put("el.po", "# mine\n");
    EXPECT_EQ(languages.copy_out("el"), path);
    EXPECT_EQ(folder.read("languages/el.po"), "# mine\n");
}

} // namespace
} // namespace asterion::test
