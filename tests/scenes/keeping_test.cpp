// What is kept of a run when the player quits, dies or starts another.

#include "journey.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

TEST_F(Journey, ContinueResumesPausedJustWhereTheWindowWasClosed) {
    start(quiet_room());
    tap(Button::right);
    const std::uint64_t left_at = digest(run());
    stage().shut_down();
    launch();
    EXPECT_EQ(focus(), "Continue");
    tap(Button::enter);
    wait(30);
    EXPECT_EQ(scene(), "pause");
    EXPECT_EQ(digest(run()), left_at);
}

TEST_F(Journey, ACrashLosesAtMostTwentySeconds) {
    start(quiet_room());
    wait(seconds(59));
    const Ticks played = run().ticks;
    launch();
    ASSERT_NE(data().saved_run(), nullptr);
    EXPECT_GE(data().saved_run()->run.ticks, played - seconds(20));
}

TEST_F(Journey, ACrashWhilePausedLosesNothing) {
    start(quiet_room());
    wait(seconds(5));
    tap(Button::escape);
    const std::uint64_t paused_at = digest(run());
    launch();
    ASSERT_NE(data().saved_run(), nullptr);
    EXPECT_EQ(digest(data().saved_run()->run), paused_at);
}

TEST_F(Journey, AnotherRunAsksBeforeItReplacesOne) {
    start(start_run(parse_seed("first")));
    tap(Button::escape);
    choose("Save and leave");
    choose("New run");
    choose("Begin");
    EXPECT_EQ(scene(), "question");
    tap(Button::enter);
    EXPECT_EQ(data().saved_run()->run.seed.text, "first") << "the easy answer keeps the run";
    choose("Begin");
    choose("Start the new run");
    EXPECT_NE(data().saved_run()->run.seed.text, "first");
    EXPECT_EQ(data().records().history.size(), 1);
}

TEST_F(Journey, ARunGivenUpDoesNotComeBack) {
    start(quiet_room());
    tap(Button::escape);
    choose("Give up");
    choose("Give up");
    EXPECT_EQ(scene(), "menu");
    stage().shut_down();
    launch();
    EXPECT_EQ(data().saved_run(), nullptr);
}

TEST_F(Journey, OneKeyRetriesTheDepth) {
    asterion::Run doomed = dead_end();
    doomed.mode = Mode::hunt;
    start(doomed);
    die();
    EXPECT_EQ(run().outcome(), Outcome::gored);
    tap(Button::enter);
    EXPECT_EQ(scene(), "play");
    EXPECT_EQ(run().outcome(), Outcome::playing);
    EXPECT_EQ(run().retries, 1);
}

TEST_F(Journey, TheRetrySurvivesQuitting) {
    start(dead_end());
    die();
    stage().shut_down();
    launch();
    choose("Retry");
    EXPECT_EQ(scene(), "pause");
    EXPECT_EQ(run().outcome(), Outcome::playing);
    EXPECT_EQ(run().retries, 1);
}

TEST_F(Journey, OnHardQuittingAsHeFallsUndoesNothing) {
    start(dead_end(Difficulty::hard));
    hold(Button::f);
    ASSERT_TRUE(wait_until([&] { return run().outcome() == Outcome::gored; }));
    stage().shut_down();
    launch();
    EXPECT_EQ(data().saved_run(), nullptr);
    EXPECT_EQ(data().records().history.at(0).outcome, Outcome::gored);
}

TEST_F(Journey, ARetryIsWorthAskingAboutOnlyBelowTheFirstDepth) {
    for (const int depth : {1, 2}) {
        asterion::Run doomed = dead_end();
        doomed.mode = Mode::hunt;
        doomed.depth = depth;
        data().discard_run();
        start(doomed);
        die();
        tap(Button::escape);
        choose("New run");
        choose("Begin");
        EXPECT_EQ(scene(), depth == 1 ? "generate" : "question");
        launch();
    }
}

} // namespace
} // namespace asterion::test
