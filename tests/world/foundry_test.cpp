#include "workshop.hpp"

// What `weapons_test.cpp` does not say of Talos and of molten bronze.
namespace asterion::test {
namespace {

World round_of_talos() {
    return new_world_of({">@.....", "._T___.", "._..._.", "._____.", "......."});
}

TEST(Talos, WalksHisRoundAndNeverLeavesIt) {
    World world = round_of_talos();
    std::vector<Tile> trodden;
    for (Ticks tick = 0; tick < seconds(11); ++tick) {
        play(world, 1);
        const Tile tile = tile_of(world.rigs.at(0).position);
        ASSERT_TRUE(terrain_traits[world.level.at(tile)].trodden_by_talos);
        if (std::ranges::count(trodden, tile) == 0) trodden.push_back(tile);
    }
    EXPECT_EQ(trodden.size(), 12U);
}

TEST(Talos, TakesOneHeartOnTheTrackAndNoneBesideIt) {
    for (const int y : {0, 1}) {
        World world = round_of_talos();
        move_hero_to(world, {5, y});
        EXPECT_EQ(play(world, seconds(8)).count(EventKind::hero_hit), y);
    }
}

TEST(Talos, HaltsWhileHisNailIsDrawn) {
    World world = round_of_talos();
    world.hero.satchel.materials = {.scrap = 1};
    play(world, 1, press_use);
    play_until(world, EventKind::armed);
    EXPECT_EQ(world.rigs.at(0).position, centre_of({2, 1}));
    EXPECT_TRUE(world.rigs.at(0).paid);
}

TEST(Talos, TheThreadLeadsToHisTrackOnceHisNailIsLoose) {
    for (const bool loose : {false, true}) {
        World world = new_world_of({">@........._T___........M", //
                                    "..........._..._.........", //
                                    "..........._____........."});
        world.rigs.at(0).paid = loose;
        play(world, 1, threading);
        ASSERT_FALSE(world.derived.thread.empty());
        const Tile end = world.derived.thread.back();
        const auto is_track = [&](Tile way) {
            return terrain_traits[world.level.at(end + way)].trodden_by_talos;
        };
        EXPECT_EQ(std::ranges::any_of(four_ways, is_track), loose);
    }
}

TEST(Talos, StunsHimButDoesNotHoldHimForEver) {
    World world = new_world_of({">@...T..M"});
    set_him_after(world);
    EXPECT_EQ(play(world, seconds(5)).count(EventKind::crashed), 1);
    EXPECT_EQ(world.minotaur->wounds, 0);
    EXPECT_EQ(world.outcome, Outcome::gored);
}

TEST(Molten, TheArmedTileOfAChannelCountsWhereverHeMeetsIt) {
    for (int tenths = -4; tenths <= 4; ++tenths) {
        World world = new_world_of({">L.....", ".L...M.", ".L.....", "...@..."});
        work_at(world, {2, 1}, Facing::left);
        set_him_charging(world, Facing::left).position.y += tenths * tiles(0.1);
        EXPECT_THAT(wounds_in(play(world, seconds(1))), testing::ElementsAre(Weapon::molten))
            << tenths << " tenths of a tile off its middle";
    }
}

} // namespace
} // namespace asterion::test
