// The ways from the menu to play, and from play to its end.

#include "journey.hpp"
#include "scenes/play/session.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

TEST_F(Journey, GoesFromTheMenuThroughStarsAndCardToPlayMapAndPause) {
    EXPECT_EQ(scene(), "menu");
    choose("New run");
    choose("Begin");
    EXPECT_EQ(scene(), "generate");
    EXPECT_TRUE(wait_until([&] { return scene() == "depth"; },
                           seconds(2) - scenes::SceneStack::fade_ticks));
    wait(seconds(10));
    EXPECT_EQ(scene(), "depth") << "the lesson waits to be read";
    EXPECT_EQ(run().ticks, 0);
    tap(Button::space);
    EXPECT_EQ(scene(), "play");

    for (const auto& [button, overlay] : {std::pair{Button::m, "map"}, {Button::escape, "pause"}}) {
        tap(button);
        const Ticks before = run().ticks;
        wait(60);
        EXPECT_EQ(scene(), overlay);
        EXPECT_EQ(run().ticks, before);
        EXPECT_TRUE(stage().idle());
        tap(button);
        EXPECT_EQ(scene(), "play");
        EXPECT_GT(run().ticks, before);
        EXPECT_FALSE(stage().idle());
    }
}

TEST_F(Journey, AnyKeySkipsTheStars) {
    stage().start(start_run(numbered_seed(1)));
    settle();
    tap(Button::k);
    EXPECT_EQ(scene(), "play");
}

TEST_F(Journey, PlayNeverBeginsWhileThePlayerIsAway) {
    stage().start(quiet_room());
    stage().interrupt();
    wait(seconds(5));
    EXPECT_EQ(scene(), "pause");
    EXPECT_EQ(run().ticks, 0);
}

TEST_F(Journey, ModeAndDifficultyAreChosenAndTheSeedTyped) {
    choose("New run");
    choose("Mode");
    highlight("Difficulty");
    tap(Button::left);
    choose("Seed");
    type("Knossosé");
    tap(Button::backspace);
    tap(Button::enter);
    choose("Copy seed");
    choose("Begin");
    EXPECT_EQ(run().mode, Mode::flight);
    EXPECT_EQ(run().difficulty(), Difficulty::story);
    EXPECT_EQ(run().seed.value, parse_seed("knossos").value);
    EXPECT_EQ(desktop.clipboard(), run().seed.text);
}

TEST_F(Journey, APastedSeedIsItsFirstLine) {
    desktop.set_clipboard("\r\n  red thread \r\nand more");
    choose("New run");
    shortcut(Button::v);
    choose("Begin");
    EXPECT_EQ(run().seed.text, "red thread");
}

TEST_F(Journey, APadAloneCanEnterASeed) {
    highlight("New run", Button::pad_down);
    tap(Button::pad_a);
    highlight("Seed", Button::pad_down);
    for (const Button button : {Button::pad_a, Button::pad_a, Button::pad_right, Button::pad_a,
                                Button::pad_a, Button::pad_x, Button::pad_y}) {
        tap(button);
    }
    highlight("Begin", Button::pad_up);
    tap(Button::pad_a);
    EXPECT_EQ(run().seed.text, "ab");
}

TEST_F(Journey, TheDailySeedIsTheDate) {
    const std::string earlier = daily_seed(std::time(nullptr)).text;
    choose("New run");
    highlight("Mode");
    tap(Button::left);
    choose("Begin");
    EXPECT_EQ(run().mode, Mode::daily);
    EXPECT_THAT(run().seed.text, ::testing::AnyOf(earlier, daily_seed(std::time(nullptr)).text));
}

TEST_F(Journey, TheStairLeadsToTheNextCardAndIsSaved) {
    start(at_the_goal_of(1));
    walk_until(Button::up, "generate");
    EXPECT_EQ(data().saved_run()->run.depth, 2);
    EXPECT_TRUE(reaches("depth"));
}

TEST_F(Journey, TheGateLeadsToTheEndingAndARecord) {
    start(at_the_goal_of(3));
    walk_until(Button::up, "ending");
    wait(seconds(1));
    tap(Button::escape);
    EXPECT_EQ(scene(), "game-over");
    EXPECT_TRUE(context().session.set_record());
    EXPECT_NE(store::best_run(data().records(), Mode::hunt, Difficulty::normal), nullptr);
    EXPECT_EQ(data().saved_run(), nullptr);
}

TEST_F(Journey, TheEndingTellsItselfAndThenWaits) {
    start(at_the_goal_of(3));
    walk_until(Button::up, "ending");
    wait(seconds(60));
    EXPECT_EQ(scene(), "ending");
    tap(Button::enter);
    EXPECT_EQ(scene(), "game-over");
    wait(20);
    tap(Button::enter);
    EXPECT_EQ(run().depth, 1);
    EXPECT_NE(run().seed.text, "ariadne") << "a winner is offered a new seed first";
}

TEST_F(Journey, TheSameSeedGivesTheSameRunAfresh) {
    asterion::Run doomed =
        start_run(rules_of(newest_rules), parse_seed("minos"), Mode::flight, Difficulty::hard);
    const std::uint64_t fresh = digest(doomed);
    doomed.world.shades.clear();
    doomed.world.minotaur->position = doomed.world.hero.position;
    start(doomed);
    die();
    EXPECT_EQ(focus(), "Same seed again") << "hard allows no retry";
    hold(Button::enter);
    ASSERT_TRUE(wait_until([&] { return scene() == "play"; }));
    EXPECT_EQ(digest(run()), fresh);
}

} // namespace
} // namespace asterion::test
