// The choice at an altar, and what else a whole run asks of the screens.

#include "asterion/render/journey_words.hpp"
#include "asterion/world/queries.hpp"
#include "asterion/world/relics.hpp"
#include "journey.hpp"
#include "scenes/help/help_pages.hpp"
#include "scenes/play/session.hpp"
#include "scenes/screens.hpp"
#include "scenes/teach/death_tips.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Run by_an_altar() {
    return start_run(rules_of(newest_rules), labyrinth_of({"##########", //
                                                           "#A@.....>#", //
                                                           "##########"}));
}

class AtAnAltar : public Journey {
protected:
    void SetUp() override {
        start(by_an_altar());
        open();
    }

    void open() {
        tap(Button::space);
        ASSERT_EQ(scene(), "altar");
        offered = run().world.offer.value().relics;
    }

    void read() { wait(seconds(1)); }
    const std::vector<Relic>& held() { return run().world.hero.satchel.relics; }

    std::vector<Relic> offered;
};

TEST_F(AtAnAltar, KeysTakeTheLitRelicAndReadingTakesNoTime) {
    const Ticks opened = run().ticks;
    read();
    tap(Button::right);
    EXPECT_EQ(focus(), render::relic_name(offered[1]).english);
    EXPECT_EQ(run().ticks, opened);
    tap(Button::space);
    EXPECT_EQ(scene(), "play");
    EXPECT_THAT(held(), ElementsAre(offered[1]));
    EXPECT_EQ(run().world.hero.task, Task::none);
}

TEST_F(AtAnAltar, APadTakesOne) {
    read();
    tap(Button::pad_left);
    tap(Button::pad_a);
    EXPECT_THAT(held(), ElementsAre(offered[2]));
}

TEST_F(AtAnAltar, OnlyAClickOnACardTakesIt) {
    read();
    click({2, 2});
    EXPECT_TRUE(held().empty());
    click({canvas.width() / 2, canvas.height() / 2});
    EXPECT_THAT(held(), ElementsAre(offered[1]));
}

TEST_F(AtAnAltar, DrummingOnTheKeyThatOpenedItTakesNothing) {
    for (int press = 0; press < 10; ++press) {
        wait(seconds(0.2));
        tap(Button::space);
    }
    EXPECT_EQ(scene(), "altar");
    EXPECT_TRUE(held().empty());
}

TEST_F(AtAnAltar, LeavingKeepsTheSameRelicsForLater) {
    const std::vector<Relic> first = offered;
    tap(Button::escape);
    EXPECT_EQ(scene(), "play");
    open();
    EXPECT_EQ(offered, first);
}

TEST_F(AtAnAltar, TheBlackSailTakesTwo) {
    ASSERT_TRUE(grant(context().session.staged_world(), Relic::black_sail));
    read();
    tap(Button::digit3);
    EXPECT_EQ(scene(), "altar");
    read();
    tap(Button::enter);
    EXPECT_EQ(scene(), "play");
    EXPECT_EQ(held().size(), 3U);
}

TEST_F(AtAnAltar, ASaveReopensThere) {
    tap(Button::pad_start);
    ASSERT_EQ(scene(), "pause");
    launch();
    scenes::continue_run(context(), Mode::custom);
    ASSERT_TRUE(reaches("pause"));
    choose("Resume");
    ASSERT_TRUE(reaches("altar"));
    EXPECT_EQ(run().world.offer.value().relics, offered);
}

TEST_F(AtAnAltar, TheChoiceIsInTheReplayAndThePauseMenu) {
    read();
    tap(Button::digit2);
    store::Playback playback(context().session.replay());
    playback.seek(playback.length());
    EXPECT_THAT(playback.run().world.hero.satchel.relics, ElementsAre(offered[1]));
    tap(Button::escape);
    choose("Relics and omen");
    EXPECT_EQ(scene(), "holdings");
}

TEST(Holdings, ASpentRelicIsMarked) {
    World world = by_an_altar().world;
    grant(world, Relic::obol);
    EXPECT_FALSE(scenes::holdings_of(world).at(0).spent);
    world.hero.obol_paid = true;
    EXPECT_TRUE(scenes::holdings_of(world).at(0).spent);
}

TEST(Holdings, WhatCrushedHimIsNamed) {
    World world = by_an_altar().world;
    world.outcome = Outcome::crushed;
    const auto cause = [&] { return std::string(scenes::cause_of_end(world).english); };
    EXPECT_THAT(cause(), HasSubstr("jar"));
    world.level.omen = Omen::tremors;
    EXPECT_THAT(cause(), HasSubstr("stone"));
    world.rigs.push_back({.weapon = Weapon::talos, .position = world.hero.position});
    EXPECT_THAT(cause(), HasSubstr("Talos"));
}

TEST_F(Journey, TheStairThatIsSteppedOnLeadsWhereItSaid) {
    asterion::Run fresh = start_run(rules_of(newest_rules), parse_seed("7"));
    World& world = fresh.world;
    const Way promised = world.terms.ways.at(1);
    world.minotaur.reset();
    world.shades.clear();
    world.goal_open = true;
    world.hero.position = centre_of(world.level.second_goal.value() + Tile{0, 2});
    rebuild(world);
    start(std::move(fresh));
    walk_until(Button::up, "depth");
    EXPECT_EQ(run().path.back(), promised);
}

TEST_F(Journey, TheHeartHasItsCardOnce) {
    asterion::Run last =
        start_run_at(rules_of(newest_rules), parse_seed("ariadne"), 4, {Place::lair});
    World& world = last.world;
    const Rect heart = world.level.heart.value();
    Minotaur& him = world.minotaur.value();
    him.wounds = wounds_to_beat(world) - 1;
    him.position = centre_of(heart.middle());
    him.state = MinotaurState::roam;
    world.hero.position = centre_of(heart.middle() + Tile{0, 3});
    world.shades.clear();
    rebuild(world);
    stage().start(std::move(last));
    ASSERT_TRUE(reaches("heart"));
    wait(seconds(1));
    tap(Button::enter);
    wait(seconds(1));
    EXPECT_EQ(scene(), "play");
}

} // namespace
} // namespace asterion::test
