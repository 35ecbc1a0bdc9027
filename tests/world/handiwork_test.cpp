#include "stagecraft.hpp"

namespace asterion::test {
namespace {

constexpr Command use_key{.use = true};

World workshop(Picture rows, DeviceKind chosen = DeviceKind::jaw_trap) {
    World world = world_of(rows);
    world.hero.facing = Facing::right;
    world.hero.satchel = {.materials = {8, 8}, .chosen = chosen};
    return world;
}

int carried(const World& world, DeviceKind kind) {
    return world.hero.satchel.devices[index_of(kind)];
}

TEST(Crafting, TakesASecondAndCostsTheRecipe) {
    const auto cost_of = [](DeviceKind kind) {
        World world = workshop({">@."}, kind);
        play(world, 1, {.craft = true});
        EXPECT_EQ(1 + ticks_until(world, [&] { return carried(world, kind) == 1; }), seconds(1));
        const Materials left = world.hero.satchel.materials;
        return std::pair(8 - left.scrap, 8 - left.rope);
    };
    EXPECT_EQ(cost_of(DeviceKind::jaw_trap), std::pair(2, 1));
    EXPECT_EQ(cost_of(DeviceKind::bell), std::pair(1, 1));
    EXPECT_EQ(cost_of(DeviceKind::rattle), std::pair(1, 0));
    EXPECT_EQ(cost_of(DeviceKind::deadfall), std::pair(1, 3));
}

TEST(Crafting, IsCancelledForNothingByMovingOrChoosingAgain) {
    for (const Command& interruption : {go(1, 0), Command{.cycle = 1}}) {
        World world = workshop({">@."});
        play(world, seconds(0.9), {.craft = true});
        play(world, 1, interruption);
        EXPECT_EQ(play(world, seconds(2)).count(EventKind::crafted), 0);
        EXPECT_EQ(world.hero.satchel.materials.scrap, 8);
    }
}

TEST(Crafting, WaitsAMomentForTheHeroToStop) {
    for (const Ticks still_moving : {5, 12}) {
        World world = workshop({">@...."});
        play(world, 1, {.x = 1, .craft = true});
        play(world, still_moving, go(1, 0));
        EXPECT_EQ(play(world, seconds(2)).count(EventKind::crafted), still_moving == 5 ? 1 : 0);
    }
}

TEST(Crafting, IsRefusedWithAReason) {
    World world = workshop({">@."});
    const auto refusal = [&] { return play(world, 1, {.craft = true}).events.at(0).as<Refusal>(); };
    world.hero.satchel.materials = {.rope = 1, .scrap = 1};
    EXPECT_EQ(refusal(), Refusal::no_materials);
    world.hero.satchel.devices[0] = 2;
    EXPECT_EQ(refusal(), Refusal::satchel_full);
    world.terms.flight = true;
    EXPECT_EQ(refusal(), Refusal::no_crafting);
}

TEST(Choosing, WrapsRound) {
    World world = workshop({">@."});
    play(world, 1, {.cycle = -1});
    EXPECT_EQ(world.hero.satchel.chosen, DeviceKind::deadfall);
    play(world, 1, {.cycle = 1});
    EXPECT_EQ(world.hero.satchel.chosen, DeviceKind::jaw_trap);
}

TEST(Setting, CraftsFirstAndLandsWhereThePreviewSaid) {
    for (const DeviceKind kind : {DeviceKind::jaw_trap, DeviceKind::bell, DeviceKind::deadfall}) {
        World world = workshop({">@...", "O...."}, kind);
        const Plan plan = plan_use(world);
        EXPECT_TRUE(plan.crafts_first);
        play(world, 1, use_key);
        EXPECT_EQ(1 + ticks_until(world, [&] { return !world.devices.empty(); }), seconds(1.8));
        EXPECT_EQ(world.devices.at(0).position, plan.device.position);
        EXPECT_EQ(carried(world, kind), 0);
    }
}

TEST(Setting, FollowsOnWhenAskedForInTheMiddleOfCrafting) {
    World world = workshop({">@..."});
    play(world, 10, {.craft = true});
    play(world, 1, use_key);
    EXPECT_EQ(play(world, seconds(2)).count(EventKind::set), 1);
}

TEST(Setting, IsUndoneByTheSameKey) {
    World world = workshop({">@^"});
    EXPECT_EQ(plan_use(world).deed, Deed::take_back);
    play(world, 1, use_key);
    EXPECT_EQ(play(world, seconds(0.4)).count(EventKind::took_back), 1);
    EXPECT_EQ(carried(world, DeviceKind::jaw_trap), 1);
    EXPECT_TRUE(world.devices.empty());
}

TEST(Setting, TakesNothingBackThatWasWreckedMeanwhile) {
    World world = workshop({">@^"});
    play(world, 1, use_key);
    world.devices.clear();
    play(world, seconds(3));
    EXPECT_EQ(carried(world, DeviceKind::jaw_trap), 0);
    EXPECT_TRUE(world.devices.empty());
}

TEST(Placing, StringsABellFromWallToWall) {
    const Plan plan = plan_use(workshop({">.......", "...@....", "........"}, DeviceKind::bell));
    EXPECT_EQ(plan.device.position, centre_of({4, 1}));
    EXPECT_EQ(plan.device.span, (Vec{0, tiles(1.5)}));
}

TEST(Placing, SaysWhyItCannot) {
    const Picture room{">....", ".....", "..@..", ".....", "....."};
    EXPECT_EQ(plan_use(workshop(room, DeviceKind::bell)).refusal, Refusal::no_passage);
    EXPECT_EQ(plan_use(workshop(room, DeviceKind::deadfall)).refusal, Refusal::no_column);
    EXPECT_EQ(plan_use(workshop({">@#"}, DeviceKind::rattle)).refusal, Refusal::no_room);
    EXPECT_EQ(plan_use(workshop({"@#"})).refusal, Refusal::no_room) << "on the goal";
}

TEST(Throwing, GoesSevenTilesOverFurnitureButNotThroughRock) {
    const auto landing = [](Picture rows) {
        return tile_of(plan_use(workshop(rows, DeviceKind::rattle)).device.position).x;
    };
    EXPECT_EQ(landing({"@.O.......>"}), 7);
    EXPECT_EQ(landing({"@...#.....>"}), 3);
    EXPECT_EQ(landing({"@......B..>"}), 6);
}

TEST(Throwing, ARattleSoundsForFourSecondsAndIsGone) {
    World world = workshop({">@........"}, DeviceKind::rattle);
    play(world, 1, use_key);
    EXPECT_EQ(play(world, seconds(6)).count(EventKind::rattled), 8);
    EXPECT_TRUE(world.devices.empty());
}

TEST(Amphorae, BreakLoudlyAndAboutAThirdHoldSomething) {
    int finds = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        World world = workshop({">@U"});
        world.random = Random::stream(seed, 0);
        play(world, 1, use_key);
        ASSERT_EQ(world.level.at({2, 0}), Terrain::shards);
        ASSERT_EQ(world.hero.noise, 16);
        finds += static_cast<int>(world.pickups.size());
    }
    EXPECT_NEAR(finds, 70, 20);
}

TEST(Amphorae, HoldNothingInFlight) {
    World world = world_of({"@UUUUUUUUUUUUUUUU>"});
    world.terms.flight = true;
    world.goal_open = false;
    EXPECT_EQ(play(world, seconds(5), {.x = 1, .use = true}).count(EventKind::amphora_broke), 16);
    EXPECT_EQ(world.hero.satchel.materials.rope + world.hero.satchel.materials.scrap, 0);
}

World bare_labyrinth() {
    World world = start_world(hall(80, 3, {1, 1}, Tile{79, 1}));
    stand_him(world, Facing::right);
    return world;
}

TEST(Restocking, BringsWhatOneTrapLacksOutOfSight) {
    World world = bare_labyrinth();
    world.hero.satchel.materials.scrap = 1;
    EXPECT_EQ(ticks_until(world, [&] { return can_make_a_trap(world); }), seconds(5));
    ASSERT_EQ(world.pickups.size(), 2U);
    for (const Pickup& pickup : world.pickups) {
        EXPECT_GE(pickup.tile.x, 20);
    }
}

TEST(Restocking, IgnoresWhatCannotBeReached) {
    EXPECT_TRUE(can_make_a_trap(world_of({">@.R%%M"})));
    EXPECT_FALSE(can_make_a_trap(world_of({">@M#R%%"})));
    EXPECT_FALSE(can_make_a_trap(world_of({">@M#^"})));
}

TEST(Exploit, TheRestockCannotBeFarmedBySettingOrHoldingATrap) {
    World holding = bare_labyrinth();
    holding.hero.satchel.devices[index_of(DeviceKind::jaw_trap)] = 1;
    play(holding, seconds(20));
    EXPECT_TRUE(holding.pickups.empty());

    World set = bare_labyrinth();
    set.devices = {{.position = centre_of({5, 1})}};
    play(set, seconds(20));
    EXPECT_TRUE(set.pickups.empty());
}

} // namespace
} // namespace asterion::test
