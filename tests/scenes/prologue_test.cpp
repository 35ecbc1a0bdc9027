// The prologue, played by doing what it says, and by not doing so.

#include "journey.hpp"
#include "scenes/play/session.hpp"
#include "scenes/teach/prologue.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

class Prologue : public Journey {
protected:
    std::string_view objective() {
        return scenes::prologue_instruction(run().world).objective.english;
    }

    void begin() {
        choose("Prologue");
        ASSERT_EQ(scene(), "foreword");
        tap(Button::enter);
        ASSERT_EQ(scene(), "play");
    }

    void gather() {
        obey("Explore", Button::d);
        obey("Gather rope and scrap", Button::d);
    }

    /// From the materials in hand to the wound.
    void trap_him() {
        obey("Craft a jaw trap", Button::r);
        obey("Go to the passage", Button::d);
        obey("Set the trap", Button::space);
        obey("Get behind the trap", Button::a);
        obey("Lure him", Button::f);
        EXPECT_EQ(objective(), "Let him go");
    }

    /// Holds a button for as long as the prologue asks for one thing.
    void obey(std::string_view asked, Button button) {
        ASSERT_EQ(objective(), asked);
        hold(button);
        ASSERT_TRUE(wait_until([&] { return objective() != asked; }));
        let_go(button);
    }
};

TEST_F(Prologue, DoingWhatItSaysWoundsHimAndLeadsToTheHunt) {
    EXPECT_EQ(focus(), "Prologue");
    begin();
    gather();
    trap_him();
    EXPECT_LT(run().ticks, seconds(60));
    ASSERT_TRUE(wait_until([&] { return run().world.goal_open; }));

    controls.set_pilot([&] {
        const World& world = run().world;
        Command command{.thread = true};
        if (world.derived.thread.size() > 1) {
            const Vec way = with_length(centre_of(world.derived.thread[1]) - world.hero.position,
                                        Command::full_push);
            command.x = static_cast<std::int8_t>(way.x);
            command.y = static_cast<std::int8_t>(way.y);
        }
        return command;
    });
    EXPECT_TRUE(reaches("afterword"));
    tap(Button::enter);
    EXPECT_EQ(scene(), "new-run");
    EXPECT_TRUE(data().records().history.empty());
    launch();
    EXPECT_EQ(focus(), "New run");
}

TEST_F(Prologue, HeLeavesAPlayerWhoDawdlesOrPlaysWithTheThread) {
    begin();
    const Position den = run().world.minotaur->position;
    wait(seconds(60));
    hold(Button::f);
    wait(seconds(30));
    EXPECT_EQ(run().world.minotaur->position, den);
}

TEST_F(Prologue, LeavesTheSavedRunAlone) {
    start(quiet_room());
    tap(Button::escape);
    choose("Save and leave");
    const std::uint64_t saved = digest(data().saved_run()->run);
    choose("Labyrinths");
    begin();
    wait(seconds(25));
    stage().shut_down();
    EXPECT_EQ(digest(data().saved_run()->run), saved);
}

TEST_F(Prologue, MaterialsSpentOnARattleTurnUpAgain) {
    begin();
    gather();
    tap(Button::digit3);
    obey("Choose the jaw trap", Button::r);
    tap(Button::digit1);
    const std::optional<Tile> spare = scenes::prologue_instruction(run().world).marker;
    ASSERT_TRUE(spare);
    context().session.staged_world().hero.position = centre_of(*spare);
    wait(2);
    trap_him();
}

TEST_F(Prologue, ATrapInTheOpenIsToBeMoved) {
    begin();
    gather();
    obey("Craft a jaw trap", Button::r);
    obey("Go to the passage", Button::space);
    obey("Move the trap", Button::space);
    EXPECT_EQ(objective(), "Go to the passage");
}

TEST_F(Prologue, WhoeverWalksIntoHisDenIsWarnedAndMayTryAgainAtOnce) {
    begin();
    hold(Button::d);
    ASSERT_TRUE(wait_until([&] { return objective() == "Turn back"; }));
    hold(Button::s);
    ASSERT_TRUE(reaches("game-over"));
    let_go(Button::d);
    let_go(Button::s);
    wait(20);
    tap(Button::enter);
    EXPECT_EQ(scene(), "play");
    EXPECT_EQ(objective(), "Explore");
    EXPECT_TRUE(data().records().history.empty());
}

} // namespace
} // namespace asterion::test
