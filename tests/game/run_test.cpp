#include "asterion/game/run.hpp"
#include "asterion/world/queries.hpp"
#include "support/picture.hpp"

#include <gtest/gtest.h>

namespace asterion {
namespace {

// Inside a test, `Run` names a member of GoogleTest.
using Game = asterion::Run;

Events take_the_stair(Game& run) {
    run.world.minotaur->wounds = wounds_to_beat(run.world);
    run.world.goal_open = true;
    run.world.hero.position = centre_of(run.world.level.goal);
    Events events;
    advance(run, {}, events);
    return events;
}

void walk_right(Game& run, Ticks ticks) {
    Events events;
    for (; ticks > 0; --ticks) {
        advance(run, {.x = 1}, events);
    }
}

TEST(AWholeRun, GoesDownThreeDepthsOfThreeTempers) {
    Game run = start_run(numbered_seed(1));
    EXPECT_EQ(run.world.minotaur->temper, Temper::proud);
    EXPECT_TRUE(take_the_stair(run).has(EventKind::descended));
    EXPECT_EQ(run.world.level.place, Place::cisterns);
    EXPECT_EQ(run.world.minotaur->temper, Temper::wary);
    EXPECT_FALSE(run.world.terms.last_depth);
    take_the_stair(run);
    EXPECT_EQ(run.world.minotaur->temper, Temper::raging);
    EXPECT_FALSE(counts_for_records(run));
    EXPECT_FALSE(take_the_stair(run).has(EventKind::descended));
    EXPECT_EQ(run.outcome(), Outcome::won);
    EXPECT_EQ(run.depth, 3);
    EXPECT_EQ(run.wounds(), 9);
    EXPECT_TRUE(counts_for_records(run));
    walk_right(run, 5);
    EXPECT_EQ(run.ticks, 3);
}

TEST(AWholeRun, BelowHeWaitsInArmourAgainstTheHarmUsedMost) {
    Game run = start_run(rules_of(2), numbered_seed(1));
    EXPECT_TRUE(run.world.minotaur->armour.empty());
    run.world.hero.satchel.dealt.counts = {1, 0, 2, 0};
    take_the_stair(run);
    EXPECT_EQ(run.world.minotaur->armour, std::vector{Harm::blade});
    EXPECT_EQ(run.top.minotaur->armour, std::vector{Harm::blade}) << "and on a retry";
    run.world.hero.satchel.dealt.counts[index_of(Harm::bite)] += 2;
    take_the_stair(run);
    EXPECT_EQ(run.world.minotaur->armour, std::vector{Harm::bite});
}

TEST(AWholeRun, TheStairKeepsWhatIsHeldAndRestoresAHeart) {
    Game run = start_run(numbered_seed(1), Mode::hunt, Difficulty::hard);
    run.world.hero.hearts = 1;
    run.world.hero.satchel = {.materials = {3, 4}, .devices = {1, 0, 2, 0}};
    take_the_stair(run);
    EXPECT_EQ(run.world.hero.hearts, 2);
    EXPECT_EQ(run.world.hero.satchel.materials.scrap, 4);
    EXPECT_EQ(run.world.hero.satchel.devices[2], 2);
    EXPECT_EQ(run.difficulty(), Difficulty::hard);
}

TEST(AWholeRun, ADepthDoesNotDependOnHowTheLastWasPlayed) {
    Game hasty = start_run(numbered_seed(5));
    Game slow = start_run(numbered_seed(5));
    walk_right(slow, seconds(3));
    slow.world.hero.satchel = {};
    take_the_stair(hasty);
    take_the_stair(slow);
    slow.ticks = hasty.ticks;
    EXPECT_EQ(digest(slow), digest(hasty));
}

TEST(Retry, StartsTheDepthAgainAndSetsNoRecord) {
    Game run = start_run(numbered_seed(2));
    run.world.hero.satchel.materials.rope = 5;
    take_the_stair(run);
    const Position start = run.world.hero.position;
    walk_right(run, seconds(1));
    EXPECT_FALSE(can_retry(run));
    run.world.hero.satchel = {};
    run.world.outcome = Outcome::gored;
    ASSERT_TRUE(can_retry(run));

    retry(run);
    EXPECT_EQ(run.depth, 2);
    EXPECT_EQ(run.ticks, 61);
    EXPECT_EQ(run.world.hero.position, start);
    EXPECT_EQ(run.world.hero.satchel.materials.rope, 5);
    take_the_stair(run);
    take_the_stair(run);
    EXPECT_EQ(run.outcome(), Outcome::won);
    EXPECT_FALSE(counts_for_records(run));
}

TEST(Retry, IsNotOfferedOnHard) {
    Game run = start_run(numbered_seed(2), Mode::hunt, Difficulty::hard);
    run.world.outcome = Outcome::haunted;
    EXPECT_FALSE(can_retry(run));
}

TEST(Flight, IsOneLargeOpenLabyrinth) {
    Game run = start_run(numbered_seed(3), Mode::flight);
    EXPECT_TRUE(run.world.goal_open && run.world.terms.flight);
    EXPECT_EQ(run.world.shades.size(), 40U);
    take_the_stair(run);
    EXPECT_TRUE(counts_for_records(run));
}

TEST(AHandMadeLabyrinth, IsWonAtItsGoalAndSetsNoRecord) {
    Game run = start_run(test::labyrinth_of({"@.>"}));
    walk_right(run, seconds(1));
    EXPECT_EQ(run.outcome(), Outcome::won);
    EXPECT_FALSE(counts_for_records(run));
}

TEST(Digest, NoticesAChangeAnywhere) {
    const Game original = start_run(numbered_seed(4));
    const auto notices = [&](auto change) {
        Game run = original;
        change(run);
        return digest(run) != digest(original);
    };
    EXPECT_FALSE(notices([](Game& run) { rebuild(run.world); }));
    EXPECT_TRUE(notices([](Game& run) { run.seed.text = "5"; }));
    EXPECT_TRUE(notices([](Game& run) { run.world.random.below(2); }));
    EXPECT_TRUE(notices([](Game& run) { ++run.world.shades.back().timer; }));
    EXPECT_TRUE(notices([](Game& run) { run.world.minotaur->last_known = Tile{}; }));
    EXPECT_TRUE(notices([](Game& run) { run.top.level.terrain[{0, 0}] = Terrain::water; }));
}

} // namespace
} // namespace asterion
