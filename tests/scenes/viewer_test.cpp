// The replay viewer, from game-over and from the records.

#include "journey.hpp"
#include "scenes/replay/timeline.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

TEST_F(Journey, OneKeyShowsTheLastTenSecondsAndTheyEndByThemselves) {
    start(dead_end());
    die();
    tap(Button::tab);
    EXPECT_EQ(scene(), "replay");
    EXPECT_TRUE(wait_until([&] { return stage().idle(); }, seconds(12)));
    tap(Button::escape);
    EXPECT_EQ(scene(), "game-over");
}

TEST_F(Journey, ARunThatWasSavedAndContinuedReplaysTrue) {
    start(start_run(numbered_seed(1)));
    hold(Button::down);
    wait(seconds(1));
    let_go(Button::down);
    stage().shut_down();
    launch();
    choose("Continue");
    choose("Resume");
    die();
    tap(Button::tab);
    EXPECT_TRUE(wait_until([&] { return stage().idle() || !context().toasts.empty(); }));
    EXPECT_EQ(context().toasts.showing(), "");
}

TEST_F(Journey, APastRunIsWatchedAtSixteenTimesSoughtAndPlayedAgain) {
    start(quiet_room());
    wait(seconds(32));
    walk_until(Button::right, "game-over");
    const Ticks length = run().ticks;
    launch();
    choose("Records");
    tap(Button::enter);
    choose("Watch");
    ASSERT_EQ(scene(), "replay");

    tap(Button::enter);
    EXPECT_TRUE(wait_until([&] { return stage().idle(); }, seconds(0.5)));
    tap(Button::left);
    const platform::Image first = picture();
    tap(Button::right);
    EXPECT_NE(picture(), first);
    tap(Button::left);
    EXPECT_EQ(picture(), first);
    tap(Button::tab);
    EXPECT_NE(picture(), first) << "the fog lifts";

    for (int press = 0; press < 6; ++press) {
        tap(Button::up);
    }
    tap(Button::enter);
    wait(length / 16 - 10);
    EXPECT_FALSE(stage().idle());
    wait(20);
    EXPECT_TRUE(stage().idle());

    tap(Button::escape);
    choose("Play it again");
    EXPECT_TRUE(reaches("play"));
    EXPECT_EQ(run().world.level.terrain, quiet_room().world.level.terrain);
}

TEST_F(Journey, TheMouseScrubsAlongTheTimeline) {
    start(quiet_room());
    wait(seconds(30));
    walk_until(Button::right, "game-over");
    wait(20);
    tap(Button::tab);
    const int track = context().ui.stage_area().bottom() - context().ui.line() / 2 - 2;
    click({canvas.width() / 5, track});
    wait(seconds(15));
    EXPECT_FALSE(stage().idle()) << "it went back to well before the last ten seconds";
    wait(seconds(20));
    EXPECT_TRUE(stage().idle());
}

TEST(Timeline, MarksEachDeathOfARunThatWasRetried) {
    asterion::Run run = dead_end();
    store::Recorder recorder(run);
    std::vector<Ticks> deaths;
    for (Events events; deaths.size() < 2;) {
        if (can_retry(run)) retry(run);
        const Command call_him{.thread = true};
        advance(run, call_him, events);
        recorder.record(call_him, run);
        if (run.outcome() == Outcome::gored) deaths.push_back(run.ticks);
        ASSERT_LT(run.ticks, seconds(60));
    }
    scenes::Errands errands;
    scenes::Timeline timeline(errands, recorder.replay(run));
    while (!timeline.surveyed()) {
        timeline.survey();
        errands.finish();
    }
    std::vector<Ticks> marked;
    for (const scenes::Timeline::Moment& moment : timeline.moments()) {
        EXPECT_EQ(moment.kind, EventKind::hero_died);
        marked.push_back(moment.position);
    }
    EXPECT_EQ(marked, deaths);
}

} // namespace
} // namespace asterion::test
