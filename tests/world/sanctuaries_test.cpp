#include "workshop.hpp"
#include "world/things/things.hpp"

// Altars, and the cells of the Athenians.
namespace asterion::test {
namespace {

std::vector<Relic> pray(World& world) {
    play(world, 1, press_use);
    return world.offer.value_or(Offer{}).relics;
}

TEST(Altar, StopsTheWorldAndOffersTheSameThreeOnReturn) {
    World world = new_world_of({">.@A.........", "............M"});
    const std::vector<Relic> first = pray(world);
    ASSERT_EQ(first.size(), 3U);
    const Ticks tick = world.tick;
    play(world, seconds(1), go(-1, 0));
    EXPECT_EQ(world.tick, tick);
    EXPECT_EQ(world.hero.position, centre_of({2, 0}));

    play(world, 1, press_use);
    EXPECT_FALSE(world.offer);
    world.random.below(7);
    play(world, seconds(1));
    EXPECT_EQ(pray(world), first);
}

TEST(Altar, GivesOneRelicAndIsHeard) {
    World world = new_world_of({">.@A.........", "............M"});
    stand_him(world, Facing::right).state = State::roam;
    const std::vector<Relic> offered = pray(world);
    ASSERT_NE(offered.at(1), Relic::black_sail);
    play(world, 1, {.pick = 2});
    EXPECT_THAT(world.hero.satchel.relics, testing::ElementsAre(offered[1]));
    EXPECT_EQ(world.level.at({3, 0}), Terrain::spent_altar);
    EXPECT_EQ(world.minotaur->state, State::investigate);
    EXPECT_THAT(pray(world), testing::IsEmpty());
}

TEST(Altar, OffersNothingHeldAndNoSecondDevice) {
    for (std::uint64_t lot = 0; lot < 100; ++lot) {
        World world = new_world_of({">.@A"});
        world.lot = lot;
        grant(world, Relic::net);
        grant(world, Relic::saw);
        EXPECT_FALSE(grant(world, Relic::wooden_cow));
        for (const Relic relic : pray(world)) {
            EXPECT_TRUE(relic != Relic::saw && !relic_traits[relic].device) << name_of(relic);
        }
    }
}

TEST(Altar, TheBlackSailCountsAtOnceButNeverGivesTwoDevices) {
    World world = new_world_of({">A@A"});
    pray(world);
    world.offer->relics = {Relic::black_sail, Relic::saw, Relic::obol};
    play(world, 3, {.pick = 1});
    pray(world);
    world.offer->relics = {Relic::net, Relic::wooden_cow, Relic::salve};
    play(world, 3, {.pick = 1});
    EXPECT_THAT(world.hero.satchel.relics,
                testing::ElementsAre(Relic::black_sail, Relic::saw, Relic::net, Relic::salve));
    EXPECT_EQ(belt_of(world).size(), 6U);
}

TEST(Altar, OffersNothingToOneWhoDiesAsHePrays) {
    World world = new_world_of({">.@A"});
    world.hero.hearts = 1;
    world.shades = {{.position = world.hero.position}};
    EXPECT_THAT(pray(world), testing::IsEmpty());
    EXPECT_EQ(world.outcome, Outcome::haunted);
}

TEST(Altar, EveryPickAndDeviceSurvivesPacking) {
    for (std::int8_t pick = 0; pick <= Command::most_picks; ++pick) {
        for (const DeviceKind kind : every<DeviceKind>) {
            const Command command{.x = -15, .use = true, .choose = kind, .cycle = -1, .pick = pick};
            EXPECT_EQ(unpack(pack(command)), command);
        }
    }
    EXPECT_FALSE(unpack(pack({.choose = static_cast<DeviceKind>(count_of<DeviceKind>)})));
}

World with_an_open_cell() {
    World world = new_world_of({">@.....C", "........"}, Temper::proud, {.athenian = 9});
    move_hero_to(world, {6, 0});
    play(world, 1, press_use);
    play_until(world, EventKind::cell_opened);
    EXPECT_NEAR(world.tick, seconds(2), 1);
    EXPECT_EQ(world.hero.noise, world.rules->journey.cell_noise);
    return world;
}

TEST(Rescue, ACaptiveCallsOnlyWithinEarshot) {
    World world = new_world_of({">@..............................C"});
    EXPECT_EQ(play(world, seconds(6)).count(EventKind::captive_called), 0);
    move_hero_to(world, {20, 0});
    EXPECT_EQ(play(world, seconds(5)).count(EventKind::captive_called), 1);
}

TEST(Rescue, TakesEightSecondsOfThreadAndLeavesMaterials) {
    World world = with_an_open_cell();
    play(world, seconds(1), threading);
    EXPECT_EQ(world.derived.thread.back(), (Tile{1, 0})) << "it leads the way out";
    const Position reached = world.captives[0].position;
    EXPECT_LT(reached.x, centre_of({6, 0}).x);
    play(world, seconds(10));
    EXPECT_EQ(world.captives[0].position, reached);

    const auto is_saved = [&] { return world.captives[0].plight == Plight::saved; };
    EXPECT_EQ(ticks_until(world, is_saved, threading), seconds(7));
    play(world, 1);
    EXPECT_THAT(world.hero.satchel.rescued, testing::ElementsAre(9));
    EXPECT_EQ(world.hero.satchel.materials, world.rules->journey.gift);
}

TEST(Rescue, LeavesAHeartToOneWhoLacksIt) {
    World world = with_an_open_cell();
    world.hero.hearts = 1;
    play_until(world, EventKind::rescued, threading);
    EXPECT_EQ(world.hero.hearts, 2);
    EXPECT_THAT(world.pickups, testing::IsEmpty());
}

TEST(Rescue, OfTheWholeTributeMakesHimFaster) {
    const auto pace_after = [](int saved) {
        World world = new_world_of({">@...........M"});
        world.hero.satchel.rescued.resize(static_cast<std::size_t>(saved));
        set_him_after(world);
        return his_pace(world, threading);
    };
    EXPECT_EQ(pace_after(2), pace_after(0));
    EXPECT_NEAR(pace_after(3), pace_after(0) * 1.13, a_hair);
}

TEST(Sealing, ComesWithTheLastWoundAndNoSooner) {
    World world = new_world_of({">A@C..M"}, Temper::proud, {.last_depth = false, .wounds = 2});
    Events events;
    strike(world, set_him_after(world), Weapon::jaw_trap, events);
    EXPECT_EQ(world.level.at({1, 0}), Terrain::altar);
    strike(world, *world.minotaur, Weapon::horns, events);
    EXPECT_EQ(world.level.at({1, 0}), Terrain::spent_altar);
    EXPECT_EQ(world.level.at({3, 0}), Terrain::sealed_cell);
    EXPECT_EQ(world.captives[0].plight, Plight::lost);
    EXPECT_THAT(pray(world), testing::IsEmpty());
}

TEST(Sealing, SavesOneWhoHasBeenLedForAQuarterOfTheTime) {
    for (const Ticks short_by : {0, 1}) {
        World world = new_world_of({">.@C..M"}, Temper::proud, {.last_depth = false, .wounds = 1});
        world.captives[0].plight = Plight::freed;
        world.captives[0].led = world.rules->journey.rescue_for / 4 - short_by;
        Events events;
        strike(world, set_him_after(world), Weapon::jaw_trap, events);
        const bool saved = short_by == 0;
        EXPECT_EQ(world.captives[0].plight, saved ? Plight::saved : Plight::lost);
        EXPECT_EQ(world.hero.satchel.rescued.size(), saved ? 1U : 0U);
        EXPECT_EQ(events.has(EventKind::gift), saved);
        EXPECT_EQ(events.has(EventKind::captive_lost), !saved);
    }
}

} // namespace
} // namespace asterion::test
