#include "asterion/game/run.hpp"
#include "asterion/generate/generate.hpp"
#include "asterion/workshop/inspector.hpp"
#include "asterion/workshop/mock_up.hpp"
#include "asterion/workshop/workbench.hpp"

#include <gmock/gmock.h>

namespace asterion::workshop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view hand_written = "== The Old Well ==\r\n"
                                          "Dug by hand\r\n"
                                          ";  Mind the water.\r\n"
                                          "; wounds: 5\r\n"
                                          "; place: cisterns\r\n"
                                          "#########\r\n"
                                          "#@..~~..#\r\n"
                                          "; the deep end\r\n"
                                          "#.R.~~.>#\r\n"
                                          "#########\r\n"
                                          "; fin\r\n";

Workbench bench_of(std::string_view text) {
    return Workbench{Document{std::string(text), "test.txt"}};
}

std::string grid_text(const Workbench& bench) {
    std::string text;
    each_tile_of(bench.document().bounds(), [&](Tile tile) {
        if (tile.x == 0 && tile.y > 0) text += '/';
        text += bench.document().at(tile);
    });
    return text;
}

void drag(Workbench& bench, Tool tool, char ink, Tile from, Tile to) {
    bench.set_ink(ink);
    bench.set_tool(tool);
    bench.move_to(from);
    bench.press();
    bench.move_to(to);
    bench.release();
}

std::vector<Flaw> flaws_of(std::string_view text) {
    Inspector inspector;
    inspector.finish(bench_of(text).document());
    std::vector<Flaw> flaws;
    for (const Problem& problem : inspector.problems()) {
        flaws.push_back(problem.flaw);
    }
    return flaws;
}

void change_an_option(Document& document, Random& random) {
    constexpr std::array titles{"Moss", "###", "; x", "@ >", "Ψυχή", "Run..."};
    Labyrinth options = document.options();
    options.title = random.pick(titles);
    options.level.place = random.pick(every<Place>);
    options.level.omen = random.pick(every<Omen>);
    options.temper = random.pick(every<Temper>);
    options.wounds = random.between(0, store::most_authored_wounds);
    options.relics = {random.pick(every<Relic>)};
    document.set_options(options);
}

/// Anything that a player can do, at any moment, in the middle of a gesture too.
void do_anything(Workbench& bench, Random& random) {
    const Rect bounds = bench.document().bounds();
    const int x = random.between(-2, bounds.w + 1);
    const int y = random.between(-2, bounds.h + 1);
    switch (random.below(20)) {
    case 0: return bench.set_tool(static_cast<Tool>(random.below(7)));
    case 1: return bench.set_ink(random.pick(palette()).ink);
    case 2: return bench.set_ink(palette()[static_cast<std::size_t>(random.below(5))].ink);
    case 3: return static_cast<void>(random.chance(50) ? bench.copy() : bench.cut());
    case 4: return static_cast<void>(bench.paste());
    case 5: return bench.mirror(random.chance(50) ? Mirror::left_right : Mirror::up_down);
    case 6: return static_cast<void>(random.chance(70) ? bench.undo() : bench.redo());
    case 7: return static_cast<void>(bench.cancel());
    case 8: return static_cast<void>(bench.reframe({x % 3 - 1, y % 3 - 1, 6 + x % 9, 6 + y % 5}));
    case 9: return change_an_option(bench.document(), random);
    case 10:
    case 11:
    case 12: return bench.press(random.chance(20));
    case 13:
    case 14: return bench.release();
    default: return bench.move_to({x, y});
    }
}

/// Calls `check(bench)` after each of many runs of random edits.
template <class Check>
void after_any_edits(Check check) {
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        SCOPED_TRACE(seed);
        Random random = Random::stream(seed, 0);
        Workbench bench = bench_of(hand_written);
        for (int left = random.between(1, 120); left > 0; --left) {
            do_anything(bench, random);
        }
        bench.release();
        check(bench);
    }
}

TEST(Property, AnyEditsUndoneGiveTheFirstFileAndRedoneTheLast) {
    const std::string first = store::format_sheet(bench_of(hand_written).document().sheet());
    after_any_edits([&](Workbench& bench) {
        const std::string last = bench.document().text();
        int steps = 0;
        while (bench.undo()) {
            ++steps;
        }
        EXPECT_EQ(store::format_sheet(bench.document().sheet()), first);
        EXPECT_EQ(bench.document().text(), hand_written);
        for (; steps > 0; --steps) {
            ASSERT_TRUE(bench.redo());
        }
        EXPECT_EQ(bench.document().text(), last);
    });
}

TEST(Property, AnyDraftSurvivesItsFile) {
    after_any_edits([](const Workbench& bench) {
        const store::Sheet& sheet = bench.document().sheet();
        const std::string text = store::format_sheet(sheet);
        const store::Sheet read = store::read_sheet(text, "other.txt");
        EXPECT_EQ(read.symbols, sheet.symbols);
        EXPECT_EQ(read.options.title, sheet.options.title);
        EXPECT_EQ(read.options.relics, sheet.options.relics);
        EXPECT_EQ(read.comments.size(), sheet.comments.size());
        EXPECT_EQ(store::format_sheet(read), text);
    });
}

TEST(Property, TheInspectorStopsJustWhatTheReaderRefuses) {
    after_any_edits([](const Workbench& bench) {
        Inspector inspector;
        inspector.finish(bench.document());
        if (std::ranges::any_of(inspector.problems(), &Problem::stops_play)) {
            EXPECT_THROW(bench.document().labyrinth(), FileError);
        } else {
            EXPECT_NO_THROW(bench.document().labyrinth());
        }
    });
}

TEST(Property, AMockUpKeptInStepIsTheOneMadeAfresh) {
    Random random = Random::stream(1, 0);
    Workbench bench = bench_of(hand_written);
    Document& document = bench.document();
    World kept;
    for (int i = 0; i < 600; ++i) {
        do_anything(bench, random);
        World fresh = bare_mock_up(document);
        update_mock_up(fresh, document, document.bounds());
        const Changes changes = document.take_changes();
        if (changes.everything) kept = fresh;
        for (const Rect area : changes.everything ? std::vector<Rect>{} : changes.areas) {
            update_mock_up(kept, document, area);
        }
        ASSERT_EQ(kept.level.terrain, fresh.level.terrain);
        ASSERT_EQ(kept.pickups.size(), fresh.pickups.size());
        ASSERT_EQ(kept.shades.size(), fresh.shades.size());
        ASSERT_EQ(kept.hero.position, fresh.hero.position);
    }
}

TEST(Document, AGeneratedLabyrinthSurvivesIt) {
    Labyrinth made = generate_depth(*rules_of(newest_rules), 7, 2);
    made.title = "Seven";
    EXPECT_EQ(Document{store::sheet_of(made)}.text(), store::format_labyrinth(made));
}

TEST(Document, CommentsStayWhereTheyWere) {
    Workbench bench = bench_of(hand_written);
    drag(bench, Tool::brush, 'O', {2, 1}, {2, 1});
    EXPECT_EQ(bench.document().text(), "The Old Well\n; Dug by hand\n;  Mind the water.\n"
                                       ";; wounds: 5\n; place: cisterns\n; rules: 2\n"
                                       "#########\n#@O.~~..#\n; the deep end\n#.R.~~.>#\n"
                                       "#########\n; fin\n");
}

TEST(Document, OnlyWhatCouldAlterAGameIsANewRevision) {
    Document document{blank_sheet(24, 11)};
    const std::uint64_t before = document.play_revision();
    Labyrinth options = document.options();
    options.title = "Named at last";
    document.set_options(options);
    EXPECT_EQ(document.play_revision(), before);
    options.wounds = 1;
    document.set_options(options);
    EXPECT_NE(document.play_revision(), before);
}

TEST(Palette, HasEveryKindOfGroundOnce) {
    for (const Terrain terrain : every<Terrain>) {
        EXPECT_EQ(std::ranges::count(palette(), store::symbol_of(terrain), &Swatch::ink), 1);
    }
}

TEST(Tools, ShapesGoRoundTheHero) {
    Workbench bench = bench_of(".....\n.@...\n.....\n....>\n");
    drag(bench, Tool::outline, '#', {3, 2}, {0, 0});
    EXPECT_EQ(grid_text(bench), "####./#@.#./####./....>");
    drag(bench, Tool::fill, '~', {4, 0}, {4, 0});
    EXPECT_EQ(grid_text(bench), "####~/#@.#~/####~/....>");
    drag(bench, Tool::rectangle, '.', {0, 0}, {4, 3});
    drag(bench, Tool::line, ',', {2, 0}, {4, 2});
    EXPECT_EQ(grid_text(bench), "..,../.@,,./...,,/....>");
}

TEST(Tools, TheHeroIsCarriedAndLeavesNoTrail) {
    Workbench bench = bench_of("#@~~~.>#\n");
    drag(bench, Tool::brush, '@', {2, 0}, {5, 0});
    EXPECT_EQ(grid_text(bench), "#.~~~@>#");
}

TEST(Tools, ACopyIsMirroredAndStamped) {
    Workbench bench = bench_of("#O~,....@>\n");
    drag(bench, Tool::select, '#', {1, 0}, {3, 0});
    ASSERT_TRUE(bench.copy() && bench.paste());
    bench.mirror(Mirror::left_right);
    bench.move_to({6, 0});
    bench.press();
    EXPECT_EQ(grid_text(bench), "#O~,.,~O@>");
    bench.cancel();
    bench.mirror(Mirror::left_right);
    EXPECT_EQ(grid_text(bench), ">@O~,.,~O#");
}

TEST(Inspector, NamesEachFlaw) {
    EXPECT_THAT(flaws_of("#...#\n"), ElementsAre(Flaw::no_hero, Flaw::no_goal));
    EXPECT_THAT(flaws_of("#@.U.>#R#\n"), ElementsAre(Flaw::goal_unreachable, Flaw::out_of_reach));
    EXPECT_THAT(flaws_of("#@^^^.>#M#\n"), ElementsAre(Flaw::walled_off));
    EXPECT_THAT(flaws_of("#@M^^^.>#\n"), ElementsAre(Flaw::too_near));
    EXPECT_THAT(flaws_of("#@R%%....M>#\n"), ElementsAre(Flaw::too_little));
    EXPECT_THAT(flaws_of("; rules: 2\n; wounds: 1\n#@R%%....M>#\n"), testing::IsEmpty());
    EXPECT_THAT((Problem{Flaw::too_little, {}, 1, 3}.words().english()), HasSubstr("1 of 3"));
}

TEST(Inspector, AllowsForHisArmour) {
    const std::string gate(1, store::symbol_of(Terrain::gate));
    EXPECT_THAT(flaws_of("; rules: 2\n#@^^^....M>#\n"), ElementsAre(Flaw::too_alike));
    EXPECT_THAT(flaws_of("; rules: 2\n#@^^^^^..M>#\n"), testing::IsEmpty()) << "two tear it off";
    EXPECT_THAT(flaws_of("; rules: 2\n#@^^R" + gate + "...M>#\n"), testing::IsEmpty());
    EXPECT_THAT(flaws_of("; rules: 2\n#@^RR" + gate + gate + "..M>#\n"), testing::IsEmpty());
    EXPECT_THAT(flaws_of("#@^^^....M>#\n"), testing::IsEmpty()) << "the first rules have none";
}

TEST(Inspector, AllowsForARelicThatMakesArmingCheaper) {
    const std::string ground = "; wounds: 2\n#@%+X....M>#\n";
    EXPECT_THAT(flaws_of("; rules: 2\n" + ground), ElementsAre(Flaw::too_little));
    EXPECT_THAT(flaws_of("; rules: 2\n; relics: pulley\n" + ground), testing::IsEmpty());
}

TEST(Inspector, TakesALargeGridInSlicesAndADabChangesOneTile) {
    Document document{blank_sheet(256, 256)};
    document.take_changes();
    document.paint({200, 200}, symbol::floor);
    const Changes changes = document.take_changes();
    EXPECT_FALSE(changes.everything);
    EXPECT_THAT(changes.areas, ElementsAre(Rect{200, 200, 1, 1}));

    Inspector inspector;
    EXPECT_FALSE(inspector.work(document));
    inspector.finish(document);
    ASSERT_EQ(inspector.cut_off(200).size(), 1U);
    EXPECT_EQ(inspector.cut_off(200)[0].x, 200);
    EXPECT_TRUE(inspector.cut_off(3).empty());
}

} // namespace
} // namespace asterion::workshop
