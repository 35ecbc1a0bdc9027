#include "asterion/bot/bot.hpp"
#include "asterion/career/athenians.hpp"
#include "asterion/store/data_folder.hpp"
#include "asterion/store/progress.hpp"
#include "support/full_disk.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace asterion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

career::Earnings one_run(std::string id, const char* high) {
    return {.run = std::move(id), .highs = {{high, 1}}, .totals = {{"runs", 1}}};
}

std::string progress_fixture(const std::string& name) {
    return store::read_file(ASTERION_SOURCE_DIR "/tests/fixtures/" + name, store::json_size_limit);
}

TEST(ProgressFile, TwoCopiesAddUp) {
    const ScratchFolder folder;
    {
        store::DataFolder one(folder.path());
        store::DataFolder two(folder.path());
        one.credit(one_run("a", "athenian.idas"));
        two.credit(one_run("b", "athenian.koronis"));
        two.credit(one_run("a", "athenian.idas"));
    }
    const store::DataFolder later(folder.path());
    EXPECT_EQ(figures_of(later.progress()).runs, 2);
    EXPECT_EQ(saved_count(later.progress()), 2);
}

TEST(ProgressFile, ADamagedOneGivesWayToItsBackup) {
    const ScratchFolder folder;
    store::DataFolder(folder.path()).credit(one_run("a", "athenian.idas"));
    store::DataFolder(folder.path()).credit(one_run("b", "athenian.koronis"));
    folder.write("progress.json", "{");
    store::DataFolder data(folder.path());
    EXPECT_EQ(saved_count(data.progress()), 1);
    EXPECT_THAT(data.take_warnings(), ElementsAre(HasSubstr("damaged-1"), HasSubstr("backup")));
}

TEST(ProgressFile, ANewerOneIsLeftAlone) {
    const ScratchFolder folder;
    const std::string newer = R"({"format": 99, "kind": "progress"})";
    folder.write("progress.json", newer);
    store::DataFolder data(folder.path());
    data.credit(one_run("a", "athenian.idas"));
    data.flush();
    EXPECT_EQ(saved_count(data.progress()), 1);
    EXPECT_EQ(folder.read("progress.json"), newer);
    EXPECT_THAT(data.take_warnings(), ElementsAre(HasSubstr("newer release")));
}

TEST(ProgressFile, WhatAFullDiskRefusedIsWrittenLater) {
    const ScratchFolder folder;
    {
        store::DataFolder data(folder.path());
        data.flush();
        {
            const FullDisk full;
            data.credit(one_run("a", "athenian.idas"));
            data.flush();
        }
        EXPECT_THAT(data.take_warnings(), ElementsAre(HasSubstr("Cannot save your progress")));
    }
    EXPECT_EQ(figures_of(store::DataFolder(folder.path()).progress()).runs, 1);
}

TEST(ProgressFile, KeepsWhatOnlyAnotherReleaseKnows) {
    const ScratchFolder folder;
    folder.write("progress.json",
                 store::format_progress({.highs = {{"feat.unheard_of", 3}, {"years", 12}},
                                         .totals = {{"wounds.harpoon", 5}},
                                         .credits = {{.run = "a", .foreign = R"({"mood":1})"}},
                                         .foreign = R"({"medals":{"gold":[2]}})"}));
    store::DataFolder(folder.path()).credit(one_run("a", "years"));
    const auto written = nlohmann::json::parse(folder.read("progress.json"));
    EXPECT_EQ(written["highs"].dump(), R"({"feat.unheard_of":3,"years":12})");
    EXPECT_EQ(written["totals"].dump(), R"({"runs":1,"wounds.harpoon":5})");
    EXPECT_EQ(written["medals"].dump(), R"({"gold":[2]})");
    EXPECT_EQ(written["credits"][0]["mood"], 1);
}

TEST(ProgressFile, SaysWhatIsWrong) {
    const auto fault_of = [](const career::Progress& progress) -> std::string {
        try {
            store::parse_progress(store::format_progress(progress), "f");
        } catch (const FileError& error) {
            return error.what();
        }
        return "";
    };
    EXPECT_THAT(fault_of({.totals = {{"runs", -1}}}), HasSubstr("totals.runs"));
    EXPECT_THAT(fault_of({.days = {std::string(200, 'x')}}), HasSubstr("days holds a name"));
}

TEST(ProgressFile, OneThatTheSecondReleaseWroteStillReads) {
    const career::Progress progress =
        store::parse_progress(progress_fixture("format-2/progress.json"), "f");
    EXPECT_EQ(figures_of(progress).runs, 2);
    EXPECT_EQ(figures_of(progress).wounds[index_of(Weapon::jaw_trap)], 2);
    EXPECT_TRUE(is_earned(progress, career::feats()[0]));
    EXPECT_EQ(progress.credits.size(), 2U);
    EXPECT_THAT(progress.foreign, IsEmpty());
}

TEST(ProgressFile, OneComposedWithAWinAndAKitStillReads) {
    const career::Progress progress =
        store::parse_progress(progress_fixture("format-2/progress-composed.json"), "f");
    EXPECT_EQ(figures_of(progress).runs, 3);
    EXPECT_EQ(figures_of(progress).wounds[index_of(Weapon::horns)], 4);
    EXPECT_EQ(years_open(progress), 1);
    EXPECT_TRUE(is_open(progress, Kit::smith));
    EXPECT_TRUE(is_earned(progress, career::feats()[0]));
    EXPECT_THAT(progress.foreign, IsEmpty());
}

TEST(ProgressFile, AWinInTheFirstReleaseOpensTheFirstYear) {
    const ScratchFolder folder;
    EXPECT_EQ(years_open(store::DataFolder(folder.path()).progress()), 0);
    EXPECT_THAT(folder.read("progress.json"), IsEmpty());
    store::Records records;
    add_run(records, {.mode = Mode::flight, .outcome = Outcome::won});
    EXPECT_THAT(proved_by(records).highs, IsEmpty());
    add_run(records, {.outcome = Outcome::won});
    folder.write("records.json", format_records(records));
    EXPECT_EQ(store::DataFolder(folder.path()).records(), records);
    EXPECT_EQ(years_open(store::parse_progress(folder.read("progress.json"), "f")), 1);
}

TEST(Bests, AreKeptForEachKitAndYear) {
    store::Records records;
    EXPECT_TRUE(add_run(records, {.outcome = Outcome::won, .ticks = 900}));
    EXPECT_TRUE(add_run(records, {.outcome = Outcome::won, .ticks = 100, .kit = Kit::thief}));
    EXPECT_TRUE(add_run(records, {.outcome = Outcome::won, .ticks = 999, .year = 2}));
    EXPECT_EQ(best_run(records, Mode::hunt, Difficulty::normal)->ticks, 900);
    EXPECT_EQ(best_run(records, Mode::hunt, Difficulty::normal, 1, Kit::thief, 0)->ticks, 100);
}

TEST(Bests, AKitThatWasNotEarnedSetsNone) {
    store::DataFolder data("");
    asterion::Run run = start_run(rules_for({.kit = Kit::smith}), numbered_seed(1), Mode::flight);
    run.world.outcome = Outcome::won;
    EXPECT_FALSE(data.finish_run(run, store::Recorder(run, 1)));
    data.credit(one_run("a", "athenian.hernippos"));
    EXPECT_TRUE(data.finish_run(run, store::Recorder(run, 2)));
}

TEST(ChronicleOfASave, IsAsIfItHadWatchedAllAlong) {
    asterion::Run run = start_run(rules_of(newest_rules), numbered_seed(1));
    store::Recorder recorder(run);
    career::Chronicle watching(run);
    bot::Bot lurer;
    Events events;
    while (run.wounds() == 0 && run.outcome() == Outcome::playing) {
        const Command command = lurer.decide(run);
        advance(run, command, events);
        recorder.record(command, run);
        watching.observe(run, events);
    }
    const store::Save save = store::parse_save(format_save(run, recorder), "f");
    const career::Chronicle resumed = chronicle_of(save);
    EXPECT_EQ(run_id(save.run, save.recorder), run_id(run, recorder));
    EXPECT_EQ(resumed.best_blow(), watching.best_blow());
    EXPECT_EQ(resumed.earnings(run, "a").highs, watching.earnings(run, "a").highs);
    EXPECT_EQ(resumed.earnings(run, "a").totals, watching.earnings(run, "a").totals);
}

} // namespace
} // namespace asterion::test
