#include "asterion/generate/generate.hpp"
#include "workshop.hpp"
#include "world/things/things.hpp"

namespace asterion::test {
namespace {

constexpr Rect small_heart{20, 0, 13, 7};

World small_lair(int wounds, std::optional<Omen> omen = {}) {
    Labyrinth labyrinth = hall(33, 7, {3, 3}, Tile{9, 3});
    labyrinth.level.heart = small_heart;
    labyrinth.level.omen = omen;
    labyrinth.level.terrain[{2, 3}] = Terrain::horns;
    return start_world(rules_of(2), labyrinth, {.wounds = wounds}, Temper::raging);
}

World with_him_kneeling() {
    World world = small_lair(1);
    ticks_until(world, State::kneel);
    return world;
}

/// He charges west over a jaw trap, two tiles off.
Log charge_over_a_trap(World& world) {
    Minotaur& him = set_him_charging(world, Facing::left);
    world.devices.push_back({.position = him.position - Vec{tiles(2), 0}});
    return play(world, seconds(1));
}

TEST(Heart, AChainOutsideStopsShortOfTheLastWound) {
    for (const int wounds : {2, 3}) {
        World world = small_lair(wounds);
        work_at(world, {3, 3}, Facing::left);
        move_hero_to(world, {4, 5});
        EXPECT_EQ(std::ssize(wounds_in(charge_over_a_trap(world))), wounds - 1);
        EXPECT_EQ(play_until(world, EventKind::knelt).count(EventKind::retired), 1);
        EXPECT_EQ(tile_of(world.minotaur->position), small_heart.middle());
        EXPECT_THAT(world.minotaur->scars, testing::IsEmpty());
    }
}

TEST(Heart, OldScarsDoNotLetTheLastWoundFallOutside) {
    World world = small_lair(2, Omen::old_scars);
    world.minotaur->armour.clear();
    EXPECT_THAT(wounds_in(charge_over_a_trap(world)), testing::IsEmpty());
    ticks_until(world, State::kneel);
}

TEST(Heart, HeKneelsUntilTheHeroHasBeenThereThirtySeconds) {
    World world = with_him_kneeling();
    play(world, seconds(40), threading);
    EXPECT_EQ(world.minotaur->state, State::kneel);
    move_hero_to(world, {21, 3});
    EXPECT_EQ(ticks_in_state(world), seconds(30));
    EXPECT_EQ(world.minotaur->state, State::rise);
}

TEST(Heart, CrossingTheRingRousesHim) {
    World world = with_him_kneeling();
    move_hero_to(world, {21, 3});
    EXPECT_LT(ticks_in_state(world, go(1, 0)), seconds(1));
    EXPECT_EQ(ticks_until(world, State::hunt), world.rules->journey.rise_for);
}

TEST(Heart, NeitherAHuntNorAChargeTakesHimOut) {
    for (const bool charges : {false, true}) {
        World world = with_him_kneeling();
        move_hero_to(world, {18, 3});
        charges ? set_him_charging(world, Facing::left) : set_him_after(world);
        for (Ticks tick = 0; tick < seconds(6); ++tick) {
            play(world, 1, threading);
            ASSERT_TRUE(small_heart.contains(tile_of(world.minotaur->position)));
        }
        EXPECT_EQ(world.minotaur->state, State::kneel);
    }
}

TEST(Heart, TheLastWoundFallsOnlyWhileTheHeroIsInside) {
    for (const bool inside : {false, true}) {
        World world = with_him_kneeling();
        move_hero_to(world, {inside ? 20 : 19, 5});
        charge_over_a_trap(world);
        EXPECT_EQ(world.goal_open, inside);
    }
}

TEST(Heart, WhatIsArmedOutsideDoesNotHoldUpTheRestock) {
    World world = with_him_kneeling();
    work_at(world, {3, 3}, Facing::left);
    world.pickups.clear();
    world.hero.satchel.materials = {};
    play(world, world.rules->device.restock_after + 1);
    EXPECT_EQ(world.pickups.size(), 3U);
}

TEST(Heart, HeFindsItInEveryLairAndTheThreadLeadsThere) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        Labyrinth lair =
            generate_depth(*rules_of(2), seed, 4, {Place::lair, every<Omen>[seed - 1]});
        lair.shades.clear();
        World world = start_world(rules_of(2), lair, {.wounds = 1}, Temper::raging);
        world.hero.satchel.materials = {2, 2};
        world.minotaur->state = State::roam;
        EXPECT_LT(ticks_until(world, State::kneel), seconds(20));
        const Tile middle = lair.level.heart.value_or(Rect{}).middle();
        EXPECT_EQ(tile_of(world.minotaur->position), middle);
        play(world, 1, threading);
        EXPECT_EQ(world.derived.thread.back(), middle);
    }
}

} // namespace
} // namespace asterion::test
