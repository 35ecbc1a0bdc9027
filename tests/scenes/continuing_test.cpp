// Continue plays the saved run's recording through, which must not hold up the window.

#include "player.hpp"
#include "scenes/screens.hpp"

namespace asterion::test {
namespace {

class Continuing : public Player {
protected:
    void SetUp() override {
        start(start_run(rules_of(newest_rules), labyrinth_of({"@......>"})));
        wait(20);
        saved_at = run().ticks;
        stage().shut_down();
        launch();
        scenes::continue_run(context(), Mode::custom);
    }

    Ticks saved_at = 0;
};

TEST_F(Continuing, TheRecordingIsPlayedOnAnErrand) {
    EXPECT_TRUE(stage().has_errands());
    EXPECT_EQ(stage().run(), nullptr);
    ASSERT_TRUE(reaches("pause"));
    EXPECT_EQ(run().ticks, saved_at);
}

TEST_F(Continuing, BackGivesUpTheWaitAndKeepsTheSave) {
    tap(Button::escape);
    wait(seconds(1));
    EXPECT_EQ(scene(), "menu");
    EXPECT_EQ(stage().run(), nullptr);
    choose("Continue");
    ASSERT_TRUE(reaches("pause"));
    EXPECT_EQ(run().ticks, saved_at);
}

} // namespace
} // namespace asterion::test
