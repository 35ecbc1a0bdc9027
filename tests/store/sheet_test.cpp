// Labyrinth files as the editor reads and writes them.

#include "asterion/store/sheet.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Comment = store::Sheet::Comment;

constexpr std::string_view annotated_pit = "The Pit\n"
                                           "; Mind the water.\n"
                                           "; place: cisterns\n"
                                           "#######\n"
                                           "; the only passage\n"
                                           "#@.~.>#\n"
                                           "#######\n"
                                           "Thanks for playing\n";

TEST(Sheet, KeepsCommentsAndNotesByTheirRows) {
    const store::Sheet sheet = store::read_sheet(annotated_pit, "f");
    EXPECT_EQ(sheet.options.title, "The Pit");
    EXPECT_EQ(sheet.options.level.place, Place::cisterns);
    EXPECT_THAT(sheet.comments,
                ElementsAre(Comment{"; Mind the water.", 0}, Comment{"; the only passage", 1},
                            Comment{"; Thanks for playing", Comment::below_grid}));
}

TEST(Sheet, ReadsBackWhatItWrote) {
    const store::Sheet sheet = store::read_sheet(annotated_pit, "f");
    const store::Sheet again = store::read_sheet(format_sheet(sheet), "f");
    EXPECT_TRUE(again.symbols == sheet.symbols);
    EXPECT_EQ(again.comments, sheet.comments);
    EXPECT_EQ(again.options.title, sheet.options.title);
    EXPECT_EQ(again.options.rules, 2);
}

TEST(Sheet, AnOptionThatTheFirstRulesIgnoredStaysIgnoredUnderTheSecond) {
    const std::string written = format_sheet(store::read_sheet("; wounds: 7\n#@.....M>#\n", "f"));
    EXPECT_THAT(written, HasSubstr(";; wounds: 7\n"));
    EXPECT_EQ(store::read_sheet(written, "f").comments.size(), 1U);
}

TEST(Sheet, OpensWhatCannotBePlayed) {
    const store::Sheet sheet = store::read_sheet("#####\n#...#\n#####\n", "f");
    EXPECT_EQ(sheet.symbols.width(), 5);
    EXPECT_EQ((sheet.symbols[{2, 1}]), '.');
}

} // namespace
} // namespace asterion::test
