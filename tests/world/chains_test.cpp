#include "workshop.hpp"

// Things that meet: cords, wires, oil and what the previews say of them.
namespace asterion::test {
namespace {

/// A wire, a flask's pool and tipped horns in a row, with the hero just past them.
World gauntlet() {
    World world = new_world_of({
        ">...V..............",
        "...@..............M",
    });
    work_at(world, {5, 0}, Facing::left);
    work_at(world, {8, 1}, Facing::right, DeviceKind::bell);
    work_at(world, {7 - world.rules->things.flask_tiles, 1}, Facing::right, DeviceKind::flask);
    set_him_after(world);
    return world;
}

TEST(Chain, AWireThrowsHimAcrossBurningOilOntoTheHorns) {
    World world = gauntlet();
    const Log log = play_until(world, EventKind::blow_ended, threading);
    EXPECT_EQ(log.count(EventKind::tripped), 1);
    EXPECT_THAT(wounds_in(log), testing::ElementsAre(Weapon::fire, Weapon::horns));
    EXPECT_EQ(world.minotaur->wounds, 2);
    EXPECT_EQ(world.pickups.size(), 2U) << "one material for each harm";
    EXPECT_EQ(world.outcome, Outcome::playing);
    EXPECT_THAT(world.devices, testing::IsEmpty()) << "the wire is spent";
}

TEST(Chain, ThreeHarmsInOneBlowKillHim) {
    World world = gauntlet();
    world.devices.push_back({.position = centre_of({8, 1})});
    const Log log = play_until(world, EventKind::blow_ended, threading);
    EXPECT_THAT(wounds_in(log),
                testing::UnorderedElementsAre(Weapon::jaw_trap, Weapon::fire, Weapon::horns));
    EXPECT_EQ(world.minotaur->state, State::dead);
    EXPECT_TRUE(world.goal_open);
}

TEST(Chain, TheSameHarmCountsOnce) {
    World world = new_world_of({">.......^.^..M", "..............", "......@......."});
    set_him_charging(world, Facing::left);
    EXPECT_THAT(wounds_in(play_until(world, EventKind::blow_ended)),
                testing::ElementsAre(Weapon::jaw_trap));
}

TEST(Preview, AStumbleEndsWhereItsCourseSaid) {
    World world = gauntlet();
    play_until(world, EventKind::tripped, threading);
    const Course course = his_course(world).value_or(Course{});
    ASSERT_EQ(course.hits().size(), 2U);
    const Log log = play_until(world, EventKind::crashed, threading);
    EXPECT_THAT(wounds_in(log),
                testing::ElementsAre(course.hits()[0].weapon, course.hits()[1].weapon));
    EXPECT_EQ(world.minotaur->position, course.points().back());
    EXPECT_EQ(course.obstacle, (Tile{4, 0}));
}

TEST(Preview, AWirePromisesTheHornsOnlyIfItWillThrowHimOnThem) {
    int promised = 0;
    for (int wire = 7; wire <= 12; ++wire) {
        World world = new_world_of({
            ">...V.===..........",
            "...@..===.........M",
        });
        work_at(world, {5, 0}, Facing::left);
        World planning = world;
        move_hero_to(planning, {wire - 1, 1});
        play(planning, 1, {.face = Facing::right, .choose = DeviceKind::bell});
        const std::size_t hits = planned_course(planning).value_or(Course{}).met_count;
        promised += hits > 0 ? 1 : 0;

        work_at(world, {wire - 1, 1}, Facing::right, DeviceKind::bell);
        set_him_after(world).sure_footed = never;
        play_until(world, EventKind::tripped, threading);
        ticks_in_state(world, threading);
        EXPECT_EQ(world.minotaur->blow.size(), hits) << "a wire at " << wire;
    }
    EXPECT_GE(promised, 3);
}

TEST(Preview, AJarBurstsWhereItsRollSaid) {
    World world = new_world_of({">@Q.........B."});
    world.hero.facing = Facing::right;
    const Course course = planned_course(world).value_or(Course{});
    ASSERT_EQ(course.obstacle, (Tile{12, 0}));
    play(world, 1, press_craft);
    const Log log = play_until(world, EventKind::jar_burst);
    EXPECT_EQ(std::ranges::find(log.events, EventKind::jar_burst, &Event::kind)->at,
              course.points().back());
    EXPECT_EQ(world.level.at({11, 0}), Terrain::oil);
    EXPECT_EQ(world.level.at({2, 0}), Terrain::floor);
}

TEST(Oil, HeSlidesPastItsFarEdgeAndOnlyKnocksTheHeroAside) {
    World world = new_world_of({
        ">.....===......",
        ".....@===.....M",
        "......===......",
    });
    const Minotaur& him = set_him_after(world);
    play_until(world, EventKind::slid, threading);
    const Course course = his_course(world).value_or(Course{});
    Log log;
    while (him.state == State::slide && log.count(EventKind::knocked) == 0) {
        log = play(world, 1);
    }
    EXPECT_EQ(log.count(EventKind::knocked), 1);
    ticks_in_state(world);
    EXPECT_EQ(him.position, course.points().back());
    EXPECT_NEAR(him.position.x, tiles(6) - world.rules->things.slide_beyond, tiles(0.25));
    EXPECT_EQ(world.outcome, Outcome::playing);
}

TEST(Oil, TheHeroCannotSprintOnIt) {
    World world = new_world_of({">@======"});
    move_hero_to(world, {3, 0});
    play(world, 5, sprinting(go(1, 0)));
    EXPECT_EQ(world.hero.gait, Gait::walk);
}

/// An axe, hauled up and tied.
World axe_passage() {
    World world = new_world_of({
        ">.....X...........#",
        "...@.....B...M....#",
    });
    work_at(world, {5, 0}, Facing::right);
    return world;
}

TEST(Cord, UsePullsItOnlyWhileHeIsAfterTheHero) {
    World world = axe_passage();
    EXPECT_NE(plan_use(world).deed, Deed::release);
    world.minotaur->position = centre_of({8, 0});
    set_him_after(world);
    EXPECT_EQ(plan_use(world).deed, Deed::release);
    EXPECT_EQ(play(world, 1, press_use).count(EventKind::released), 1);
    EXPECT_THAT(wounds_in(play(world, seconds(1))), testing::ElementsAre(Weapon::axe));
}

TEST(Cord, UseCannotReachFar) {
    World world = axe_passage();
    move_hero_to(world, {17, 0});
    set_him_after(world);
    ASSERT_TRUE(is_after_hero(world));
    EXPECT_NE(plan_use(world).deed, Deed::release);
}

TEST(Cord, ATripwireNearbyPullsIt) {
    for (const int x : {8, 12}) {
        World world = axe_passage();
        work_at(world, {x - 1, 0}, Facing::right, DeviceKind::bell);
        set_him_after(world);
        EXPECT_EQ(play_until(world, EventKind::tripped, threading).count(EventKind::released),
                  x == 8 ? 1 : 0);
    }
}

TEST(Cord, ACrashNearbyPullsIt) {
    for (const Facing way : {Facing::left, Facing::right}) {
        World world = axe_passage();
        world.level.terrain[{9, 1}] = Terrain::floor;
        world.level.terrain[{8, 1}] = Terrain::stone;
        rebuild(world);
        set_him_charging(world, way);
        EXPECT_EQ(play_until(world, EventKind::crashed).count(EventKind::released),
                  way == Facing::left ? 1 : 0);
    }
}

TEST(Arming, IsUndoneForARefundAndRedoneUnseenForNothing) {
    World world = new_world_of({">@V......M"});
    world.minotaur->sees_hero = true;
    work_at(world, {1, 0}, Facing::right);
    world.minotaur->sees_hero = false;
    EXPECT_EQ(work_at(world, {1, 0}, Facing::right).count(EventKind::armed), 1);
    EXPECT_FALSE(world.rigs.at(0).watched);
    EXPECT_EQ(world.hero.satchel.materials.scrap, 4);
    EXPECT_EQ(work_at(world, {1, 0}, Facing::right).count(EventKind::disarmed), 1);
    EXPECT_EQ(world.hero.satchel.materials.scrap, 4 + world.rules->cost_of(Weapon::horns).scrap);
    EXPECT_THAT(world.rigs, testing::IsEmpty());
}

TEST(Jar, FillsACorridorTwoWide) {
    World world = new_world_of({
        ">..Q..........",
        ".@........M...",
    });
    work_at(world, {2, 0}, Facing::right);
    set_him_after(world);
    // As if he had come round a corner after it was let go.
    world.rigs.at(0).loosed = 1;
    change_terrain(world, {3, 0}, Terrain::floor);
    EXPECT_THAT(wounds_in(play(world, seconds(1))), testing::ElementsAre(Weapon::great_jar));
}

TEST(Charge, CannotKillPastTheEndOfItsLaneIfWhatEndedItHasGone) {
    World world = new_world_of(
        {
            ">..............",
            "...B.@...M.....",
            "...............",
        },
        Temper::raging);
    set_him_after(world);
    play(world, 1, threading);
    ticks_until(world, State::charge, go(0, 0));
    change_terrain(world, {3, 1}, Terrain::floor);
    move_hero_to(world, {2, 1});
    const Log log = play(world, seconds(1));
    EXPECT_EQ(log.count(EventKind::knocked), 1);
    EXPECT_EQ(world.outcome, Outcome::playing);
}

} // namespace
} // namespace asterion::test
