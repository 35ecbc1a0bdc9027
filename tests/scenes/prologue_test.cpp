// The prologue, played by doing what it says, and by not doing so.

#include "asterion/world/queries.hpp"
#include "journey.hpp"
#include "scenes/play/session.hpp"
#include "scenes/teach/prologue.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace asterion::test {
namespace {

using scenes::Lesson;

Command walk_toward(const World& world, Tile tile) {
    static CachedField ways(mask_of(scenes::prologue_run().world.level.terrain, is_walkable));
    const Tile next = ways.toward(tile).next(tile_of(world.hero.position)).value_or(tile);
    const Vec to = centre_of(next) - world.hero.position;
    if (within(to, {}, tiles(0.1))) return {};
    const Vec way = with_length(to, Command::full_push);
    Command command;
    command.x = static_cast<std::int8_t>(way.x);
    command.y = static_cast<std::int8_t>(way.y);
    return command;
}

/// Someone who knows nothing but the line on the screen and its arrow.
Command as_told(const World& world) {
    const scenes::Instruction told = scenes::prologue_instruction(world);
    const std::vector<Tile>& thread = world.derived.thread;
    Command command = told.marker ? walk_toward(world, *told.marker) : Command{};
    if (told.lesson == Lesson::choose_trap) command.choose = DeviceKind::jaw_trap;
    const bool idle = command == Command{} && world.hero.task == Task::none;
    if (told.lesson == Lesson::leave && thread.size() > 1) command = walk_toward(world, thread[1]);
    if (told.lesson == Lesson::dodge) command.y = Command::full_push;
    if (told.lesson == Lesson::arm && idle) command.face = Facing::right;
    command.sneak = told.lesson == Lesson::sneak;
    command.craft = told.lesson == Lesson::craft && idle;
    command.use = idle && (told.lesson == Lesson::set || told.lesson == Lesson::arm ||
                           told.lesson == Lesson::move_trap);
    command.thread =
        told.lesson == Lesson::call || told.lesson == Lesson::taunt || told.lesson == Lesson::leave;
    return command;
}

class Prologue : public Journey {
protected:
    const World& world() { return run().world; }
    Lesson lesson() { return scenes::prologue_instruction(world()).lesson; }

    void begin() {
        choose("Prologue");
        ASSERT_EQ(scene(), "foreword");
        tap(Button::enter);
        ASSERT_EQ(scene(), "play");
    }

    /// Plays as told, noting each lesson, until this one comes. Then the keys have it again.
    void obey_until(Lesson wanted) {
        controls.set_pilot([this] { return as_told(world()); });
        const bool came = wait_until(
            [&] {
                if (std::ranges::count(met, lesson()) == 0) met.push_back(lesson());
                return lesson() == wanted;
            },
            seconds(90));
        controls.set_pilot({});
        ASSERT_TRUE(came) << "stuck at " << name_of(lesson()) << " in " << scene();
    }

    void hold_until(Button button, Lesson wanted) {
        hold(button);
        EXPECT_TRUE(wait_until([&] { return lesson() == wanted; })) << name_of(lesson());
        let_go(button);
    }

    std::vector<Lesson> met;
};

TEST_F(Prologue, DoingWhatItSaysWoundsHimByTwoHarmsAndLeadsToTheHunt) {
    EXPECT_EQ(focus(), "Prologue");
    begin();
    EXPECT_EQ(run().rules().version, newest_rules);
    obey_until(Lesson::leave);
    std::erase_if(met, [](Lesson each) { return each > Lesson::leave; });
    EXPECT_THAT(met,
                ::testing::ElementsAreArray(every<Lesson>.data(), index_of(Lesson::leave) + 1));
    EXPECT_THAT(world().hero.satchel.dealt.counts, ::testing::ElementsAre(1, 0, 1, 0));

    controls.set_pilot([&] { return as_told(world()); });
    EXPECT_TRUE(reaches("afterword"));
    EXPECT_LT(run().ticks, seconds(75));
    tap(Button::enter);
    EXPECT_EQ(scene(), "new-run");
    EXPECT_TRUE(data().records().history.empty());
    EXPECT_TRUE(store::has_seen(data().records(), "armour"));
    launch();
    EXPECT_EQ(focus(), "New run");
}

TEST_F(Prologue, HeLeavesAPlayerWhoDawdlesOrPlaysWithTheThread) {
    begin();
    const Position den = world().minotaur->position;
    wait(seconds(40));
    hold(Button::f);
    wait(seconds(10));
    EXPECT_EQ(world().minotaur->position, den);
    EXPECT_EQ(world().hero.hearts, run().rules().hero.hearts);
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
    obey_until(Lesson::craft);
    tap(Button::digit3);
    EXPECT_EQ(lesson(), Lesson::choose_trap);
    hold_until(Button::r, Lesson::gather);
    tap(Button::digit1);
    obey_until(Lesson::go_on);
}

TEST_F(Prologue, ATrapInTheWrongPlaceIsToBeMoved) {
    begin();
    obey_until(Lesson::go_on);
    hold_until(Button::space, Lesson::move_trap);
    hold_until(Button::space, Lesson::go_on);
}

TEST_F(Prologue, WhoeverWalksPastHimIsHeardAndMayStillGoOn) {
    begin();
    obey_until(Lesson::sneak);
    hold_until(Button::d, Lesson::run);
    hold_until(Button::d, Lesson::set);
    obey_until(Lesson::armour);
}

TEST_F(Prologue, HeWaitsToBeTauntedAndAMissedChargeCanBeTriedAgain) {
    begin();
    obey_until(Lesson::taunt);
    wait(seconds(15));
    ASSERT_EQ(lesson(), Lesson::taunt);
    hold_until(Button::f, Lesson::stand);
    hold(Button::s);
    wait(seconds(0.6));
    let_go(Button::s);
    obey_until(Lesson::missed);
    obey_until(Lesson::beaten);
}

TEST_F(Prologue, ADeathCostsOnlyTheLessonInHand) {
    begin();
    obey_until(Lesson::stand);
    ASSERT_TRUE(reaches("game-over"));
    wait(20);
    tap(Button::enter);
    EXPECT_EQ(scene(), "play");
    EXPECT_EQ(lesson(), Lesson::armour);
    EXPECT_TRUE(data().records().history.empty());
    obey_until(Lesson::beaten);
}

TEST(PrologueWords, PointAwayFromHimAndThenSayThatItIsSafeToReturn) {
    World world = scenes::prologue_run().world;
    world.hero.satchel.devices[index_of(DeviceKind::jaw_trap)] = 1;
    const auto told_at = [&](int x) {
        world.hero.position = centre_of({x, 5});
        return scenes::prologue_instruction(world);
    };
    world.minotaur->state = MinotaurState::hunt;
    world.minotaur->position = centre_of({41, 5});
    EXPECT_LT(told_at(38).marker.value().x, 38);
    EXPECT_GT(told_at(44).marker.value().x, 44);
    world.minotaur->state = MinotaurState::roam;
    EXPECT_EQ(told_at(63).lesson, Lesson::go_back);
}

TEST(PrologueWords, OwnUpToHowSlowlyHeAims) {
    EXPECT_EQ(scenes::prologue_run().rules().minotaur.wind_up_for,
              2 * rules_of(newest_rules)->minotaur.wind_up_for);
    EXPECT_THAT(std::string(scenes::words_of(Lesson::beaten).message.english),
                ::testing::HasSubstr("twice as fast"));
}

Command at_random(Random& random) {
    Command command;
    command.x = static_cast<std::int8_t>(random.between(-1, 1) * Command::full_push);
    command.y = static_cast<std::int8_t>(random.between(-1, 1) * Command::full_push);
    if (random.chance(50)) command = {};
    command.thread = random.chance(20);
    command.craft = random.chance(20);
    command.use = random.chance(30);
    command.cycle = static_cast<std::int8_t>(random.chance(20) ? 1 : 0);
    return command;
}

TEST(PrologueAfterMischief, CanAlwaysBeFinishedByDoingAsTold) {
    for (int seed = 1; seed <= 12; ++seed) {
        asterion::Run run = scenes::prologue_run();
        Random random = Random::stream(static_cast<std::uint64_t>(seed), 0);
        Events events;
        const auto play = [&](Command command) {
            if (is_death(run.outcome())) run = scenes::prologue_run_after(run.world);
            scenes::direct_prologue(run.world, command);
            advance(run, command, events);
        };
        for (Ticks tick = random.below(seconds(40)); tick > 0; --tick) {
            play(as_told(run.world));
        }
        for (int whim = 0; whim < 20; ++whim) {
            Command command = at_random(random);
            for (Ticks tick = random.below(seconds(1.5)); tick > 0; --tick) {
                play(command);
                command.craft = command.use = false;
                command.cycle = 0;
            }
        }
        for (Ticks tick = 0; tick < seconds(120) && run.outcome() != Outcome::won; ++tick) {
            play(as_told(run.world));
        }
        EXPECT_EQ(run.outcome(), Outcome::won)
            << seed << " stops at " << name_of(scenes::prologue_instruction(run.world).lesson);
    }
}

} // namespace
} // namespace asterion::test
