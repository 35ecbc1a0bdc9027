#include "asterion/generate/generate.hpp"
#include "samples.hpp"

// What an author may set in a labyrinth file, and the writer that gives it all back.
namespace asterion::test {
namespace {

using namespace store;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* bare_grid = "###########\n#@.......>#\n###########\n";

std::vector<std::string> option_warnings(const std::string& head) {
    std::vector<std::string> told;
    for (const text::Phrase& each : located_warnings(read_labyrinth(head + bare_grid, "f"), "f")) {
        told.push_back(each.english());
    }
    return told;
}

void expect_round_trip(const Labyrinth& drawn) {
    const std::string file = format_labyrinth(drawn);
    const Labyrinth read = parse_labyrinth(file, drawn.title.empty() ? "" : "f");
    EXPECT_EQ(read.title, drawn.title) << file;
    EXPECT_EQ(rows_of(read), rows_of(drawn)) << file;
    EXPECT_EQ(read.rules, rules_needed(drawn));
    EXPECT_EQ(format_labyrinth(read), file);
}

TEST(LabyrinthOptions, AreReadPlayedAndWrittenBack) {
    const LoadedLabyrinth loaded = read_labyrinth(
        "The Test\n; Temper: Cunning\n; wounds: 5\n; rope: 2\n; scrap: 7\n; omen: Old scars\n"
        "; relics: net, Wax wings, saw ichor\n; author: Ariadne of Knossos\n; place: garden\n"
        "; medals: 0:42.5, 1:00 1:30.02\n; rules: 2\n#@..LC_T..M>.>#\n#.............#\n",
        "f");
    const Labyrinth& read = loaded.labyrinth;
    EXPECT_THAT(loaded.warnings, IsEmpty());
    EXPECT_EQ(read.author, "Ariadne of Knossos");
    EXPECT_THAT(read.medals, ElementsAre(2550, 3600, 5401));
    EXPECT_EQ(read.level.second_goal, (Tile{13, 0}));
    const World world = start_run(read).world;
    EXPECT_EQ(world.minotaur->temper, Temper::cunning);
    EXPECT_EQ(world.terms.wounds, 5);
    EXPECT_EQ(world.level.omen, Omen::old_scars);
    EXPECT_EQ(world.hero.satchel.materials, (Materials{2, 7}));
    EXPECT_THAT(world.hero.satchel.relics,
                ElementsAre(Relic::net, Relic::wax_wings, Relic::saw, Relic::ichor));

    const Labyrinth again = parse_labyrinth(format_labyrinth(read), "g");
    EXPECT_EQ(digest(start_run(again)), digest(start_run(read)));
    EXPECT_EQ(again.author, read.author);
    EXPECT_EQ(again.medals, read.medals);
    expect_round_trip(read);
}

TEST(LabyrinthOptions, ABadValueWarnsWithTheGoodOnes) {
    for (const auto& [line, good] : std::vector<std::pair<std::string, std::string>>{
             {"temper: cross", "proud, wary, raging, cunning"},
             {"omen: rain", "flood, eclipse"},
             {"relics: saw, sword", "spiral_shell, ariadnes_crown"},
             {"relics: net, wooden_cow", "room for one relic"},
             {"wounds: 0", "from 1 to 9"},
             {"rope: 99999999999999999999", "from 0 to 8"},
             {"scrap: -1", "from 0 to 8"},
             {"medals: 1:00, 0:50, 2:00", "gold, silver and bronze"},
             {"medals: 0:10, 0:20", "gold, silver and bronze"},
             {"medals: 0:10, 0:20, 0:61", "gold, silver and bronze"}}) {
        EXPECT_THAT(option_warnings("; rules: 2\n; " + line + "\n"),
                    ElementsAre(AllOf(HasSubstr("f:2:"), HasSubstr(good))));
    }
}

TEST(LabyrinthOptions, LeaveAFileOfTheFirstReleaseAsItWas) {
    const std::string head = "##Cliff##\n; wounds: 1\n; author: Minos\n";
    const Labyrinth old = parse_labyrinth(head + bare_grid + "Kill it.\n", "f");
    EXPECT_EQ(old.title, "Cliff");
    EXPECT_EQ(old.rules, 1);
    EXPECT_EQ(old.wounds, 0);
    EXPECT_EQ(old.author, "Minos");
    EXPECT_EQ(old.level.terrain.height(), 3);
    EXPECT_THAT(option_warnings(head), ElementsAre(HasSubstr("f:2: rules 1 has no such option")));
    EXPECT_EQ(read_labyrinth(head + bare_grid, "f", 2).labyrinth.wounds, 1);
}

TEST(LabyrinthOptions, TwoGoalsNeedRulesTwoAndMustBothBeReached) {
    const auto refused = [](const char* file) {
        return refusal([&] { parse_labyrinth(file, "f"); });
    };
    EXPECT_EQ(refused("#>.@.>W#"), "accepted");
    EXPECT_THAT(refused("#>.@.>#"), HasSubstr("a second goal"));
    EXPECT_THAT(refused("; rules: 2\n#>.@.>>#"), HasSubstr("a third goal (>) in column 7"));
    EXPECT_THAT(refused("; rules: 2\n#>.@#>#"), HasSubstr("at 5,0 is unreachable"));
}

TEST(LabyrinthOptions, EveryMedalTimeReadsBack) {
    for (const Ticks start : {0, longest_medal - 200}) {
        for (Ticks ticks = start; ticks <= start + 200; ++ticks) {
            ASSERT_EQ(parse_medal_time(format_medal_time(ticks)), ticks);
        }
    }
    for (const char* bad : {"", "42", ":42", "0:4", "0:42.123", "0:42,1", "60:00.02", "0:-1"}) {
        EXPECT_EQ(parse_medal_time(bad), std::nullopt) << bad;
    }
}

TEST(LabyrinthWriter, KeepsAnyTitleAndAnyRows) {
    Random random{3};
    for (const char* title :
         {"", "Run", "...", "#1", "; rope: 3", "@>", "=-=", "```", "Λαβύρινθος"}) {
        for (int i = 0; i < 12; ++i) {
            Labyrinth drawn = parse_labyrinth("#####\n#@.>#\n#####", "f");
            drawn.title = title;
            for (int x = 0; x < 5 && i > 0; ++x) {
                drawn.level.terrain[{x, 0}] = random.pick(every<Terrain>);
                drawn.level.terrain[{x, 2}] = random.pick(every<Terrain>);
            }
            expect_round_trip(drawn);
        }
    }
}

TEST(LabyrinthWriter, KeepsAGeneratedDepthWithItsStairsAndOmen) {
    const Labyrinth drawn = generate_depth(*rules_of(2), 1, 2, {Place::foundry, Omen::tremors});
    const Labyrinth read = parse_labyrinth(format_labyrinth(drawn), "f");
    EXPECT_EQ(read.level.goal, drawn.level.goal);
    EXPECT_EQ(read.level.second_goal, drawn.level.second_goal);
    EXPECT_EQ(read.level.omen, Omen::tremors);
    expect_round_trip(drawn);
}

} // namespace
} // namespace asterion::test
