#include "asterion/store/data_folder.hpp"
#include "samples.hpp"
#include "support/full_disk.hpp"
#include "support/scratch_folder.hpp"

#include <thread>

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace asterion::test {
namespace {

using namespace store;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Data : public testing::Test {
protected:
    /// One launch of the game, which saves a run that is `ticks` long.
    void save_after(Ticks ticks) const {
        Played played(corridor_run());
        played.hold({}, ticks);
        DataFolder(folder.path()).save_run(played.run, played.recorder);
    }

    static Ticks saved_ticks(const DataFolder& data) {
        return data.saved_run() ? data.saved_run()->run.ticks : -1;
    }

    static bool win(DataFolder& data, std::int64_t started, Ticks dawdle) {
        Played played(corridor_run(), started);
        played.run.mode = Mode::hunt;
        played.recorder = Recorder(played.run, started);
        played.hold({}, dawdle).hold(go_right, 300);
        return data.finish_run(played.run, played.recorder);
    }

    static std::vector<std::string> warnings_of(DataFolder& data) {
        data.flush();
        return data.take_warnings();
    }

    ScratchFolder folder;
};

TEST_F(Data, KeepsEverythingBetweenLaunches) {
    Settings settings;
    settings.audio.music = 10;
    Played played(corridor_run());
    played.hold(go_right, 30).recorder.note_speed(70);
    {
        DataFolder data(folder / "new");
        EXPECT_EQ(data.saved_run(), nullptr);
        data.save_settings(settings);
        data.mark_seen("thread");
        data.save_run(played.run, played.recorder);
        EXPECT_EQ(digest(data.saved_run()->run), digest(played.run));
    }
    DataFolder data(folder / "new");
    EXPECT_THAT(warnings_of(data), IsEmpty());
    EXPECT_TRUE(data.settings() == settings);
    EXPECT_TRUE(has_seen(data.records(), "thread"));
    EXPECT_EQ(Played(*data.saved_run()).hold(go_right, 9).save(), played.hold(go_right, 9).save());
    EXPECT_NE(data.new_screenshot_path(), data.new_screenshot_path());
    data.forget_seen();
    EXPECT_FALSE(has_seen(data.records(), "thread"));
}

TEST_F(Data, ARetrySurvivesQuittingAndIsTheSameRun) {
    const Played dead = gored_run();
    DataFolder(folder.path()).finish_run(dead.run, dead.recorder);
    DataFolder data(folder.path());
    ASSERT_NE(data.saved_run(), nullptr);
    Played again(*data.saved_run());
    ASSERT_TRUE(can_retry(again.run));
    retry(again.run);
    again.hold({.thread = true}, seconds(30));
    data.finish_run(again.run, again.recorder);
    data.discard_run();
    ASSERT_EQ(data.records().history.size(), 1U);
    EXPECT_EQ(data.load_replay(data.records().history[0]).value().result, result_of(again.run));
}

TEST_F(Data, DeathOnHardEndsTheRunBackupAndAll) {
    save_after(1);
    save_after(2);
    const Played dead = gored_run(Difficulty::hard);
    DataFolder(folder.path()).finish_run(dead.run, dead.recorder);
    EXPECT_EQ(saved_ticks(DataFolder(folder.path())), -1);
}

TEST_F(Data, ARunGivenUpStaysInTheHistory) {
    save_after(5);
    DataFolder(folder.path()).discard_run();
    const DataFolder data(folder.path());
    EXPECT_EQ(saved_ticks(data), -1);
    ASSERT_EQ(data.records().history.size(), 1U);
    EXPECT_EQ(data.records().history[0].ticks, 5);
}

TEST_F(Data, KeepsTheLatestFiftyReplaysAndTheBest) {
    DataFolder data(folder.path());
    EXPECT_TRUE(win(data, 0, 0));
    data.flush();
    folder.write("replays/from a friend.json", "");
    for (int run = 1; run <= 55; ++run) {
        EXPECT_FALSE(win(data, run, run));
    }
    EXPECT_THAT(warnings_of(data), IsEmpty());
    EXPECT_EQ(list_files(folder / "replays").size(), 50U + 1 + 1);
    EXPECT_TRUE(data.load_replay(data.records().history[49]));
    EXPECT_TRUE(data.load_replay(data.records().best[0]));
    EXPECT_FALSE(data.load_replay(data.records().history[50]));
    EXPECT_FALSE(data.load_replay({.replay = "gone.json"}));
    EXPECT_THAT(warnings_of(data), ElementsAre(HasSubstr("not kept"), "gone.json: no such file"));
}

TEST_F(Data, ADamagedSaveIsSetAsideAndTheBackupUsed) {
    save_after(1);
    int number = 0;
    for (const bool truncate : {true, false}) {
        save_after(2);
        const std::string whole = folder.read("run.json");
        const std::string damaged =
            truncate ? whole.substr(0, 900) : replaced(whole, "\"hearts\":2", "\"hearts\":1");
        folder.write("run.json", damaged);
        DataFolder data(folder.path());
        const std::string aside = "run.json.damaged-" + std::to_string(++number);
        EXPECT_EQ(saved_ticks(data), 1);
        EXPECT_THAT(warnings_of(data),
                    ElementsAre(HasSubstr(aside), HasSubstr("restored from its backup")));
        EXPECT_EQ(folder.read(aside), damaged);
    }
}

TEST_F(Data, ARunThatWouldBeRefusedNeverReplacesAGoodSave) {
    save_after(1);
    Played broken(corridor_run());
    broken.run.world.hero.position = {};
    DataFolder data(folder.path());
    data.save_run(broken.run, broken.recorder);
    EXPECT_THAT(warnings_of(data), ElementsAre(HasSubstr("the hero is inside rock")));
    EXPECT_EQ(parse_save(folder.read("run.json"), "f").run.ticks, 1);
}

TEST_F(Data, DamagedRecordsComeBackFromTheirBackup) {
    DataFolder(folder.path()).mark_seen("one");
    DataFolder(folder.path()).mark_seen("two");
    folder.write("records.json", "");
    DataFolder data(folder.path());
    EXPECT_THAT(data.records().seen, ElementsAre("one"));
    EXPECT_EQ(warnings_of(data).size(), 2U);
}

TEST_F(Data, FilesOfANewerReleaseAreLeftUntouched) {
    const std::string newer = R"({"format": 3, "kind": "save"})";
    folder.write("run.json", newer);
    folder.write("records.json", newer);
    save_after(3);
    DataFolder data(folder.path());
    EXPECT_EQ(saved_ticks(data), 3);
    win(data, 0, 0);
    EXPECT_THAT(warnings_of(data),
                ElementsAre(HasSubstr("newer release"), HasSubstr("newer release")));
    EXPECT_EQ(folder.read("run.json"), newer);
    EXPECT_EQ(folder.read("records.json"), newer);
}

TEST_F(Data, ASaveThatCannotBeReadIsNotTakenForADamagedOne) {
    make_folder(folder / "run.json");
    save_after(3);
    DataFolder data(folder.path());
    EXPECT_EQ(saved_ticks(data), 3);
    EXPECT_THAT(warnings_of(data),
                ElementsAre("run.json: it cannot be read. It is left as it is."));
}

TEST_F(Data, ManyBadSettingsDoNotFloodTheScreen) {
    folder.write("settings.toml", repeated("colour = 1\n", 30));
    DataFolder data(folder.path());
    const std::vector<std::string> warnings = warnings_of(data);
    ASSERT_EQ(warnings.size(), 4U);
    EXPECT_THAT(warnings.back(), HasSubstr("27 more faults"));
}

TEST_F(Data, SettingsThatCannotBeParsedAreNeverOverwritten) {
    folder.write("settings.toml", "[audio\nmusic = 3");
    DataFolder data(folder.path());
    Settings settings = data.settings();
    settings.video.vsync = false;
    data.save_settings(settings);
    EXPECT_THAT(warnings_of(data),
                ElementsAre(HasSubstr("settings.toml:1:"), HasSubstr("Cannot save the settings")));
    EXPECT_EQ(folder.read("settings.toml"), "[audio\nmusic = 3");
}

TEST_F(Data, SettingsBehindALinkStayLinked) {
    std::filesystem::create_symlink(folder.write("dotfile", "[audio]\nmusic = 3\n"),
                                    folder / "settings.toml");
    DataFolder(folder.path()).save_settings({});
    EXPECT_EQ(folder.read("dotfile"), "[audio]\nmusic = 60\n");
}

TEST_F(Data, TwoCopiesKeepBothRunsAndMergeTheRest) {
    save_after(7);
    {
        DataFolder first(folder.path());
        DataFolder second(folder.path());
        EXPECT_EQ(saved_ticks(second), -1);
        EXPECT_THAT(warnings_of(second), ElementsAre(HasSubstr("already running")));
        for (int run = 0; run < 5; ++run) {
            first.mark_seen(std::to_string(run));
            win(second, run, run);
        }
        first.save_settings({.audio = {.music = 1}});
        second.save_settings({.game = {.speed = 50}});
        const Played other = Played(corridor_run()).hold({}, 9);
        second.save_run(other.run, other.recorder);
    }
    {
        DataFolder data(folder.path());
        EXPECT_EQ(data.records().seen.size(), 5U);
        EXPECT_EQ(data.records().history.size(), 5U);
        EXPECT_TRUE(data.settings() == (Settings{.audio = {.music = 1}, .game = {.speed = 50}}));
        EXPECT_EQ(saved_ticks(data), 7);
        data.discard_run();
    }
    EXPECT_EQ(saved_ticks(DataFolder(folder.path())), 9);
}

TEST_F(Data, PlaysOnWithNowhereToSave) {
    for (const std::string& path : {std::string(), folder.write("a file", "") + "/data"}) {
        DataFolder data(path);
        const Played played = Played(corridor_run()).hold({}, 4);
        data.save_run(played.run, played.recorder);
        EXPECT_EQ(saved_ticks(data), 4);
        EXPECT_TRUE(win(data, 0, 0));
        EXPECT_THAT(warnings_of(data), testing::Contains(HasSubstr("save")));
        EXPECT_EQ(data.new_screenshot_path(), "");
    }
}

#ifndef _WIN32

TEST_F(Data, AFullDiskWarnsOnceAndLosesNothing) {
    save_after(1);
    DataFolder data(folder.path());
    const Played played = Played(corridor_run()).hold({}, 2);
    std::optional<FullDisk> full(std::in_place);
    for (int i = 0; i < 3; ++i) {
        data.save_run(played.run, played.recorder);
        data.flush();
    }
    data.mark_seen("while full");
    const std::vector<std::string> warnings = warnings_of(data);
    full.reset();

    EXPECT_THAT(warnings, ElementsAre(HasSubstr("Cannot save the run"),
                                      HasSubstr("Cannot save the records")));
    EXPECT_EQ(parse_save(folder.read("run.json"), "f").run.ticks, 1);
    EXPECT_THAT(list_files(folder.path()), testing::Each(testing::Not(testing::EndsWith(".tmp"))));
    data.mark_seen("afterwards");
    data.flush();
    EXPECT_THAT(parse_records(folder.read("records.json"), "f").seen,
                ElementsAre("while full", "afterwards"));
}

/// Saves tick after tick until it is killed, and writes a byte to `pipe` for each.
[[noreturn]] void save_for_ever(const std::string& path, int pipe) {
    DataFolder data(path);
    Played played(*data.saved_run());
    do {
        played.hold({}, 1);
        data.save_run(played.run, played.recorder);
        data.flush();
    } while (write(pipe, "", 1) == 1);
    _exit(1);
}

TEST_F(Data, FiveHundredKillsLeaveAWholeSave) {
    save_after(0);
    Random random{1};
    Ticks ticks = 0;
    int killed_in_mid_write = 0;
    for (int round = 0; round < 500; ++round) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            close(ends[0]);
            save_for_ever(folder.path(), ends[1]);
        }
        close(ends[1]);
        char byte = 0;
        ticks += static_cast<Ticks>(read(ends[0], &byte, 1));
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(3000)));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        while (read(ends[0], &byte, 1) == 1) {
            ++ticks;
        }
        close(ends[0]);

        killed_in_mid_write += file_exists(folder / ("run.json." + std::to_string(child) + ".tmp"));
        // Either the last save that was confirmed, or the one under way.
        const Ticks found = parse_save(folder.read("run.json"), "run.json").run.ticks;
        ASSERT_THAT(found, testing::AnyOf(ticks, ticks + 1)) << "round " << round;
        ticks = found;
    }
    RecordProperty("killed_in_mid_write", killed_in_mid_write);
    DataFolder data(folder.path());
    EXPECT_THAT(warnings_of(data), IsEmpty());
    EXPECT_THAT(list_files(folder.path()), testing::Each(testing::Not(testing::EndsWith(".tmp"))));
}

#endif

} // namespace
} // namespace asterion::test
