#include "asterion/store/script.hpp"
#include "asterion/store/settings.hpp"
#include "samples.hpp"
#include "support/hall_of_things.hpp"

#include <nlohmann/json.hpp>

// The things of rules 2, in every kind of file.
namespace asterion::test {
namespace {

using namespace store;
using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string told_about(const std::string& text) {
    std::string told;
    const std::string refused = refusal([&] {
        for (const text::Phrase& doubt : located_warnings(read_labyrinth(text, "f"), "f")) {
            told += doubt.english();
        }
    });
    return refused == "accepted" ? told : "refused: " + refused;
}

TEST(ThingSymbols, EachLoadsPrintsAndImpliesItsRules) {
    for (const Terrain terrain : every<Terrain>) {
        Labyrinth drawn = parse_labyrinth("#@>.#", "f");
        drawn.level.terrain[{3, 0}] = terrain;
        drawn.rules = terrain_traits[terrain].since;
        const Labyrinth read = parse_labyrinth(format_labyrinth(drawn, "a"), "f");
        EXPECT_EQ(read.level.at({3, 0}), terrain);
        EXPECT_EQ(read.rules, drawn.rules);
        EXPECT_THAT(labyrinth_template(),
                    HasSubstr(symbol_of(terrain) + (" " + std::string(name_of(terrain)))));
    }
    EXPECT_EQ(parse_labyrinth("#@.P+QVX=WH&.#\n#>", "f").rules, 2);
    EXPECT_THAT(refusal([] { read_labyrinth("#@X>#", "f", 1); }), HasSubstr("need rules 2"));
}

TEST(ThingSymbols, CaseMattersOnlyInAFileThatNamesRulesTwo) {
    EXPECT_THAT(rows_of(parse_labyrinth("#####\n#@>apwxY", "f")),
                ElementsAre("########", "#@>APWXy"));
    EXPECT_EQ(parse_labyrinth("#@>a", "f").rules, 1);
    EXPECT_EQ(read_labyrinth("#@>a", "f", 2).labyrinth.level.at({3, 0}), Terrain::altar);
    EXPECT_THAT(rows_of(parse_labyrinth("; rules: 2\n#@>apwxo", "f")), ElementsAre("#@>apwXO"));
}

TEST(ThingSymbols, TurnNoOldTitleOrNoteIntoARow) {
    for (const std::string grid : {"#########\n#@.....>#\n", "#########\n#@..W..>#\n"}) {
        for (const std::string title : {"Swamp", "SWAMP", "Why"}) {
            for (const std::string& heading :
                 {"##" + title + "##", title, title + "\n=========", title + "..."}) {
                const std::string file = (heading + "\n").append(grid).append("WHY\n");
                const Labyrinth read = parse_labyrinth(file, "f");
                EXPECT_EQ(read.level.terrain.height(), 2) << heading;
                EXPECT_THAT(read.title, testing::StartsWith(title));
            }
        }
    }
}

TEST(ThingSymbols, WorkInTheFirstAndLastRows) {
    EXPECT_THAT(rows_of(parse_labyrinth("#@.WWW.>#", "f")), ElementsAre("#@.WWW.>#"));
    EXPECT_THAT(rows_of(parse_labyrinth("#.WWW.#\n#@.=.>#", "f")),
                ElementsAre("#.WWW.#", "#@.=.>#"));
    EXPECT_THAT(rows_of(parse_labyrinth("#@....#\n.WWW>", "f")), ElementsAre("#@....#", ".WWW>##"));
    EXPECT_EQ(parse_labyrinth("; rules: 2\n#.WWW.#\n#@...>#", "f").hero.y, 1);
    EXPECT_THAT(told_about("#.WWW.#\n#@...>#"), HasSubstr("if it is a row, add the line"));
}

TEST(ThingSymbols, AMazeWalledWithOneIsToldWhatItIs) {
    const std::string maze = "The Pit\n#######\n#@.#.>#\n#.....#\n#######\n";
    for (const auto& [wall, told] : std::vector<std::pair<std::string, std::string>>{
             {"X", "refused: f:2: it is walled with \"X\", which is not rock but axe; draw # for"},
             {"x", "walled with \"x\", which is not rock but axe"},
             {"+", "walled with \"+\", which is not rock but gate"},
             {"H", "walled with \"H\", which is not rock but hedge"},
             {"=", "walled with \"=\", which is not rock but oil"}}) {
        EXPECT_THAT(told_about(replaced(maze, "#", wall)), HasSubstr(told));
    }
    EXPECT_THAT(told_about("; rules: 2\n" + replaced(maze, "#", "H")), IsEmpty());
    EXPECT_EQ(parse_labyrinth(replaced(maze, "#", "H"), "f").level.terrain.height(), 4);
}

TEST(ThingSymbols, AShutGateCountsAsOpenButAHedgeDoesNot) {
    EXPECT_THAT(told_about("#@.....G.>.G.M#"), IsEmpty());
    EXPECT_THAT(told_about("#@.H.>#"), HasSubstr("unreachable"));
}

TEST(FifthDevice, ScriptsChooseIt) {
    asterion::Run run = start_run(parse_labyrinth("; rules: 2\n#@.>#", "f"));
    play_script(parse_script("1 device5", "s"), {}, run);
    EXPECT_EQ(run.world.hero.satchel.chosen, DeviceKind::flask);
    EXPECT_EQ(parse_script("1 up down left right sprint sneak thread craft use device1 device2 "
                           "device3 device4 device5",
                           "s")[0]
                  .count,
              14);
}

TEST(FifthDevice, GivesUpItsKeyToAnOlderFile) {
    EXPECT_THAT(parse_settings("", "f").settings.keys[Action::device5],
                ElementsAre(Button::digit5));
    const LoadedSettings older = parse_settings("[keys]\nmap = [\"5\"]", "f");
    EXPECT_THAT(older.warnings, IsEmpty());
    EXPECT_THAT(older.settings.keys[Action::map], ElementsAre(Button::digit5));
    EXPECT_THAT(older.settings.keys[Action::device5], IsEmpty());
    EXPECT_THAT(parse_settings("[keys]\nmap = 5\ndevice5 = 5", "f").warnings,
                ElementsAre(HasSubstr("bound to both")));
}

/// The hero has lit the oil above him, and pushed the jar ahead of him.
Played amid_fire_and_rolling() {
    Played played(start_run(parse_labyrinth("#####################\n"
                                            "#=====WWWH.........M#\n"
                                            "#.@.Q..............>#\n",
                                            "f")));
    played.hold({.craft = true}, 1).hold(go_right, 18).hold({.craft = true}, 1).hold({}, 35);
    return played;
}

TEST(SavedThings, FireAndARollingJarGoOnAsIfNeverStopped) {
    Played straight = amid_fire_and_rolling();
    ASSERT_FALSE(straight.run.world.flames.empty());
    ASSERT_GT(straight.run.world.rigs.at(0).loosed, 0);
    Played stopped = straight;
    for (int i = 0; i < 12; ++i) {
        stopped = Played(parse_save(stopped.save(), "f"));
        ASSERT_EQ(digest(stopped.hold(go_right, 31).run), digest(straight.hold(go_right, 31).run));
    }
    EXPECT_FALSE(verify(parse_replay(format_replay(stopped.replay()), "f")));
}

TEST(SavedThings, NoStateThatPlayReachesIsRefusedOrChanged) {
    for (std::uint64_t seed = 1; seed <= 16; ++seed) {
        Random random = Random::stream(seed, 4);
        asterion::Run run = start_run(hall_of_things(random));
        hasten(run.world);
        Played straight(run);
        Played stopped = straight;
        Meddler player;
        while (straight.run.ticks < seconds(25) && straight.run.outcome() == Outcome::playing) {
            const Command command = player.decide(straight.run.world, random);
            straight.hold(command, 1);
            stopped.hold(command, 1);
            ASSERT_EQ(find_impossible(straight.run), std::nullopt) << "seed " << seed;
            if (straight.run.ticks % 199 == 0) stopped = Played(parse_save(stopped.save(), "f"));
        }
        ASSERT_EQ(digest(stopped.run), digest(straight.run)) << "seed " << seed;
    }
}

std::string refusal_of_edited(const json& save) {
    return refusal([&] { parse_save(save.dump(), "f", Checksum::ignored); });
}

TEST(SavedThings, ImpossibleOnesAreRefusedByName) {
    const json whole = json::parse(amid_fire_and_rolling().save());
    const json first_flame = whole["run"]["world"]["flames"][0];
    for (const auto& [pointer, value, cause] :
         std::vector<std::tuple<std::string, json, std::string>>{
             {"/flames/0/tile/x", 99, "tile is 99"},
             {"/flames/0/tile/y", 0, "on what cannot burn"},
             {"/flames/0/age", 9999, "a flame's age"},
             {"/flames/1", first_flame, "burns twice"},
             {"/rigs/0/tile/y", -1, "tile is -1"},
             {"/rigs/0/position/x", -9000, "a rig is off the grid"},
             {"/rigs/0/span/x", 60, "no way to roll"},
             {"/rigs/0/weapon", "deadfall", "a device is among the rigs"},
             {"/rigs/0/weapon", "horns", "never tied"},
             {"/hero/shove", {{"x", 6'000'000}, {"y", 0}}, "shove"},
             {"/minotaur/armour", {"bite", "bite"}, "his armour"},
             {"/minotaur/torn", 100'000'000, "torn from him"},
             {"/minotaur/blow", json::array({"axe"}), "in a blow"},
             {"/rules/things/jar_speed", 0, "jar_speed is 0"},
             {"/rules/things/tumble_speed", 1, "tumble_speed is 1"},
             {"/rules/things/flask_tiles", 1000, "flask_tiles"},
             {"/rules/things/arm_for", 0, "arm_for is 0"},
             {"/rules/things/costs", json::array(), "number of costs"},
             {"/rules/tempers/0/armour", 9, "armour is 9"},
             {"/rules/switches/things", false, "a flask, but no things"}}) {
        json save = whole;
        save["run"]["world"][json::json_pointer(pointer)] = value;
        EXPECT_THAT(refusal_of_edited(save), HasSubstr(cause)) << pointer;
    }
}

TEST(SavedThings, RulesWithoutThemHaveZerosButHoldNone) {
    Rules rules = *rules_of(2);
    rules.switches.things = rules.switches.journey = false;
    rules.things = {};
    rules.journey = {};
    const auto cause = [&](const std::string& grid) {
        return find_impossible(start_run(SharedRules(rules), parse_labyrinth(grid, "f")))
            .value_or("possible");
    };
    rules.belt.resize(4);
    EXPECT_EQ(cause("#@.>M"), "possible");
    EXPECT_EQ(cause("#@=>M"), "it holds things that its rules lack");
    rules.switches.things = true;
    rules.things = rules_of(2)->things;
    EXPECT_EQ(cause("#@.>M"), "its rules have things, but no flask");
}

// This tells most under the sanitizers, which see an overflow or a stray index.
TEST(SavedThings, AnyNumberThatIsAcceptedIsSafeToPlay) {
    const json whole = json::parse(amid_fire_and_rolling().save());
    Random random{6};
    int played_on = 0;
    for (const std::string part : {"/rules/things", "/rigs/0", "/flames/0"}) {
        const json leaves = whole[json::json_pointer("/run/world" + part)].flatten();
        for (const auto& leaf : leaves.items()) {
            if (!leaf.value().is_number()) continue;
            for (const int extreme : {0, 1, -12'000, 1'000'000}) {
                json save = whole;
                save[json::json_pointer("/run/world" + part + leaf.key())] = extreme;
                save["run"]["world"]["minotaur"]["state"] = random.pick(all_names<MinotaurState>);
                played_on += "accepted" == refusal([&] {
                                 Played played(parse_save(save.dump(), "f", Checksum::ignored));
                                 mash(played, random, 200);
                             });
            }
        }
    }
    EXPECT_GT(played_on, 50);
}

} // namespace
} // namespace asterion::test
