#include "asterion/store/script.hpp"
#include "asterion/store/text.hpp"
#include "samples.hpp"
#include "support/scratch_folder.hpp"

namespace asterion::test {
namespace {

using namespace store;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string labyrinth_refusal(const std::string& text) {
    return refusal([&] { parse_labyrinth(text, "a.txt"); });
}

TEST(Text, DecodesWhatIsBeyondAscii) {
    using namespace std::string_literals;
    EXPECT_EQ(decode_text("caf\xe9 \x80", "f"), "café €");
    EXPECT_EQ(decode_text("\xff\xfe\xbb\x03\x3d\xd8\x02\xdc"s, "f"), "λ🐂");
    EXPECT_EQ(decode_text("\xff\xfe\x02\xdc"s, "f"), "\ufffd");
    EXPECT_EQ(refusal([] { decode_text("\xff\xfe!", "f"); }), "f: its UTF-16 is cut short");
    EXPECT_EQ(refusal([] { decode_text("ab\ncd\0"s, "f"); }), "f:2: this is not a text file");
    EXPECT_FALSE(is_utf8("\xed\xa0\x80"));
    EXPECT_FALSE(is_utf8("\xe0\x80\x80"));
}

TEST(Text, SeedsAndTitlesCannotSteerANameOrATerminal) {
    EXPECT_EQ(safe_name("../../etc/passwd"), "etc-passwd");
    EXPECT_EQ(safe_name("C:\\{}%n Red"), "c-n-red");
    EXPECT_EQ(safe_name("Μίνως"), "run");
    EXPECT_EQ(safe_name(std::string(500, 'a')).size(), 24U);
    EXPECT_EQ(quote("\x1b[2J\xff{}"), "\"?[2J?{}\"");
    EXPECT_EQ(printable("λαβύρινθος", 3), "λαβ...");
}

TEST(LabyrinthFile, HasASymbolForEverything) {
    const Labyrinth read =
        parse_labyrinth("The Pit\n; place: Lair\n #.~,:'OB*UAN\n; between\n@>MSR%^.\n", "a.txt");
    EXPECT_EQ(read.title, "The Pit");
    EXPECT_EQ(read.level.place, Place::lair);
    EXPECT_EQ(read.hero, (Tile{0, 1}));
    EXPECT_EQ(read.level.goal, (Tile{1, 1}));
    EXPECT_EQ(read.minotaur, (Tile{2, 1}));
    EXPECT_THAT(read.shades, ElementsAre(Tile{3, 1}));
    EXPECT_THAT(read.traps, ElementsAre(Tile{6, 1}));
    EXPECT_EQ(read.level.at({9, 0}), Terrain::brazier);
    EXPECT_THAT(rows_of(read), ElementsAre("##.~,:'OB*UAN", "@>MSR%^.#####"));
    EXPECT_EQ(rows_of(parse_labyrinth(format_labyrinth(read, "two\nlines"), "b")), rows_of(read));
}

TEST(LabyrinthFile, ReadsTheSameHoweverItIsSaved) {
    for (const std::string& bytes : ways_to_save("My maze\n#####\n#@SO#\n#R.>\n")) {
        EXPECT_THAT(rows_of(parse_labyrinth(bytes, "a")), ElementsAre("#####", "#@SO#", "#R.>#"));
    }
}

TEST(LabyrinthFile, TellsATitleFromARow) {
    for (const char* title : {"SUMO", "Moss room.", "# Level #2", "No. 5", "-----", "maze.txt",
                              "迷宮 #1", "## MOSS ##"}) {
        EXPECT_THAT(rows_of(parse_labyrinth(title + std::string("\n#@>\n"), "a")),
                    ElementsAre("#@>"))
            << title;
    }
    for (const char* row : {"#SRM#", "## SS ##", "..", " .UO. "}) {
        EXPECT_EQ(parse_labyrinth(row + std::string("\n#@>\n"), "a").hero.y, 1) << row;
    }
    EXPECT_EQ(parse_labyrinth("== The End ==\nby me\n#@>", "a").title, "The End");
    EXPECT_EQ(parse_labyrinth("#@>", "maps/old well.txt").title, "old well");
}

TEST(LabyrinthFile, NamesTheLineAndTheCause) {
    EXPECT_THAT(labyrinth_refusal("##z#\n#@>#"),
                testing::StartsWith("a.txt:1: unknown symbol \"z\" in column 3; draw # for rock"));
    EXPECT_THAT(labyrinth_refusal("\n#@>#\n#é"),
                testing::StartsWith("a.txt:3: unknown symbol \"é\" in column 2; draw # for rock"));
    EXPECT_THAT(labyrinth_refusal("#@>\n\t#"), StartsWith("a.txt:2: a tab"));
    EXPECT_THAT(labyrinth_refusal("; nothing\n"), StartsWith("a.txt: there is no grid"));
    EXPECT_THAT(labyrinth_refusal("#.>"), StartsWith("a.txt: there is no hero"));
    EXPECT_THAT(labyrinth_refusal("ann@home\n#>"), HasSubstr("was taken for the title"));
    EXPECT_THAT(labyrinth_refusal("#.@"), StartsWith("a.txt: there is no goal"));
    EXPECT_EQ(labyrinth_refusal("#@>\n#@"),
              "a.txt:2: a second hero (@) in column 2; the first is on line 1");
    EXPECT_THAT(labyrinth_refusal("#@#\n##>"),
                StartsWith("a.txt:2: the goal (>) at 2,1 is unreachable"));
    EXPECT_THAT(labyrinth_refusal("#@\n\n#>"), HasSubstr("line 2 is empty"));
    EXPECT_THAT(labyrinth_refusal("type octile\n"), HasSubstr("only `route`"));
}

TEST(LabyrinthFile, HasLimits) {
    EXPECT_EQ(labyrinth_refusal("@>" + std::string(1022, '.')), "accepted");
    EXPECT_THAT(labyrinth_refusal("@>" + std::string(1023, '.')), HasSubstr("limit of 1024"));
    EXPECT_EQ(labyrinth_refusal("@>." + repeated("\n#", 1023)), "accepted");
    EXPECT_THAT(labyrinth_refusal("@>." + repeated("\n#", 1024)),
                StartsWith("a.txt:1025: more rows"));
    EXPECT_THAT(labyrinth_refusal("@>." + repeated("\n" + std::string(100, 'S'), 101)),
                HasSubstr("more shades"));
    EXPECT_THAT(labyrinth_refusal(std::string(labyrinth_size_limit + 1, '#')),
                HasSubstr("limit of 8 MiB"));
}

TEST(MovingAiMap, PassesOnlyGroundAndSwamp) {
    const std::string map = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
    for (const std::string& bytes : ways_to_save(map)) {
        EXPECT_THAT(mask_of(parse_terrain(bytes, "m"), is_walkable).cells(),
                    ElementsAre(1, 1, 1, 0, 0, 0, 0, 1));
    }
    const auto with = [&](std::string_view from, std::string_view to) {
        return refusal([&] { parse_terrain(replaced(map, from, to), "m"); });
    };
    EXPECT_THAT(with("width 4", "width 2000000000"),
                StartsWith("m:3: expected a height and a width"));
    EXPECT_THAT(with("map", "grid"), StartsWith("m:4: expected the word"));
    EXPECT_THAT(with("OTW.", "OTW"), StartsWith("m:6: this row does not fit"));
    EXPECT_THAT(with("OTW.", "OT?."), StartsWith("m:6: unknown symbol"));
    EXPECT_THAT(with("height 2", "height 3"), HasSubstr("ends after 2 of its 3 rows"));
}

TEST(LabyrinthFolder, ListsBrokenFilesWithTheirProblem) {
    const ScratchFolder folder;
    folder.write("a.TXT", "First\n;Place:lair\n; A short one.\n; By me.\n#@>#");
    folder.write("b.txt", "#@?>");
    folder.write("notes.md", "#@>#");
    const std::vector<ListedLabyrinth> listed = list_labyrinths(folder.path());
    ASSERT_EQ(listed.size(), 2U);
    EXPECT_EQ(listed[0].title, "First");
    EXPECT_EQ(listed[0].width, 4);
    EXPECT_EQ(listed[0].about, "A short one.");
    EXPECT_EQ(listed[0].problem, "");
    EXPECT_THAT(listed[1].problem,
                testing::StartsWith("b.txt:1: unknown symbol \"?\" in column 3; draw # for rock"));
    EXPECT_TRUE(list_labyrinths(folder / "missing").empty());
}

TEST(ReadFile, SaysWhyItCannot) {
    const ScratchFolder folder;
    EXPECT_THAT(refusal([&] { read_file(folder / "none", 10); }), HasSubstr("none: no such file"));
    EXPECT_THAT(refusal([&] { read_file(folder.path(), 10); }), HasSubstr("this is a folder"));
    const std::string big = folder.write("big", std::string(2049, 'x'));
    EXPECT_THAT(refusal([&] { read_file(big, 2048); }), HasSubstr("limit of 2 KiB"));
    EXPECT_EQ(read_file(big, 2049).size(), 2049U);
}

Position after_script(const std::string& text, KeyOptions options = {}) {
    asterion::Run run =
        start_run(parse_labyrinth(".........\n....@....\n.........\n........>", "a"));
    const Position start = run.world.hero.position;
    play_script(parse_script(text, "s"), options, run);
    return run.world.hero.position - start;
}

TEST(InputScript, GoesThroughTheKeyState) {
    constexpr Length pace = tuning::hero::walk_speed;
    EXPECT_EQ(after_script("10 right\n3 right left ; left was pressed later\n60\n"),
              (Vec{7 * pace, 0}));
    EXPECT_EQ(after_script("2 right left\n5 right"), (Vec{3 * pace, 0}));
    EXPECT_EQ(after_script("0 right\n5"), (Vec{pace, 0}));
    EXPECT_EQ(after_script("4 right down", {.movement = Movement::four_way}), (Vec{0, 4 * pace}));
}

TEST(InputScript, ReadsTheSameHoweverItIsSaved) {
    for (const std::string& bytes : ways_to_save("; start\n3 right\n\n2\tdown sprint;go\n")) {
        EXPECT_EQ(after_script(bytes), after_script("3 right\n2 down sprint"));
    }
}

TEST(InputScript, NamesTheLineAndTheCause) {
    const auto of = [](const std::string& text) {
        return refusal([&] { parse_script(text, "s"); });
    };
    EXPECT_THAT(of("1 up\n2 jump"),
                StartsWith("s:2: unknown action \"jump\"; the actions are up down"));
    EXPECT_THAT(of("1 pause"), StartsWith("s:1: unknown action"));
    for (const char* count : {"right", "-3", "1.5", "99999999999999999999999"}) {
        EXPECT_THAT(of(count), StartsWith("s:1: expected a whole number of ticks"));
    }
    EXPECT_THAT(of("5184000\n1"), StartsWith("s:2: the script is longer than the limit"));
}

} // namespace
} // namespace asterion::test
