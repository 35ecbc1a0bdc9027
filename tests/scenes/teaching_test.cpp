// Hints, lessons and the tip after a death.

#include "asterion/world/queries.hpp"
#include "journey.hpp"
#include "scenes/advice.hpp"
#include "scenes/help/help_pages.hpp"
#include "scenes/teach/death_tips.hpp"
#include "scenes/teach/hints.hpp"
#include "scenes/teach/lesson_picture.hpp"
#include "scenes/teach/prologue.hpp"
#include "scenes/wording.hpp"

#include <gmock/gmock.h>

#include <algorithm>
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
    World world = dead_end().world;
    scenes::Hints hints(data());
    while (hints.text().empty()) {
        hints.observe(world, {});
    }
    world.minotaur->state = MinotaurState::wind_up;
    hints.observe(world, {});
    EXPECT_THAT(std::string(hints.text().message.english), HasSubstr("charge"));
    EXPECT_THAT(hints_in(quiet_room().world), ::testing::Contains(HasSubstr("{move}")));
}

TEST_F(Teaching, AHintGoesOnceItIsObeyedOrUntrue) {
    World world = dead_end().world;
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

    world.minotaur->state = MinotaurState::wind_up;
    EXPECT_THAT(text_after(EventKind::wound_up), HasSubstr("lane"));
    world.minotaur->state = MinotaurState::stunned;
    EXPECT_EQ(text_after(EventKind::crashed), "");
}

TEST_F(Teaching, AnOpenedCellIsNoLongerToBeOpened) {
    World world = start_run(rules_of(newest_rules), labyrinth_of({"@.C..>"})).world;
    scenes::Hints hints(data());
    const auto speaks_of_it = [&] {
        hints.observe(world, {});
        return hints.text().message.english.find("Free them") != std::string_view::npos;
    };
    ASSERT_TRUE(speaks_of_it());
    world.level.terrain[hints.subject().value()] = Terrain::open_cell;
    EXPECT_FALSE(speaks_of_it());
}

TEST_F(Teaching, TheThreadsAlarmLetsTheNewsOfARescueBeRead) {
    World world = dead_end().world;
    world.minotaur->state = MinotaurState::roam;
    world.hero.exposed = seconds(1);
    scenes::Hints hints(data());
    hints.observe(world, {}, render::Urgency::news);
    EXPECT_TRUE(hints.text().empty());
    hints.observe(world, {});
    EXPECT_THAT(std::string(hints.text().message.english), HasSubstr("has told"));
}

TEST_F(Teaching, AHintWaitsUnspentWhileTheHudHasSomethingMorePressingToSay) {
    const World world = quiet_room().world;
    scenes::Hints hints(data());
    for (Ticks tick = 0; tick < seconds(20); ++tick) {
        hints.observe(world, {}, render::Urgency::news);
        ASSERT_TRUE(hints.text().empty());
    }
    hints.observe(world, {});
    EXPECT_THAT(std::string(hints.text().message.english), HasSubstr("{move}"));
}

TEST_F(Teaching, EachThingIsExplainedOnceWhenItIsSeenAndHeIsNotNear) {
    World world = new_world_of({"##################", //
                                "#@..V...P.#.....M#", //
                                "#...............>#", //
                                "##################"});
    world.minotaur->state = MinotaurState::roam;
    world.minotaur->warning = 1;
    EXPECT_THAT(hints_in(world), ::testing::Each(Not(HasSubstr("Horns"))));
    world.minotaur->warning = 0;
    const std::set<std::string_view> shown = hints_in(world);
    EXPECT_THAT(shown, ::testing::Contains(HasSubstr("Horns")));
    EXPECT_THAT(shown, ::testing::Each(Not(HasSubstr("pit"))));
    world.hero.position = centre_of({3, 1});
    rebuild(world);
    EXPECT_THAT(hints_in(world), ::testing::ElementsAre(HasSubstr("pit")));
}

TEST_F(Teaching, EveryThingThatCanBeArmedOrWorkedHasItsHint) {
    for (const Terrain terrain : every<Terrain>) {
        const Verb verb = terrain_traits[terrain].verb;
        const bool remnant = terrain == Terrain::shut_gate || terrain == Terrain::trampled_reeds;
        if (remnant || (!weapon_of(terrain) && verb == Verb::none)) continue;
        EXPECT_EQ(std::ranges::count(scenes::all_hints(), terrain, &scenes::Hint::about), 1)
            << name_of(terrain);
    }
}

TEST_F(Teaching, NothingIsTaughtOfTrapsOnceHeIsBeaten) {
    World world = new_world_of({"##########", "#@.V...M>#", "##########"});
    world.tick = seconds(200);
    world.hero.satchel.materials = {4, 4};
    world.minotaur->wounds = world.rules->minotaur.wounds_per_depth;
    world.minotaur->state = MinotaurState::flee;
    EXPECT_THAT(hints_in(world), ::testing::ElementsAre(HasSubstr("{move}")));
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
    World burnt = quiet_room().world;
    burnt.hero.hearts = 1;
    hints.observe(burnt, events);
    EXPECT_THAT(std::string(hints.text().message.english), HasSubstr("Fire"));
}

TEST_F(Teaching, WhatCrushedHimIsNamedAndPictured) {
    World world = start_world(rules_of(newest_rules), labyrinth_of({"#@..>#"}));
    world.outcome = Outcome::crushed;
    const auto expect_blamed = [&](const char* word, std::string_view picture) {
        EXPECT_THAT(std::string(scenes::cause_of_end(world).english), HasSubstr(word));
        EXPECT_EQ(scenes::picture_of_crusher(world), picture);
        EXPECT_GT(context().atlas[picture].size.h, 0);
    };
    expect_blamed("jar", "great-jar");
    world.level.omen = Omen::tremors;
    expect_blamed("stone", "falling-stone");
    world.rigs.push_back({Weapon::talos, tile_of(world.hero.position), world.hero.position});
    expect_blamed("Talos", "talos-idle-down");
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
        World world = start_world(rules_of(version), labyrinth_of({"######", "#@.M>#", "######"}));
        world.minotaur->state = MinotaurState::wind_up;
        scenes::Hints hints(data());
        hints.observe(world, {});
        EXPECT_THAT(std::string(hints.text().message.english),
                    HasSubstr(version == 1 ? "Step out of his lane" : "until his lane turns"));
    }
}

TEST_F(Teaching, NobodyIsToldToStandInALaneThatIsRed) {
    World world = new_world_of({"########", "#@...M>#", "########"});
    world.minotaur->state = MinotaurState::wind_up;
    scenes::Hints hints(data());
    hints.observe(world, {});
    world.minotaur->state_ticks = world.rules->minotaur.wind_up_for - 1;
    hints.observe(world, {});
    EXPECT_EQ(hints.text().message.english, "*Red! Step aside!*");
}

TEST_F(Teaching, ADeadfallIsNotTaughtAgainstAHelmNorToOneWhoHasRiggedIt) {
    World world = new_world_of({"################", "#@.O.........M>#", "################"});
    world.minotaur->state = MinotaurState::roam;
    world.hero.satchel.chosen = DeviceKind::deadfall;
    const auto silent = ::testing::Each(Not(HasSubstr("deadfall")));
    world.minotaur->armour = {Harm::crush};
    EXPECT_THAT(hints_in(world), silent);
    world.minotaur->armour.clear();
    world.devices.push_back({.kind = DeviceKind::deadfall, .position = centre_of({3, 1})});
    EXPECT_THAT(hints_in(world), silent);
    world.devices.clear();
    EXPECT_THAT(hints_in(world), silent);
}

TEST_F(Teaching, TheMapComesBeforeTheFurnitureAndACaptiveCutsIn) {
    World world = new_world_of({"################", "#@.O.V.......M>#", "################"});
    world.minotaur->state = MinotaurState::roam;
    world.tick = seconds(20);
    scenes::Hints hints(data());
    const auto said = [&] { return std::string(hints.text().message.english); };
    for (Ticks tick = 0; tick < seconds(60) && !said().starts_with("Open the map"); ++tick) {
        hints.observe(world, {});
        ASSERT_FALSE(hints.subject());
    }
    EXPECT_THAT(said(), HasSubstr("{map}"));
    world.level.terrain[{2, 1}] = Terrain::cell;
    hints.observe(world, {});
    EXPECT_THAT(said(), HasSubstr("Athenian"));
}

TEST_F(Teaching, HoofprintsAndTheLastChanceOfARescueAreNamed) {
    World world = new_world_of({"################", "#C.@.........M>#", "################"});
    world.minotaur->state = MinotaurState::roam;
    EXPECT_THAT(hints_in(world), ::testing::Each(Not(HasSubstr("*lost*"))));
    world.minotaur->wounds = wounds_to_beat(world) - 1;
    EXPECT_THAT(hints_in(world), ::testing::Contains(HasSubstr("*lost*")));
    world.hero.exposed = 1;
    rebuild(world);
    EXPECT_THAT(hints_in(world), ::testing::Contains(HasSubstr("hoofprints")));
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

TEST_F(Teaching, EveryHintAndLessonKeepsToTheHeaderOfTheSmallestWindow) {
    const scenes::Ui& ui = context().ui;
    World world = dead_end().world;
    const auto expect_fits = [&](const scenes::Advice& advice) {
        const std::string text = scenes::name_keys(advice, context());
        const int room = render::Hud::header_area(platform::least_canvas, world).w - 12;
        EXPECT_LE(ui.measure(text, room).h, 2 * ui.line()) << text;
    };
    for (const scenes::Hint& hint : scenes::all_hints()) {
        expect_fits(hint.text);
    }
    for (const scenes::Lesson lesson : every<scenes::Lesson>) {
        if (lesson == scenes::Lesson::armour) world.minotaur->armour = {Harm::bite};
        if (lesson == scenes::Lesson::beaten) world.minotaur->armour.clear();
        expect_fits(scenes::words_of(lesson));
    }
}

TEST_F(Teaching, EveryTipLeavesTheMapItsRoom) {
    const scenes::Ui& ui = context().ui;
    constexpr int beside_the_picture = 244;
    for (const scenes::DeathTip& tip : scenes::all_death_tips()) {
        const std::string text = scenes::name_keys(tip.text, context());
        EXPECT_LE(ui.measure(text, beside_the_picture).h, 2 * ui.line()) << text;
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
    world.minotaur->warning = 1;
    world.devices.push_back({.position = centre_of({5, 1})});
    EXPECT_THAT(hints_in(world), ::testing::Each(Not(HasSubstr("{sprint}"))));
    world.devices.clear();
    EXPECT_THAT(hints_in(world), ::testing::Contains(HasSubstr("{sprint}")));
}

TEST_F(Teaching, EachLessonMovesAndKeepsToItsFrame) {
    const platform::PixelPoint corner{100, 60};
    const platform::PixelRect frame =
        scenes::inset(scenes::placed(corner, scenes::lesson_picture_size), -1);
    for (const Temper temper : {Temper::proud, Temper::wary, Temper::raging}) {
        canvas.clear(platform::transparent);
        scenes::draw_lesson_picture(context(), temper, corner, 20, "hero");
        const platform::Image opening = canvas.read();
        // Often enough to meet every cue, and so every sprite that it names.
        for (int tick = 0; tick <= 240; tick += 10) {
            scenes::draw_lesson_picture(context(), temper, corner, tick, "hero");
        }
        EXPECT_FALSE(canvas.read() == opening);
        canvas.fill(frame, platform::transparent, platform::Blend::replace);
        EXPECT_TRUE(canvas.read() == platform::Image(canvas.size()));
    }
}

} // namespace
} // namespace asterion::test
