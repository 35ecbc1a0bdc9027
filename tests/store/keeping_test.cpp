#include "asterion/store/data_folder.hpp"
#include "samples.hpp"
#include "support/full_disk.hpp"
#include "support/scratch_folder.hpp"

#include <filesystem>

// What a player must never lose: bests, saved runs, replays and links.
namespace asterion::test {
namespace {

using namespace store;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
namespace fs = std::filesystem;

HistoryEntry daily_win(Difficulty difficulty, Ticks ticks, int speed = 100, int rules = 1) {
    return {.seed = "2026-03-09",
            .mode = Mode::daily,
            .difficulty = difficulty,
            .outcome = Outcome::won,
            .ticks = ticks,
            .rules = rules,
            .speed = speed};
}

TEST(Bests, EachDifficultyAndRulesHasItsOwnAndASlowedRunDisplacesNone) {
    Records records;
    EXPECT_TRUE(add_run(records, daily_win(Difficulty::hard, 900)));
    EXPECT_TRUE(add_run(records, daily_win(Difficulty::story, 100, 50)));
    EXPECT_FALSE(add_run(records, daily_win(Difficulty::hard, 100, 50)));
    EXPECT_TRUE(add_run(records, daily_win(Difficulty::hard, 1000, 100, 2)));
    EXPECT_TRUE(add_run(records, daily_win(Difficulty::story, 500)));

    records = parse_records(format_records(records), "f");
    EXPECT_EQ(daily_result(records, "2026-03-09", Difficulty::hard, 1)->ticks, 900);
    EXPECT_EQ(daily_result(records, "2026-03-09", Difficulty::story, 1)->ticks, 500);
    EXPECT_EQ(best_run(records, Mode::daily, Difficulty::hard)->ticks, 900);
    EXPECT_EQ(best_run(records, Mode::daily, Difficulty::hard, 2)->ticks, 1000);
}

class Keeping : public ::testing::Test {
protected:
    const HistoryEntry* best_in(const DataFolder& data, const std::string& text) const {
        make_folder(folder / "list");
        folder.write("list/a.txt", text);
        return best_in_labyrinth(data.records(), list_labyrinths(folder / "list").at(0).layout,
                                 Difficulty::normal, 1);
    }

    static void save(DataFolder& data, Mode mode, int ticks) {
        const Played played = Played(start_run(numbered_seed(1), mode)).hold({}, ticks);
        data.save_run(played.run, played.recorder);
        data.flush();
    }

    Ticks ticks_in(const std::string& name) const {
        return parse_save(folder.read(name), name).run.ticks;
    }

    const ScratchFolder folder;
    const Played won = Played(corridor_run()).hold(go_right, 300);
};

TEST_F(Keeping, ALabyrinthsBestGoesByItsContentAndOutlastsTheHistory) {
    DataFolder data(folder.path());
    EXPECT_TRUE(data.finish_run(won.run, won.recorder));
    ASSERT_NE(best_in(data, "Renamed\n#@.R.%....>#"), nullptr);
    EXPECT_EQ(best_in(data, "corridor\n#@.R.%...>.#"), nullptr);

    Records records = data.records();
    for (std::size_t i = 0; i <= kept_history; ++i) {
        add_run(records, {});
    }
    EXPECT_EQ(records.labyrinths, data.records().labyrinths);
}

TEST_F(Keeping, ALabyrinthWonInTheFirstReleaseKeepsItsBest) {
    make_folder(folder / "replays");
    folder.write("replays/a.json", format_replay(won.replay()));
    folder.write("records.json", format_records({.history = {{.labyrinth = "corridor",
                                                              .mode = Mode::custom,
                                                              .outcome = Outcome::won,
                                                              .ticks = 7,
                                                              .replay = "a.json"}}}));
    EXPECT_NE(best_in(DataFolder(folder.path()), "#@.R.%....>#"), nullptr);
    EXPECT_EQ(parse_records(folder.read("records.json"), "f").labyrinths.at(0).ticks, 7);
}

TEST_F(Keeping, EachModeKeepsARunAndRunJsonIsTheLatest) {
    {
        DataFolder data(folder.path());
        save(data, Mode::hunt, 1);
        save(data, Mode::flight, 2);
        EXPECT_EQ(ticks_in("run.json"), 2);
        EXPECT_EQ(ticks_in("run-hunt.json"), 1);
    }
    DataFolder data(folder.path());
    EXPECT_THAT(data.saved_modes(), ElementsAre(Mode::flight, Mode::hunt));
    save(data, Mode::hunt, 3);
    EXPECT_EQ(ticks_in("run.json"), 3);
    EXPECT_FALSE(file_exists(folder / "run-hunt.json"));
    data.discard_run();
    data.flush();
    EXPECT_EQ(ticks_in("run.json"), 2);
    EXPECT_EQ(data.saved_run(Mode::hunt), nullptr);
    EXPECT_FALSE(file_exists(folder / "run-flight.json") || file_exists(folder / "run.json.bak"));
}

TEST_F(Keeping, AReplayThatTheDiskRefusedIsNotNamedUntilItIsWritten) {
    DataFolder data(folder.path());
    const auto on_disk = [&] { return parse_records(folder.read("records.json"), "f").history; };
    {
        const FullDisk room_for_records_only(1000);
        data.finish_run(won.run, won.recorder);
        data.flush();
    }
    EXPECT_EQ(on_disk().at(0).replay, "");
    save(data, Mode::hunt, 1);
    EXPECT_EQ(on_disk(), data.records().history);
    EXPECT_TRUE(file_exists(folder / ("replays/" + on_disk().at(0).replay)));
}

TEST_F(Keeping, ARunThatIsNotOnTheDiskSaysSoEachTimeItIsAsked) {
    DataFolder data(folder.path());
    {
        const FullDisk full;
        save(data, Mode::hunt, 1);
        data.take_warnings();
        EXPECT_THAT(data.unsaved_run().value().english(), HasSubstr("Cannot save the run"));
    }
    EXPECT_FALSE(data.unsaved_run());
    EXPECT_EQ(ticks_in("run.json"), 1);
}

TEST_F(Keeping, ALinkStaysALink) {
    make_folder(folder / "synced");
    const std::array linked{"run.json", "settings.toml", "records.json"};
    for (const std::string name : linked) {
        fs::create_symlink("synced/" + name, folder / name);
    }
    {
        DataFolder data(folder.path());
        save(data, Mode::hunt, 1);
        data.discard_run();
        save(data, Mode::hunt, 2);
        save(data, Mode::hunt, 3);
    }
    folder.write("synced/run.json", "damaged");
    EXPECT_EQ(DataFolder(folder.path()).saved_run()->run.ticks, 2);
    for (const std::string name : linked) {
        EXPECT_TRUE(fs::is_symlink(folder / name) && file_exists(folder / ("synced/" + name)))
            << name;
    }
}

TEST_F(Keeping, SettingsFullOfNulsAreSetAsideAndSavingGoesOn) {
    folder.write("settings.toml", std::string(900, '\0'));
    DataFolder data(folder.path());
    EXPECT_THAT(data.take_warnings(),
                ElementsAre("settings.toml is damaged, so the settings start afresh. It is kept as "
                            "settings.toml.damaged-1."));
    data.save_settings({.audio = {.music = 5}});
    data.flush();
    EXPECT_THAT(data.take_warnings(), IsEmpty());
    EXPECT_THAT(folder.read("settings.toml"), HasSubstr("music = 5"));
}

} // namespace
} // namespace asterion::test
