#include "asterion/store/settings.hpp"
#include "samples.hpp"

// Labyrinths and settings as people really write them.
namespace asterion::test {
namespace {

using namespace store;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string small_grid = "#####\n#@.>#\n#####\n";

std::vector<std::string> doubts_about(const std::string& text) {
    std::vector<std::string> doubts;
    for (const text::Phrase& doubt : located_warnings(read_labyrinth(text, "f"), "f")) {
        doubts.push_back(doubt.english());
    }
    return doubts;
}

TEST(HandDrawn, WhatSurroundsTheGridIsNoPartOfIt) {
    for (const auto& [text, title] : std::vector<std::pair<std::string, std::string>>{
             {"Run...\n" + small_grid, "Run..."},
             {"Wait for it...\n" + small_grid, "Wait for it..."},
             {small_grid + "\nRoss\n", "f"},
             {small_grid + "Ross\n", "f"},
             {small_grid + "\n-- by ann@example.org\nMarch 2026\n", "f"},
             {"```\n" + small_grid + "```\n", "f"},
             {"```text\nPit\n" + small_grid + "```", "Pit"},
             {"###########\n# The Pit #\n###########\n\n" + small_grid, "The Pit"},
             {"###########\n# The Pit #\n###########\n" + small_grid, "The Pit"},
             {"Bombs\n" + small_grid, "Bombs"}}) {
        const Labyrinth labyrinth = parse_labyrinth(text, "f");
        EXPECT_THAT(rows_of(labyrinth), ElementsAre("#####", "#@.>#", "#####")) << text;
        EXPECT_EQ(labyrinth.title, title);
        EXPECT_THAT(doubts_about(text), IsEmpty()) << text;
    }
}

TEST(HandDrawn, ATopRowNeedsNoWallAndNoFloor) {
    const Labyrinth lake = parse_labyrinth("Lake\n~~M~~\n@...>\n", "f");
    EXPECT_EQ(lake.title, "Lake");
    EXPECT_THAT(rows_of(lake), ElementsAre("~~M~~", "@...>"));
    EXPECT_THAT(rows_of(parse_labyrinth("OOOO\n@~~~~~\n###>", "f")),
                ElementsAre("@~~~~~", "###>##"));
    EXPECT_THAT(rows_of(parse_labyrinth("@~~>", "f")), ElementsAre("@~~>"));
}

TEST(HandDrawn, WhatCouldMeanTwoThingsIsToldWithItsLine) {
    EXPECT_THAT(doubts_about("Lake\n~~~~~\n@...>"),
                ElementsAre(HasSubstr("f:2: \"~~~~~\" was taken for a heading")));
    EXPECT_THAT(doubts_about("RUN...\n" + small_grid),
                ElementsAre(HasSubstr("f:1: \"RUN...\" was taken for a row")));
    EXPECT_THAT(doubts_about(small_grid + "ROSS"),
                ElementsAre(HasSubstr("f:4: \"ROSS\" was taken for a row")));
    EXPECT_EQ(parse_labyrinth("; place: cistern\n" + small_grid, "f").level.place, Place::cisterns);
    EXPECT_THAT(doubts_about("\n; place: moon\n" + small_grid),
                ElementsAre("f:2: there is no place \"moon\", so palace is used; the places are "
                            "palace, cisterns, lair, magazines, garden, foundry"));
    EXPECT_THAT(doubts_about("; Place : The Lair\n" + small_grid), IsEmpty());
    EXPECT_THAT(doubts_about("; rules: 9\n" + small_grid), ElementsAre(HasSubstr("from 1 to 2")));
}

TEST(HandDrawn, ARefusalNamesItsCause) {
    const auto refused = [](const std::string& text) {
        return refusal([&] { parse_labyrinth(text, "f"); });
    };
    EXPECT_THAT(refused("#####\n#@ >#\n#####"),
                HasSubstr("line 2 has a space, and a space is rock"));
    EXPECT_THAT(refused("#####\nZ@.>Z"),
                HasSubstr("f:2: unknown symbol \"Z\" in column 1; draw # for rock"));
    EXPECT_THAT(refused("#####\n#@.>#\n#zzz#"), HasSubstr("unknown symbol"));
}

TEST(HandDrawn, OneThatCannotBeWonOrIsUnfairSaysSo) {
    EXPECT_THAT(doubts_about("#######\n#@.>#M#"),
                ElementsAre(HasSubstr("f:2: the Minotaur is walled off")));
    EXPECT_THAT(doubts_about("#@M>#"), ElementsAre(HasSubstr("no room to run")));
    EXPECT_THAT(doubts_about("#.....@M>#"), IsEmpty());
    EXPECT_THAT(doubts_about("#@......>UM#"), IsEmpty()) << "an amphora can be smashed";
    const std::string seam = "...###\n..@#..\n.##M..\n.##...\n.....>";
    EXPECT_THAT(doubts_about(seam),
                ElementsAre(HasSubstr("f:3: by column 4 he sees between two rocks")));
    EXPECT_THAT(doubts_about("; rules: 2\n" + seam), IsEmpty());
}

TEST(HandDrawn, TheTemplateAndTheExamplesAreFlawless) {
    EXPECT_THAT(doubts_about(labyrinth_template()), IsEmpty());
    for (const std::string& path : list_files(ASTERION_SOURCE_DIR "/assets/labyrinths")) {
        EXPECT_THAT(doubts_about(read_file(path, labyrinth_size_limit)), IsEmpty()) << path;
    }
}

TEST(HandDrawn, AMovingAiMapMayBeFourThousandWide) {
    const auto map_of = [](int width) {
        return "type octile\nheight 1\nwidth " + std::to_string(width) + "\nmap\n" +
               repeated(".", width);
    };
    EXPECT_EQ(parse_terrain(map_of(4096), "f").width(), 4096);
    EXPECT_THAT(refusal([&] { parse_terrain(map_of(4097), "f"); }), HasSubstr("limit of 4096"));
}

TEST(HandTyped, AKeyThatDoesTwoThingsIsTold) {
    EXPECT_THAT(parse_settings("[keys]\nsprint = [\"w\"]\nthread = [\"space\"]", "f").warnings,
                ElementsAre("f:2: \"w\" is bound to both keys.up and keys.sprint, and does both",
                            HasSubstr("f:3: \"space\" is bound to both keys.thread and keys.use")));
    EXPECT_THAT(parse_settings("[keys]\nuse = \"f\"\nthread = \"space\"", "f").warnings, IsEmpty());
}

TEST(HandTyped, AListNeedsNoQuotes) {
    const std::string text = "[keys]\nsprint = [left-ctrl, \"z\"] # mine\nsneak = [9, 0]\n";
    const LoadedSettings loaded = parse_settings(text, "f");
    EXPECT_THAT(loaded.warnings, IsEmpty());
    EXPECT_THAT(loaded.settings.keys[Action::sprint], ElementsAre(Button::left_ctrl, Button::z));
    EXPECT_THAT(loaded.settings.keys[Action::sneak], ElementsAre(Button::digit9, Button::digit0));
    Settings changed = loaded.settings;
    changed.keys[Action::sprint] = {Button::x};
    EXPECT_EQ(update_settings(text, "f", loaded.settings, changed),
              "[keys]\nsprint = [\"x\"] # mine\nsneak = [9, 0]\n");
}

TEST(HandTyped, CurlyQuotesAreReadAndNamed) {
    const LoadedSettings loaded =
        parse_settings("[controls]\nmovement = “four-way”\n[keys]\nmap = [‘n’]", "f");
    EXPECT_TRUE(loaded.parsed && loaded.settings.controls.four_way);
    EXPECT_THAT(loaded.settings.keys[Action::map], ElementsAre(Button::n));
    EXPECT_THAT(loaded.warnings, ElementsAre(HasSubstr("f:2: controls.movement has curly quotes"),
                                             HasSubstr("f:4:")));
}

TEST(HandTyped, OnlyWhatIsInvisibleAndMeaninglessIsDropped) {
    EXPECT_EQ(without_invisibles("\ufeff12\u200b3\u200d"), "123");
    EXPECT_EQ(without_invisibles("👩\u200d🌾"), "👩\u200d🌾");
}

} // namespace
} // namespace asterion::test
