#include "generate/rooms/set_pieces.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <stdexcept>

namespace asterion::layout {
namespace {

std::string complaint_about(std::string_view text, std::string_view folder = "garden") {
    try {
        read_set_piece({folder, "bower", text});
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return "";
}

TEST(SetPieces, EveryPlaceHasFive) {
    for (const Place place : every<Place>) {
        EXPECT_GE(std::ranges::count(set_pieces(), place, &SetPiece::place), 5) << name_of(place);
    }
}

TEST(SetPieces, AreReadAlikeFromAnyEditor) {
    for (const std::string_view text :
         {"; A bower.\n.....\n.O...\n.....\n....V\n",
          "\xEF\xBB\xBF; A bower.\r\n.....\r\n.O...\r\n.....\r\n....V\r\n",
          "\xEF\xBB\xBF.....  \n.O...\t\n \n.....\n....V"}) {
        const SetPiece piece = read_set_piece({"garden", "bower", text});
        EXPECT_EQ(piece.place, Place::garden);
        EXPECT_EQ(piece.terrain.width(), 5);
        EXPECT_EQ(piece.terrain.height(), 4);
        EXPECT_EQ(piece.terrain.at({1, 1}), Terrain::column);
        EXPECT_EQ(piece.terrain.at({4, 3}), Terrain::horns);
    }
}

TEST(SetPieces, AreRefusedWithTheFileAndTheCause) {
    using testing::HasSubstr;
    EXPECT_EQ(complaint_about(""),
              "assets/rooms/garden/bower.txt: each side must be from 4 to 24 tiles");
    EXPECT_THAT(complaint_about("....\n....\n....\n"), HasSubstr("from 4 to 24"));
    EXPECT_THAT(complaint_about(std::string(25, '.') + "\n.\n.\n."), HasSubstr("from 4 to 24"));
    EXPECT_THAT(complaint_about("....\n....\n....\n....", "attic"), HasSubstr("name of a place"));
    EXPECT_THAT(complaint_about("....\n...\n....\n...."), HasSubstr("row 2 is not as long"));
    EXPECT_THAT(complaint_about("....\n....\n.?..\n...."), HasSubstr("row 3 has '?'"));
    EXPECT_THAT(complaint_about("....\n....\n....\n..A."), HasSubstr("row 4 has 'A'"));
    EXPECT_THAT(complaint_about("....\nBBBB\n....\n...."), HasSubstr("walled off"));
    EXPECT_THAT(complaint_about("####\n####\n####\n####"), HasSubstr("no floor"));
}

} // namespace
} // namespace asterion::layout
