// Hints, lessons and the tip after a death.

#include "asterion/world/queries.hpp"
#include "journey.hpp"
#include "scenes/teach/death_tips.hpp"
#include "scenes/teach/help_pages.hpp"
#include "scenes/teach/hints.hpp"
#include "scenes/teach/lesson_picture.hpp"
#include "scenes/wording.hpp"

#include <gmock/gmock.h>

#include <set>

namespace asterion::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Teaching : public Player {
protected:
    /// Every hint that comes in a quiet minute.
    std::set<std::string_view> hints_in(const World& world) {
        scenes::Hints hints(data());
        hints.recall();
        std::set<std::string_view> shown;
        for (Ticks tick = 0; tick < seconds(60); ++tick) {
            hints.observe(world, {});
            if (!hints.text().empty()) shown.insert(hints.text().message.english);
        }
        return shown;
    }
};

TEST_F(Teaching, AHintShowsOnceEvenAcrossLaunches) {
    EXPECT_THAT(hints_in(quiet_room().world), ::testing::Contains(HasSubstr("{move}")));
    launch();
    EXPECT_THAT(hints_in(quiet_room().world), ::testing::IsEmpty());
}

TEST_F(Teaching, APlayerWhoWalksAtOnceIsNeverToldHowTo) {
    start(quiet_room());
    hold(Button::right);
    wait(seconds(1));
    EXPECT_THAT(hints_in(quiet_room().world), ::testing::Each(Not(HasSubstr("{move}"))));
}

TEST_F(Teaching, AnUrgentHintPushesAsideOneThatThenComesAgain) {
    const World world = quiet_room().world;
    scenes::Hints hints(data());
    while (hints.text().empty()) {
        hints.observe(world, {});
    }
    Events events;
    events.add(EventKind::wound_up, {});
    hints.observe(world, events);
    EXPECT_THAT(std::string(hints.text().message.english), HasSubstr("charge"));
    EXPECT_THAT(hints_in(world), ::testing::Contains(HasSubstr("{move}")));
}

TEST_F(Teaching, AHintGoesOnceItIsObeyedOrUntrue) {
    const World world = quiet_room().world;
    scenes::Hints hints(data());
    const auto text_after = [&](EventKind kind) {
        Events events;
        events.add(kind, {});
        hints.observe(world, events);
        return std::string(hints.text().message.english);
    };
    while (hints.text().empty()) {
        hints.observe(world, {});
    }
    EXPECT_THAT(text_after(EventKind::hoofbeat), HasSubstr("{move}"));
    EXPECT_EQ(text_after(EventKind::footstep), "");

    EXPECT_THAT(text_after(EventKind::wound_up), HasSubstr("about to charge"));
    EXPECT_THAT(text_after(EventKind::wounded), Not(HasSubstr("about to charge")));
}

TEST_F(Teaching, HintsThatAreOffAreNotSpent) {
    settings.game.hints = false;
    start(quiet_room());
    wait(seconds(10));
    EXPECT_TRUE(data().records().seen.empty());
    settings.game.hints = true;
    wait(seconds(10));
    EXPECT_FALSE(data().records().seen.empty());
}

TEST_F(Teaching, HintsNameWhatIsReallyBoundOnTheDeviceInHand) {
    const scenes::Advice draw{msg("Hold {thread}."), msg("Press {thread}.")};
    settings.keys[Action::thread] = {Button::g};
    EXPECT_EQ(scenes::name_keys(draw, context()), "Hold [G].");
    hold(Button::pad_left);
    EXPECT_EQ(scenes::name_keys(draw, context()), "Hold [Y].");
    settings.controls.toggle_thread = true;
    EXPECT_EQ(scenes::name_keys(draw, context()), "Press [Y].");

    for (const scenes::Hint& hint : scenes::all_hints()) {
        const std::string text = scenes::name_keys(hint.text, context());
        EXPECT_THAT(text, Not(::testing::ContainsRegex("\\[[a-z]"))) << "no such control";
    }
}

TEST_F(Teaching, TheTipFitsTheDeath) {
    const auto tip_after = [](auto change) {
        World world = dead_end().world;
        world.outcome = Outcome::gored;
        world.minotaur->state = MinotaurState::hunt;
        change(world);
        return std::string(scenes::tip_for_death(world).english);
    };
    EXPECT_THAT(tip_after([](World&) {}), HasSubstr("corner"));
    EXPECT_THAT(tip_after([](World& it) { it.outcome = Outcome::haunted; }), HasSubstr("Shades"));
    EXPECT_THAT(tip_after([](World& it) { it.minotaur->state = MinotaurState::charge; }),
                HasSubstr("sideways"));
    EXPECT_THAT(tip_after([](World& it) { it.hero.winded = true; }), HasSubstr("breath"));
    EXPECT_THAT(tip_after([](World& it) { it.hero.exposed = 1; }), HasSubstr("thread"));
    EXPECT_THAT(tip_after([](World& it) { it.devices.push_back({.position = it.hero.position}); }),
                HasSubstr("slack"));
}

TEST_F(Teaching, ADeathByAThingIsNotBlamedOnHim) {
    for (const auto& [outcome, word] :
         {std::pair{Outcome::burnt, "ire"}, std::pair{Outcome::crushed, "jar"},
          std::pair{Outcome::cut, "axe"}}) {
        World world = dead_end().world;
        world.outcome = outcome;
        EXPECT_THAT(std::string(scenes::cause_of_end(world).english), HasSubstr(word));
        EXPECT_THAT(std::string(scenes::tip_for_death(world).english), HasSubstr(word));
    }
    Events events;
    events.add(EventKind::hero_hurt, {}, Outcome::burnt);
    events.add(EventKind::hero_hit, {}, 1);
    scenes::Hints hints(data());
    hints.observe(quiet_room().world, events);
    EXPECT_THAT(std::string(hints.text().message.english), HasSubstr("Fire"));
}

TEST_F(Teaching, HintsAndHelpTellOfTheRulesOfTheRun) {
    const auto words_under = [&](int version) {
        const SharedRules& rules = rules_of(version);
        World world = start_world(rules, labyrinth_of({"######", "#@.O>#", "######"}));
        std::string hinted;
        for (const DeviceKind kind : rules->devices()) {
            world.hero.satchel.chosen = kind;
            for (const std::string_view hint : hints_in(world)) {
                hinted += hint;
            }
        }
        std::string helped;
        for (std::size_t page = 0; page < scenes::help_titles(*rules).size(); ++page) {
            for (const scenes::HelpEntry& entry :
                 scenes::help_entries(static_cast<scenes::HelpPage>(page), *rules, false)) {
                helped += scenes::name_keys({entry.text, entry.count}, context());
            }
        }
        EXPECT_THAT(helped, Not(::testing::ContainsRegex("\\[[a-z]"))) << "no such control";
        return std::array{hinted, helped};
    };
    using ::testing::AllOf;
    using ::testing::Each;
    EXPECT_THAT(words_under(1), Each(AllOf(HasSubstr("two wounds"), Not(HasSubstr("trips")),
                                           Not(HasSubstr("flask")))));
    EXPECT_THAT(words_under(2),
                Each(AllOf(Not(HasSubstr("two wounds")), HasSubstr("trips"), HasSubstr("flask"))));
}

TEST_F(Teaching, TheLaneIsNotToBeLeftUntilItLocksWhereThereAreThings) {
    for (const int version : {1, 2}) {
        Events events;
        events.add(EventKind::wound_up, {});
        scenes::Hints hints(data());
        hints.observe(start_world(rules_of(version), labyrinth_of({"#####", "#@.>#", "#####"})),
                      events);
        EXPECT_THAT(std::string(hints.text().message.english),
                    HasSubstr(version == 1 ? "Step out of his lane" : "until his lane turns"));
    }
}

TEST_F(Teaching, NobodyIsToldToSneakDuringAChargeOrABlow) {
    World world = new_world_of({"##########", "#@....M.>#", "##########"});
    world.minotaur->warning = 1;
    for (const MinotaurState state :
         {MinotaurState::charge, MinotaurState::slide, MinotaurState::stunned}) {
        world.minotaur->state = state;
        EXPECT_THAT(hints_in(world), ::testing::Each(Not(HasSubstr("{sneak}"))));
    }
    world.minotaur->state = MinotaurState::roam;
    scenes::Hints hints(data());
    const auto sneaks = [&] {
        return std::string(hints.text().message.english).find("{sneak}") != std::string::npos;
    };
    for (Ticks tick = 0; tick < seconds(30) && !sneaks(); ++tick) {
        hints.observe(world, {});
    }
    ASSERT_TRUE(sneaks());
    world.minotaur->state = MinotaurState::wind_up;
    hints.observe(world, {});
    EXPECT_FALSE(sneaks());
}

TEST_F(Teaching, EveryHintIsOneLineInTheSmallestWindow) {
    const scenes::Ui& ui = context().ui;
    for (const scenes::Hint& hint : scenes::all_hints()) {
        const std::string text = scenes::name_keys(hint.text, context());
        EXPECT_EQ(ui.measure(text, platform::least_canvas.w - 26).h, ui.line()) << text;
    }
}

TEST_F(Teaching, ANewcomerWithNoTrapIsNotToldToCallHim) {
    const World world = start_run(numbered_seed(1)).world;
    ASSERT_EQ(objective_of(world), Objective::gather);
    const std::set<std::string_view> shown = hints_in(world);
    EXPECT_THAT(shown, ::testing::Contains(HasSubstr("rope")));
    EXPECT_THAT(shown, ::testing::Each(Not(HasSubstr("{thread}"))));
}

TEST_F(Teaching, APlayerWhoLuresHimIsNotToldToRunAway) {
    World world = dead_end().world;
    world.minotaur->state = MinotaurState::hunt;
    world.devices.push_back({.position = centre_of({5, 1})});
    EXPECT_THAT(hints_in(world), ::testing::Each(Not(HasSubstr("{sprint}"))));
    world.devices.clear();
    EXPECT_THAT(hints_in(world), ::testing::Contains(HasSubstr("{sprint}")));
}

TEST_F(Teaching, AWreckedTrapIsExplainedByItsOwnCause) {
    const auto expect_hint = [&](const std::string& word, auto change) {
        World world = dead_end().world;
        world.minotaur->state = MinotaurState::wreck;
        world.devices.push_back({.position = world.minotaur->position});
        change(*world.minotaur, world.devices.back());
        scenes::Hints hints(data());
        hints.observe(world, {});
        EXPECT_THAT(std::string(hints.text().message.english), HasSubstr(word));
    };
    expect_hint("saw you", [](Minotaur&, Device& trap) { trap.watched = true; });
    expect_hint("blood", [](Minotaur& him, Device&) { him.scars.push_back({him.position, 1}); });
    expect_hint("after a wound", [](Minotaur& him, Device&) { him.on_guard = 1; });
    expect_hint("corner", [](Minotaur& him, Device&) { him.temper = Temper::wary; });
    expect_hint("charge", [](Minotaur& him, Device&) { him.temper = Temper::raging; });
}

TEST_F(Teaching, ATrapThatHeMetTooEarlyIsExplained) {
    World world = new_world_of({"#################", //
                                "#@...........M.>#", //
                                "#################"},
                               Temper::wary);
    world.minotaur->state = MinotaurState::hunt;
    world.minotaur->saw_hero = 1;
    world.devices.push_back({.position = world.minotaur->position});
    const auto hint = [&] {
        scenes::Hints hints(data());
        hints.observe(world, {});
        return std::string(hints.text().message.english);
    };
    EXPECT_THAT(hint(), HasSubstr("nearer"));
    world.hero.position = centre_of({7, 1});
    world.minotaur->state = MinotaurState::wreck;
    rebuild(world);
    EXPECT_THAT(hint(), HasSubstr("corner"));
}

TEST_F(Teaching, EachLessonMovesAndKeepsToItsFrame) {
    const platform::PixelPoint corner{100, 60};
    const platform::PixelRect frame =
        scenes::inset(scenes::placed(corner, scenes::lesson_picture_size), -1);
    for (const Temper temper : {Temper::proud, Temper::wary, Temper::raging}) {
        canvas.clear(platform::transparent);
        scenes::draw_lesson_picture(context(), temper, corner, 20);
        const platform::Image opening = canvas.read();
        // Often enough to meet every cue, and so every sprite that it names.
        for (int tick = 0; tick <= 240; tick += 10) {
            scenes::draw_lesson_picture(context(), temper, corner, tick);
        }
        EXPECT_FALSE(canvas.read() == opening);
        canvas.fill(frame, platform::transparent, platform::Blend::replace);
        EXPECT_TRUE(canvas.read() == platform::Image(canvas.size()));
    }
}

} // namespace
} // namespace asterion::test
