#include "asterion/store/labyrinth.hpp"
#include "journey.hpp"
#include "support/full_disk.hpp"

#include <gmock/gmock.h>

// What the screens do so as not to cheat, mislead or lose anything.
namespace asterion::test {
namespace {

using Manners = Journey;

TEST_F(Manners, TheDebugViewShowsNothingOfTheWorldInLivePlay) {
    for (const std::string_view screen : {"play", "pause", "replay"}) {
        ASSERT_TRUE(stage().pose(screen, dead_end()));
        context().debug = false;
        const platform::Image plain = picture();
        context().debug = true;
        EXPECT_EQ(picture() == plain, screen != "replay") << screen;
    }
}

TEST_F(Manners, AnotherModeCostsNoRunAndEachCanBeContinued) {
    start(start_run(numbered_seed(1)));
    start(quiet_room());
    stage().shut_down();
    launch();
    choose("Continue");
    choose("Hunt");
    ASSERT_TRUE(reaches("pause"));
    EXPECT_EQ(run().mode, Mode::hunt);
    EXPECT_EQ(run().rules().version, 1);
}

TEST_F(Manners, TheMenuStartsRunsUnderTheNewestRules) {
    choose("New run");
    choose("Begin");
    EXPECT_EQ(run().rules().version, newest_rules);
}

TEST_F(Manners, LeavingAsksFirstIfTheRunCannotBeSaved) {
    start(quiet_room());
    data().flush();
    const FullDisk full;
    tap(Button::escape);
    choose("Save and leave");
    EXPECT_EQ(scene(), "question");
    choose("Leave anyway");
    EXPECT_EQ(scene(), "menu");
}

TEST_F(Manners, AWarningComesBeforePlayAndNeverOverIt) {
    stage().drop_file(folder.write("walled.txt", "#@.>#M#"));
    settle();
    ASSERT_EQ(scene(), "question");
    context().toasts.warn("settings.toml:3: something is amiss, and takes a while to read");
    choose("Play anyway");
    wait(seconds(3));
    EXPECT_EQ(scene(), "generate");
    tap(Button::enter);
    ASSERT_TRUE(reaches("play"));
    EXPECT_TRUE(context().toasts.empty());
}

TEST_F(Manners, TheListHasATemplateAndNoticesANewFile) {
    data().flush();
    choose("Labyrinths");
    highlight("Template");
    folder.write("labyrinths/zigzag.txt", "#@.>#");
    wait(1);
    EXPECT_FALSE(context().stack.idle()) << "so that it is drawn again";
    highlight("zigzag");
}

TEST_F(Manners, TheKeypadMovesAndShiftInsertPastesWhatCanBeSeen) {
    choose("New run");
    highlight("Seed", Button::keypad2);
    desktop.set_clipboard("\u200b12\u200b3");
    controls.feed({.kind = Kind::press, .button = Button::insert, .shift = true});
    settle();
    choose("Begin");
    EXPECT_EQ(run().seed.value, 123U);

    start(quiet_room());
    walk_until(Button::keypad6, "game-over");
}

TEST_F(Manners, TheDailyTurnsOverAtMidnight) {
    desktop.time = 86'399;
    choose("New run");
    highlight("Mode");
    tap(Button::left);
    const platform::Image yesterday = picture();
    EXPECT_TRUE(stage().idle());
    ++desktop.time;
    EXPECT_FALSE(stage().idle());
    wait(1);
    EXPECT_FALSE(picture() == yesterday);
}

} // namespace
} // namespace asterion::test
