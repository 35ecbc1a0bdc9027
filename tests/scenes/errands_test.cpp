// Work on other threads, and the screens that wait for it.

#include "journey.hpp"
#include "scenes/menus/shelf.hpp"
#include "scenes/play/session.hpp"
#include "scenes/replay/projector.hpp"
#include "scenes/ui/interlude.hpp"

#include <gmock/gmock.h>

#include <future>
#include <thread>

namespace asterion::test {
namespace {

/// Too many bytes to be read while a frame waits.
std::string long_labyrinth_file(const std::string& title) {
    std::string text = title + "\n";
    for (int line = 0; line < 700; ++line) {
        text += "; " + std::string(70, 'x') + "\n";
    }
    return text + "#####\n#@.>#\n#####\n";
}

TEST(Errands, HandOverAResultOnceAndOnlyBetweenTicks) {
    scenes::Errands errands;
    auto errand = errands.start([](const scenes::Unwanted& /*unwanted*/) { return 7; });
    errands.wait();
    EXPECT_EQ(errand.take(), std::nullopt);
    errands.collect();
    EXPECT_EQ(errand.take(), 7);
    EXPECT_FALSE(errand.pending());
    EXPECT_EQ(errand.take(), std::nullopt);
}

TEST(Errands, AreCalledOffWhenDroppedOrDismissedAndDroppingNeverWaits) {
    std::promise<void> gate;
    std::atomic<int> ended = 0;
    const auto work = [&ended, open = gate.get_future().share()](const scenes::Unwanted& unwanted) {
        open.wait();
        while (!unwanted) {
            std::this_thread::yield();
        }
        return ++ended;
    };
    scenes::Errands errands;
    errands.start(work);
    EXPECT_EQ(ended, 0);
    gate.set_value();
    errands.wait();
    EXPECT_EQ(ended, 1);

    auto kept = errands.start(work);
    errands.dismiss();
    EXPECT_EQ(ended, 2);
    EXPECT_EQ(kept.take(), std::nullopt) << "what was cut short is no result";
}

using Waiting = Journey;

TEST_F(Waiting, ForASlowFileIsShownHoldsTheMenuStillAndCanBeGivenUp) {
    settle();
    stage().set_patient(false);
    std::promise<void> gate;
    bool used = false;
    context().interlude.begin(context(), "slow.json", [&used, open = gate.get_future().share()] {
        open.wait();
        return [&used](scenes::Context& /*context*/) { used = true; };
    });
    const std::string highlighted(focus());
    const platform::Image before = picture();
    tap(Button::down);
    wait(10);
    EXPECT_EQ(focus(), highlighted);
    EXPECT_TRUE(picture() != before);
    EXPECT_FALSE(stage().idle());

    tap(Button::escape);
    gate.set_value();
    stage().set_patient(true);
    tap(Button::down);
    EXPECT_NE(focus(), highlighted);
    EXPECT_FALSE(used);
}

TEST_F(Waiting, AShelfListsEveryFileAtOnceAndReadsAgainOnlyWhatChanged) {
    folder.write("a.txt", long_labyrinth_file("First"));
    folder.write("b.txt", "Small\n#####\n#@.>#\n#####\n");
    folder.write("c.txt", long_labyrinth_file("Third"));
    scenes::Shelf shelf(context().errands, folder.path());
    const auto titles = [&] {
        std::vector<std::string> all;
        for (const scenes::Shelf::Item& item : shelf.items()) {
            all.push_back(item.listed.title);
        }
        return all;
    };
    shelf.list();
    EXPECT_THAT(titles(), testing::ElementsAre("a.txt", "Small", "c.txt"));
    while (shelf.reading()) {
        context().errands.finish();
        shelf.tick();
    }
    EXPECT_THAT(titles(), testing::ElementsAre("First", "Small", "Third"));
    folder.write("c.txt", long_labyrinth_file("Rewritten"));
    shelf.list();
    EXPECT_THAT(titles(), testing::ElementsAre("First", "Small", "c.txt"));
}

TEST_F(Waiting, ALongFileComesIntoTheListAndIsPlayed) {
    data().flush();
    folder.write("labyrinths/long.txt", long_labyrinth_file("Long"));
    choose("Labyrinths");
    EXPECT_TRUE(wait_until([&] { return stage().idle(); }));
    choose("Long");
    EXPECT_TRUE(reaches("play"));
}

TEST_F(Waiting, ARunLeavesKeyframesAsItIsPlayedAndWhenItIsContinued) {
    const auto ticks_to_find_the_last_ten_seconds = [this] {
        const store::Reel reel = context().session.reel();
        const Ticks wanted = reel.length() - seconds(10);
        return wanted - store::Playback(reel, wanted).position();
    };
    start(quiet_room());
    wait(seconds(55));
    EXPECT_LE(ticks_to_find_the_last_ten_seconds(), scenes::Session::autosave_every);
    stage().shut_down();
    launch();
    choose("Continue");
    EXPECT_LE(ticks_to_find_the_last_ten_seconds(), store::Keyframes::closest);
}

TEST_F(Waiting, AProjectorKeepsItsPictureWhileItSeeksAndPlaysThroughARetry) {
    start(dead_end());
    die();
    const Ticks died = run().ticks;
    context().session.retry();
    for (int tick = 0; tick < 30; ++tick) {
        context().session.step({}, 100);
    }
    scenes::Projector projector(context(), context().session.reel(), 5);
    const auto next_tick = [&] {
        context().errands.finish();
        projector.tick();
    };
    EXPECT_EQ(projector.shown(), nullptr);
    next_tick();
    projector.seek(died - 3);
    next_tick();
    EXPECT_TRUE(projector.seeking());
    EXPECT_EQ(projector.shown()->playback.position(), 5);

    Events events;
    for (int tick = 0; tick < 40; ++tick) {
        next_tick();
        if (!projector.seeking()) projector.step(events);
    }
    EXPECT_EQ(digest(projector.shown()->playback.run()), digest(run()));
}

} // namespace
} // namespace asterion::test
