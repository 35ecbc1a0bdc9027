#include "asterion/app/command_line.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/store/save.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace asterion::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;
using Arguments = std::vector<std::string>;

struct Exit {
    int code = 0;
    std::string out;
    std::string err;
};

Exit run_asterion(const Arguments& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int code = app::run_command_line(arguments, out, err);
    return {code, out.str(), err.str()};
}

/// The lines that a command prints with `--format json`. It must succeed.
std::vector<json> json_from(Arguments arguments) {
    arguments.insert(arguments.end(), {"--format", "json"});
    const Exit exit = run_asterion(arguments);
    EXPECT_EQ(exit.code, 0) << exit.err;
    std::vector<json> lines;
    std::istringstream stream(exit.out);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(json::parse(line));
    }
    return lines;
}

void expect_failure(const Arguments& arguments, int code, const std::string& cause) {
    const Exit exit = run_asterion(arguments);
    EXPECT_EQ(exit.code, code) << testing::PrintToString(arguments);
    EXPECT_EQ(exit.out, "");
    EXPECT_THAT(exit.err, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(exit.err, '\n'), 1) << exit.err;
}

class CommandLine : public testing::Test {
protected:
    ScratchFolder folder;
    std::string field = folder.write("field.txt", ".....#\n.#....\n.#..>.\n....#.\n......\n");
    std::string hall =
        folder.write("hall.txt", "##########\n#@R%....>#\n#........#\n#........#\n##########\n");
    std::string walk = folder.write("walk.txt", "30 right\n");
};

TEST_F(CommandLine, HasHelpAndAVersion) {
    EXPECT_EQ(run_asterion({"--version"}).out, "asterion " + std::string(store::release()) + "\n");
    EXPECT_THAT(run_asterion({"--help"}).out, HasSubstr("autoplay"));
    const Exit help = run_asterion({"route", "--help"});
    EXPECT_EQ(help.code, 0);
    EXPECT_THAT(help.out, HasSubstr("--goal X,Y"));
}

TEST_F(CommandLine, BadUsageIsOneLineAndCodeTwo) {
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"--nonsense"}, "unknown argument \"--nonsense\""},
        {{"genrate"}, "unknown argument \"genrate\""},
        {{"route", field, "--gaol", "1,1"}, "unknown argument \"--gaol\""},
        {{"route", field}, "--goal is required"},
        {{"route", field, "--goal", "1"}, "--goal: expected X,Y"},
        {{"route", field, "--goal", "6,0"}, "which is 6x5"},
        {{"generate"}, "needs --seed"},
        {{"generate", "--seed", " "}, "--seed: expected"},
        {{"generate", "--seed", "1", "--seeds", "1..2"}, "not both"},
        {{"generate", "--seeds", "5..1"}, "rising range"},
        {{"generate", "--seed", "1", "--depth", "5"}, "from 1 to 4"},
        {{"generate", "--seed", "1", "--size", "3x3"}, "--size: "},
        {{"generate", "--seed", "1", "--size", "2000x50"}, "to 1024x1024"},
        {{"generate", "--seed", "1", "--format", "xml"}, "one of text, json"},
        {{"simulate", "--input", walk}, "either --map or --seed"},
        {{"simulate", "--input", walk, "--map", hall, "--seed", "1"}, "either --map or --seed"},
        {{"autoplay"}, "needs --seeds"},
        {{"autoplay", "--seeds", "1..2", "--bot", "cheat"}, "one of lurer"},
        {{"screenshot", "--scene", "nowhere", "--out", folder / "a.png"},
         "--scene: expected one of"},
        {{"--window", "0x0"}, "--window: expected"},
        {{"--mode", "daily", "--seed", "1"}, "leave out --seed"},
        {{"--mode", "flight", "--map", hall}, "--mode hunt"},
    };
    for (const auto& [arguments, cause] : cases) {
        expect_failure(arguments, 2, cause);
    }
}

TEST_F(CommandLine, ABadFileIsOneLineAndCodeOne) {
    expect_failure({"edit", folder.write("odd.txt", "###\n#?#\n###\n")}, 1, "unknown symbol");
    const std::string bad = folder.write("bad.txt", "###\n#@?>\n");
    expect_failure({"--map", bad}, 1, bad + ":2: unknown symbol");
    expect_failure({"inspect", bad}, 1, bad + ":2: unknown symbol");
    expect_failure({"simulate", "--map", hall, "--input", bad}, 1,
                   bad + ":1: expected a whole number");
    EXPECT_EQ(run_asterion({"simulate", "--map", hall, "--input", walk, "--settings", walk}).code,
              1);
    expect_failure({"replay", hall}, 1, hall + ":1: not valid JSON");
    expect_failure({"settings", folder / "none"}, 1, "none: no such file");
    expect_failure({"route", field, "--goal", "1,1"}, 1, "blocked by rock");
    expect_failure({"autoplay", "--seeds", "1", "--record", hall + "/below"}, 1,
                   "cannot make the folder");
}

TEST_F(CommandLine, RoutePrintsTheFieldAndThePath) {
    EXPECT_EQ(
        run_asterion({"route", field, "--goal", "4,2", "--from", "2,2"}).out,
        "7 6 5 4 3 0\n8 0 4 3 2 3\n7 0 3 2 1 2\n6 5 4 3 0 3\n7 6 5 4 5 4\npath: 2,2 3,2 4,2\n");
    const std::string pair = folder.write("pair.txt", "..#.\n");
    EXPECT_EQ(json_from({"route", pair, "--goal", "0,0", "--from", "1,0"}).at(0),
              json::parse(R"({"width":4,"height":1,"field":[[1,2,0,0]],"path":[[1,0],[0,0]]})"));
    EXPECT_EQ(json_from({"route", pair, "--goal", "0,0", "--from", "3,0"}).at(0)["path"],
              json::array());
    EXPECT_FALSE(json_from({"route", pair, "--goal", "0,0"}).at(0).contains("path"));
}

TEST_F(CommandLine, GeneratedTextLoadsAgain) {
    for (const std::string depth : {"1", "2", "3"}) {
        const std::string text =
            run_asterion({"generate", "--seed", " Red THREAD", "--depth", depth}).out;
        const json line = json_from({"generate", "--seed", "red thread", "--depth", depth}).at(0);
        std::vector<std::string> rows = store::rows_of(store::parse_labyrinth(text, "f"));
        for (std::string& row : rows) {
            std::ranges::replace_if(
                row, [](char c) { return c == 'A' || c == 'B' || c == 'N'; }, 'O');
        }
        EXPECT_EQ(line["rows"], rows);
        EXPECT_EQ(line["depth"], std::stoi(depth));
        EXPECT_EQ(line["height"], rows.size());
        EXPECT_GE(line["links"].size(), line["rooms"].size());
    }
}

TEST_F(CommandLine, RangesIncludeBothEndsUpToTheLastSeed) {
    const auto lines = json_from(
        {"generate", "--seeds", "18446744073709551614..18446744073709551615", "--size", "40X30"});
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[1]["seed"], 18446744073709551615U);
    EXPECT_EQ(lines[1]["width"], 40);
}

TEST_F(CommandLine, SimulateReportsTheState) {
    const json state = json_from({"simulate", "--map", hall, "--input", walk}).at(0);
    EXPECT_EQ(state["ticks"], 30);
    EXPECT_EQ(state["outcome"], "playing");
    EXPECT_DOUBLE_EQ(state["hero"]["x"], 1.5 + 30.0 * tuning::hero::walk_speed / tile_length);
    EXPECT_EQ(state["hero"]["y"], 1.5);
    EXPECT_EQ(state["hero"]["stamina"], 1.0);
    EXPECT_EQ(state["hero"]["rope"], 1);
    EXPECT_EQ(state["minotaur"], nullptr);
    EXPECT_THAT(run_asterion({"simulate", "--map", hall, "--input", walk}).out,
                HasSubstr(state["digest"]));

    const json seeded = json_from({"simulate", "--seed", "1", "--input", walk}).at(0);
    EXPECT_EQ(seeded["minotaur"]["wounds"], 0);
    EXPECT_NE(json_from({"simulate", "--seed", "1", "--input", walk, "--difficulty", "Hard"})
                  .at(0)["digest"],
              seeded["digest"]);
}

TEST_F(CommandLine, SimulateReportsGroundFireAndArmour) {
    const std::string map = folder.write("oil.txt", "#######\n#@==.>#\n#....M#\n");
    const auto after = [&](const std::string& script) {
        return Arguments{"simulate", "--map", map, "--input", folder.write("keys.txt", script)};
    };
    const json lit = json_from(after("1 craft")).at(0);
    EXPECT_EQ(lit["rows"], json({"#######", "#.==..#", "#.....#"}));
    EXPECT_EQ(lit["burning"].dump(), "[[2,1]]");
    EXPECT_EQ(lit["minotaur"]["armour"], json::array());
    EXPECT_THAT(run_asterion(after("1 craft")).out, HasSubstr("armour    none\nburning   2,1\n"));
    const json cold = json_from(after("1 craft\n300")).at(0);
    EXPECT_EQ(cold["rows"][1], "#.aa..#");
    EXPECT_EQ(cold["burning"], json::array());

    const std::string trap = folder.write("trap.txt", "#@...^.....M>#\n; rules: 2\n");
    const std::string lure = folder.write("lure.txt", "900\n280 thread");
    EXPECT_EQ(json_from({"simulate", "--map", trap, "--input", lure}).at(0)["minotaur"]["armour"],
              json::array({"bite"}));
}

TEST_F(CommandLine, ThePlodderImpliesRulesTwo) {
    const auto digest_with = [&](Arguments arguments) {
        arguments.insert(arguments.begin(),
                         {"autoplay", "--map", hall, "--seeds", "1", "--bot", "plodder"});
        return json_from(arguments).at(0)["digest"];
    };
    EXPECT_EQ(digest_with({}), digest_with({"--rules", "2"}));
    EXPECT_NE(digest_with({}), digest_with({"--rules", "1"}));
}

TEST_F(CommandLine, SimulateAppliesSettings) {
    const std::string script = folder.write("diagonal.txt", "10 right down");
    const std::string four = folder.write("four.toml", "[controls]\nmovement = 'four-way'");
    EXPECT_GT(json_from({"simulate", "--map", hall, "--input", script}).at(0)["hero"]["x"], 1.5);
    EXPECT_EQ(json_from({"simulate", "--map", hall, "--input", script, "--settings", four})
                  .at(0)["hero"]["x"],
              1.5);
}

TEST_F(CommandLine, AutoplayIsTheSameOnAnyNumberOfCoresAndItsReplaysVerify) {
    const auto lines = json_from({"autoplay", "--seeds", "1..3", "--jobs", "3", "--difficulty",
                                  "hard", "--record", folder / "out"});
    EXPECT_EQ(lines,
              json_from({"autoplay", "--seeds", "1..3", "--jobs", "1", "--difficulty", "hard"}));
    const std::vector<std::string> files = store::list_files(folder / "out");
    ASSERT_EQ(files.size(), 3U);
    for (std::size_t i = 0; i < files.size(); ++i) {
        EXPECT_EQ(lines.at(i)["seed"], i + 1);
        EXPECT_EQ(lines.at(i).at("warning_ticks").is_null(), lines[i]["outcome"] != "gored");
        EXPECT_EQ(lines[i].at("wound_ticks").empty(), lines[i]["wounds"] == 0);
        const json replayed = json_from({"replay", files[i]}).at(0);
        EXPECT_EQ(replayed["verified"], true);
        for (const char* name : {"seed", "outcome", "depth", "wounds", "ticks", "digest"}) {
            EXPECT_EQ(replayed.at(name), lines[i].at(name));
        }
    }
    EXPECT_EQ(json_from({"inspect", files[0]}).at(0)["kind"], "replay");
}

TEST_F(CommandLine, AutoplayEndsWithASummary) {
    const std::string out = run_asterion({"autoplay", "--map", hall, "--seeds", "4..5"}).out;
    EXPECT_THAT(out, StartsWith("seed 4: won on depth 1"));
    for (const char* part : {"wins: 2 of 2 (100.0%)", "gored", "median", "jaw_trap"}) {
        EXPECT_THAT(out, HasSubstr(part));
    }
}

TEST_F(CommandLine, ReplayNamesTheTickOrTheRelease) {
    json_from({"autoplay", "--map", hall, "--record", folder / "out"});
    const store::Replay honest = store::load_replay(store::list_files(folder / "out").at(0));
    store::Replay replay = honest;
    replay.segments[0].pulse[9] = '?';
    expect_failure({"replay", folder.write("r.json", store::format_replay(replay))}, 1,
                   "at tick 10 ");

    json edited = json::parse(store::format_replay(honest));
    edited["segments"][0]["pulse"] = json::array({replay.segments[0].pulse});
    expect_failure({"replay", folder.write("r.json", edited.dump())}, 1,
                   "was edited; it first differs from its recording at tick 10 ");

    replay.segments[0].rules = tuning::rules_version - 1;
    replay.segments[0].release = "0.9.0";
    const Exit old = run_asterion({"replay", folder.write("r.json", store::format_replay(replay))});
    EXPECT_EQ(old.code, 0);
    EXPECT_THAT(old.out, HasSubstr("won"));
    EXPECT_THAT(old.err, HasSubstr("Asterion 0.9.0 plays"));
    expect_failure({"replay", "--watch", folder / "r.json"}, 1, "Asterion 0.9.0 plays");
}

TEST_F(CommandLine, InspectKnowsAFileByItsContent) {
    const asterion::Run run = start_run(parse_seed("77"));
    const json save =
        json_from({"inspect", folder.write("x.txt", store::format_save(run, store::Recorder(run)))})
            .at(0);
    EXPECT_EQ(save["kind"], "save");
    EXPECT_EQ(save["format"], 1);
    EXPECT_EQ(save["seed"], 77);
    EXPECT_EQ(save["digest"], store::digest_text(digest(run)));
    EXPECT_THAT(run_asterion({"inspect", hall}).out, HasSubstr("steps_to_goal  7\n"));
    EXPECT_THAT(run_asterion({"inspect", folder.write("y.json", "#@>#M")}).out,
                HasSubstr("walled off"));
}

TEST_F(CommandLine, SettingsPrintsWhatIsInEffect) {
    EXPECT_THAT(run_asterion({"settings", "--data-dir", folder.path()}).out,
                HasSubstr("music = 60"));
    folder.write("settings.toml", "[audio]\nmusic = 5\neffects = 500\n");
    const Exit exit = run_asterion({"--data-dir", folder.path(), "settings"});
    EXPECT_EQ(exit.code, 0);
    EXPECT_THAT(exit.out, testing::AllOf(HasSubstr("music = 5 "), HasSubstr("effects = 100")));
    EXPECT_THAT(exit.err, HasSubstr("settings.toml:3: audio.effects"));
    EXPECT_EQ(run_asterion({"settings", folder.write("broken.toml", "[audio")}).code, 1);
}

TEST_F(CommandLine, TheExampleLabyrinthsCanBeWon) {
    const auto examples = store::list_labyrinths(ASTERION_SOURCE_DIR "/assets/labyrinths");
    ASSERT_EQ(examples.size(), 3U);
    for (const store::ListedLabyrinth& example : examples) {
        bool won = false;
        for (int seed = 1; seed <= 40 && !won; ++seed) {
            won = json_from({"autoplay", "--map", example.path, "--seed", std::to_string(seed)})
                      .at(0)["outcome"] == "won";
        }
        EXPECT_TRUE(won) << example.title;
    }
}

TEST(Rules, ASubcommandTakesTheFirstUnlessItIsToldOrItsFileSays) {
    const ScratchFolder folder;
    const std::string script = folder.write("script.txt", "5 right");
    const auto digest_with = [&](Arguments arguments) {
        arguments.insert(arguments.begin(), {"simulate", "--input", script});
        return json_from(arguments).at(0)["digest"];
    };
    EXPECT_EQ(digest_with({"--seed", "1"}), digest_with({"--seed", "1", "--rules", "1"}));
    EXPECT_NE(digest_with({"--seed", "1"}), digest_with({"--seed", "1", "--rules", "2"}));
    const std::string map =
        folder.write("a.txt", run_asterion({"generate", "--seed", "1", "--rules", "latest"}).out);
    EXPECT_EQ(digest_with({"--map", map}), digest_with({"--map", map, "--rules", "2"}));
    EXPECT_EQ(json_from({"inspect", map}).at(0)["rules"], 2);
    expect_failure({"generate", "--seed", "1", "--rules", "3"}, 2, "one of 1, 2, latest");
}

TEST(Complaints, GiveTheTrueLimitsAndStayOnOneLine) {
    expect_failure({"generate", "--seed", "1", "--size", "big"}, 2, "from 32x24 to 1024x1024");
    expect_failure({"inspect", "a\nasterion: forged"}, 1, "a?asterion: forged");
}

TEST_F(CommandLine, GeneratesAnyPlaceOmenAndDepth) {
    const json first = json_from({"generate", "--seed", "1"}).at(0);
    EXPECT_EQ(first["place"], "palace");
    EXPECT_EQ(first["omen"], nullptr);
    EXPECT_EQ(json_from({"generate", "--seed", "1", "--depth", "4"}).at(0)["place"], "lair");

    const json garden =
        json_from({"generate", "--seed", "1", "--place", "Garden", "--omen", "old-scars"}).at(0);
    EXPECT_EQ(garden["depth"], 2);
    EXPECT_EQ(garden["place"], "garden");
    EXPECT_EQ(garden["omen"], "old_scars");
    EXPECT_EQ(garden["altars"].size(), 2U);
    const json pieces = json_from({"catalogue"}).at(0)["set_pieces"];
    EXPECT_TRUE(std::ranges::any_of(garden["rooms"], [&](const json& room) {
        return std::ranges::any_of(pieces, [&](const json& piece) {
            return piece["name"] == room["kind"] && piece["place"] == "garden";
        });
    }));
}

TEST_F(CommandLine, AKitAYearOrARelicImpliesRulesTwo) {
    const json state = json_from({"simulate", "--map", hall, "--input", folder.write("s", "1\n"),
                                  "--kit", "weaver", "--relic", "saw", "--relic", "net"})
                           .at(0);
    EXPECT_EQ(state["relics"], json({"pulley", "saw", "net"}));
    EXPECT_EQ(state["hero"]["stamina"], 1);
    const Arguments plain{"simulate", "--map", hall, "--input", walk};
    const auto digest_with = [&](const char* flag, const char* value) {
        Arguments arguments = plain;
        arguments.insert(arguments.end(), {flag, value});
        return json_from(arguments).at(0)["digest"];
    };
    EXPECT_EQ(digest_with("--year", "0"), json_from(plain).at(0)["digest"]);
    EXPECT_NE(digest_with("--year", "2"), digest_with("--rules", "2"));
}

TEST_F(CommandLine, RefusesAJourneyThatCannotBe) {
    expect_failure({"generate", "--seed", "1", "--depth", "4", "--rules", "1"}, 2, "needs rules 2");
    expect_failure({"generate", "--seed", "1", "--place", "attic"}, 2, "palace, cisterns");
    expect_failure({"generate", "--seed", "1", "--mode", "flight", "--omen", "flood"}, 2, "flight");
    expect_failure({"autoplay", "--seed", "1", "--year", "10"}, 2, "from 0 to 9");
    expect_failure({"autoplay", "--seed", "1", "--stair", "3"}, 2, "one of 1, 2");
    expect_failure({"autoplay", "--seed", "1", "--kit", "lamp_bearer", "--relic", "net"}, 2,
                   "fennel_stalk or net, not both");
}

TEST_F(CommandLine, AutoplayReportsTheJourney) {
    const std::string map = folder.write("m.txt", "; rules: 2\n; omen: echoes\n#@...>#\n");
    const json line =
        json_from({"autoplay", "--map", map, "--relic", "obol", "--rescue", "none"}).at(0);
    EXPECT_EQ(line["places"], json({"palace"}));
    EXPECT_EQ(line["omens"], json({"echoes"}));
    EXPECT_EQ(line["relics"], json({"obol"}));
    EXPECT_EQ(line["rescued"], 0);
    EXPECT_THAT(run_asterion({"autoplay", "--map", map}).out, HasSubstr("depth 4     share"));
}

TEST_F(CommandLine, AScreenshotIsInALanguageOnlyWhenAsked) {
    const auto shot = [&](Arguments arguments) {
        arguments.insert(arguments.begin(),
                         {"screenshot", "--scene", "help", "--window", "400x240", "--data-dir",
                          folder.path(), "--out", folder / "a.png"});
        EXPECT_EQ(run_asterion(arguments).code, 0);
        return folder.read("a.png");
    };
    const std::string english = shot({});
    const std::string german = shot({"--language", "de-AT"});
    EXPECT_TRUE(german != english);
    EXPECT_TRUE(shot({"--settings", folder.write("s.toml", "[game]\nlanguage = 'de'")}) == german);
    EXPECT_TRUE(shot({"--settings", folder / "s.toml", "--language", "en"}) == english);
    expect_failure({"--language", "xx", "--data-dir", folder.path()}, 2, "one of auto, en, de");
}

TEST_F(CommandLine, TheCatalogueNamesEverythingOnce) {
    const json catalogue = json_from({"catalogue"}).at(0);
    const std::string text = run_asterion({"catalogue"}).out;
    for (const auto& [section, least] : std::map<std::string, std::size_t>{{"things", 16},
                                                                           {"devices", 9},
                                                                           {"relics", 30},
                                                                           {"omens", 8},
                                                                           {"places", 6},
                                                                           {"set_pieces", 30},
                                                                           {"kits", 5},
                                                                           {"years", 9},
                                                                           {"feats", 40},
                                                                           {"trials", 24},
                                                                           {"languages", 7}}) {
        std::set<std::string> seen;
        for (const json& entry : catalogue.at(section)) {
            const std::string name = entry.at("name");
            EXPECT_TRUE(seen.insert(name).second) << name;
            EXPECT_THAT(text, HasSubstr("\n  " + name));
        }
        EXPECT_GE(seen.size(), least) << section;
    }
}

TEST_F(CommandLine, ACodeStandsInForItsLabyrinth) {
    const std::string code = run_asterion({"share", hall}).out;
    const std::string mail = folder.write("mail.txt", "Hello!\n> " + code + "Yours, D.\n");
    EXPECT_THAT(run_asterion({"share", "--decode", mail}).out, HasSubstr("#@R%....>#"));
    EXPECT_EQ(json_from({"simulate", "--map", mail, "--input", walk}),
              json_from({"simulate", "--map", hall, "--input", walk}));
    EXPECT_EQ(json_from({"inspect", mail})[0]["title"], "hall");

    expect_failure({"inspect", folder.write("cut.txt", code.substr(0, 40))}, 1, "cut short");
    expect_failure({"share", "--decode", hall}, 1, "no code");
    expect_failure({"--ghost", hall, "--seed", "1"}, 2, "--ghost");
    expect_failure({"--ghost", hall}, 1, "hall.txt");
}

TEST_F(CommandLine, TheCodeOfAWinningReplayCarriesItsTime) {
    const json won =
        json_from({"autoplay", "--map", hall, "--seeds", "1..1", "--record", folder / "won"})[0];
    const Exit shared = run_asterion({"share", store::list_files(folder / "won").at(0)});
    const json code = json_from({"inspect", folder.write("code.txt", shared.out)})[0];
    EXPECT_EQ(code["time_to_beat"], won["ticks"]);
    EXPECT_EQ(code["rope"], 1);
    expect_failure({"share", ASTERION_SOURCE_DIR "/tests/fixtures/format-2/replay.json"}, 1,
                   "replay.json: it");
}

} // namespace
} // namespace asterion::test
